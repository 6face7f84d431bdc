"""A connection to SQLite that commits a whole batch of writes in one trip to its thread."""

import sqlite3
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from pathlib import Path

import aiosqlite

from .database import Appended, Statement

_BUSY_SECONDS = 3
_ROWS_PER_FETCH = 64

Work = Appended | list[Statement]


@cache
def dialect(sql: str) -> str:
    return sql.replace("{now}", "((julianday('now') - 2440587.5) * 86400)")


@cache
def _appending_many(count: int) -> str:
    rows = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?, ?)"] * count)
    return (
        "INSERT OR IGNORE INTO updates "
        "SELECT column1, column2, column3, column4, column5, column6, column7, column8 "
        f"FROM (VALUES {rows}) WHERE column9 = (SELECT epoch FROM games WHERE id = column1) "
        "AND column2 = (SELECT MAX(seq) + 1 FROM updates WHERE game = column1)"
    )


class Connection(aiosqlite.Connection):
    """On a busy server each trip waits for a pass of the event loop, with the transaction open meanwhile."""

    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, isolation_level=None, timeout=_BUSY_SECONDS)
        super().__init__(connect, _ROWS_PER_FETCH)

    async def commit_all(self, batch: list[Work]) -> list[bool]:
        """Whether each was written. If this raises, none was."""
        written: list[bool] = await self._execute(_commit, self._conn, batch)  # type: ignore[no-untyped-call]
        return written


def _commit(writer: sqlite3.Connection, batch: list[Work]) -> list[bool]:
    rows = [work for work in batch if isinstance(work, Appended)]
    scripts = [work for work in batch if not isinstance(work, Appended)]
    try:
        if bool(rows) + sum(map(len, scripts)) > 1:  # A lone statement is its own transaction.
            writer.execute("BEGIN IMMEDIATE")
        appended = iter(_append_all(writer, rows) if rows else ())
        written = iter([_run(writer, script) for script in scripts])
        writer.commit()
    except Exception:
        with suppress(sqlite3.Error):
            writer.rollback()
        raise
    return [next(appended if isinstance(work, Appended) else written) for work in batch]


def _append_all(writer: sqlite3.Connection, rows: list[Appended]) -> list[bool]:
    # SQLite keeps each statement compiled, so there are few: a batch is made up with rows of no game.
    size = 1 << (len(rows) - 1).bit_length()
    values = [*chain.from_iterable(rows), *[0] * len(Appended._fields) * (size - len(rows))]
    count = writer.execute(_appending_many(size), values).rowcount
    if count == len(rows):
        return [True] * len(rows)
    stored = (
        "SELECT 1 FROM updates JOIN games ON id = game WHERE game = ?1 AND seq = ?2 AND hero = ?3 "
        "AND command IS ?4 AND at = ?5 AND state = ?6 AND record = ?7 AND narration IS ?8 AND epoch = ?9"
    )
    return [count > 0 and bool(writer.execute(stored, row).fetchall()) for row in rows]


def _run(writer: sqlite3.Connection, script: list[Statement]) -> bool:
    for index, (sql, values) in enumerate(script):
        if writer.execute(dialect(sql), values).rowcount == 0 and index == 0:
            return False
    return True
