"""The text of the adventure file that a game was made from, where the server's folder does not hold it."""

from typing import Literal

from .codec import Unpacker, pack
from .database import Database, Statement

_source = Unpacker(str, "its adventure file")


def attaching(game_id: str, source: str, lent: bool) -> Statement:
    return "INSERT INTO sources VALUES (?1, ?2, ?3)", (game_id, pack(source), int(lent))


def passing_on(old_id: str, game_id: str, lent: bool) -> Statement:
    """Gives a new game the file of another, if that has one."""
    sql = "INSERT INTO sources SELECT ?2, source, ?3 FROM sources WHERE game = ?1"
    return sql, (old_id, game_id, int(lent))


class Sources:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, game_id: str) -> str | None:
        found = await self._db.fetch("SELECT source FROM sources WHERE game = ?1", game_id)
        return _source(found[0][0]) if found else None

    async def standing(self, game_id: str, is_host: bool) -> Literal["own", "lent"] | None:
        """What the game's file is to someone, if it has one. Only one's `own` may be read."""
        found = await self._db.fetch("SELECT lent FROM sources WHERE game = ?1", game_id)
        if not found:
            return None
        return "own" if is_host and not found[0][0] else "lent"
