"""The limits on what a game, an address and the whole server may store.

A game reserves its space a step at a time, in the name of the address that made it. So a turn costs no
bookkeeping, and nobody, at that address or another, can take what a game has been given.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from ..faults import Fault
from ..limits import UNLIMITED, Limits
from ..protocol import Kind
from ..store import Store
from ..store.space import Usage

log = logging.getLogger(__name__)

MEGABYTE = 10**6
STEP = MEGABYTE // 2
"""Several whole games' worth."""
KEEP_FREE = 200 * MEGABYTE
"""Of a disk, or a tenth of a small one. Games under way may use half of it."""
COUNTED_DAYS = 30
"""How long after its last update a game counts against its address."""
_FAREWELLS = 50_000
"""What a full game still has for departures, so that a host can put out whoever filled it."""


def _in_steps(size: int) -> int:
    return (size // STEP + 1) * STEP


class Storage:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self.limits = store, limits
        self._lock = asyncio.Lock() if limits.megabytes_per_address < UNLIMITED else nullcontext()
        self._quiet_until = 0.0

    async def check_new_game(self, maker: str, size: int = 0) -> None:
        await self._check(maker, _in_steps(size), new=True)

    @asynccontextmanager
    async def new_game(self, maker: str, size: int) -> AsyncIterator[int]:
        """The bytes to reserve for a game of this size. Nothing else is given out while it is stored."""
        async with self._lock:
            await self.check_new_game(maker, size)
            yield _in_steps(size)

    async def extend(self, usage: Usage, size: int) -> Usage:
        async with self._lock:
            reserved = _in_steps(size)
            await self._check(usage.maker, reserved - usage.reserved, new=False)
            await self._store.space.reserve(usage.game, usage.maker, reserved)
        return usage._replace(reserved=reserved)

    async def _check(self, maker: str | None, more: int, *, new: bool) -> None:
        most = self.limits.megabytes_per_address
        if maker and most < UNLIMITED:
            since = int(time.time()) - COUNTED_DAYS * 86400
            if await self._store.space.reserved_by(maker, since) + more > most * MEGABYTE:
                whose = "your address" if new else "the address that started this game"
                raise Fault(
                    "storage_full",
                    f"The games of {whose} fill the {most} MB that it may store. Delete one to make room.",
                )
        disk = await self._store.database.disk()
        spare = min(KEEP_FREE, disk.total // 10) if disk.total else KEEP_FREE
        more -= 0 if new else spare // 2
        if disk.free is not None and disk.free - more < spare:
            raise self._full(f"the disk has only {disk.free // MEGABYTE} MB left. Make room on it")
        if disk.used + more > self.limits.megabytes_in_all * MEGABYTE:
            raise self._full(f"the database holds {disk.used // MEGABYTE} MB. Raise LLM_RPG_MEGABYTES_IN_ALL")

    def _full(self, cause: str) -> Fault:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            log.error(
                "New games are refused, since %s, or see `llm-rpg list-games` for what to delete.", cause
            )
        return Fault("storage_full", "The server has run out of space for games. Its host has to make room.")


class Allowance:
    """What one game has stored, as its actor counts it."""

    __slots__ = ("_size", "_storage", "_usage")

    def __init__(self, storage: Storage, usage: Usage) -> None:
        self._storage, self._usage, self._size = storage, usage, usage.size

    async def make_room(self, kind: Kind, more: int) -> None:
        size, most = self._size + more, self._storage.limits.megabytes_per_game
        if kind == "leave" and size <= self._usage.reserved + _FAREWELLS:
            return
        if size > most * MEGABYTE:
            raise Fault("storage_full", f"This game has filled the {most} MB that a game may store.")
        # Talk stops first, so that it cannot keep a party from finishing.
        if kind in ("say", "aside") and size > most * MEGABYTE // 2:
            raise Fault("storage_full", "This game has no space left for talk. You can still play on.")
        if size > self._usage.reserved:
            self._usage = await self._storage.extend(self._usage, size)

    def spend(self, size: int) -> None:
        self._size += size
