"""The search: safe moves are taken all at once, and only the risky ones branch."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from .branches import ANYONE, WON
from .effort import Effort
from .moves import Move
from .safety import possible, union

_PATIENCE = 40
"""How many states a search meets in order of nearness, before it goes for those that open the most rooms."""


class Spot(NamedTuple):
    """A state: what is true, and the room that the hero is in."""

    facts: int
    room: int


class Leg(NamedTuple):
    """Some gains, in any order, and then a risky move in any of some rooms."""

    gains: int
    move: Move | None = None
    rooms: int = 0


def after(facts: int, move: Move) -> int:
    return facts & ~move.dels | move.adds


def allows(facts: int, move: Move) -> bool:
    return not (move.needs & ~facts or move.lacks & facts)


class Search:
    def __init__(self, safe: list[Move], risky: list[Move], effort: Effort) -> None:
        self.safe, self.risky, self._effort = safe, risky, effort
        changes = dict.fromkeys((move.adds, move.dels) for move in safe if move.adds or move.dels)
        self._gain = {change: 1 << index for index, change in enumerate(changes)}
        """A bit for each gain. Safe moves that change the same facts are one gain."""
        self.changes = {bit: change for change, bit in self._gain.items()}
        self._ways: dict[int, list[Move]] = {}
        for move in safe:
            if move.to:
                self._ways.setdefault(move.rooms, []).append(move)
        steps = [move for move in (*safe, *risky) if move.command is None and move.who == ANYONE]
        self._steps = sorted(steps, key=lambda move: move.adds & WON)
        self.moves = sorted((*safe, *risky), key=lambda move: move.order)
        self._wins: dict[Spot, bool] = {}

    def alone(self, calling: int) -> "Search":
        """With only the moves that a hero of the class with this bit can count on."""
        if all(move.who == ANYONE for move in (*self.safe, *self.risky)):
            return self
        return self.only(lambda move: bool(move.who & calling))

    def only(self, wanted: Callable[[Move], bool]) -> "Search":
        safe, risky = (
            [replace(move, who=ANYONE) for move in moves if wanted(move)] for moves in (self.safe, self.risky)
        )
        return Search(safe, risky, self._effort)

    def gain(self, move: Move) -> int:
        return self._gain.get((move.adds, move.dels), 0)

    def latched(self, facts: int, room: int) -> int:
        """Quest steps complete themselves."""
        for step in self._steps:
            if step.rooms & room and allows(facts, step):
                facts |= step.adds
        return facts

    def region(self, spot: Spot, gains: int = 0) -> dict[int, tuple[Move, ...]]:
        """The walk to each room that takes no change but these gains, nearest first."""
        walks: dict[int, tuple[Move, ...]] = {spot.room: ()}
        rooms = [spot.room]
        for room in rooms:
            for way in self._ways.get(room, ()):
                if way.to in walks or not allows(spot.facts, way):
                    continue
                if after(spot.facts, way) == spot.facts or self.gain(way) & gains:
                    walks[way.to] = (*walks[room], way)
                    rooms.append(way.to)
        self._effort.spend(10 * len(rooms))
        return walks

    def ever(self, spot: Spot, given: int) -> tuple[int, list[Move]]:
        """The facts that safe moves can bring about, if only for a while, and those moves."""
        log: list[tuple[Move, int, int]] = []
        self.saturate(*spot, log, given)
        return union(move.adds for move, _, _ in log), [move for move, _, _ in log]

    def saturate(
        self, start: int, rooms: int, log: list[tuple[Move, int, int]] | None = None, given: int = 0
    ) -> Spot:
        """Everything that safe moves lead to. `log` gets each, with the facts and the room that it added."""
        waiting, facts, gone = self.safe, start | given, 0
        while True:
            self._effort.spend(len(waiting))
            later = []
            for move in waiting:
                if not move.rooms & rooms or move.needs & ~facts:
                    later.append(move)
                elif not move.lacks & start:
                    if log is not None:
                        log.append((move, move.adds & ~facts, move.to & ~rooms))
                    facts, rooms, gone = facts | move.adds, rooms | move.to, gone | move.dels
            if len(later) == len(waiting):
                return Spot(facts & ~gone, rooms)
            waiting = later

    def way_to_win(self, start: Spot, *, trusting: bool = False) -> list[tuple[Move, int]] | None:
        """A few risky moves that win, each with its room. `trusting` stops at any state known to win."""
        first = self.saturate(*start)
        came: dict[Spot, tuple[Spot, Move, int] | None] = {first: None}
        heap: list[tuple[float, int, Spot, int]] = [(0, 0, first, first.room)]
        while heap:
            rank, _, full, toured = heappop(heap)
            if full.facts & WON or (trusting and self._wins.get(full)):
                way = []
                while step := came[full]:
                    full = step[0]
                    self._wins[full] = True
                    way.append(step[1:])
                return way[::-1]
            hopeless = (rank or full is first) and not possible(self.moves, *full, self._effort)[1] & WON
            if hopeless or not self._wins.get(full, True):
                continue
            for move, room, reached in self._ventures(full):
                if reached not in came:
                    came[reached], rooms = (full, move, room), toured | reached.room
                    greedy = trusting or len(came) > _PATIENCE
                    there = reached.facts & WON or (trusting and self._wins.get(reached))
                    rank = -inf if there else -rooms.bit_count() * greedy
                    heappush(heap, (rank, len(came), reached, rooms))
        self._wins.update(dict.fromkeys(came, False))
        return None

    def _ventures(self, full: Spot) -> Iterator[tuple[Move, int, Spot]]:
        """Each risky move, in each room that makes a difference, and everything that it leads to."""
        self._effort.spend(len(self.risky))
        for move in self.risky:
            rooms = move.rooms & full.room if allows(full.facts, move) else 0
            while rooms:
                room = rooms & -rooms
                reached = self.saturate(after(full.facts, move), move.to or room)
                rooms &= 0 if move.to else ~reached.room
                yield move, room, reached

    def winning_legs(self, start: Spot) -> list[Leg] | None:
        """A way to win, with only the gains that it needs."""
        way = self.way_to_win(start)
        if way is None:
            return None
        logs, spot = [], Spot(start.facts, union(self.region(start)))
        for move, room in [*way, (None, 0)]:
            log: list[tuple[Move, int, int]] = []
            origin, full, rooms = spot.room, self.saturate(*spot, log), 0
            if move:
                spot = Spot(after(full.facts, move), move.to or room)
                rooms = move.rooms & (full.room if move.to else union(self.region(spot)))
            logs.append((log, origin, move, rooms))
        legs, needs = [], WON
        for log, origin, move, rooms in reversed(logs):
            # Backwards through the log: a move is needed if it was the first to give what a later one needs.
            order = [origin, *(new_room for _, _, new_room in log if new_room)]
            gains, needs = 0, needs & ~move.adds | move.needs if move else needs
            wanted = next((room for room in order if room & rooms), 0)
            for safe, new_facts, new_room in reversed(log):
                if new_facts & needs or new_room & wanted:
                    gains, needs = gains | self.gain(safe), needs & ~new_facts | safe.needs
                    wanted |= next(room for room in order if room & safe.rooms)
            legs.append(Leg(gains, move, rooms))
        return legs[::-1]

    def walk(self, spot: Spot, legs: list[Leg]) -> list[Move]:
        """The moves, one by one. Of the gains that are left, the nearest comes first."""
        moves: list[Move] = []
        for gains, risky, rooms in legs:
            while not spot.facts & WON:
                facts = spot.facts
                ready = [
                    (move, move.rooms)
                    for move in self.safe
                    if self.gain(move) & gains and allows(facts, move) and after(facts, move) != facts
                ]
                self._effort.spend(3 * len(self.safe))
                # The way there may bring a gain that nobody asked for.
                found = self._nearest(spot, gains, ready) or self._nearest(spot, -1, ready)
                if not found and risky:
                    last = [(risky, rooms)]
                    found = self._nearest(spot, gains, last) or self._nearest(spot, -1, last)
                for move in found:
                    moves.append(move)
                    spot = Spot(after(spot.facts, move), move.to or spot.room)
                    if spot.facts != facts:
                        gains &= ~self.gain(move)
                        break
                if not found or moves[-1] is risky:
                    break
        return moves

    def _nearest(self, spot: Spot, gains: int, goals: list[tuple[Move, int]]) -> tuple[Move, ...]:
        """The walk to the nearest of these moves, each in any of its rooms, and then that move."""
        walks = self.region(spot, gains).items() if goals else ()
        return next(((*walk, move) for room, walk in walks for move, rooms in goals if rooms & room), ())
