"""A SQLite connection on a thread of its own."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_BUSY_SECONDS = 3
_CACHED_STATEMENTS = 200


def rows_of(connection: sqlite3.Connection, sql: str, values: Sequence[object] = ()) -> list[Any]:
    return connection.execute(sql, values).fetchall()


class Threaded:
    """Each trip to the thread waits for a pass of the event loop, so a whole transaction goes in one."""

    def __init__(self, connection: sqlite3.Connection, thread: ThreadPoolExecutor) -> None:
        self._connection, self._thread = connection, thread

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """`work` is given the connection first."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, work, self._connection, *arguments)

    async def fetch(self, sql: str, *values: object) -> list[Any]:
        return await self.run(rows_of, sql, values)


@asynccontextmanager
async def connected(path: Path) -> AsyncIterator[Threaded]:
    connect = partial(
        sqlite3.connect, path, _BUSY_SECONDS, isolation_level=None, cached_statements=_CACHED_STATEMENTS
    )
    with ThreadPoolExecutor(1, "sqlite") as thread:
        threaded = Threaded(await asyncio.wrap_future(thread.submit(connect)), thread)
        try:
            yield threaded
        finally:
            await threaded.run(sqlite3.Connection.close)
