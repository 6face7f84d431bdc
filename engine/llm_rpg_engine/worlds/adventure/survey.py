"""All that can be shown of an adventure file to its author, whether or not it passes."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.world import Direction, Feature, Room, World
from llm_rpg_engine.rules import begin
from llm_rpg_engine.worlds.build import Unproved, assemble, build
from llm_rpg_engine.worlds.solver import STEPS, Move, plan

from .load import read_draft
from .mistakes import AdventureError, Mistake, Mistakes
from .proof import Sources, commands_of, explain
from .text import decode


class Gate(Struct, frozen=True):
    """A door or a chest."""

    name: str
    line: int
    lock: str
    """`key`, `seal` or `rule`, and empty if anyone can open it."""
    opener: str
    """The name of its key, or of the monster whose death opens it."""
    color: str
    stuck: bool
    """The proof found that it can never be opened."""


class Passageway(Struct, frozen=True):
    direction: Direction
    to: str
    door: Gate | None


class Site(Struct, frozen=True):
    """A room, and what starts in it."""

    id: str
    name: str
    line: int
    x: int
    y: int
    z: int
    exits: list[Passageway]
    chests: list[Gate]
    monsters: list[str]
    people: list[str]
    items: list[str]


class Stride(Struct, frozen=True):
    command: str
    room: str
    """The id of the room that the hero is in after it."""


class Survey(Struct, frozen=True):
    mistakes: tuple[Mistake, ...]
    title: str = ""
    rooms: list[Site] = []
    """Those that exits join to the start, which is the first."""
    win: list[Stride] | None = None
    dead_end: list[Stride] | None = None


def survey(data: bytes) -> Survey:
    """Has the mistakes that `load_adventure` would raise."""
    mistakes = Mistakes("")
    try:
        draft, sources = read_draft(decode(data, mistakes), mistakes)
    except AdventureError as error:
        return Survey(error.mistakes)
    if found := mistakes.error().mistakes:
        return Survey(found, draft.title, _sites(assemble(draft), sources, ()))
    try:
        world = build(draft)
    except Unproved as problem:
        return _unproved(problem, sources, mistakes)
    game = begin(world, "", 0)
    return Survey(
        (), world.title, _sites(world, sources, ()), _strides(game, plan(game, game.hero_ids[0], STEPS))
    )


def _unproved(problem: Unproved, sources: Sources, mistakes: Mistakes) -> Survey:
    world, verdict = problem.world, problem.verdict
    with suppress(AdventureError):  # There are more than it keeps.
        explain(problem, sources)
    found = mistakes.error().mistakes
    if verdict is None:
        return Survey(found, world.title, _sites(world, sources, ()))
    game, rooms = begin(world, "", 0), _sites(world, sources, verdict.locks)
    return Survey(found, world.title, rooms, _strides(game, verdict.plan), _strides(game, verdict.dead_end))


def _strides(game: Game, moves: list[Move] | None) -> list[Stride] | None:
    if moves is None:
        return None
    # The solver gives each room a bit, in the world's order.
    rooms, room, strides = list(game.world.rooms), game.world.start, []
    for move in moves:
        room = rooms[move.to.bit_length() - 1] if move.to else room
        strides += [Stride(command, room) for command in commands_of(game, [move])]
    return strides


def _sites(world: World, sources: Sources, stuck: tuple[str, ...]) -> list[Site]:
    def line(key: str) -> int:
        return sources.catalog.entries[key].form.line

    def gate(feature: Feature) -> Gate:
        lock = "key" if feature.key else "seal" if feature.keeper else "rule" if feature.barred else ""
        opener = feature.key or feature.keeper
        name = world.thing(opener).name if opener else ""
        color = world.items[feature.key].color if feature.key else ""
        return Gate(feature.name, line(feature.id), lock, name, color, feature.id in stuck)

    homes = {key: each.room for key, each in world.features.items()}
    homes |= {key: each.spawn for key, each in world.monsters.items()}
    items: dict[str, list[str]] = {}
    for key, place in world.places.items():
        items.setdefault(homes.get(place, place), []).append(world.items[key].name)

    def site(room: Room) -> Site:
        standing = [each for each in world.features.values() if each.room == room.id]
        return Site(
            room.id,
            room.name,
            line(room.id),
            room.x,
            room.y,
            room.z,
            exits=[
                Passageway(direction, way.to, gate(world.features[way.door]) if way.door else None)
                for direction, way in room.exits.items()
            ],
            chests=[gate(each) for each in standing if each.kind == "chest"],
            monsters=[each.name for each in world.monsters.values() if each.spawn == room.id],
            people=[each.name for each in standing if each.speaks],
            items=items.get(room.id, []),
        )

    return [site(room) for room in _joined(world)]


def _joined(world: World) -> Iterator[Room]:
    order = [world.start]
    for key in order:
        yield world.rooms[key]
        order += dict.fromkeys(way.to for way in world.rooms[key].exits.values() if way.to not in order)
