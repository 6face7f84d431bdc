"""The floor plan: a random walk, repaired until it has a boss room, an exit and two vaults."""

from random import Random

from msgspec import Struct

from ...model.world import COMPASS, OFFSETS, OPPOSITE, Direction

Cell = tuple[int, int]
Passages = dict[Cell, dict[Direction, Cell]]

GRID = 10
WALKED_ROOMS = 12
MAX_LOOPS = 3
MIN_VAULT_DEPTH = 2


class Layout(Struct, frozen=True):
    passages: Passages
    depths: dict[Cell, int]
    """How many rooms each lies from the entrance."""
    entrance: Cell
    boss: Cell
    exit: Cell
    vaults: tuple[Cell, Cell]


def lay_out(rng: Random, size: int = WALKED_ROOMS, entrance: Cell | None = None) -> Layout:
    """With no `entrance`, it is on an edge of the grid."""
    while True:
        along, edge = rng.randrange(GRID), rng.choice((0, GRID - 1))
        if layout := _attempt(rng, size, entrance or rng.choice(((along, edge), (edge, along)))):
            return layout


def _attempt(rng: Random, size: int, entrance: Cell) -> Layout | None:
    passages = _walk(rng, size, entrance)
    if _loops(passages) == 0:
        _add_loop(rng, passages)
    depths = _depths(passages, entrance)
    furthest = max(depths, key=depths.__getitem__)
    if not 1 <= _loops(passages) <= MAX_LOOPS or depths[furthest] + 1 < min(size, WALKED_ROOMS) // 2:
        return None

    # A walk seldom ends in a dead end, so the boss room is dug beyond its furthest room.
    vaults = [
        cell
        for cell in passages
        if len(passages[cell]) == 1 and cell != furthest and depths[cell] >= MIN_VAULT_DEPTH
    ][:2]
    branches = [
        cell
        for cell in passages
        if cell not in vaults and MIN_VAULT_DEPTH <= depths[cell] + 1 <= depths[furthest]
    ]
    boss = _dig(rng, passages, furthest)
    way_out = boss and _dig(rng, passages, boss)
    rng.shuffle(branches)
    for cell in branches:
        if len(vaults) < 2 and (vault := _dig(rng, passages, cell)):
            vaults.append(vault)
    if not boss or not way_out or len(vaults) < 2:
        return None
    rng.shuffle(vaults)
    return Layout(passages, _depths(passages, entrance), entrance, boss, way_out, (vaults[0], vaults[1]))


def _neighbours(cell: Cell) -> list[tuple[Direction, Cell]]:
    steps = [(way, (cell[0] + OFFSETS[way][0], cell[1] + OFFSETS[way][1])) for way in COMPASS]
    return [(way, (x, y)) for way, (x, y) in steps if 0 <= x < GRID and 0 <= y < GRID]


def _connect(passages: Passages, cell: Cell, direction: Direction, beyond: Cell) -> None:
    passages[cell][direction] = beyond
    passages.setdefault(beyond, {})[OPPOSITE[direction]] = cell


def _walk(rng: Random, size: int, entrance: Cell) -> Passages:
    passages: Passages = {entrance: {}}
    cell = entrance
    while len(passages) < size:
        direction, beyond = rng.choice(_neighbours(cell))
        _connect(passages, cell, direction, beyond)
        cell = beyond
    return passages


def _loops(passages: Passages) -> int:
    return sum(map(len, passages.values())) // 2 - len(passages) + 1


def _add_loop(rng: Random, passages: Passages) -> None:
    walls = [
        (cell, direction, beyond)
        for cell in passages
        for direction, beyond in _neighbours(cell)
        if beyond in passages and direction not in passages[cell]
    ]
    if walls:
        _connect(passages, *rng.choice(walls))


def _dig(rng: Random, passages: Passages, cell: Cell) -> Cell | None:
    """Adds a dead end beside a room, if there is rock to dig it in."""
    rock = [(direction, beyond) for direction, beyond in _neighbours(cell) if beyond not in passages]
    if not rock:
        return None
    direction, beyond = rng.choice(rock)
    _connect(passages, cell, direction, beyond)
    return beyond


def _depths(passages: Passages, entrance: Cell) -> dict[Cell, int]:
    depths = {entrance: 0}
    frontier = [entrance]
    for cell in frontier:
        for beyond in passages[cell].values():
            if beyond not in depths:
                depths[beyond] = depths[cell] + 1
                frontier.append(beyond)
    return depths
