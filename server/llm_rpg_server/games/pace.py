"""Each address's share of the event loop.

A turn takes under a millisecond, but a stranger can send an adventure in which a hint takes a hundred.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ..limits import Bucket


class Pace:
    def __init__(self, ms_per_second: int) -> None:
        self._share = ms_per_second / 1000
        self._paid_at: OrderedDict[str, float] = OrderedDict()
        """When each address will have made up for what it has used. The one that played last is last."""

    async def wait(self, address: str) -> None:
        while True:  # Another of its games may have played meanwhile.
            ahead = self._paid_at.get(address, 0) - time.monotonic() - Bucket.BURST_SECONDS
            if ahead <= 0:
                return
            await asyncio.sleep(ahead)

    @contextmanager
    def charging(self, address: str) -> Iterator[None]:
        """For work that does not yield. The host, whose address is empty, is not charged."""
        start = time.thread_time()
        yield
        if address:
            now, owed = time.monotonic(), (time.thread_time() - start) / self._share
            self._paid_at[address] = max(now, self._paid_at.pop(address, 0)) + owed
            while next(iter(self._paid_at.values()), now) < now:
                self._paid_at.popitem(last=False)
