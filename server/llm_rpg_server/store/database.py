"""What the store needs of a database.

Statements are written once, with `?1`-style parameters and `{now}` for the database's own clock in seconds.
"""

import logging
import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from ..faults import Fault

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[object]]

Access = Literal["alone", "shared", "visit"]
"""As the one server; as one of several that share a bus; or as a tool that runs beside any of them."""


class Appended(NamedTuple):
    """A row of `updates`, and the epoch that its writer believes the game to have."""

    game: str
    seq: int
    hero: str
    command: bytes | None
    at: int
    state: bytes
    record: bytes
    narration: bytes | None
    epoch: int


class Disk(NamedTuple):
    """In bytes."""

    used: int
    """By the database."""
    free: int | None = None
    """For it to grow into, where that can be known."""
    total: int = 0


class Database(Protocol):
    """Every method that reads or writes raises `Fault("store_failed")` when the database does not."""

    share_lock: str
    """The clause that keeps a selected row unchanged until the transaction ends."""

    alarm: "Alarm"

    async def verify(self) -> None:
        """Fail unless this is still the database that was opened, and this process may write to it."""

    async def fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]: ...

    async def write(self, guard: Statement, *rest: Statement) -> bool:
        """Commit the statements durably, all or none. False, and none, if the guard changes no row."""

    async def append(self, row: Appended) -> bool:
        """`write(appending(row))`, by the fastest means."""

    async def disk(self) -> Disk: ...

    async def close(self) -> None:
        """Fails, once closed, if what was saved is no longer where the next start will look for it."""


def appending(row: Appended, share_lock: str) -> Statement:
    """Adds an update, unless the epoch has moved on, its command's id is taken, or its `seq` is not next."""
    sql = (
        "INSERT INTO updates SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM games "
        "WHERE id = ?1 AND epoch = ?9 "
        "AND (SELECT COALESCE(MAX(seq), 0) + 1 FROM updates WHERE game = ?1) = ?2 "
        f"{share_lock} ON CONFLICT DO NOTHING"
    )
    return sql, row


class Alarm:
    """Turns a driver's error into a fault for the player, and tells the host at most every few seconds."""

    def __init__(self, place: str) -> None:
        self._place = place
        self._quiet_until = 0.0
        self.raised = 0
        """How many failures there have been."""

    def fault(self, error: BaseException) -> Fault:
        self.raised += 1
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 5
            # PostgreSQL's further lines quote the row.
            reason = str(error).partition("\n")[0] or type(error).__name__
            log.error("The database %s failed: %s", self._place, reason)
        cause = f" ({error})" if type(error).__module__ == "sqlite3" else ""
        return Fault("store_failed", f"The server's database failed{cause}. Nothing is lost; try again.")
