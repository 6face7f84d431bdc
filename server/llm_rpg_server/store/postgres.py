"""PostgreSQL, for processes on several hosts. It groups concurrent commits by itself."""

import asyncio
import ssl
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import cache
from typing import Any, Self

import asyncpg

from ..faults import SetupError, without_secrets
from .database import Access, Alarm, Appended, Disk, Statement, appending
from .postgres_address import read_address
from .postgres_lock import FAILURES, IS_SERVED, ServingLock, refuse_a_transaction_pooler
from .schema import InUse, is_outdated, upgrade, upgrade_must_wait

_DEADLINE = 10
_UPGRADE_LOCK = 0x11A9_0002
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

    def __init__(
        self,
        place: str,
        pool: "asyncpg.Pool[asyncpg.Record]",
        lock: ServingLock | None,
        closing: AsyncExitStack,
    ) -> None:
        self._pool, self._lock = pool, lock
        self._closing = closing
        self.alarm = Alarm(place)

    @classmethod
    async def open(cls, url: str, access: Access) -> Self:
        place = without_secrets(url)

        async def start_session(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
            await connection.execute(_SESSION)

        async def keep_session(connection: object) -> None:
            """In place of the pool's reset, which would undo the settings and cost a round trip."""

        async with AsyncExitStack() as closing:
            try:
                address = read_address(url)
                await refuse_a_transaction_pooler(address, place)
                lock = None
                if access != "visit":
                    lock = ServingLock(address, access, place)
                    closing.callback(lock.release)
                    await lock.hold()
                pool = await asyncpg.create_pool(
                    address.dsn,
                    timeout=address.timeout,
                    ssl=address.tls,
                    min_size=2,
                    max_size=16,
                    init=start_session,
                    reset=keep_session,
                )
                closing.callback(pool.terminate)
                await _prepare(pool, place, access)
            except (*FAILURES, ValueError) as error:
                raise SetupError(f"Cannot open the database {place}: {_cause(error)}.") from None
            return cls(place, pool, lock, closing.pop_all())

    async def verify(self) -> None:
        try:
            if self._lock:
                await self._lock.hold()
        except (InUse, *FAILURES) as error:
            raise self.alarm.fault(error) from error

    async def fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        try:
            async with asyncio.timeout(_DEADLINE):
                return [tuple(record) for record in await self._pool.fetch(_dialect(sql), *values)]
        except FAILURES as error:
            raise self.alarm.fault(error) from error

    async def write(self, guard: Statement, *rest: Statement) -> bool:
        await self.verify()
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
        except FAILURES as error:
            raise self.alarm.fault(error) from error

    async def append(self, row: Appended) -> bool:
        return await self.write(appending(row, self.share_lock))

    async def disk(self) -> Disk:
        return Disk((await self.fetch("SELECT pg_database_size(current_database())"))[0][0])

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
        except (*FAILURES, TypeError) as error:
            raise SetupError(f"PostgreSQL refused the rows: {error}. Nothing was moved.") from error
        return counts

    async def close(self) -> None:
        await self._closing.aclose()


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message}). Name its issuer in sslrootcert"
    if isinstance(error, asyncpg.UndefinedObjectError):
        return f"{error}. Take it out of the address"
    # A driver's complaint about an address may quote its password.
    return "the address is malformed" if isinstance(error, ValueError) else str(error) or "no answer"


async def _prepare(pool: "asyncpg.Pool[asyncpg.Record]", place: str, access: Access) -> None:
    async with pool.acquire() as connection, connection.transaction():
        await connection.execute(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
        version = 0
        if await connection.fetchval("SELECT to_regclass('schema_version') IS NOT NULL"):
            version = await connection.fetchval("SELECT COALESCE(MAX(version), 0) FROM schema_version")
        if access == "visit" and is_outdated(version) and await connection.fetchval(IS_SERVED):
            raise upgrade_must_wait(place)
        for statement in upgrade(version, blob="BYTEA", place=place):
            await connection.execute(statement)
        # A read-only database passes every step above when there is nothing to upgrade.
        await connection.execute("UPDATE schema_version SET version = version")
