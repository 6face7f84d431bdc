"""Proves that a world stays winnable however it is played, and finds the way to a win from any state.

`moves` writes a game down as facts and moves. `safety` tells the moves that only gain from those that may
lose something. `search` takes the first kind all at once, and branches on the second, to find a win.
`dead_ends` looks for a state that has none, and `clock` checks deadlines. Fights are taken as won.
"""

from .effort import STEPS, Effort, TooLarge
from .moves import Move
from .verdicts import Verdict, plan, prove

__all__ = ["STEPS", "Effort", "Move", "TooLarge", "Verdict", "plan", "prove"]
