"""Whether anything grows: with the length of a game, or with time."""

import asyncio
import statistics
import time
from pathlib import Path

from .latency import paced
from .players import Player, Ticket, crowd, greet, leaving
from .rig import Usage, game_server


async def _pace_the_floor(player: Player, turns: int) -> None:
    """Plays and takes back the same stretch of the dungeon, so that a game can be as long as wanted."""
    stretch = player.ticket.lines[:25]
    for line in (*stretch, *["undo"] * len(stretch)) * (turns // 50):
        await player.turn(line)


async def _resume_ms(db: Path, warm_up: Ticket, tickets: list[Ticket]) -> list[float]:
    """From connecting to the welcome, for games that are not in memory."""
    async with game_server("--db", str(db)) as server:
        times = []
        for ticket in (warm_up, *tickets):
            start = time.perf_counter()
            (await greet(server.port, ticket.game, ticket.token)).close()
            times.append(1000 * (time.perf_counter() - start))
    return times[1:]


async def long_games(scale: float) -> dict[str, float]:
    """Games of 100 updates beside games of 10,000, in one database."""
    count, length = max(1, int(10 * scale)), max(150, int(10_000 * scale))
    async with game_server() as server:
        warm_up, *players = await crowd(server.port, 1 + 2 * count, least_lines=26)
        young, old = players[:count], players[count:]
        await asyncio.gather(*(_pace_the_floor(p, 100 if p in young else length) for p in players))
        usages = Usage(), Usage()
        for _ in range(2):
            for group, usage in zip((young, old), usages, strict=True):
                with server.measuring(usage):
                    await asyncio.gather(*(_pace_the_floor(player, 50) for player in group))
        server.process.kill()
        resumes = await _resume_ms(server.folder / "llm-rpg.db", warm_up.ticket, [p.ticket for p in players])
    async with game_server() as server:
        played = sum(
            await asyncio.gather(*(player.turns() for player in await crowd(server.port, 10 * count)))
        )
        size = server.stored
    return {
        "CPU ms per turn, short games": 1000 * usages[0].cpu / (100 * count),
        "CPU ms per turn, long games": 1000 * usages[1].cpu / (100 * count),
        "resume ms, short games": statistics.median(resumes[:count]),
        "resume ms, long games": statistics.median(resumes[count:]),
        "bytes stored per turn, whole games with their worlds and indexes": size / played,
    }


async def soak(scale: float) -> dict[str, float]:
    """Ten minutes in which ten games a second start, play 30 turns in 15 seconds, and are left."""
    seconds, samples = max(2, int(600 * scale)), []

    async def visit(port: int) -> None:
        with leaving(await crowd(port, 10, least_lines=30)) as players:
            await paced(players, 30, 0.5 * scale)

    async with game_server() as server, asyncio.TaskGroup() as group:
        for _ in range(seconds):
            group.create_task(visit(server.port))
            await asyncio.sleep(1)
            samples.append(server.memory / 1e6)
    return {
        f"MB after {part * seconds // 5} s": samples[max(1, part * seconds // 5) - 1] for part in range(1, 6)
    }
