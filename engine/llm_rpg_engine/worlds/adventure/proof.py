"""Puts the solver's verdict on an adventure into the author's terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from llm_rpg_engine.model.interactions import TURN
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.world import QuestStep, World
from llm_rpg_engine.rules import begin
from llm_rpg_engine.rules.wording import wording
from llm_rpg_engine.worlds.build import Unproved
from llm_rpg_engine.worlds.solver import Move, Verdict
from llm_rpg_engine.worlds.solver.relevance import subject

from .catalog import Catalog
from .form import Form
from .mistakes import quoted

TOO_LARGE = (
    "This is too large to prove: it has too many ways to go that cannot be taken back. Have fewer rules that "
    "clear a flag, close a door, roll only once, or rule each other out, or make them wait for each other."
)


@dataclass
class Sources:
    """Where in the file each part of a draft was written."""

    catalog: Catalog
    quest: Form
    steps: dict[str, Form]
    rules: list[Form]
    """One for each of the draft's rules."""


def explain(problem: Unproved, sources: Sources) -> None:
    world, verdict = problem.world, problem.verdict
    if verdict is None:
        sources.quest.complain("", TOO_LARGE)
    elif verdict.locks or verdict.steps:
        _out_of_reach(world, verdict, sources)
    else:
        whom = "" if verdict.calling is None else f"For a {verdict.calling or 'hero of no class'}"
        whom += " whose friend of another class has fallen or left, " if verdict.helped else ", " * bool(whom)
        form, key, cause = _lost_cause(world, verdict, sources)
        form.complain(key, f"{whom}{cause}" if whom else cause[0].upper() + cause[1:])


def commands_of(game: Game, moves: Iterable[Move]) -> list[str]:
    """A way through the game, as a player would type it."""
    return [
        f"wait until turn {move.at_turn}"
        if move.at_turn
        else wording(game, move.command, move.trigger) + " (the roll fails)" * move.failed
        for move in moves
        if move.command
    ]


def _lost_cause(world: World, verdict: Verdict, sources: Sources) -> tuple[Form, str, str]:
    game = begin(world, "", 0)
    # The world's own rules come first, and have no line in the file.
    forms = [*[sources.quest] * (len(world.rules) - len(sources.rules)), *sources.rules]
    if verdict.plan is None:
        return sources.quest, "", "no way of playing reaches a win."
    if verdict.deadline:
        rules = world.triggers[TURN, str(verdict.deadline)]
        way = "; ".join(commands_of(game, verdict.plan))
        cause = (
            f"the deadline is too near: no win was found that fits in {verdict.deadline} turns. "
            f"One way to win is: {way}."
        )
        return forms[rules[-1][0]], "on", cause
    trail = verdict.dead_end or []
    form = sources.quest
    if trail and trail[-1].rule is not None:
        form = forms[trail[-1].rule]
    elif trail and (entry := sources.catalog.entries.get(getattr(trail[-1].command, "item", ""))):
        form = entry.form
    way = "; ".join(commands_of(game, trail))
    return form, "", f"there is a dead end. The game goes on, and can no longer be won, after: {way}."


def _out_of_reach(world: World, verdict: Verdict, sources: Sources) -> None:
    """Complains of each lock that can never open, and each step that can never be done."""
    for lock in (world.features[lock] for lock in verdict.locks):
        form = sources.catalog.entries[lock.id].form
        if lock.key:
            key = quoted(world.items[lock.key].name)
            form.complain("key", f"The key {key} is out of reach: {_whereabouts(world, lock.key)}.")
        elif lock.keeper:
            keeper = quoted(world.monsters[lock.keeper].name)
            form.complain(
                "seal", f"The monster {keeper} is out of reach: {_whereabouts(world, lock.keeper)}."
            )
        else:
            form.complain("locked", "This can never be opened: no rule that opens it can ever run.")
    for step in world.quest.steps:
        if step.id in verdict.steps:
            sources.steps[step.id].complain(
                "", f"This step can never be done{_because(world, step, sources)}."
            )


def _because(world: World, step: QuestStep, sources: Sources) -> str:
    entry = sources.catalog.entries.get(subject(step.when[0]))
    if entry is None or len(step.when) > 1 or step.when[0].negated:
        return ": its conditions can never all hold"
    why = "is a reward" if entry.id in world.quest.reward_items else "is out of reach"
    return f", because the {entry.form.label} {why}"


def _whereabouts(world: World, thing: str) -> str:
    place = world.monsters[thing].spawn if thing in world.monsters else world.places.get(thing)
    if place is None:
        rewarded = thing in world.quest.reward_items
        return (
            "it is a reward, given only after the win" if rewarded else "no rule that gives it can ever run"
        )
    holder = ""
    if feature := world.features.get(place):
        holder, place = f"in the {feature.kind} {quoted(feature.name)}, ", feature.room
    elif monster := world.monsters.get(place):
        holder, place = f"on the monster {quoted(monster.name)}, ", monster.spawn
    return f"it is {holder}in the room {quoted(world.rooms[place].name)}"
