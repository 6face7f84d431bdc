"""An adventure's map: the way back is implied by each exit, and each room's square by the exits."""

from llm_rpg_engine.model.world import DIRECTIONS, OFFSETS, OPPOSITE, Direction

from .catalog import Catalog, Entry
from .mistakes import quoted

Ways = dict[str, dict[Direction, str]]
Square = tuple[int, int, int]


def read_ways(catalog: Catalog) -> Ways:
    """Where each room's exits lead."""
    ways: Ways = {room.id: {} for room in catalog.of("room")}
    for room in catalog.of("room"):
        for direction in DIRECTIONS:
            beyond = catalog.find(room.form, direction, "room")
            if beyond is room:
                room.form.complain(direction, "An exit cannot lead to its own room.")
            elif beyond:
                _join(catalog, ways, room, direction, beyond)
    return ways


def _join(catalog: Catalog, ways: Ways, room: Entry, direction: Direction, beyond: Entry) -> None:
    ends = ((room, direction, beyond), (beyond, OPPOSITE[direction], room))
    for near, way, far in ends:
        taken = ways[near.id].get(way, far.id)
        if taken != far.id:
            other = quoted(catalog.entries[taken].name)
            cause = f"Every exit has a way back, and {way} of {quoted(near.name)} there is already {other}."
            room.form.complain(direction, cause)
            return
    for near, way, far in ends:
        ways[near.id][way] = far.id


def place_rooms(catalog: Catalog, ways: Ways, start: str) -> dict[str, Square]:
    """Each room's square, counted from the north-west corner of the map."""
    squares, order = {start: (0, 0, 0)}, [start]
    walked: set[tuple[str, Direction]] = set()
    for here in order:
        for direction, there in ways[here].items():
            if (there, OPPOSITE[direction]) in walked:
                continue
            walked.add((here, direction))
            (x, y, z), (east, south, up) = squares[here], OFFSETS[direction]
            square = (x + east, y + south, z + up)
            if problem := _misfit(catalog, squares, there, square):
                near, far = catalog.entries[here].form, catalog.entries[there].form
                form, key = (near, direction) if direction in near else (far, OPPOSITE[direction])
                form.complain(key, f"The map does not fit on a grid: {problem}.")
            if there not in squares:
                squares[there] = square
                order.append(there)

    for room in catalog.of("room"):
        if room.id not in squares:
            first = quoted(catalog.entries[start].name)
            room.form.complain("", f"No chain of exits leads here from the start, {first}.")
    west, north = min(x for x, _, _ in squares.values()), min(y for _, y, _ in squares.values())
    return {room: (x - west, y - north, z) for room, (x, y, z) in squares.items()}


def _misfit(catalog: Catalog, squares: dict[str, Square], room: str, square: Square) -> str | None:
    name = quoted(catalog.entries[room].name)
    if room in squares:
        return None if squares[room] == square else f"other exits put {name} on another square"
    rival = next((other for other, taken in squares.items() if taken == square), None)
    return rival and f"{name} would be on the same square as {quoted(catalog.entries[rival].name)}"
