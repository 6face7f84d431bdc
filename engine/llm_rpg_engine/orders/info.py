"""The free commands that report on the game as a whole."""

from collections import Counter

from ..account import describe_room
from ..content.verbs import VERBS, takes_turn
from ..english.names import listing
from ..english.words import fold
from ..grammar.clauses import opening_clause
from ..grammar.known import KnownNames
from ..grammar.scanner import scan
from ..model.lines import Order
from ..model.world import Item
from ..rules.callings import powers
from ..view import view
from ..view.gist import effects
from ..worlds.hints import hint as solver_hint
from .examining import ways_out
from .run import Run, Stop

_PLAINEST_HINT = 2


def look(run: Run, order: Order) -> None:
    run.answer(ways_out(run) if order.manner == "exits" else describe_room(run.game, run.hero_id))


def inventory(run: Run, _: Order) -> None:
    worn = run.hero.gear
    entries: Counter[str] = Counter()
    for carried in run.placed("carried"):
        assert isinstance(carried.thing, Item)
        notes = ", ".join(filter(None, ["equipped" * (carried.thing.id in worn), effects(carried.thing)]))
        entries[f"{carried.thing.name} ({notes})" if notes else carried.thing.name] += 1
    lines = [f"- {entry}" if count == 1 else f"- {count} x {entry}" for entry, count in entries.items()]
    run.answer("\n".join(["You are carrying:", *lines]) if lines else "You are carrying nothing.")


def map_(run: Run, _: Order) -> None:
    rooms, visited = run.game.world.rooms, run.game.state.visited
    lines = []
    for room in view(run.game, run.hero_id).map:
        ways = []
        for way in room.exits:
            beyond = rooms[room.id].exits[way.direction].to
            unknown = "locked" if way.locked else "unexplored"
            ways.append(f"{way.direction} {f'to {rooms[beyond].name}' if beyond in visited else unknown}")
        heroes = [hero for hero in run.game.state.heroes if hero.room == room.id]
        here = listing("you" if hero.id == run.hero_id else hero.name for hero in heroes)
        lines.append(f"{room.name}{here and f' ({here})'}: {', '.join(ways) or 'no way out'}.")
    run.answer("\n".join(lines))


def quest(run: Run, _: Order) -> None:
    seen = view(run.game, run.hero_id).quest
    steps = [f"- {step.description}{' (done)' * step.done}" for step in seen.steps]
    run.answer("\n".join([f"{seen.title}: {seen.description}", *steps]))


def help_(run: Run, order: Order) -> None:
    run.attempt = "help"
    if verbs := _verbs_about(fold(order.target)):
        run.answer("\n".join(f"{VERBS[verb].usage}: {VERBS[verb].help}" for verb in verbs))
        return
    free = [entry.usage for verb, entry in VERBS.items() if not takes_turn(verb)]
    timed = [entry.usage for verb, entry in VERBS.items() if takes_turn(verb)]
    owned = [f"use {it.ability.name.lower()}" for it in powers(run.game, run.hero)]
    lines = [
        'Type what you want to do, in your own words: "grab the sword and hit the goblin".',
        f"These take a turn: {', '.join(timed)}.",
        *([f"So do your abilities: {', '.join(owned)}."] if owned else []),
        f"These are free: {', '.join(free)}.",
        'A refusal never costs a turn. For more on one command, type "help flee".',
    ]
    run.answer("\n".join(lines), "look", "hint")


def hint(run: Run, _: Order) -> Stop | None:
    if run.game.world.ranked:
        return Stop("There are no hints in a ranked game.")
    if run.hinted:  # Each is a search, which other games wait for.
        return Stop("A line has one hint at most.")
    run.hinted = True
    advice = solver_hint(run.game, run.hero_id)
    run.hint_depth = min(run.hint_depth + 1, _PLAINEST_HINT) if advice.nudge == run.hint else 0
    run.hint, text = advice.nudge, advice.told(run.hint_depth)
    if text != advice.told(_PLAINEST_HINT):
        run.answer(f"{text} Ask again for a plainer hint.", "hint")
    else:
        run.answer(text, *filter(None, [advice.command]))
    return None


def _verbs_about(topic: str) -> list[str]:
    for word in topic.split():
        if verbs := [name for name, verb in VERBS.items() if word.removesuffix("s") in verb.topics]:
            return verbs
    if topic in VERBS:
        return [topic]
    # Most verbs are commands only when they have an object.
    for line in (topic, f"{topic} it"):
        clause = opening_clause(scan(line, KnownNames())) if topic else None
        if clause and clause.wording.verb in VERBS:
            return [clause.wording.verb]
    return []
