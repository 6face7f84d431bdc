"""A stranger's share of the calls in flight. A free model has no cap to spend, but it has a queue."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from .provider.failure import Failure
from .settings import ROLES, ModelSettings, Prices, Role

FEWEST = 2
"""Also the most on the host's own hardware, which answers only a few calls at a time."""


class Lanes:
    """For one role, a lane for each address."""

    def __init__(self, settings: ModelSettings, role: Role) -> None:
        share, own_hardware = settings.caps.share, settings.assumed_prices(role) == Prices()
        self._unlimited = share == 1
        self._width = FEWEST if own_hardware else max(FEWEST, int(share * settings.max_calls / len(ROLES)))
        self._lanes: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def taking(self, address: str, until: float) -> AsyncIterator[None]:
        """The host's own play has no address, and never waits here."""
        if self._unlimited or not address:
            yield
            return
        lane = self._lanes.setdefault(address, asyncio.Semaphore(self._width))
        queued = lane.locked()
        busy = Failure("hogging", f"{address} had {self._width} calls in flight already")
        try:
            async with asyncio.timeout_at(until):
                await lane.acquire()
        except TimeoutError:
            raise busy from None
        try:
            yield
        except Failure as failure:
            # Time that was spent in the lane is no sign of a slow model, which would be rested for everyone.
            if queued and failure.cause == "deadline":
                raise busy from None
            raise
        finally:
            lane.release()
