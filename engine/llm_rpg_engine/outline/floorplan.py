"""Lays rooms out on the grid, knowing only which of them join and which lie higher."""

from collections.abc import Iterator, Sequence
from random import Random

from ..model.world import COMPASS, DIRECTIONS, OFFSETS, Direction

Square = tuple[int, int, int]
Join = tuple[int, int]
"""Two rooms, by their positions."""

MOST_PLACINGS = 3000
"""For one search. A map that fits takes a few dozen."""
_WAYS = {OFFSETS[direction]: direction for direction in DIRECTIONS}


def lay_out(
    floors: Sequence[int], doors: Sequence[Join], passages: Sequence[Join], seed: str
) -> dict[Join, Direction] | None:
    """The way from each join's first room to its second, or None if they cannot fit. All rooms must connect.

    A passage that only shortens a free walk is left out where the grid has no place for it, as in a ring of
    three rooms. That changes nothing about what can be reached, and when.
    """
    needed: list[Join] = []
    spare: list[Join] = []
    for near, far in passages:
        (spare if far in reach(near, needed) else needed).append((near, far))
    needed += doors
    ways = _fit(floors, needed, seed)
    if ways is None:
        return None
    for join in spare:
        fuller = _fit(floors, [*ways, join], seed)
        if fuller and _misfits(floors, fuller) <= _misfits(floors, ways):
            ways = fuller
    return ways


def reach(start: int, joins: Sequence[Join]) -> list[int]:
    """The rooms that can be walked to, nearest first."""
    found = [start]
    for room in found:
        found += [other for other in _neighbours(room, joins) if other not in found]
    return found


def _neighbours(room: int, joins: Sequence[Join]) -> list[int]:
    return [far if near == room else near for near, far in joins if room in (near, far)]


def _stairs(floors: Sequence[int], near: int, far: int) -> Direction | None:
    return None if floors[near] == floors[far] else "up" if floors[far] > floors[near] else "down"


def _misfits(floors: Sequence[int], ways: dict[Join, Direction]) -> int:
    """How many joins have stairs that the floors do not call for, or lack those that they do."""
    return sum((None if way in COMPASS else way) != _stairs(floors, *join) for join, way in ways.items())


def _way(near: Square, far: Square) -> Direction | None:
    return _WAYS.get((far[0] - near[0], far[1] - near[1], far[2] - near[2]))


def _fit(floors: Sequence[int], joins: Sequence[Join], seed: str) -> dict[Join, Direction] | None:
    order, rng = reach(0, joins), Random(seed)
    beside = {room: _neighbours(room, joins) for room in order}
    compasses = {room: rng.sample(COMPASS, len(COMPASS)) for room in order}
    squares: dict[int, Square] = {0: (0, 0, 0)}
    placings = iter(range(MOST_PLACINGS))

    def choices(room: int) -> Iterator[Square]:
        first, *others = (other for other in beside[room] if other in squares)
        stairs, (x, y, z) = _stairs(floors, first, room), squares[first]
        level = compasses[room]
        ways: list[Direction] = [stairs, *level] if stairs else [*level, "down", "up"]
        for east, south, up in (OFFSETS[way] for way in ways):
            square = (x + east, y + south, z + up)
            if square not in squares.values() and all(_way(square, squares[other]) for other in others):
                yield square

    def place(count: int) -> bool:
        if count == len(order):
            return True
        for square, _ in zip(list(choices(order[count])), placings, strict=False):
            squares[order[count]] = square
            if place(count + 1):
                return True
            del squares[order[count]]
        return False

    if not place(1):
        return None
    return {(near, far): way for near, far in joins if (way := _way(squares[near], squares[far]))}
