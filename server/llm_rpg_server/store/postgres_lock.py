"""The lock that keeps a lone server alone on PostgreSQL. It lasts as long as the session that took it."""

import asyncio
import logging
from contextlib import suppress

import asyncpg

from ..faults import SetupError
from .database import Access
from .postgres_address import Address
from .schema import InUse

log = logging.getLogger(__name__)

FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_KEY = 0x11A9_0001
IS_SERVED = f"SELECT NOT pg_try_advisory_xact_lock({_KEY})"
_PING_SECONDS = 2
_SILENCE_SECONDS = 10
# So that PostgreSQL soon lets go of the lock of a host that has vanished.
_KEEPALIVES = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5"


class ServingLock:
    def __init__(self, address: Address, access: Access, place: str) -> None:
        self._address, self._place = address, place
        self._function = "pg_advisory_lock" if access == "alone" else "pg_advisory_lock_shared"
        self._session: asyncpg.Connection[asyncpg.Record] | None = None
        self._taking: asyncio.Task[None] | None = None
        self._keeping: asyncio.Task[None] | None = None

    async def hold(self) -> None:
        """Take the lock, unless it is still held. Raises `InUse` if another server has it."""
        if self._session is None or self._session.is_closed():
            if self._taking is None or self._taking.done():
                self._taking = asyncio.create_task(self._take())
                # Everyone who waits for it may have given up by then.
                self._taking.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._taking)

    def release(self) -> None:
        for task in filter(None, (self._keeping, self._taking)):
            task.cancel()
        if self._session:
            self._session.terminate()

    async def _take(self) -> None:
        session = await self._address.connect()
        try:
            await session.execute(_KEEPALIVES, timeout=_SILENCE_SECONDS)
            # The wait lets PostgreSQL notice that a killed predecessor's connection is gone.
            taking = f"SET LOCAL lock_timeout = '2s'; SELECT {self._function}({_KEY})"
            await session.execute(taking, timeout=_SILENCE_SECONDS)
        except BaseException as error:
            session.terminate()
            if isinstance(error, asyncpg.LockNotAvailableError):
                raise InUse(self._place) from None
            raise
        if self._session:
            log.warning("The lock on the database %s was lost, and has been taken again.", self._place)
        self._session = session
        if self._keeping:
            self._keeping.cancel()
        self._keeping = asyncio.create_task(self._keep(session))

    async def _keep(self, session: "asyncpg.Connection[asyncpg.Record]") -> None:
        """Wait for the session to end or fall silent, and then take the lock again, even if nobody plays."""
        ended = asyncio.Event()
        session.add_termination_listener(lambda _: ended.set())
        with suppress(*FAILURES):
            while not ended.is_set():
                await session.execute("SELECT 1", timeout=_SILENCE_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(ended.wait(), _PING_SECONDS)
        session.terminate()
        while True:  # Taking it cancels this task.
            with suppress(InUse, *FAILURES):
                await self.hold()
            await asyncio.sleep(0.25)


async def refuse_a_transaction_pooler(address: Address, place: str) -> None:
    """Through one, locks and prepared statements would stay with sessions that other clients go on to use."""
    one = await address.connect()
    try:
        other = await address.connect()
        try:
            pairs = set()
            for connection in (one, one, other) * 3:
                async with connection.transaction():
                    pairs.add((connection, await connection.fetchval("SELECT pg_backend_pid()")))
        finally:
            other.terminate()
    finally:
        one.terminate()
    if not len(pairs) == len({backend for _, backend in pairs}) == 2:
        raise SetupError(
            f"The database {place} is behind a pooler in transaction mode, such as PgBouncer, and the game "
            "needs sessions of its own. Use the database's direct address, or the pooler's session mode."
        )
