"""The measurements of turns and latency again, on a PostgreSQL server that shares the load's core."""

from tests.support.services import running_postgres

from .latency import thousand_games
from .throughput import turns


async def turns_and_latency(scale: float) -> dict[str, float]:
    """CPU-seconds are the game server's alone."""
    with running_postgres() as postgres:
        return {
            f"{name}: {label}": value
            for name, measure in (("50 games", turns), ("1,000 games", thousand_games))
            for label, value in (await measure(scale, "--db", postgres.new_database())).items()
        }
