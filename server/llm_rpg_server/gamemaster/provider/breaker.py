"""Stops calling a model that keeps failing, and finds out when it is back."""

from collections.abc import Callable

from .failure import Failure

FAILURES = 4
FIRST_PAUSE = 5.0
LONGEST_PAUSE = 120.0


class Breaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failures = 0
        self._pause = FIRST_PAUSE
        self._until = 0.0
        self._probing = False
        self._last: Failure | None = None

    @property
    def open_for(self) -> Failure | None:
        """The failure that keeps calls from being made now, if any."""
        return self._last if self._probing or self._clock() < self._until else None

    def begin(self) -> bool:
        """After a pause one call goes alone, as a probe. Says whether this is that call."""
        self._probing = self._failures >= FAILURES
        return self._probing

    def end_probe(self) -> None:
        self._probing = False

    def succeeded(self) -> bool:
        """Says whether this ends an outage."""
        recovered = self._failures >= FAILURES
        self._failures, self._pause = 0, FIRST_PAUSE
        return recovered

    def failed(self, failure: Failure) -> float:
        """Returns the seconds of the pause that this starts, or 0."""
        self._failures += 1
        # Calls that were in flight when the pause began do not lengthen it.
        if self._failures < FAILURES or self._clock() < self._until:
            return 0.0
        pause, self._pause = self._pause, min(self._pause * 2, LONGEST_PAUSE)
        self.hold(pause, failure)
        return pause

    def hold(self, seconds: float, failure: Failure) -> None:
        self._until = max(self._until, self._clock() + seconds)
        self._last = failure
