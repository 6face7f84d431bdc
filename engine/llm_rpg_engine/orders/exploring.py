"""Opening and searching."""

from ..english.names import capital, the
from ..grammar.vocabulary import ALL, BEARINGS
from ..model import events as ev
from ..model.commands import Open, Search, Take
from ..model.lines import Order
from ..model.world import Feature
from ..parser.canonical import spell
from ..parser.nouns import content_words
from ..parser.scope import Referent
from . import walking
from .described import whole_of
from .holding import not_in_hand
from .resolve import choose
from .run import Run, Stop, remark


def open_(run: Run, order: Order) -> Stop | None:
    tool = choose(run, order, _is_key, blank="other") if order.other else None
    if isinstance(tool, Stop):
        return tool
    found = _door_to(run, order.target) if order.target in BEARINGS.values() else _lock(run, order, tool)
    if isinstance(found, Stop):
        return found
    if _is_key(found) and not tool:
        return open_(run, Order("open", other=found.label))
    run.intend("open", found)
    feature = found.thing
    if found.place == "carried" and ":drink" in found.kinds:
        run.needless = remark(feature, "To drink {}, use it.", spell("use", found.label))
        return None
    if not isinstance(feature, Feature):
        return remark(feature, "You cannot open {}.")
    if any(isinstance(event, ev.Opened) and event.feature == feature.id for event in run.events):
        return None
    if tool and tool.place not in ("carried", "held"):
        return not_in_hand(run, tool, run.attempt)
    if tool and run.game.locked(feature) and feature.key != tool.thing.id:
        return Stop(f"{capital(the(tool.thing))} will not open {the(feature)}.")
    return run.do(Open(feature.id))


def search(run: Run, order: Order) -> Stop | None:
    everywhere = (ALL | {"room"}).issuperset(content_words(order.target))
    if everywhere and order.manner == "loot" and run.placed("floor"):
        return _gather(run, run.placed("floor"))
    if (
        everywhere
        and order.manner == "loot"
        and not any(":furniture" in each.kinds and worth_trying(run, each) for each in run.in_sight)
    ):
        return Stop("There is nothing here to loot.")
    if everywhere and order.manner != "inside":
        run.attempt = "search"
        return run.do(Search())
    found = choose(run, order, lambda each: ":furniture" in each.kinds or ":chest" in each.kinds)
    if isinstance(found, Stop):
        # "Look under the seat" searches the punt whose seat it is.
        whole = whole_of(run, order.target) if found.missed else None
        if whole is None or whole.place != "feature":
            return found
        found = run.mean(whole)
    if found.place == "room":
        return search(run, Order("search"))
    run.intend("search", found)
    if order.manner == "loot" and found.place == "floor":
        return _gather(run, [found])
    spilt = found.place == "corpse" or found.thing.id in run.game.state.opened
    if order.manner == "loot" and spilt and run.placed("floor"):
        return _gather(run, run.placed("floor"))
    if found.place == "corpse" or (spilt and ":chest" in found.kinds):
        takings = [spell("take", item.label) for item in run.placed("floor")][:3]
        lying = " What there was lies on the floor." if takings else ""
        run.answer(f"There is nothing more to be had from {the(found.thing)}.{lying}", *takings)
        return None
    if found.place in ("monster", "bystander"):
        return remark(found.thing, "You will have to beat {} first.", spell("attack", found.label))
    if found.place != "feature":
        run.answer(f"You find nothing hidden about {the(found.thing)}.")
        return None
    lying_before = run.placed("floor")
    stop = run.do(Search(found.thing.id))
    if stop or order.manner != "loot":
        return stop
    return _gather(run, [item for item in run.placed("floor") if item not in lying_before])


def use_feature(run: Run, feature: Referent) -> Stop | None:
    if ":door" in feature.kinds:
        return walking.go(run, Order("go", feature.label, manner="through"))
    next_step = worth_trying(run, feature) or spell("examine", feature.label)
    return remark(feature.thing, "You will have to say what to do with {}.", next_step)


def worth_trying(run: Run, referent: Referent) -> str | None:
    """The command that a piece of the room is still waiting for."""
    if not isinstance(referent.thing, Feature) or referent.thing.id in run.game.state.opened:
        return None
    verb = "talk" if referent.thing.speaks else "search" if referent.thing.kind == "furniture" else "open"
    return spell(verb, referent.label)


def has_lid(referent: Referent) -> bool:
    return ":chest" in referent.kinds or ":door" in referent.kinds


def _lock(run: Run, order: Order, tool: Referent | None) -> Referent | Stop:
    shut = [each for each in run.in_sight if has_lid(each) and each.thing.id not in run.game.state.opened]
    if tool and not order.target:
        shut = [each for each in shut if getattr(each.thing, "key", None) == tool.thing.id] or shut
    return choose(run, order, shut.__contains__)


def _door_to(run: Run, bearing: str) -> Referent | Stop:
    direction = walking.heading(run, bearing)
    if isinstance(direction, Stop):
        return direction
    for feature in run.placed("feature"):
        if walking.direction_of(run, feature) == direction:
            return feature
    return Stop(f"There is no door to the {direction}.")


def _gather(run: Run, items: list[Referent]) -> Stop | None:
    for item in items:
        run.intend("take", item)
        if not run.finished and (stop := run.do(Take(item.thing.id))):
            return stop
    return None


def _is_key(referent: Referent) -> bool:
    return ":key" in referent.kinds and referent.place in ("carried", "held")
