"""PostgreSQL, for processes on several hosts. It groups concurrent commits by itself."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import cache
from typing import Any, Self

import asyncpg

from ..faults import SetupError, without_secrets
from .database import Access, Alarm, Appended, Statement, appending
from .schema import InUse, upgrade

_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_DEADLINE = 10
_SERVING_LOCK, _UPGRADE_LOCK = 0x11A9_0001, 0x11A9_0002
_SESSION = (
    # "off" would acknowledge a turn that a crash can lose. Any other setting is the host's choice.
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off';"
    # A process frozen inside a transaction must not keep its games from the next owner.
    "SET idle_in_transaction_session_timeout = '4s'"
)


@cache
def _dialect(sql: str) -> str:
    return sql.replace("?", "$").replace("{now}", "extract(epoch FROM clock_timestamp())::float8")


def _changed(status: str) -> bool:
    return not status.endswith(" 0")


class Postgres:
    share_lock = "FOR SHARE"

    def __init__(self, place: str, pool: "asyncpg.Pool[asyncpg.Record]", closing: AsyncExitStack) -> None:
        self._pool = pool
        self._closing = closing
        self._alarm = Alarm(place)

    @classmethod
    async def open(cls, url: str, access: Access) -> Self:
        place = without_secrets(url)

        async def start_session(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
            await connection.execute(_SESSION)

        async def keep_session(connection: object) -> None:
            """In place of the pool's reset, which would undo the settings and cost a round trip."""

        async with AsyncExitStack() as closing:
            try:
                keeper = await asyncpg.connect(url, timeout=_DEADLINE)
                closing.callback(keeper.terminate)
                if access != "visit":
                    await _lock(keeper, access, place)
                await _prepare(keeper, place)
                pool = await asyncpg.create_pool(
                    url, min_size=2, max_size=16, init=start_session, reset=keep_session
                )
                closing.callback(pool.terminate)
            except (*_FAILURES, ValueError) as error:
                cause = "the address is malformed" if isinstance(error, ValueError) else str(error)
                raise SetupError(f"Cannot open the database {place}: {cause or 'no answer'}.") from None
            return cls(place, pool, closing.pop_all())

    async def fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        try:
            async with asyncio.timeout(_DEADLINE):
                return [tuple(record) for record in await self._pool.fetch(_dialect(sql), *values)]
        except _FAILURES as error:
            raise self._alarm.fault(error) from error

    async def write(self, guard: Statement, *rest: Statement) -> bool:
        try:
            async with asyncio.timeout(_DEADLINE), self._pool.acquire() as connection:
                if not rest:
                    return _changed(await connection.execute(_dialect(guard[0]), *guard[1]))
                async with connection.transaction():
                    if not _changed(await connection.execute(_dialect(guard[0]), *guard[1])):
                        return False
                    for sql, values in rest:
                        await connection.execute(_dialect(sql), *values)
                return True
        except _FAILURES as error:
            raise self._alarm.fault(error) from error

    async def append(self, row: Appended) -> bool:
        return await self.write(appending(row, self.share_lock))

    async def fill(self, tables: Mapping[str, Iterable[Sequence[object]]]) -> dict[str, int] | None:
        """Replace the tables' rows in one transaction, and count them. None if it holds games already."""
        counts = {}
        try:
            async with self._pool.acquire() as connection, connection.transaction():
                if await connection.fetchval("SELECT EXISTS (SELECT 1 FROM games)"):
                    return None
                for table, rows in tables.items():
                    await connection.execute(f"DELETE FROM {table}")
                    status = await connection.copy_records_to_table(table, records=rows)
                    counts[table] = int(status.split()[-1])
        except (*_FAILURES, TypeError) as error:
            raise SetupError(f"PostgreSQL refused the rows: {error}. Nothing was moved.") from error
        return counts

    async def close(self) -> None:
        await self._closing.aclose()


async def _lock(keeper: "asyncpg.Connection[asyncpg.Record]", access: Access, place: str) -> None:
    function = "pg_advisory_lock" if access == "alone" else "pg_advisory_lock_shared"
    try:
        # The wait lets PostgreSQL notice that a killed predecessor's connection is gone.
        await keeper.execute(f"SET LOCAL lock_timeout = '2s'; SELECT {function}({_SERVING_LOCK})")
    except asyncpg.LockNotAvailableError:
        raise InUse(place) from None


async def _prepare(keeper: "asyncpg.Connection[asyncpg.Record]", place: str) -> None:
    async with keeper.transaction():
        await keeper.execute(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
        version = 0
        if await keeper.fetchval("SELECT to_regclass('schema_version') IS NOT NULL"):
            version = await keeper.fetchval("SELECT COALESCE(MAX(version), 0) FROM schema_version")
        for statement in upgrade(version, blob="BYTEA", place=place):
            await keeper.execute(statement)
        # A read-only database passes every step above when there is nothing to upgrade.
        await keeper.execute("UPDATE schema_version SET version = version")
