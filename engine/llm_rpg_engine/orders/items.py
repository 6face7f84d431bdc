"""Taking, dropping, wearing, using and giving."""

from collections.abc import Callable

from msgspec.structs import replace

from ..english.names import listing, the
from ..grammar.vocabulary import ALL
from ..model import events as ev
from ..model.commands import Command, Drop, Equip, Give, Take, Unequip, Use
from ..model.lines import Order
from ..model.world import Item
from ..parser.canonical import spell
from ..parser.nouns import Suits, content_words, named
from ..parser.scope import Referent
from ..parser.suggestions import offers_of
from ..rules.effects import would_help
from ..rules.items import claimed
from . import exploring, fighting, tactics
from .holding import not_in_hand
from .resolve import anything, choose, choose_many, is_carried
from .run import Run, Stop, remark

_WOUNDS = frozenset({"wound", "wounds", "injuries", "injury", "cuts", "cut", "bruises"})
_GEAR = {"wear": (":armor", ":charm"), "wield": (":weapon",), "draw": (":weapon",)}


def take(run: Run, order: Order) -> Stop | None:
    for holder in named(order.other, run.in_sight, _holds_things) if order.other else ():
        if holder.place == "monster":
            if theft := tactics.thefts_from(run, holder):
                return remark(holder.thing, "You would have to pick the pocket of {}.", *theft)
            return remark(holder.thing, "You will get nothing from {} without a fight.")
        if ":furniture" in holder.kinds and exploring.worth_trying(run, holder) and _is_everything(order):
            return exploring.search(run, Order("search", holder.label))
    if order.target in ("that", "this") and run.placed("monster"):
        # In a fight, "take that!" is a taunt.
        offered = offers_of(run.game, run.hero_id, "take")
        return Stop("If you mean to pick something up, name it.", offered, blank="target")
    if order.manner == "found":
        # After a search or a kill that is what came to light, and otherwise whatever lies here.
        order = Order("take", "them" if run.revealed else "all")
    found = _chosen(run, order, _on_the_floor, "There is nothing here to take.", assume=False)
    if isinstance(found, Stop):
        return found if found.blank else _too_slow(run, order) or found
    if order.manner == "lift" and ":furniture" in found[0].kinds:
        return exploring.search(run, Order("search", found[0].label))
    for referent in found:
        if referent.place == "held":
            run.intend("take", referent)
            return _too_slow(run, order) or not_in_hand(run, referent, "")
        if not isinstance(referent.thing, Item):
            run.intend("take", referent)
            return _immovable(run, referent)
        if referent.place == "carried" and (stop := _too_slow(run, order)):
            return stop
    return _each(run, "take", found, Take)


def drop(run: Run, order: Order) -> Stop | None:
    found = _chosen(run, order, is_carried, "You are carrying nothing.", assume=False)
    return found if isinstance(found, Stop) else _each(run, "drop", found, Drop)


def equip(run: Run, order: Order) -> Stop | None:
    worn = run.hero.gear

    def spare(referent: Referent) -> bool:
        wanted = _GEAR.get(order.manner, (":weapon", ":armor", ":charm"))
        return (
            not set(wanted).isdisjoint(referent.kinds)
            and is_carried(referent)
            and referent.thing.id not in worn
        )

    found = _chosen(run, order, spare, "You are carrying nothing more to wield or wear.")
    if isinstance(found, Stop):
        return found
    thing = found[0].thing
    if order.manner == "draw" and is_carried(found[0]) and ":weapon" not in found[0].kinds:
        # "Pull out the potion and drink it."
        run.intend("examine", found[0])
        run.needless = remark(thing, "You have {} to hand.", spell("use", found[0].label))
        return None
    if thing.id in worn and (order.manner == "draw" or ev.Equipped(run.hero_id, thing.id) in run.events):
        run.intend("equip", found[0])
        run.needless = remark(thing, "You already have {} equipped.")
        return None
    return _each(run, "equip", found, Equip)


def unequip(run: Run, order: Order) -> Stop | None:
    worn = run.hero.gear
    found = _chosen(run, order, lambda each: each.thing.id in worn, "You have nothing equipped.")
    return found if isinstance(found, Stop) else _each(run, "unequip", found, Unequip)


def use(run: Run, order: Order) -> Stop | None:
    if order.target and (ability := tactics.ability_named(run, order.target)):
        return tactics.invoke(run, order, ability)
    drinking = order.manner in ("drink", "heal")
    if order.manner == "heal" and not order.target:
        remedies = [each for each in run.placed("carried") if {":healing", ":cure"} & set(each.kinds)]
        if not remedies:
            return tactics.heal(run)

    def usable(referent: Referent) -> bool:
        if drinking and not order.target:
            heals = order.manner != "heal" or referent in remedies
            return is_carried(referent) and heals and _is_remedy(run, referent)
        return is_carried(referent) and (not drinking or ":drink" in referent.kinds)

    none = "You are carrying nothing to drink." if drinking else "You are carrying nothing."
    found = choose(run, order, usable, none=none, assume=drinking)
    if isinstance(found, Stop):
        return found
    run.intend("use", found)
    if drinking and ":drink" not in found.kinds:
        return remark(found.thing, "You cannot eat or drink {}.")
    if found.place == "feature" and not order.other:
        return exploring.use_feature(run, found)
    if not is_carried(found):
        return not_in_hand(run, found, run.attempt)
    if isinstance(found.thing, Item) and found.thing.ability and not found.thing.wearable:
        return tactics.invoke(run, order, found.thing.ability)
    if order.other:
        return _use_on(run, order, found)
    return run.do(Use(found.thing.id))


def give(run: Run, order: Order) -> Stop | None:
    def companion(referent: Referent) -> bool:
        return referent.place == "friend" and run.game.hero(referent.thing.id).room == run.hero.room

    if not order.target and len(run.game.state.heroes) == 1:
        return Stop("There is nobody here to give anything to.")
    found = _chosen(run, order, is_carried, "You are carrying nothing.", assume=False)
    if isinstance(found, Stop):
        return found
    order = replace(order, target=found[0].label) if len(found) == 1 else order
    friend = choose(run, order, companion, blank="other", none="There is nobody here to give it to.")
    if isinstance(friend, Stop):
        return friend
    for gift in found:
        run.intend("give", gift, friend)
        if not is_carried(gift):
            return not_in_hand(run, gift, run.attempt)
        if friend.place != "friend":
            return remark(friend.thing, "Gifts are wasted on {}.")
        if (stop := run.do(Give(gift.thing.id, friend.thing.id))) or run.finished:
            return stop
    return None


def _chosen(run: Run, order: Order, suits: Suits, none: str, *, assume: bool = True) -> list[Referent] | Stop:
    if (many := choose_many(run, order, suits, none)) is not None:
        return many
    one = choose(run, order, suits, none=none, assume=assume)
    return one if isinstance(one, Stop) else [one]


def _each(run: Run, verb: str, found: list[Referent], command: Callable[[str], Command]) -> Stop | None:
    for referent in found:
        if run.finished:
            break
        run.intend(verb, referent)
        if verb == "equip" and _lies_ready(run, referent):
            run.intend("take", referent)
            if (stop := run.do(Take(referent.thing.id))) or run.met or referent.thing.id in run.hero.gear:
                return stop
            run.intend(verb, referent)
        elif verb != "take" and not is_carried(referent):
            return not_in_hand(run, referent, run.attempt if verb == "equip" else "")
        if stop := run.do(command(referent.thing.id)):
            return stop
        if referent is not found[-1] and (run.caught or run.threatened):
            run.understood.pop()  # The stop names this command again.
            return Stop("You leave the rest, for now.")
    return None


def _lies_ready(run: Run, referent: Referent) -> bool:
    """Gear on the floor of a room where the turn that it takes to pick it up is no matter."""
    wearable = isinstance(referent.thing, Item) and referent.thing.wearable
    return wearable and referent.place == "floor" and not run.placed("monster")


def _use_on(run: Run, order: Order, item: Referent) -> Stop | None:
    def apt(referent: Referent) -> bool:
        return exploring.has_lid(referent) if ":key" in item.kinds else referent.place == "monster"

    if _WOUNDS.issuperset(content_words(order.other)):
        return run.do(Use(item.thing.id))
    other = choose(run, order, apt, blank="other")
    if isinstance(other, Stop):
        return other
    if exploring.has_lid(other):
        return exploring.open_(run, Order("open", other.label, item.label))
    if other.place == "monster" and (":weapon" in item.kinds or ":bomb" in item.kinds):
        return fighting.attack(run, Order("attack", other.label, item.label))
    if other.place == "self":
        return run.do(Use(item.thing.id))
    if other.place == "friend":
        return remark(other.thing, "Hand it over, and {} can use it.", spell("give", item.label, other.label))
    return remark(other.thing, "That does nothing to {}.")


def _too_slow(run: Run, order: Order) -> Stop | None:
    """Who got there first, if a friend has just taken what was asked for."""
    takers = {
        Referent(item, "floor").label: (item, friend) for item, friend in claimed(run.game, run.hero_id)
    }
    gone = [Referent(item, "floor") for item, _ in takers.values()]
    if order.target not in ("", "all", "everything"):
        gone = named(order.target, gone, anything)
    if not gone:
        return None
    run.intend("take", gone[-1])
    friend = takers[gone[-1].label][1]
    taken = [the(each.thing) for each in gone if takers[each.label][1] is friend]
    return Stop(f"{friend.name} took {listing(taken)} first.")


def _immovable(run: Run, referent: Referent) -> Stop:
    if referent.is_creature and referent.place != "corpse":
        return remark(referent.thing, "You cannot carry {} off.")
    next_step = exploring.worth_trying(run, referent) or f"examine {referent.label}"
    return remark(referent.thing, "You cannot take {} with you.", next_step)


def _holds_things(referent: Referent) -> bool:
    return referent.place in ("feature", "monster", "corpse")


def _is_everything(order: Order) -> bool:
    return bool(order.target) and ALL.issuperset(content_words(order.target))


def _on_the_floor(referent: Referent) -> bool:
    return referent.place == "floor"


def _is_remedy(run: Run, referent: Referent) -> bool:
    """A drink that would help, or when none would, any drink, so that the refusal can say why."""

    def helps(each: Referent) -> bool:
        drink = isinstance(each.thing, Item) and ":drink" in each.kinds and each.thing
        return bool(drink and would_help(run.game, run.hero, drink.use))

    return helps(referent) or (":drink" in referent.kinds and not any(map(helps, run.placed("carried"))))
