"""What the model has cost, across every process: `day:DAY`, `game:ID` and `address:DAY:DIGEST`."""

from collections.abc import Sequence

from .database import Database, Statement


def carrying_over(source_id: str, game_id: str) -> Statement:
    """Starts a loaded game's account where that of the saved game stands."""
    sql = "INSERT INTO spending SELECT ?2, tokens_in, tokens_out, micro_usd FROM spending WHERE account = ?1"
    return sql, (f"game:{source_id}", f"game:{game_id}")


class Spending:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def charge(self, accounts: Sequence[str], tokens_in: int, tokens_out: int, micro_usd: int) -> None:
        rows = ", ".join(f"(?{number}, ?1, ?2, ?3)" for number, _ in enumerate(accounts, 4))
        sql = (
            f"INSERT INTO spending VALUES {rows} ON CONFLICT (account) DO UPDATE SET "
            "tokens_in = spending.tokens_in + excluded.tokens_in, "
            "tokens_out = spending.tokens_out + excluded.tokens_out, "
            "micro_usd = spending.micro_usd + excluded.micro_usd"
        )
        # The figures come from an outside server, and an absurd one must not overflow a column.
        amounts = [min(max(amount, 0), 10**12) for amount in (tokens_in, tokens_out, micro_usd)]
        await self._db.write((sql, (*amounts, *accounts)))

    async def spent(self, accounts: Sequence[str]) -> dict[str, tuple[int, int]]:
        """The tokens and micro-dollars of those accounts that have been charged."""
        places = ", ".join(f"?{number}" for number, _ in enumerate(accounts, 1))
        sql = f"SELECT account, tokens_in + tokens_out, micro_usd FROM spending WHERE account IN ({places})"
        return {account: (tokens, cost) for account, tokens, cost in await self._db.fetch(sql, *accounts)}

    async def forget_addresses(self, today: str) -> None:
        sql = "DELETE FROM spending WHERE account LIKE 'address:%' AND substr(account, 9, 10) < ?1"
        await self._db.write((sql, (today,)))
