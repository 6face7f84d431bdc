"""Keeps the garbage collector's pauses short.

Python collects when allocations outnumber frees. A turn frees as much as it allocates, so left alone the
young generation quietly comes to hold every game's state, and one pass over it stalls them all.
"""

import gc
import sys
from collections.abc import Callable

SWEEP_SECONDS = 0.1
_SWEEPS_PER_WEIGHING = 50
_GROWTH = 1.3
_BLOCKS_PER_GAME = 1200
"""About what a connected game needs. Growth that new games explain is no sign of garbage."""


class GcTuning:
    def __init__(self, open_games: Callable[[], int]) -> None:
        # What is loaded by now lives for good, so it need never be walked again.
        gc.collect()
        gc.freeze()
        gc.set_threshold(10_000, 1, 2**30)
        self._open_games, self._sweeps = open_games, 0
        self._weigh()

    async def sweep(self) -> None:
        """Collects the young, who are few each time, and everything only when garbage has piled up."""
        self._sweeps += 1
        gc.collect(1)
        if self._sweeps % _SWEEPS_PER_WEIGHING == 0:
            expected = self._blocks + _BLOCKS_PER_GAME * (self._open_games() - self._games)
            if sys.getallocatedblocks() > expected * _GROWTH:
                gc.collect()
                self._weigh()

    def _weigh(self) -> None:
        self._blocks, self._games = sys.getallocatedblocks(), self._open_games()
