"""Whether the database would save a turn now. The only way to know is to write to it."""

import asyncio
import os
import time

from ..faults import Fault
from .database import Database

_SECONDS = 1
"""How long a verdict stands, so that asking often costs no more than this."""
_AFTER_A_FAILURE = 128 * 1024
"""More than a new game needs, since a disk with room for a few bytes is still full."""
_WRITE = "INSERT INTO updates VALUES ('', ?1, '', NULL, 0, ?2, ?3, ?3)"
_ERASE = "DELETE FROM updates WHERE game = ''"


class Health:
    def __init__(self, database: Database) -> None:
        self._db = database
        self._lock = asyncio.Lock()
        self._until = 0.0
        self._fault: Fault | None = None
        self._raised = 0
        """The count of failures when writing was last seen to work."""

    async def check(self) -> None:
        await self._db.verify()
        async with self._lock:
            suspect = self._db.alarm.raised != self._raised
            if time.monotonic() >= self._until or (suspect and not self._fault):
                await self._probe(_AFTER_A_FAILURE if suspect else 1)
            if self._fault:
                raise Fault(self._fault.code, self._fault.message)

    async def _probe(self, size: int) -> None:
        raised = self._db.alarm.raised
        try:
            # Two commits, since what is erased within one need never reach the disk.
            await self._db.write((_WRITE, (int.from_bytes(os.urandom(7)), os.urandom(size), b"")))
            await self._db.write((_ERASE, ()))
        except Fault as fault:
            self._fault = fault
        else:
            self._fault, self._raised = None, raised
        self._until = time.monotonic() + _SECONDS
