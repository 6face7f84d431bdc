"""Orders to which an interaction gives a meaning. That comes before the verb's usual one."""

from collections.abc import Iterator

from ..english.words import fold
from ..model.commands import Act
from ..model.effects import End
from ..model.interactions import Trigger
from ..model.lines import Order
from ..parser.scope import Referent
from ..rules import options
from ..rules.interactions import answer
from ..rules.wording import wording
from .described import is_backdrop, sentence_about, whole_of
from .resolve import choose, is_monster
from .run import Run, Stop
from .tactics import ability_named

_SPEECH = ("say", "ask", "talk")
_OWNERS = frozenset({"my", "his", "her", "its", "their"})
_INERT = ("", "thing", "furniture")
"""The kinds of thing that have no use of their own. Scenery has no kind."""


def scripted(run: Run, order: Order) -> Act | None:
    """The command, if some interaction would run or refuse it. The order is then `run.attempt`."""
    deeds = run.game.world.deeds
    waiting = [it for _, it in (*deeds.get(run.hero.room, ()), *deeds.get("", ())) if it.verb not in _SPEECH]
    if not waiting or order.verb in _SPEECH:
        return None
    if order.verb == "use" and ability_named(run, order.target):
        return None
    remembered = run.it
    for trigger in (_candidates if order.target else _implied)(run, order, waiting):
        command = Act(trigger.verb, trigger.thing, trigger.other)
        if answer(run.game, run.hero, command) is not None:
            run.attempt = wording(run.game, command, trigger)
            return command
    run.it, run.target = remembered, ""
    return None


def _implied(run: Run, order: Order, waiting: list[Trigger]) -> Iterator[Trigger]:
    """ "Knock" and "lie down", where only one thing here is for that. No game is ended on such a guess."""
    same = [each for each in waiting if each.verb == order.sense and not each.other]
    meant = {}
    for trigger in same if order.verb == "gesture" else ():
        number = answer(run.game, run.hero, Act(trigger.verb, trigger.thing))
        if isinstance(number, int):
            rule = run.game.world.rules[number]
            if not any(isinstance(effect, End) for effect in (*rule.do, *rule.fail)):
                meant[trigger.thing] = trigger
    yield from meant.values() if len(meant) == 1 else ()


def _is_aimed_at_nothing(run: Run, order: Order) -> bool:
    """A prop finds its own victim, who may not stand in for one that is not here. "His face" is here."""
    if not order.other or not _OWNERS.isdisjoint(fold(order.other).split()):
        return False
    found = choose(run, order, is_monster, blank="other")
    missing = isinstance(found, Stop) and found.missed is not None
    return missing and not (is_backdrop(run, order.other) or whole_of(run, order.other))


def _prop_with_part(run: Run, phrase: str) -> Referent | None:
    """The powder keg, for "the fuse"."""
    props = (each for each in run.game.scenery(run.hero.room) if each.id in run.game.world.props)
    return next((Referent(it, "scenery") for it in props if sentence_about(phrase, [it.description])), None)


def _is_plainly_no_prop(run: Run, order: Order, waiting: list[Trigger]) -> bool:
    """Where only props wait, the full name of something else in sight need not be weighed against theirs."""
    phrase, props = fold(order.target), run.game.world.props
    return all(each.thing in props and not each.other for each in waiting) and any(
        fold(each.thing.name) == phrase and each.place != "corpse" for each in run.in_sight
    )


def _candidates(run: Run, order: Order, waiting: list[Trigger]) -> Iterator[Trigger]:
    pairs = [each for each in waiting if each.other] if order.other else []
    same = [each for each in waiting if each.verb == order.sense and not each.other]
    concerned = {key for each in (*same, *pairs) for key in (each.thing, each.other)}

    def suits(referent: Referent) -> bool:
        return referent.thing.id in concerned

    if not (concerned or order.verb == "use") or _is_plainly_no_prop(run, order, waiting):
        return
    other = choose(run, order, suits, blank="other") if pairs else None
    target: Referent | Stop | None = choose(run, order, suits)
    if isinstance(target, Stop) and target.missed:
        target = _prop_with_part(run, order.target)
    if not isinstance(target, Referent):
        return
    if target.thing.id in run.game.world.props and _is_aimed_at_nothing(run, order):
        return
    if isinstance(other, Referent):
        # Whatever the verb: "pour the oil on the lever" and "oil the lever with the can" are one use.
        both = {target.thing.id, other.thing.id}
        meant = [each for each in pairs if {each.thing, each.other} == both]
        yield from sorted(meant, key=lambda each: (each.verb != order.verb, each.thing != target.thing.id))
    yield from (each for each in same if each.thing == target.thing.id)
    inert = getattr(target.thing, "kind", "") in _INERT
    if order.verb == "use" and inert and not order.other and not order.manner:
        # "Use the lever", when one thing can be done with it.
        offered = [each.trigger for each in options(run.game, run.hero) if isinstance(each.command, Act)]
        uses = [each for each in offered if each and each.thing == target.thing.id]
        yield from uses if len(uses) == 1 else ()
