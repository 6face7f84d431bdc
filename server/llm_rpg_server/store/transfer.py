"""Copying a whole SQLite database: to a backup file and back, or into PostgreSQL."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..faults import SetupError, without_secrets
from . import open_postgres
from .files import aside, companions, lock, refuse_a_stale_log
from .schema import SCHEMA_VERSION, TABLES, refuse_newer
from .sqlite import Sqlite


def back_up(source: Path, target: Path) -> int:
    """Copy one consistent moment of a live database, and return how many games it holds."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}. Name it with --db.")
    if target.exists():
        raise SetupError(f"{target} exists already, and a backup never overwrites. Choose another name.")
    with _failing_as(f"Cannot back up {source} to {target}"), _draft_beside(target) as draft:
        _copy(source, draft)
        games = _examine(draft, str(source))
        draft.rename(target)
    return games


def restore(backup: Path | BinaryIO, target: Path) -> tuple[int, Path | None]:
    """Put a copy of a backup in place. Returns its count of games, and where the old database is kept."""
    name, target = str(backup) if isinstance(backup, Path) else "the input", target.resolve()
    if isinstance(backup, Path) and not backup.is_file():
        raise SetupError(f"There is no backup at {backup}.")
    if isinstance(backup, Path) and backup.resolve() == target:
        raise SetupError(f"{backup} is the database itself. Name the backup that should take its place.")
    if target.is_dir() or not target.parent.is_dir():
        raise SetupError(
            f"Cannot restore to {target}: give --db the path of a file, in a folder that exists."
        )
    with ExitStack() as stack:
        stack.enter_context(_failing_as(f"Cannot restore {name} to {target}"))
        stack.callback(lock(target, "alone").close)
        draft = stack.enter_context(_draft_beside(target))
        if isinstance(backup, Path):
            _copy(backup, draft)
        else:
            with draft.open("wb") as copy:
                shutil.copyfileobj(backup, copy)
        games = _examine(draft, name)
        if target.exists() and hasattr(os, "chown"):
            with suppress(PermissionError):  # Under sudo, the file must stay the server's.
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
        kept, existed = aside(target, "before-restore"), target.exists()
        # The old log goes with its database: it holds that one's last turns, and would damage this one.
        for file, new_name in zip((target, *companions(target)), (kept, *companions(kept)), strict=True):
            with suppress(FileNotFoundError):
                file.rename(new_name)
        draft.rename(target)
    return games, kept if existed else None


async def move_to_postgres(source: Path, url: str) -> dict[str, int]:
    """Copy every row into an empty PostgreSQL database, all or nothing, and count each table's."""
    async with AsyncExitStack() as stack:
        stack.enter_context(_failing_as(f"Cannot move {source}"))
        # Holding both alone keeps a running server from playing turns that would be left behind.
        stack.callback(lock(source, "alone").close)
        postgres = await open_postgres(url, "alone")
        stack.push_async_callback(postgres.close)
        refuse_a_stale_log(source)
        sqlite = stack.enter_context(closing(sqlite3.connect(source)))
        if _version(sqlite, str(source)) < SCHEMA_VERSION:
            # A copy is upgraded, so that the release that wrote the file can still open it.
            draft = stack.enter_context(_draft_beside(source))
            _copy(source, draft)
            await (await Sqlite.open(draft, "visit")).close()
            sqlite = stack.enter_context(closing(sqlite3.connect(draft)))
        counts = await postgres.fill({table: sqlite.execute(f"SELECT * FROM {table}") for table in TABLES})
    if counts is None:
        raise SetupError(f"The database {without_secrets(url)} holds games already. Move into an empty one.")
    return counts


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"{what}: {error.strerror if isinstance(error, OSError) else error}.") from error


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    """A copy takes its name only once it is whole and checked."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".draft-") as folder:
        draft = Path(folder, "draft.db")
        draft.touch(mode=0o600)
        yield draft


def _copy(source: Path, draft: Path) -> None:
    refuse_a_stale_log(source)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        live.backup(copy)


def _examine(draft: Path, name: str) -> int:
    """Make a copy one durable file that stands alone, check it, and count its games."""
    with closing(sqlite3.connect(draft)) as copy:
        _version(copy, name)
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA quick_check").fetchone()
        if verdict != "ok":
            raise SetupError(f"The database in {name} is damaged: {verdict}")
        copy.execute("PRAGMA user_version = 0")  # It is another database now, and will get its own mark.
        return int(copy.execute("SELECT COUNT(*) FROM games").fetchone()[0])


def _version(database: sqlite3.Connection, name: str) -> int:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").fetchone():
        raise SetupError(f"There is no llm-rpg database in {name}.")
    (version,) = database.execute("SELECT COALESCE(MAX(version), 0) FROM schema_version").fetchone()
    refuse_newer(version, name)
    return int(version)
