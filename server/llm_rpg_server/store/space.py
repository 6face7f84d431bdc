"""How many bytes games take, and in whose name."""

from typing import NamedTuple

from .database import Appended, Database, Statement
from .games import LAST_PLAYED, no_game

_KEYS = 120
"""About what a row's keys and numbers take, with their indexes. A command's id is in one of those too."""
_PASSAGE = 1000
"""Allowed for one that has not been told yet."""
_ROW = (
    f"{_KEYS} + 2 * COALESCE(length(command), 0) + length(state) + length(record) "
    f"+ COALESCE(length(narration), {_PASSAGE})"
)


def _size(rows: str = "") -> str:
    return (
        "COALESCE((SELECT length(world) FROM worlds WHERE game = games.id), 0) "
        "+ COALESCE((SELECT length(source) FROM sources WHERE game = games.id), 0) "
        f"+ (SELECT COALESCE(SUM({_ROW}), 0) FROM updates WHERE game = games.id {rows})"
    )


def size_of(row: Appended) -> int:
    passage = _PASSAGE if row.narration is None else len(row.narration)
    return _KEYS + 2 * len(row.command or b"") + len(row.state) + len(row.record) + passage


def reserving(game_id: str, maker: str | None, size: int) -> Statement:
    return "UPDATE games SET maker = ?2, reserved = ?3 WHERE id = ?1", (game_id, maker, size)


class Usage(NamedTuple):
    game: str
    maker: str | None
    """None for a game from before addresses were recorded."""
    reserved: int
    size: int
    played: int | None


_USAGE = f"SELECT id, maker, reserved, {_size()}, {LAST_PLAYED} FROM games"


class Space:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def find(self, game_id: str) -> Usage | None:
        found = await self._db.fetch(f"{_USAGE} WHERE id = ?1", game_id)
        return Usage(*found[0]) if found else None

    async def up_to(self, game_id: str, seq: int) -> int:
        """What a copy of a game, as it was then, would take."""
        found = await self._db.fetch(
            f"SELECT {_size('AND seq <= ?2')} FROM games WHERE id = ?1", game_id, seq
        )
        if not found:
            raise no_game()
        return int(found[0][0])

    async def games(self, maker: str | None = None) -> list[str]:
        if maker is None:
            return [game_id for (game_id,) in await self._db.fetch("SELECT id FROM games")]
        return [
            game_id for (game_id,) in await self._db.fetch("SELECT id FROM games WHERE maker = ?1", maker)
        ]

    async def reserved_by(self, maker: str, since: int) -> int:
        """For an address's games that have been played since then."""
        sql = f"SELECT COALESCE(SUM(reserved), 0) FROM games WHERE maker = ?1 AND {LAST_PLAYED} >= ?2"
        return int((await self._db.fetch(sql, maker, since))[0][0])

    async def reserve(self, game_id: str, maker: str | None, size: int) -> None:
        await self._db.write(reserving(game_id, maker, size))
