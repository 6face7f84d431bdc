"""Playing as badly as can be.

Gains never hurt, so the worst that a player can do is to make each risky move with as few as will do. A gain
that a later risky move needs may have been on offer only earlier, so it is written into the past.
"""

from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import NamedTuple

from .branches import WON
from .effort import Effort
from .moves import Move
from .safety import bearing, bits, possible, union
from .search import Leg, Search, Spot, after, allows

_STEPS_TO_LABEL = 8

Label = int
"""Some gains, as rows of bits: the facts that they add, those that they delete, the gains themselves, and
then the gains of each leg of the way."""
Labels = dict[int, list[Label]]
"""For each fact or room, every least set of gains that leads to it."""


class _Stray(NamedTuple):
    spot: Spot
    region: int
    """The rooms that can be walked to without changing anything."""
    legs: tuple[Leg, ...]
    """The risky moves so far."""
    made: Label
    """The gains made on the way."""
    offers: Labels
    """As they stood before the last risky move."""


class _Scope:
    """The moves that are left in a state, and the facts that they still give a bearing on a win."""

    def __init__(self, moves: list[Move], facts: int, effort: Effort) -> None:
        self._moves, self._facts, self._effort = moves, facts, effort
        self.undoable = union(move.dels for move in moves)
        self._live: dict[int, int] = {}

    def live(self, gained: int) -> int:
        """Once these facts, too, have come about."""
        settled = (self._facts | gained) & ~self.undoable
        if settled not in self._live:
            self._live[settled] = bearing(self._moves, settled, self._effort)
        return self._live[settled]


class DeadEnds:
    def __init__(self, search: Search, effort: Effort) -> None:
        self._search, self._effort = search, effort
        moves = search.moves
        self._width = union(move.adds | move.dels for move in moves).bit_length()
        self._facts, self._changes = (1 << self._width) - 1, (1 << 2 * self._width) - 1
        self._gained = union(move.adds | move.dels for move in search.safe)
        self._slow = union(move.adds for move in search.safe if move.turns)
        self._scope = _Scope([], 0, effort)
        self._needed = union(move.needs for move in moves if move.command)

    def find(self, start: Spot, winners: dict[str, Search]) -> tuple[list[Leg], list[str]] | None:
        """A way into a state from which some of the `winners` cannot win, and which."""
        search = self._search
        seen: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        tried = set()
        queue = [_Stray(start, 0, (), 0, {})]
        for stray in queue if search.risky else ():
            # What no longer bears on a win, such as the way in which a door was opened, sets no state apart.
            offers, facts = self._inherited(stray), stray.spot.facts
            self._scope = _Scope(
                possible(search.moves, *stray.spot, self._effort, union(offers))[0], facts, self._effort
            )
            live, settled = self._scope.live(0), facts & ~self._scope.undoable
            if (essence := (live, facts & live, union(offers) & live, stray.region)) in tried:
                continue
            tried.add(essence)
            losers = [key for key, it in winners.items() if it.way_to_win(stray.spot, trusting=True) is None]
            if losers:
                legs = enumerate(stray.legs, 1)
                return [leg._replace(gains=self._row(stray.made, row)) for row, leg in legs], losers
            risky = [it for it in search.risky if it.to or (it.adds & ~settled | it.dels) & live]
            offers = {fact: self._least(labels) for fact, labels in offers.items() if fact & live}
            reach = self._spread(stray, offers)
            offered = union(offers) & self._needed
            for leg, label, spot, region in self._leanest(stray, risky, offers, reach):
                made = stray.made | label
                kin = seen.setdefault((spot.facts & ~self._gained, region), [])
                gains, means = self._row(made, 0), (offered & ~leg.move.dels if leg.move else 0)
                self._effort.spend(3 * len(kin) + 20)
                if not any(
                    not means & ~more and self._is_leaner(facts, fewer, spot, gains)
                    for facts, fewer, more in kin
                ):
                    kin.append((spot.facts, gains, means | spot.facts | search.ever(spot, means)[0]))
                    queue.append(_Stray(spot, region, (*stray.legs, leg), made, offers))
        return None

    def _is_leaner(self, facts: int, fewer: int, spot: Spot, gains: int) -> bool:
        if facts == spot.facts or fewer & ~gains:
            return facts == spot.facts
        changes = [self._search.changes[gain] for gain in bits(gains & ~fewer)]
        self._effort.spend(3 * len(changes))
        return (facts | union(adds for adds, _ in changes)) & ~union(
            dels for _, dels in changes
        ) == spot.facts

    def _row(self, label: Label, row: int) -> int:
        size = len(self._search.changes)
        return label >> 2 * self._width + row * size & (1 << size) - 1

    def _label(self, stray: _Stray, move: Move) -> Label:
        """Of one safe move, made on the leg that starts here."""
        facts, gain = stray.spot.facts, self._search.gain(move)
        if after(facts, move) == facts:
            return 0
        rows = gain | gain << (len(stray.legs) + 1) * len(self._search.changes)
        return move.adds & ~facts | move.dels << self._width | rows << 2 * self._width

    def _leanest(
        self, stray: _Stray, risky: list[Move], offers: Labels, reach: Labels
    ) -> Iterator[tuple[Leg, Label, Spot, int]]:
        """Each risky move, after each least set of gains that allows it, and the state and region after."""
        search, spot, rooms, offered = self._search, stray.spot, union(reach), union(offers)
        self._effort.spend(len(search.risky))
        for move in risky:
            if move.lacks & spot.facts or move.needs & ~(spot.facts | offered):
                continue
            covered: dict[int, int] = {}
            for room in bits(move.rooms & rooms):
                for label in self._joined(reach[room], move.needs & ~spot.facts, offers):
                    change = label & self._changes
                    facts = (spot.facts | change & self._facts) & ~(change >> self._width)
                    if room & covered.get(change, 0) or not allows(facts, move):
                        continue
                    took_time = change & self._slow or room != spot.room
                    facts = after(search.latched(facts, room) if took_time else facts, move)
                    reached = Spot(
                        search.latched(facts, move.to or room) if move.turns else facts, move.to or room
                    )
                    region = union(search.region(reached))
                    covered[change] = -1 if move.to else covered.get(change, 0) | region
                    if not reached.facts & WON:
                        yield Leg(0, move, room), label, reached, region

    def _spread(self, stray: _Stray, offers: Labels) -> Labels:
        """Adds what safe moves offer from here, and returns the like for each room that they reach."""
        search, facts = self._search, stray.spot.facts
        reach = {room: [0] for room in search.region(stray.spot)}
        home = rooms = union(reach)
        log = search.ever(stray.spot, union(offers))[1]
        moves = [move for move in log if move.adds & self._scope.live(0) & ~facts & ~WON or move.to & ~home]
        fresh_facts = fresh_rooms = -1
        while fresh_facts or fresh_rooms:
            old_facts, old_rooms, fresh_facts, fresh_rooms = fresh_facts, fresh_rooms, 0, 0
            self._effort.spend(len(moves))
            for move in moves:
                if not (move.needs & (old_facts | fresh_facts) or move.rooms & (old_rooms | fresh_rooms)):
                    continue
                near = move.rooms & home
                there = [0] if near else [label for room in bits(move.rooms & rooms) for label in reach[room]]
                own = self._label(stray, move)
                labels = [
                    each | own for each in self._joined(self._least(there), move.needs & ~facts, offers)
                ]
                for fact in bits(move.adds & ~facts) if labels else ():
                    fresh_facts |= self._merge(offers, fact, labels)
                if move.to and labels:
                    fresh_rooms, rooms = fresh_rooms | self._merge(reach, move.to, labels), rooms | move.to
        return reach

    def _inherited(self, stray: _Stray) -> Labels:
        """What was on offer before the last risky move, less what that move would have undone."""
        move, offers = stray.legs[-1].move if stray.legs else None, Labels()
        if move:
            moot = stray.spot.facts | move.dels
            undone = moot & self._facts | move.adds << self._width
            for fact, labels in stray.offers.items():
                if fact & self._needed & ~moot:
                    self._effort.spend(_STEPS_TO_LABEL * len(labels))
                    offers[fact] = [label & ~undone for label in labels]
        return offers

    def _joined(self, labels: list[Label], needs: int, offers: Labels) -> list[Label]:
        self._effort.spend(_STEPS_TO_LABEL)
        for fact in bits(needs):
            labels = self._least([label | more for label in labels for more in offers.get(fact, ())])
        return labels

    def _least(self, labels: list[Label]) -> list[Label]:
        """Those that change the fewest facts. Of two ways to open a door for good, one will often do."""
        if len(labels) > 1:
            labels = self._fewest(labels, self._scope.live(0))
        if len(labels) > 1:
            labels = self._fewest(labels, self._scope.live(reduce(and_, labels, self._facts)))
        return labels

    def _fewest(self, labels: list[Label], live: int) -> list[Label]:
        least, changes = list[Label](), live | live << self._width
        for label in labels:
            self._effort.spend(len(least) + _STEPS_TO_LABEL)
            beyond = changes & ~label
            if all(other & beyond for other in least):
                least = [*(other for other in least if label & changes & ~other), label]
        return least

    def _merge(self, known: Labels, key: int, labels: list[Label]) -> int:
        """Returns the key if it has a new label."""
        old = known.get(key, [])
        known[key] = self._least([*old, *labels])
        return key if known[key] != old else 0
