"""Named saves. A save is a bookmark: the update that it names already holds the whole state."""

import time

from ..protocol import Save
from .database import Database, Statement


def copying(source_id: str, seq: int, game_id: str) -> Statement:
    """Gives a new game the history of another, up to `seq`."""
    sql = (
        "INSERT INTO updates SELECT ?3, seq, hero, NULL, ?4, state, record, COALESCE(narration, ?5) "
        "FROM updates WHERE game = ?1 AND seq <= ?2"
    )
    return sql, (source_id, seq, game_id, int(time.time()), b"")


def inheriting(source_id: str, seq: int, game_id: str) -> Statement:
    """Gives a new game the saves of another that lie within the history it was given."""
    sql = (
        "INSERT INTO saves SELECT ?3, id, name, seq, turn, room, at FROM saves WHERE game = ?1 AND seq <= ?2"
    )
    return sql, (source_id, seq, game_id)


class Saves:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, game_id: str, save: Save, most: int) -> bool:
        """False if the game has `most` saves already."""
        sql = (
            "INSERT INTO saves SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM games "
            "WHERE id = ?1 AND (SELECT COUNT(*) FROM saves WHERE game = ?1) < ?8"
        )
        values = (game_id, save.id, save.name, save.seq, save.turn, save.room, save.saved_at, most)
        return await self._db.write((sql, values))

    async def of(self, game_id: str) -> list[Save]:
        """Newest first."""
        sql = "SELECT id, name, seq, turn, room, at FROM saves WHERE game = ?1 ORDER BY seq DESC, at DESC"
        return [Save(*columns) for columns in await self._db.fetch(sql, game_id)]

    async def delete(self, game_id: str, save_id: str) -> None:
        await self._db.write(("DELETE FROM saves WHERE game = ?1 AND id = ?2", (game_id, save_id)))
