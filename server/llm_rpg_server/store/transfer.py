"""Copying a whole SQLite database: to a backup file, or into PostgreSQL."""

import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

from ..faults import SetupError, without_secrets
from . import open_postgres
from .schema import TABLES
from .sqlite import Sqlite


def back_up(source: Path, target: Path) -> int:
    """Copy one consistent moment of a live database, and return how many games it holds."""
    if not source.is_file():
        raise SetupError(f"There is no database at {source}. Name it with --db.")
    if target.exists():
        raise SetupError(f"{target} exists already, and a backup never overwrites. Choose another name.")
    try:
        # The copy takes its name only once it is whole and checked.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft.db")
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                (verdict,) = copy.execute("PRAGMA quick_check").fetchone()
                if verdict != "ok":
                    raise SetupError(f"The database {source} is damaged: {verdict}")
                (games,) = copy.execute("SELECT COUNT(*) FROM games").fetchone()
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot back up {source} to {target}: {cause}.") from error
    return int(games)


async def move_to_postgres(source: Path, url: str) -> dict[str, int]:
    """Copy every row into an empty PostgreSQL database, all or nothing, and count each table's."""
    async with AsyncExitStack() as stack:
        # Holding both alone keeps a running server from playing turns that would be left behind.
        stack.push_async_callback((await Sqlite.open(source, "alone")).close)
        postgres = await open_postgres(url, "alone")
        stack.push_async_callback(postgres.close)
        sqlite = stack.enter_context(closing(sqlite3.connect(source)))
        try:
            counts = await postgres.fill(
                {table: sqlite.execute(f"SELECT * FROM {table}") for table in TABLES}
            )
        except sqlite3.Error as error:
            raise SetupError(f"Cannot read {source}: {error}. Nothing was moved.") from error
    if counts is None:
        raise SetupError(f"The database {without_secrets(url)} holds games already. Move into an empty one.")
    return counts
