"""A SQLite database as files on a disk: its log and its lock, and whether it is still in its place.

SQLite goes on writing to a file that has been deleted or replaced, and finds its write-ahead log by name
alone, so it would replay one database's log onto another.
"""

import os
import shutil
import struct
import time
from pathlib import Path
from typing import Literal, NamedTuple

import filelock

from ..faults import SetupError
from .database import Access
from .schema import InUse

Mishap = Literal["deleted", "moved", "overwritten", "separated from its log"]

_HEADER = struct.Struct(">18xB5xII8xI16xI")
_WITHOUT_A_LOG = 1


class _Header(NamedTuple):
    """See https://sqlite.org/fileformat.html#the_database_header."""

    mode: int = 0
    changes: int = 0
    pages: int = 0
    schema_changes: int = 0
    mark: int = 0
    """`user_version`: a random number that tells this database from others, or 0 until it has one."""

    @classmethod
    def of(cls, data: bytes) -> "_Header":
        return cls(*_HEADER.unpack(data)) if len(data) == _HEADER.size else cls()

    def follows(self, earlier: "_Header") -> bool:
        """A database only grows, but for a VACUUM, which counts as a change of schema."""
        same = self.mode == earlier.mode and earlier.mark in (0, self.mark)
        age, was = ((each.changes, each.schema_changes, each.pages) for each in (self, earlier))
        return same and age >= was


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log, and its index."""
    return Path(f"{path}-wal"), Path(f"{path}-shm")


def aside(path: Path, why: str) -> Path:
    """A new name beside a file, which says why and when it was kept."""
    return Path(f"{path}.{why}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{os.getpid()}")


def lock(path: Path, access: Access) -> filelock.ReadWriteLock:
    """The system drops this lock with the process, so a restart after a crash never waits."""
    held = filelock.ReadWriteLock(f"{path.resolve()}.lock", is_singleton=False)
    try:
        (held.acquire_write if access == "alone" else held.acquire_read)(timeout=1)
    except filelock.Timeout:
        held.close()
        raise InUse(str(path)) from None
    return held


def refuse_a_stale_log(path: Path) -> None:
    """A backup has no log, so one that lies beside it was left by the database that it replaced."""
    wal, _ = companions(path.resolve())
    if not (wal.exists() and wal.stat().st_size):
        return
    with path.open("rb") as file:
        header = _Header.of(file.read(_HEADER.size))
    if header.mode == _WITHOUT_A_LOG:
        raise SetupError(
            f"{wal} was left by the database that {path.name} has replaced, and would damage it. "
            "Move that file away. Next time, put a backup in place with `llm-rpg restore`."
        )


class Files:
    """Watches the files of an open database. Close it last: that drops this process's locks on them."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._file = self.path.open("rb", buffering=0)
        self._header = b""
        self._known: list[tuple[Path, os.stat_result]] = []
        """The database, its log and the log's index."""

    def remember(self) -> None:
        self._header = self._read_header()
        self._known = [(file, file.stat()) for file in (self.path, *companions(self.path))]

    def mishap(self) -> Mishap | None:
        database, *others = (_in_place(*known) for known in self._known)
        if not database:
            return "moved" if os.fstat(self._file.fileno()).st_nlink else "deleted"
        if self._read_header() != self._header:
            header = self._read_header()  # The first reading may have met a checkpoint half way through it.
            if not _Header.of(header).follows(_Header.of(self._header)):
                return "overwritten"
            self._header = header
        return None if all(others) else "separated from its log"

    def set_log_aside(self) -> None:
        """Empty the log, so that nothing replays it onto what the file now holds."""
        wal, known = self._known[1]
        if _in_place(wal, known) and wal.stat().st_size:
            shutil.copy(wal, aside(wal, "stale"))
            os.truncate(wal, 0)

    def close(self) -> None:
        self._file.close()

    def _read_header(self) -> bytes:
        self._file.seek(0)
        return self._file.read(_HEADER.size)


def _in_place(file: Path, known: os.stat_result) -> bool:
    try:
        return os.path.samestat(file.stat(), known)
    except (FileNotFoundError, NotADirectoryError):
        return False
