"""Which things, flags and rules can bear on a win. The rest is left out of the proof."""

from collections.abc import Iterable, Iterator

from ...model.conditions import Condition
from ...model.effects import HERO, Earn, Effect, End, Hurt, Lasting, Shift
from ...model.interactions import MOMENTS, Interaction
from ...model.state import Game
from ...model.world import World


def subject(part: Condition | Effect) -> str:
    """The thing, room or flag that a condition asks about, or that an effect changes."""
    return str(getattr(part, part.__struct_fields__[0])) if part.__struct_fields__ else ""


def conditions_of(world: World) -> list[Condition]:
    """Whatever the world's rules and quest steps ask."""
    asked = [each for rule in world.rules for each in rule.when]
    return asked + [each for step in world.quest.steps for each in step.when]


def deadly_wounds(game: Game) -> set[Effect]:
    """The effects that a hero of some class could not survive, with all the experience to be had."""
    world = game.world
    effects = [(rule, each) for rule in world.rules for each in (*rule.do, *rule.fail)]
    xp = game.state.heroes[0].xp + sum(monster.xp for monster in world.monsters.values())
    earned = [(rule, each.amount) for rule, each in effects if isinstance(each, Earn)]
    xp += sum(amount * (rule.uses or world.balance.levels[-1].xp) for rule, amount in earned)
    frailty = min([0, *(calling.hp for calling in world.classes.values())])
    most = max(level.max_hp for level in world.balance.levels if level.xp <= xp) + frailty
    return {it for _, it in effects if isinstance(it, Hurt) and it.whom == "hero" and it.amount >= most}


def relevant(game: Game) -> tuple[set[str], set[int]]:
    """The subjects that matter, and the positions of the rules that do."""
    world, deadly = game.world, deadly_wounds(game)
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
            if number not in numbers and _matters(rule, subjects, deadly):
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


def _matters(rule: Interaction, subjects: set[str], deadly: set[Effect]) -> bool:
    """It changes something that matters, or it may stand in the way of a command that does."""
    for effect in (*rule.do, *rule.fail):
        decides = isinstance(effect, End) or (isinstance(effect, Shift) and effect.thing == HERO)
        if decides or effect in deadly or (isinstance(effect, Lasting) and subject(effect) in subjects):
            return True
    return any(each.verb not in MOMENTS and (not each.thing or each.thing in subjects) for each in rule.on)
