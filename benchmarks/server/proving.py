"""Games at a human pace, while the heaviest adventure files are checked without a pause."""

import asyncio
import json
import time

from llm_rpg_server.limits import MAX_PROOFS_PER_ADDRESS
from tests.support.adventures import largest, tangled

from .latency import paced
from .players import crowd, leaving, percentile, post
from .rig import game_server


async def _check(port: int, body: bytes) -> float:
    """Seconds until the answer."""
    start = time.perf_counter()
    if "mistakes" not in (answer := await post(port, "/api/adventures/check", body)):
        raise RuntimeError(f"A file was not checked: {answer}")
    return time.perf_counter() - start


async def _keep_checking(port: int, body: bytes, until: asyncio.Future[list[float]]) -> int:
    count = 0
    while not until.done():
        await _check(port, body)
        count += 1
    return count


async def while_proving(scale: float) -> dict[str, float]:
    """200 games at 200 turns a second, for 20 seconds with each file. The worker shares the server's core."""
    games, turns = max(5, int(200 * scale)), max(1, int(20 * scale))
    figures: dict[str, float] = {}
    async with game_server() as server:
        for name, source in (("no file", None), ("largest", largest()), ("most tangled", tangled())):
            body = json.dumps({"source": source or ""}).encode()
            alone = await _check(server.port, body)  # The first also starts the worker.
            with leaving(await crowd(server.port, games, least_lines=turns)) as players:
                playing = asyncio.create_task(paced(players, turns, 1))
                senders = range(MAX_PROOFS_PER_ADDRESS if source else 0)
                checks = await asyncio.gather(*(_keep_checking(server.port, body, playing) for _ in senders))
                waits = await playing
            figures[f"{name}: median ms"] = percentile(waits, 0.5)
            figures[f"{name}: p99 ms"] = percentile(waits, 0.99)
            if source:
                figures[f"{name}: checks"] = sum(checks)
                figures[f"{name}: ms for one check alone"] = 1000 * alone
    return figures
