"""Which process owns each game.

A game's row names its owner and an epoch. The expiry is in the owner's own row, so that one write renews
all of a process's leases. Safety rests on the epoch alone; the expiry only decides when to take over.
"""

from collections.abc import Sequence

from msgspec import Struct

from .database import Database
from .games import no_game

_ALIVE = "EXISTS (SELECT 1 FROM processes WHERE processes.id = owner AND until > {now})"
_SURVEY_SIZE = 200
_SURVEY = (
    "SELECT id, epoch, (SELECT COALESCE(MAX(seq), 0) FROM updates WHERE game = games.id), "
    f"watch, listing FROM games WHERE id IN ({', '.join(f'?{n + 1}' for n in range(_SURVEY_SIZE))})"
)


class Lease(Struct, frozen=True, gc=False):
    owner: str
    epoch: int


class Standing(Struct, frozen=True, gc=False):
    """What a process checks its copy of a game against."""

    id: str
    epoch: int
    seq: int
    watch: str
    listing: str | None


class Leases:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def claim(self, game_id: str, process: str, *, alone: bool) -> Lease:
        """Take the game at a new epoch, unless a living process has it. A lone process always may."""
        while True:
            found = await self._db.fetch(f"SELECT owner, epoch, {_ALIVE} FROM games WHERE id = ?1", game_id)
            if not found:
                raise no_game()
            ((owner, epoch, alive),) = found
            if alive and owner != process and not alone:
                return Lease(owner, epoch)
            sql = "UPDATE games SET owner = ?2, epoch = epoch + 1 WHERE id = ?1 AND epoch = ?3"
            if await self._db.write((sql, (game_id, process, epoch))):
                return Lease(process, epoch + 1)

    async def release(self, game_id: str, epoch: int) -> None:
        await self._db.write(("UPDATE games SET owner = NULL WHERE id = ?1 AND epoch = ?2", (game_id, epoch)))

    async def renew(self, process: str, seconds: float, figures: bytes) -> None:
        """Extend all of a process's leases, and post its metrics for the others to serve."""
        sql = (
            "INSERT INTO processes VALUES (?1, {now} + ?2, ?3) "
            "ON CONFLICT (id) DO UPDATE SET until = excluded.until, figures = excluded.figures"
        )
        await self._db.write((sql, (process, seconds, figures)))

    async def resign(self, process: str) -> None:
        """Give up all leases at once, and sweep away the rows of processes that died long ago."""
        await self._db.write(("DELETE FROM processes WHERE id = ?1 OR until < {now} - 3600", (process,)))

    async def figures(self) -> dict[str, bytes]:
        found = await self._db.fetch("SELECT id, figures FROM processes WHERE until > {now}")
        return {row[0]: row[1] for row in found}

    async def survey(self, game_ids: Sequence[str]) -> list[Standing]:
        standings: list[Standing] = []
        for start in range(0, len(game_ids), _SURVEY_SIZE):
            chunk = game_ids[start : start + _SURVEY_SIZE]
            # Padding keeps this to one prepared statement.
            found = await self._db.fetch(_SURVEY, *chunk, *[""] * (_SURVEY_SIZE - len(chunk)))
            standings.extend(Standing(*columns) for columns in found)
        return standings
