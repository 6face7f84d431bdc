"""Finding the way from room to room."""

from collections.abc import Container, Iterator

from ..model.state import Game
from ..model.world import Direction
from .conditions import can_open

Path = tuple[Direction, ...]


def open_ways(game: Game, room_id: str, *, with_keys: bool = False) -> list[tuple[Direction, str]]:
    """The exits that no lock bars, and where they lead. Heroes go `with_keys`; monsters have none."""
    doors = game.world.features
    return [
        (direction, way.to)
        for direction, way in game.world.rooms[room_id].exits.items()
        if way.door is None
        or not game.locked(doors[way.door])
        or (with_keys and can_open(game, doors[way.door]))
    ]


def paths_from(
    game: Game, start: str, *, within: Container[str] | None = None, with_keys: bool = False
) -> dict[str, Path]:
    """The shortest way to each room that can be reached, nearest first."""
    return dict(outwards(game, start, within=within, with_keys=with_keys))


def outwards(
    game: Game, start: str, *, within: Container[str] | None = None, with_keys: bool = False
) -> Iterator[tuple[str, Path]]:
    """The same, for a search that may stop early."""
    paths: dict[str, Path] = {start: ()}
    frontier = [start]
    for room in frontier:
        yield room, paths[room]
        for direction, beyond in open_ways(game, room, with_keys=with_keys):
            if beyond not in paths and (within is None or beyond in within):
                paths[beyond] = (*paths[room], direction)
                frontier.append(beyond)


def route(game: Game, hero_id: str, room_id: str) -> Path | None:
    """The shortest way to a room through rooms that the party has visited, if there is one.

    It goes round the foes that were left at their posts, if it can. Nobody knows where a patrol is.
    """
    start, monsters = game.hero(hero_id).room, game.world.monsters
    quiet = [
        room
        for room in game.state.visited
        if room == room_id
        or all(monsters[key].leash or monsters[key].spawn != room for key in game.hostiles(room))
    ]
    for within in (quiet, game.state.visited):
        if (path := paths_from(game, start, within=within, with_keys=True).get(room_id)) is not None:
            return path
    return None
