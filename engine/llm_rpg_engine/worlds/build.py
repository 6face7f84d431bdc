"""The one way to make a world: complete a draft with the content that it uses, and prove it."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from ..content.kinds import CLASSES, TRAITS
from ..content.numbers import BALANCE
from ..content.uses import statuses_of
from ..model.commands import Take
from ..model.conditions import Dead, In, IsOpen, Visited
from ..model.effects import Unbar
from ..model.interactions import BEATEN, DEATH, Interaction, Trigger
from ..model.state import Game
from ..model.world import Monster, World
from ..rules import begin
from .draft import Draft
from .solver import STEPS, Effort, TooLarge, Verdict, prove
from .solver.relevance import conditions_of, relevant, subject


class Unproved(ValueError):
    """The draft cannot be played. With no verdict, it was too large to prove."""

    def __init__(self, world: World, verdict: Verdict | None) -> None:
        super().__init__(f"{world.title} could not be proved winnable.")
        self.world, self.verdict = world, verdict


def build(draft: Draft) -> World:
    """Raises `Unproved` unless the game stays winnable, however a hero of any class plays it.

    The proof cannot follow an item to every floor that it may be dropped on. So where a hero could not go
    back for one that matters, or where dropping it would lead into a dead end, it is `kept`.
    """
    world, effort = assemble(draft), Effort()
    game = begin(world, "", 0)
    try:
        verdict = prove(game, (), effort)
    except TooLarge:
        raise Unproved(world, None) from None
    shed = verdict.shed
    verdict, free = _loosened(game, verdict, effort.left)
    if not verdict.sound:
        raise Unproved(world, verdict)
    needed = relevant(game)[0]
    kept = (needed.intersection(world.items) if world.one_way else set(shed)) - free
    return replace(
        world,
        items=world.items | {key: replace(world.items[key], kept=True) for key in kept},
        monsters={key: _tethered(it, world) if key in needed else it for key, it in world.monsters.items()},
    )


def _loosened(game: Game, verdict: Verdict, steps: int) -> tuple[Verdict, set[str]]:
    """Tries the proof again with all the doubtful items free to be put down, and then with each alone."""
    shed, last = verdict.shed, verdict.dead_end[-1].command if verdict.dead_end else None
    # A fault that only comes of keeping the items would puzzle an author.
    puzzling = verdict.plan is None or (isinstance(last, Take) and last.item in shed)
    steps = steps // 4 if puzzling else min(steps, STEPS // 2) // 4
    trials = [(shed, 3 * steps)] if shed else []
    trials += [((key,), steps // len(shed)) for key in shed if len(shed) > 1]
    told: Verdict | None = verdict
    for loose, share in trials:
        try:
            freer = prove(game, loose, Effort(share))
        except TooLarge:
            told = None if puzzling and loose == shed else told
            continue
        if freer.sound:
            return freer, set(loose)
        if puzzling and loose == shed:
            told = freer
    if told is None:
        raise Unproved(game.world, None)
    return told, set()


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
    return World(
        seed=draft.seed,
        title=draft.title,
        voice=draft.voice,
        setting=draft.setting,
        start=draft.start,
        rooms=draft.rooms,
        items=draft.items,
        monsters={key: _tempered(monster, draft, rules) for key, monster in draft.monsters.items()},
        features=draft.features,
        places=draft.places,
        quest=draft.quest,
        balance=BALANCE,
        rules=rules,
        statuses=statuses_of(*rules, *draft.items.values(), *draft.monsters.values(), *draft.traps.values()),
        traits=traits,
        tips=draft.tips,
        wounds=draft.wounds,
        classes=CLASSES,
        props=draft.props,
        traps=draft.traps,
    )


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


def _tethered(monster: Monster, world: World) -> Monster:
    """The proof meets a monster in its lair. So it stays there if a rule could tell where else it was met."""
    beat = set(world.beats[monster.id])
    ground = beat | {way.door for room in beat for way in world.rooms[room].exits.values() if way.to in beat}
    goals = [step.when[0] for step in world.quest.steps if len(step.when) == 1 and not step.when[0].negated]
    asked = Counter(conditions_of(world)) - Counter(goals)
    telling = any(isinstance(each, In | Visited | IsOpen) and subject(each) in ground for each in asked)
    return replace(monster, leash=0) if telling else monster
