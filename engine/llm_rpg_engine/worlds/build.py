"""The one way to make a world: complete a draft with the content that it uses, and prove it."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..content.kinds import STATUSES, TRAITS
from ..content.numbers import BALANCE
from ..model.conditions import Dead, In, IsClass
from ..model.effects import Cure, Effect, Inflict, Unbar
from ..model.interactions import BEATEN, DEATH, Interaction, Status, Trigger
from ..model.state import Game
from ..model.world import Monster, World
from ..rules import begin
from .draft import Draft
from .solver import Effort, TooLarge, Verdict, prove
from .solver.effort import STEPS
from .solver.relevance import relevant


class Unproved(ValueError):
    """The draft cannot be played. With no verdict, it was too large to prove."""

    def __init__(self, world: World, verdict: Verdict | None, calling: str | None = "") -> None:
        super().__init__(f"{world.title} could not be proved winnable.")
        self.world, self.verdict, self.calling = world, verdict, calling


def build(draft: Draft) -> World:
    """Raises `Unproved` unless the game stays winnable, however a hero of any class plays it.

    The proof cannot follow an item to every floor that it may be dropped on. So where a hero could not go
    back for one that matters, or where dropping it would lead into a dead end, it is `kept`.
    """
    world, effort = assemble(draft), Effort()
    game = begin(world, "", 0)
    needed = [key for key in relevant(game)[0] if key in world.items]
    kept = needed if world.one_way else []
    try:
        problem, shed = _prove(game, (), effort)
    except TooLarge:
        raise Unproved(world, None) from None
    if shed:
        try:
            free = _prove(game, shed, Effort(min(effort.left, STEPS // 3)))[0] is None
        except TooLarge:
            free = False
        problem = None if free else problem
        kept = [key for key in kept if key not in shed] if free else [*kept, *shed]
    if problem:
        raise problem
    return replace(world, items=world.items | {key: replace(world.items[key], kept=True) for key in kept})


def assemble(draft: Draft) -> World:
    """The world as it would be, unproved."""
    seals = [
        Interaction(
            on=(Trigger(DEATH if isinstance(door.lock, Dead) else BEATEN, door.keeper),), do=(Unbar(door.id),)
        )
        for door in draft.features.values()
        if door.keeper
    ]
    rules = (*seals, *draft.rules)
    traits = {name: TRAITS[name] for monster in draft.monsters.values() for name in monster.traits}
    effects = [effect for item in draft.items.values() for effect in item.use]
    effects += _effects([*rules, *(rule for trait in traits.values() for rule in trait.rules)])
    return World(
        seed=draft.seed,
        title=draft.title,
        voice=draft.voice,
        start=draft.start,
        rooms=draft.rooms,
        items=draft.items,
        monsters={
            key: _tethered(_tempered(monster, draft, rules), rules) for key, monster in draft.monsters.items()
        },
        features=draft.features,
        places=draft.places,
        quest=draft.quest,
        balance=BALANCE,
        rules=rules,
        statuses=_statuses(
            [*BALANCE.stunts.values(), BALANCE.stagger, BALANCE.improvising.advantage], effects
        ),
        traits=traits,
        tips=draft.tips,
        wounds=draft.wounds,
    )


def _prove(game: Game, droppable: Iterable[str], effort: Effort) -> tuple[Unproved | None, list[str]]:
    """The first thing that is wrong, and the items whose absence a move asks for."""
    world = game.world
    conditions = [each for rule in world.rules for each in rule.when]
    conditions += [each for step in world.quest.steps for each in step.when]
    classes = sorted({each.calling for each in conditions if isinstance(each, IsClass)})
    shed: set[str] = set()
    # The party comes first: it can do whatever anyone can, so a lock or a step that defeats it is a mistake.
    for calling in [None, "", *classes] if classes else [None]:
        verdict = prove(game, calling, droppable, effort)
        shed.update(verdict.shed)
        if calling is not None:
            verdict = replace(verdict, locks=(), steps=())
        if (
            verdict.plan is None
            or verdict.dead_end is not None
            or any((verdict.deadline, *verdict.locks, *verdict.steps))
        ):
            return Unproved(world, verdict, calling if classes else ""), sorted(shed)
    return None, sorted(shed)


def _tempered(monster: Monster, draft: Draft, rules: Iterable[Interaction]) -> Monster:
    """The proof takes every fight as a kill, so a monster may yield only if nothing tells the two apart."""
    if monster.temper is None:
        return monster
    asked = [each for rule in rules for each in rule.when] + [
        each for it in draft.quest.steps for each in it.when
    ]
    triggers = [each for rule in rules for each in rule.on if each.verb != BEATEN]
    if any(isinstance(each, Dead) and each.monster == monster.id for each in asked) or any(
        monster.id in (each.thing, each.other) for each in triggers
    ):
        return replace(monster, temper=replace(monster.temper, yields=False))
    return monster


def _tethered(monster: Monster, rules: Iterable[Interaction]) -> Monster:
    """A monster stays put if a rule about it depends on where it is."""
    for rule in rules:
        about_it = any(monster.id in (trigger.thing, trigger.other) for trigger in rule.on)
        if about_it and any(isinstance(each, In) for each in rule.when):
            return replace(monster, leash=0)
    return monster


def _effects(rules: Iterable[Interaction]) -> list[Effect]:
    return [effect for rule in rules for effect in (*rule.do, *rule.fail)]


def _statuses(names: list[str], effects: list[Effect]) -> dict[str, Status]:
    """These, those that the effects name, and those that any of them may lead to."""
    names = [*names, *(each.status for each in effects if isinstance(each, Inflict | Cure))]
    for name in names:
        further = _effects(STATUSES[name].rules)
        names += [each.status for each in further if isinstance(each, Inflict) and each.status not in names]
    return {name: STATUSES[name] for name in names}
