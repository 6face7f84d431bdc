"""SQLite: one reader, and one writer task that commits everything waiting in one short transaction."""

import asyncio
import logging
import os
import secrets
import shutil
import sqlite3
from collections import deque
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any, Self

from ..faults import Fault, SetupError
from .database import Access, Alarm, Appended, Disk, Statement
from .files import Files, Mishap, aside, companions, lock, refuse_a_stale_log
from .schema import InUse, is_outdated, upgrade, upgrade_must_wait
from .sqlite_batch import Connection, Work, dialect

log = logging.getLogger(__name__)

_BATCH = 100
_PASSES = 4
"""A command takes this many passes of the event loop to get from its socket to the writer."""
_WATCH_SECONDS = 0.5
_Job = tuple[Work, "asyncio.Future[bool]"]


class Sqlite:
    share_lock = ""

    def __init__(self, files: Files, reader: Connection, writer: Connection, closing: AsyncExitStack) -> None:
        self._reader, self._writer, self._closing = reader, writer, closing
        self._files = files
        self.alarm = Alarm(str(files.path))
        self._jobs: deque[_Job] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._mishap: Mishap | None = None
        self._salvaging: asyncio.Task[None] | None = None
        self._watching = asyncio.create_task(self._watch())

    @classmethod
    async def open(cls, path: Path, access: Access) -> Self:
        async with AsyncExitStack() as closing:
            try:
                _make_room(path)
                if access != "visit":
                    closing.callback(lock(path, access).close)
                refuse_a_stale_log(path)
                files = Files(path)
                closing.callback(files.close)
                writer, reader = Connection(path), Connection(path)
                await closing.enter_async_context(writer)
                await _prepare(writer, path, access)
                await closing.enter_async_context(reader)
                for connection in (writer, reader):  # A connection opens the log when it first reads.
                    await connection.execute_fetchall("SELECT version FROM schema_version")
                files.remember()
            except (OSError, ValueError, sqlite3.Error) as error:
                raise SetupError(
                    f"Cannot open the database {path} for writing: {error}. "
                    "Check the file and its folder's permissions, or choose another --db."
                ) from error
            return cls(files, reader, writer, closing.pop_all())

    async def verify(self) -> None:
        if not self._mishap:
            try:
                self._mishap = self._files.mishap()
            except OSError as error:
                raise self.alarm.fault(error) from error
            if self._mishap:
                self._salvaging = asyncio.create_task(self._salvage(self._mishap))
        if self._mishap:
            raise _lost(self._mishap)

    async def fetch(self, sql: str, *values: object) -> Sequence[Sequence[Any]]:
        if self._mishap:
            raise _lost(self._mishap)
        try:
            return list(await self._reader.execute_fetchall(dialect(sql), values))
        except sqlite3.Error as error:
            raise self.alarm.fault(error) from error

    async def write(self, guard: Statement, *rest: Statement) -> bool:
        return await self._enqueue([guard, *rest])

    async def append(self, row: Appended) -> bool:
        return await self._enqueue(row)

    async def disk(self) -> Disk:
        await self.verify()
        ((pages, spare, page_size),) = await self.fetch(
            "SELECT * FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        total, _, free = shutil.disk_usage(self._files.path.parent)
        return Disk((pages - spare) * page_size, free + spare * page_size, total)

    async def close(self) -> None:
        self._watching.cancel()
        if self._writing:
            await self._writing
        try:
            await self.verify()
        finally:
            if self._salvaging:
                await self._salvaging
            await self._closing.aclose()

    async def _watch(self) -> None:
        """An idle server must notice too, so that its log is gone before anything else opens the file."""
        while not self._mishap:
            await asyncio.sleep(_WATCH_SECONDS)
            with suppress(Fault):
                await self.verify()

    async def _salvage(self, mishap: Mishap) -> None:
        """Keep what can be kept, and leave nothing that would damage whatever is in the file's place."""
        path = self._files.path
        log.error(
            "The database %s was %s while in use, so no more turns are saved. Stop the server, "
            "and start it again once the right file is in place (`llm-rpg restore`).",
            path,
            mishap,
        )
        if self._writing:
            await self._writing
        try:
            if mishap == "overwritten":
                self._files.set_log_aside()
                return
            # The open file is still the old one, wherever it now is.
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            if mishap == "deleted":
                (rescued := aside(path, "rescued")).touch(mode=0o600)
                await self._writer.execute("VACUUM INTO ?", (str(rescued),))
                log.error("Its games, with every turn that was saved, are now in %s.", rescued)
        except (OSError, sqlite3.Error) as error:
            log.error("Its games could not be rescued: %s", error)

    def _enqueue(self, work: Work) -> "asyncio.Future[bool]":
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._jobs.append((work, done))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        return done

    async def _write_all(self) -> None:
        while self._jobs:
            await self._gather()
            batch = [self._jobs.popleft() for _ in range(min(len(self._jobs), _BATCH))]
            try:
                await self.verify()
                results = await self._writer.commit_all([work for work, _ in batch])
                await self.verify()
            except Exception as error:  # Whatever it was, everyone waiting must hear of it.
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error if isinstance(error, Fault) else self.alarm.fault(error))
            else:
                for (_, done), result in zip(batch, results, strict=True):
                    if not done.cancelled():
                        done.set_result(result)
        self._writing = None

    async def _gather(self) -> None:
        """Lets turns that are already on their way through the loop join the batch. It never idles."""
        quiet = 0
        while quiet < _PASSES and (waiting := len(self._jobs)) < _BATCH:
            await asyncio.sleep(0)
            quiet = quiet + 1 if len(self._jobs) == waiting else 0


def _lost(mishap: Mishap) -> Fault:
    return Fault(
        "store_failed",
        f"The server's database was {mishap} while in use. No turn is saved until the host restarts it.",
    )


def _make_room(path: Path) -> None:
    if path.is_dir():
        raise SetupError(f"The database {path} is a folder. Give --db the path of a file.")
    if not path.parent.is_dir():
        # Making it would turn a typo or an unmounted disk into an empty database, as if every game were lost.
        raise SetupError(
            f"Cannot open the database {path}: there is no folder {path.parent}. Create it first."
        )
    # SQLite would open such a file for reading, and leave read-only companions that outlast the mending.
    for file in (path, *companions(path)):
        if file.exists() and not os.access(file, os.W_OK):
            raise PermissionError(f"{file} is read-only")
    if not path.exists():
        path.touch(mode=0o600)  # It holds every game's links.


async def _prepare(writer: Connection, path: Path, access: Access) -> None:
    await writer.execute("PRAGMA synchronous = FULL")
    await writer.execute("BEGIN IMMEDIATE")
    tables = {name for (name,) in await writer.execute_fetchall("SELECT name FROM sqlite_master")}
    version = 0
    if "schema_version" in tables:
        ((version,),) = await writer.execute_fetchall("SELECT COALESCE(MAX(version), 0) FROM schema_version")
    elif tables:
        raise SetupError(f"The database {path} belongs to another program. Choose another --db.")
    if access == "visit" and is_outdated(version):
        try:
            lock(path, "alone").close()
        except InUse:
            raise upgrade_must_wait(str(path)) from None
    for statement in upgrade(version, blob="BLOB", place=str(path)):
        await writer.execute(statement)
    # A read-only file passes every step above when there is nothing to upgrade.
    await writer.execute("UPDATE schema_version SET version = version")
    ((mark,),) = await writer.execute_fetchall("PRAGMA user_version")
    if not mark:
        await writer.execute(f"PRAGMA user_version = {1 + secrets.randbelow(2**31 - 1)}")
    await writer.commit()
    await writer.execute_fetchall("PRAGMA journal_mode = WAL")
    if not mark:  # `Files` reads the mark from the file, not from the log.
        await writer.execute_fetchall("PRAGMA wal_checkpoint")
