"""What the model has cost, for each game and each day, across every process."""

from .database import Database


class Spending:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def charge(self, game_id: str, day: str, tokens_in: int, tokens_out: int, micro_usd: int) -> None:
        sql = (
            "INSERT INTO spending VALUES (?1, ?3, ?4, ?5), (?2, ?3, ?4, ?5) "
            "ON CONFLICT (account) DO UPDATE SET "
            "tokens_in = spending.tokens_in + excluded.tokens_in, "
            "tokens_out = spending.tokens_out + excluded.tokens_out, "
            "micro_usd = spending.micro_usd + excluded.micro_usd"
        )
        # The figures come from an outside server, and an absurd one must not overflow a column.
        amounts = [min(max(amount, 0), 10**12) for amount in (tokens_in, tokens_out, micro_usd)]
        await self._db.write((sql, (f"day:{day}", f"game:{game_id}", *amounts)))

    async def spent(self, game_id: str, day: str) -> tuple[tuple[int, int], tuple[int, int]]:
        """The tokens and micro-dollars of the game, and of the day."""
        accounts = f"game:{game_id}", f"day:{day}"
        sql = "SELECT account, tokens_in + tokens_out, micro_usd FROM spending WHERE account IN (?1, ?2)"
        found = {account: (tokens, cost) for account, tokens, cost in await self._db.fetch(sql, *accounts)}
        return found.get(accounts[0], (0, 0)), found.get(accounts[1], (0, 0))
