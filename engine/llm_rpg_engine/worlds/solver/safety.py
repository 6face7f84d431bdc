"""Cutting the moves down to those that can matter, and telling those that can never be regretted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from .branches import WON
from .effort import Effort
from .moves import Move


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


def possible(
    moves: list[Move], facts: int, rooms: int, effort: Effort, given: int = 0
) -> tuple[list[Move], int]:
    """The moves that could ever be made if nothing were ever lost, earliest first, and their facts.

    What is `given` may be taken as true or not.
    """
    found, absent, waiting, facts = [], ~facts, moves, facts | given
    while True:
        effort.spend(len(waiting))
        later = []
        for move in waiting:
            if move.rooms & rooms and not move.needs & ~facts and not move.lacks & ~absent:
                found.append(move)
                facts, absent, rooms = facts | move.adds, absent | move.dels, rooms | move.to
            else:
                later.append(move)
        if len(later) == len(waiting):
            return found, facts
        waiting = later


def bearing(moves: list[Move], settled: int, effort: Effort) -> int:
    """The facts that bear on a win. To add one that is `settled` changes nothing."""
    read, known = WON, 0
    while read != known:
        effort.spend(2 * len(moves))
        known = read
        for move in reversed(moves):
            if move.to or move.at_turn or (move.adds & ~settled | move.dels) & read:
                read |= move.needs | move.lacks
    return read


def useful(moves: list[Move], effort: Effort) -> list[Move]:
    """Only the moves that bear on a win, less their changes that nothing asks about, and without twins."""
    read = bearing(moves, 0, effort)
    distinct: dict[tuple[int, ...], Move] = {}
    for move in moves:
        adds, dels = move.adds & read, move.dels & read
        if move.to or adds or dels:
            key = (move.rooms, move.needs, move.lacks, adds, dels, move.to, move.who)
            if key not in distinct:
                distinct[key] = replace(move, adds=adds, dels=dels, order=len(distinct))
    return list(distinct.values())


def divide(moves: list[Move], facts: int, perilous: int, effort: Effort) -> tuple[list[Move], list[Move]]:
    """The safe moves and the rest. After a safe move, whatever could be done before still can."""
    index = _Index(moves, effort)
    risky = {id(move) for move in moves if not index.is_safe(move, facts)}
    for move in moves:
        if move.strolls and id(move) in risky:
            perilous |= move.to
    # Leaving a room is safe only if coming back is.
    risky.update(
        id(move) for move in moves if move.to and (not move.strolls or (move.rooms | move.to) & perilous)
    )
    return [move for move in moves if id(move) not in risky], [move for move in moves if id(move) in risky]


class _Index:
    def __init__(self, moves: list[Move], effort: Effort) -> None:
        self._effort = effort
        self._by: dict[tuple[str, int], list[Move]] = defaultdict(list)
        for move in moves:
            effort.spend(10 * (move.needs | move.lacks | move.adds | move.dels).bit_count())
            for role in ("needs", "lacks", "adds", "dels"):
                for fact in bits(getattr(move, role)):
                    self._by[role, fact].append(move)

    def is_safe(self, move: Move, facts: int) -> bool:
        if move.at_turn:
            return False
        if move.adds & WON or not (move.adds or move.dels):
            return True
        barred = [*self._those("lacks", move.adds), *self._those("needs", move.dels)]
        if not all(_is_done_by(other, move) for other in barred) or self._those("lacks", move.dels):
            return False
        # What can be gained only once must not be gained before something that takes it away.
        return not _disables(move, move) or all(self._keeps(move, fact, facts) for fact in bits(move.adds))

    def _keeps(self, move: Move, fact: int, facts: int) -> bool:
        takers = [other for other in self._those("dels", fact) if not _disables(other, move)]
        sole = not facts & fact and all(_disables(other, move) for other in self._those("adds", fact))
        return not takers or (sole and all(other.needs & fact for other in takers))

    def _those(self, role: str, facts: int) -> list[Move]:
        found = [move for fact in bits(facts) for move in self._by.get((role, fact), ())]
        self._effort.spend(2 * len(found) + 5)
        return found


def _disables(move: Move, other: Move) -> bool:
    return bool(move.adds & other.lacks or move.dels & other.needs)


def _is_done_by(other: Move, move: Move) -> bool:
    """Whether `other`, which `move` rules out, would have had nothing left to do."""
    if not (other.adds or other.dels) or (other.to and not other.strolls):
        return False
    return not (other.adds & ~move.adds or other.dels & ~move.dels)


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole
