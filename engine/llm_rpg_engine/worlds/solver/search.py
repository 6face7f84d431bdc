"""The search: safe moves are taken all at once, and only the risky ones branch."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from .branches import ANYONE, WON
from .effort import Effort
from .moves import Move
from .safety import bits, union

_STEPS_TO_LABEL = 6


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
        self._change = {bit: change for change, bit in self._gain.items()}
        self._ways: dict[int, list[Move]] = {}
        for move in safe:
            if move.to:
                self._ways.setdefault(move.rooms, []).append(move)
        self._steps = [move for move in (*safe, *risky) if move.command is None and move.who == ANYONE]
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

    def saturate(self, facts: int, rooms: int, log: list[tuple[Move, int, int]] | None = None) -> Spot:
        """Everything that safe moves lead to. `log` gets each, with the facts and the room that it added."""
        waiting, start, gone = self.safe, facts, 0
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
        """The fewest risky moves that win, each with its room. `trusting` stops at any state known to win."""
        first = self.saturate(*start)
        came: dict[Spot, tuple[Spot, Move, int] | None] = {first: None}
        queue = [first]
        for full in queue:
            if full.facts & WON or (trusting and self._wins.get(full)):
                way = []
                while step := came[full]:
                    full = step[0]
                    self._wins[full] = True
                    way.append(step[1:])
                return way[::-1]
            self._effort.spend(len(self.risky))
            for move in self.risky if self._wins.get(full, True) else ():
                rooms = move.rooms & full.room if allows(full.facts, move) else 0
                while rooms:
                    room = rooms & -rooms
                    reached = self.saturate(after(full.facts, move), move.to or room)
                    rooms &= 0 if move.to else ~reached.room
                    if reached not in came:
                        came[reached] = (full, move, room)
                        queue.append(reached)
        self._wins.update(dict.fromkeys(queue, False))
        return None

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

    def dead_end(self, start: Spot, winners: dict[str, "Search"]) -> tuple[list[Leg], str] | None:
        """A way into a state from which one of the `winners` cannot win, and which one.

        Gains never hurt, so the worst that a player can do is to make each risky move with as few as will do.
        """
        seen: dict[Spot, list[tuple[int, int]]] = {}
        queue: list[tuple[Spot, int, tuple[Leg, ...]]] = [(start, 0, ())]
        gained = union(move.adds | move.dels for move in self.safe)
        for spot, done, legs in queue:
            for name, winner in winners.items():
                if winner.way_to_win(spot, trusting=True) is None:
                    return list(legs), name
            for leg, reached in self._leanest(spot) if self.risky else ():
                kin, all_done = (
                    seen.setdefault(Spot(reached.facts & ~gained, reached.room), []),
                    done | leg.gains,
                )
                self._effort.spend(3 * len(kin) + 20)
                if not any(
                    not fewer & ~all_done and self._with(facts, all_done & ~fewer) == reached.facts
                    for facts, fewer in kin
                ):
                    kin.append((reached.facts, all_done))
                    queue.append((reached, all_done, (*legs, leg)))
        return None

    def walk(self, spot: Spot, legs: list[Leg]) -> list[Move]:
        """The moves, one by one. Of the gains that are left, the nearest comes first."""
        moves: list[Move] = []
        for gains, risky, rooms in legs:
            while True:
                facts, walks = spot.facts, self.region(spot, gains)
                ready = [
                    move
                    for move in self.safe
                    if self.gain(move) & gains and allows(facts, move) and after(facts, move) != facts
                ]
                self._effort.spend(3 * len(self.safe))
                found = next(
                    ((*walk, move) for room, walk in walks.items() for move in ready if move.rooms & room), ()
                )
                for move in found:
                    moves.append(move)
                    spot = Spot(after(spot.facts, move), move.to or spot.room)
                    if spot.facts != facts:
                        gains &= ~self.gain(move)
                        break
                if not found:
                    break
            if risky:
                room, walk = next((room, walk) for room, walk in walks.items() if room & rooms)
                moves += [*walk, risky]
                spot = Spot(after(spot.facts, risky), risky.to or room)
        return moves

    def _with(self, facts: int, gains: int) -> int:
        changes = [self._change[gain] for gain in bits(gains)]
        self._effort.spend(3 * len(changes))
        return (facts | union(adds for adds, _ in changes)) & ~union(dels for _, dels in changes)

    def _leanest(self, spot: Spot) -> Iterator[tuple[Leg, Spot]]:
        """Each risky move, after each least set of gains that allows it, and where that leads."""
        labels = _Labels(self, spot, self._effort)
        for move in self.risky:
            if move.lacks & spot.facts:
                continue
            covered: dict[int, int] = {}
            for room in bits(move.rooms & labels.rooms):
                for gains in labels.of(move, room):
                    if room & covered.get(gains, 0):
                        continue
                    facts = self._with(spot.facts, gains)
                    facts = after(self.latched(facts, room) if gains or room != spot.room else facts, move)
                    facts = self.latched(facts, move.to or room)
                    region = union(self.region(Spot(facts, move.to or room)))
                    covered[gains] = -1 if move.to else covered.get(gains, 0) | region
                    if not facts & WON:
                        yield Leg(gains, move, room), Spot(facts, region & -region)


class _Labels:
    """For each fact and room that safe moves can reach from a state, every least set of gains that does."""

    def __init__(self, search: Search, spot: Spot, effort: Effort) -> None:
        self._facts, self._effort = spot.facts, effort
        self.rooms = union(search.region(spot))
        self._by_room = {room: [0] for room in bits(self.rooms)}
        self._by_fact: dict[int, list[int]] = {}
        log: list[tuple[Move, int, int]] = []
        search.saturate(*spot, log)
        moves = [move for move, _, _ in log if move.adds & ~spot.facts & ~WON or move.to & ~self.rooms]
        fresh_facts = fresh_rooms = -1
        while fresh_facts or fresh_rooms:
            facts, rooms, fresh_facts, fresh_rooms = fresh_facts, fresh_rooms, 0, 0
            effort.spend(len(moves))
            for move in moves:
                if not (move.needs & (facts | fresh_facts) or move.rooms & (rooms | fresh_rooms)):
                    continue
                gain = search.gain(move) if after(spot.facts, move) != spot.facts else 0
                sets = [
                    gains | gain for room in bits(move.rooms & self.rooms) for gains in self.of(move, room)
                ]
                for fact in bits(move.adds & ~spot.facts):
                    fresh_facts |= fact * self._merge(self._by_fact.setdefault(fact, []), sets)
                if move.to and self._merge(self._by_room.setdefault(move.to, []), sets):
                    fresh_rooms |= move.to
                    self.rooms |= move.to

    def of(self, move: Move, room: int) -> list[int]:
        sets = self._by_room[room]
        for fact in bits(move.needs & ~self._facts):
            joined: list[int] = []
            self._merge(joined, [gains | more for gains in sets for more in self._by_fact.get(fact, ())])
            sets = joined
        self._effort.spend(_STEPS_TO_LABEL)
        return sets

    def _merge(self, least: list[int], sets: list[int]) -> bool:
        grew = False
        for gains in sets:
            self._effort.spend(len(least) + _STEPS_TO_LABEL)
            if all(other & ~gains for other in least):
                least[:] = [*(other for other in least if gains & ~other), gains]
                grew = True
        return grew
