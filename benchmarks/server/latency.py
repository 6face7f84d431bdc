"""Many games at a human pace: the wait for an update, and the memory that they take."""

import asyncio
import random
import time

from .players import Player, crowd, few_at_a_time, leaving, next_script, percentile
from .rig import LOAD_CORE, Running, Usage, game_server, redis_server
from .scripts import Script


async def paced(players: list[Player], turns: int, interval: float) -> list[float]:
    """Each player sends once in every interval, at a random moment of it. A late answer also delays the next
    command, and that delay is counted."""
    start, rng, waits = time.perf_counter(), random.Random(1), []

    async def keep_pace(player: Player) -> None:
        for number in range(turns):
            due = start + (number + rng.random()) * interval
            late = max(0.0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            waits.append(late + await player.turn())

    await asyncio.gather(*map(keep_pace, players))
    return waits


async def thousand_games(scale: float, *flags: str) -> dict[str, float]:
    """1,000 games at 1,000 turns a second in all, for 40 seconds."""
    games, turns = max(10, int(1000 * scale)), max(1, int(40 * scale))
    async with game_server(*flags) as server:
        with leaving(await crowd(server.port, 1)) as (first,):
            await first.turns()
        empty = server.memory
        players = await crowd(server.port, games, least_lines=turns)
        with server.measuring(Usage()) as usage:
            waits = await paced(players, turns, 1)
        return {
            "turns per second": len(waits) / usage.wall,
            "median ms": percentile(waits, 0.5),
            "p99 ms": percentile(waits, 0.99),
            "busy share": usage.cpu / usage.wall,
            "KB per game": (server.memory - empty) / games / 1000,
            "MB with no games": empty / 1e6,
        }


async def ten_thousand_games(scale: float) -> dict[str, float]:
    """10,000 connected games at 1,000 turns a second in all, for 30 seconds."""
    games = max(10, int(10_000 * scale))
    async with game_server() as server:
        players = await crowd(server.port, games, least_lines=3)
        with server.measuring(Usage()) as usage:
            waits = await paced(players, 3, games / 1000)
        return {
            "games": games,
            "median ms": percentile(waits, 0.5),
            "p99 ms": percentile(waits, 0.99),
            "busy share": usage.cpu / usage.wall,
            "MB in all": server.memory / 1e6,
        }


async def through_redis(scale: float) -> dict[str, float]:
    """200 games at 200 turns a second, with the socket in the owner's process and then in another."""
    games, turns = max(5, int(200 * scale)), max(1, int(20 * scale))
    scripts = [next_script(turns + 1) for _ in range(games)]
    figures: dict[str, float] = {}
    async with redis_server() as redis:
        shared = "--redis", f"redis://127.0.0.1:{redis.port}", "--db", str(redis.folder / "shared.db")
        async with game_server(*shared) as owner, game_server(*shared, core=LOAD_CORE) as other:

            async def seat(at: Running, script: Script) -> Player:
                with leaving([await Player.start(owner.port, script)]) as (first,):
                    await first.turn()  # The first command makes its process the owner.
                player = await Player.sit(at.port, first.ticket)
                player.lines = first.lines
                return player

            for name, at in (("direct", owner), ("forwarded", other)):
                with leaving(await few_at_a_time(seat(at, script) for script in scripts)) as players:
                    before = owner.cpu + other.cpu + redis.cpu
                    waits = await paced(players, turns, 1)
                    spent = owner.cpu + other.cpu + redis.cpu - before
                figures[f"{name}: median ms"] = percentile(waits, 0.5)
                figures[f"{name}: p99 ms"] = percentile(waits, 0.99)
                figures[f"{name}: CPU ms per turn, all three processes"] = 1000 * spent / len(waits)
    return figures
