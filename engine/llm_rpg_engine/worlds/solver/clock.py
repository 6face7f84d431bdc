"""Whether a win fits inside a deadline. A fight counts as one turn, and every roll falls well."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from ...model.commands import Wait
from .branches import WON
from .effort import Effort, TooLarge
from .moves import Move
from .search import Search, Spot, after, allows

Timed = tuple[int, Spot]

IDLE = Move(Wait(), rooms=-1, needs=0, lacks=0, adds=0, dels=0)
"""A quest step whose conditions hold is done only once a turn has passed."""


class Clock:
    def __init__(self, search: Search, turns: list[int], effort: Effort) -> None:
        """`turns` are those on which something happens."""
        self._search, self._turns, self._effort = search, turns, effort
        moves = [move for move in (*search.safe, *search.risky) if move.command]
        self._deeds = [*(move for move in moves if not move.at_turn), IDLE]
        self._ticks = [move for move in moves if move.at_turn]

    def fits(self, now: Timed, moves: list[Move]) -> bool:
        states = [now]
        for move in moves:
            if any(spot.facts & WON for _, spot in states):
                break
            if move.command:
                states = [reached for state in states for reached in self._after(state, move)][:1]
        return any(spot.facts & WON for _, spot in states)

    def quickest(self, now: Timed) -> list[Move] | None:
        """It has half of the work that is left, and gives up after that."""
        share = Effort(self._effort.left // 2)
        self._effort.spend(share.left)
        try:
            return self._race(now, share)
        except TooLarge:
            return None
        finally:
            self._effort.spend(-share.left)

    def _race(self, now: Timed, effort: Effort) -> list[Move] | None:
        order = count()
        heap: list[tuple[int, int, Spot, tuple[Move, ...]]] = [(now[0], next(order), now[1], ())]
        seen = set()
        while heap:
            turn, _, spot, moves = heappop(heap)
            if spot.facts & WON:
                return list(moves)
            if spot not in seen:
                seen.add(spot)
                effort.spend(3 * len(self._deeds) + 40)
                for move in (*self._deeds, *self._ticks):
                    for later, reached in self._after((turn, spot), move):
                        heappush(heap, (later, next(order), reached, (*moves, move)))
        return None

    def _after(self, now: Timed, move: Move) -> Iterator[Timed]:
        turn, spot = now
        if move.at_turn and turn >= move.at_turn:
            yield now
        elif move.rooms & spot.room and allows(spot.facts, move):
            if move.at_turn:
                yield move.at_turn, self._made(spot, move)
                return
            spot, turn = self._made(spot, move), turn + move.turns
            if spot.facts & WON or not move.turns or turn not in self._turns:
                yield turn, spot
                return
            for tick in self._ticks:
                if tick.at_turn == turn and tick.rooms & spot.room and allows(spot.facts, tick):
                    yield turn, self._made(spot, tick)

    def _made(self, spot: Spot, move: Move) -> Spot:
        room = move.to or spot.room
        facts = after(spot.facts, move)
        return Spot(self._search.latched(facts, room) if move.turns else facts, room)
