"""The text of the adventure file that a game was made from, where the server's folder does not hold it."""

from .codec import Unpacker, pack
from .database import Database, Statement

_source = Unpacker(str, "its adventure file")


def attaching(game_id: str, source: str) -> Statement:
    return "INSERT INTO sources VALUES (?1, ?2)", (game_id, pack(source))


def passing_on(old_id: str, game_id: str) -> Statement:
    """Gives a new game the file of another, if that has one."""
    return "INSERT INTO sources SELECT ?2, source FROM sources WHERE game = ?1", (old_id, game_id)


class Sources:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, game_id: str) -> str | None:
        found = await self._db.fetch("SELECT source FROM sources WHERE game = ?1", game_id)
        return _source(found[0][0]) if found else None

    async def has(self, game_id: str) -> bool:
        return bool(await self._db.fetch("SELECT 1 FROM sources WHERE game = ?1", game_id))
