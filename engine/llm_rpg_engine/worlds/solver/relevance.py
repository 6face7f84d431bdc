"""Which things, flags and rules can bear on a win. The rest is left out of the proof."""

from collections.abc import Iterable, Iterator

from ...model.conditions import Condition
from ...model.effects import HERO, Effect, End, Lasting, Shift
from ...model.interactions import MOMENTS, Interaction
from ...model.state import Game


def subject(part: Condition | Effect) -> str:
    """The thing, room or flag that a condition asks about, or that an effect changes."""
    return str(getattr(part, part.__struct_fields__[0])) if part.__struct_fields__ else ""


def relevant(game: Game) -> tuple[set[str], set[int]]:
    """The subjects that matter, and the positions of the rules that do."""
    world = game.world
    subjects = {subject(each) for step in world.quest.steps for each in step.when}
    subjects.update(
        each.id for each in world.features.values() if each.kind == "door" or each.lock or each.barred
    )
    numbers: set[int] = set()
    known = -1
    while known < len(subjects) + len(numbers):
        known = len(subjects) + len(numbers)
        subjects.update(list(_holders(game, subjects)))
        for number, rule in enumerate(world.rules):
            if number not in numbers and _matters(rule, subjects):
                numbers.add(number)
                subjects.update(map(subject, rule.when))
                subjects.update(key for trigger in rule.on for key in (trigger.thing, trigger.other) if key)
    return subjects, numbers


def _holders(game: Game, subjects: Iterable[str]) -> Iterator[str]:
    for key in subjects:
        if place := game.state.places.get(key):
            yield place
        if key in game.world.features and (lock := game.world.features[key].lock):
            yield subject(lock)


def _matters(rule: Interaction, subjects: set[str]) -> bool:
    """It changes something that matters, or it may stand in the way of a command that does."""
    for effect in (*rule.do, *rule.fail):
        decides = isinstance(effect, End) or (isinstance(effect, Shift) and effect.thing == HERO)
        if decides or (isinstance(effect, Lasting) and subject(effect) in subjects):
            return True
    return any(each.verb not in MOMENTS and (not each.thing or each.thing in subjects) for each in rule.on)
