"""Everything that is saved, in SQLite or PostgreSQL."""

from pathlib import Path
from typing import TYPE_CHECKING, Self

from ..faults import SetupError, without_secrets
from .database import Access, Database
from .days import Days
from .games import Games
from .health import Health
from .journal import Journal
from .leases import Leases
from .saves import Saves
from .sources import Sources
from .space import Space
from .spending import Spending
from .sqlite import Sqlite

if TYPE_CHECKING:
    from .postgres import Postgres


def is_postgres(target: str) -> bool:
    return target.startswith(("postgresql://", "postgres://"))


def sqlite_path(target: str) -> Path:
    if "://" in target or target == ":memory:":
        raise SetupError(
            f"--db takes the path of a SQLite file or a postgresql:// address, not {without_secrets(target)}."
        )
    return Path(target).expanduser()


async def open_postgres(url: str, access: Access) -> "Postgres":
    try:
        from .postgres import Postgres
    except ModuleNotFoundError:
        raise SetupError("PostgreSQL needs asyncpg: install llm-rpg with its `postgres` extra.") from None
    return await Postgres.open(url, access)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.health = Health(database)
        self.games = Games(database)
        self.journal = Journal(database)
        self.leases = Leases(database)
        self.saves = Saves(database)
        self.sources = Sources(database)
        self.space = Space(database)
        self.days = Days(database)
        self.spending = Spending(database)

    @classmethod
    async def open(cls, target: str, access: Access) -> Self:
        """Open a path or a postgresql:// address, creating or upgrading its tables."""
        if is_postgres(target):
            return cls(await open_postgres(target, access))
        return cls(await Sqlite.open(sqlite_path(target), access))

    async def close(self) -> None:
        await self.database.close()
