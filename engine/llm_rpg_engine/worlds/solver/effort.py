"""The bound on a proof's work. It counts steps, not time, so a verdict is the same on every machine."""

STEPS = 6_000_000
"""About a second of CPU. A step is one look at one move."""
HINT_STEPS = STEPS // 10
"""A hint is sought in a live game, while others wait."""


class TooLarge(Exception):
    """The work ran out before the answer came."""


class Effort:
    def __init__(self, steps: int = STEPS) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooLarge
