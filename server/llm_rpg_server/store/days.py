"""Each day's secret seed, and its table of results."""

from ..protocol import Result
from .database import Database, Statement


def ranking(game_id: str, day: str, result: Result) -> Statement:
    sql = "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING"
    return sql, (game_id, day, result.name, result.score, result.turns, result.status, result.calling)


class Days:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def seed(self, day: str) -> int | None:
        found = await self._db.fetch("SELECT seed FROM days WHERE day = ?1", day)
        return int(found[0][0]) if found else None

    async def settle(self, day: str, proposal: int) -> int:
        """The day's seed: the first that any process proposed."""
        while (seed := await self.seed(day)) is None:
            await self._db.write(("INSERT INTO days VALUES (?1, ?2) ON CONFLICT DO NOTHING", (day, proposal)))
        return seed

    async def results(self, day: str, limit: int) -> list[Result]:
        sql = (
            "SELECT name, score, turns, status, calling FROM results WHERE day = ?1 "
            "ORDER BY score DESC, turns LIMIT ?2"
        )
        return [Result(*columns) for columns in await self._db.fetch(sql, day, limit)]
