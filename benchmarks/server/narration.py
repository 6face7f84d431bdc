"""Games that all narrate at once, from a local test model at 50 tokens a second, with the fact check on."""

import asyncio
import json
import random
import re
import secrets
import time
from dataclasses import dataclass, field

from .model import STREAM_END, STREAM_START, delta, local_model, whole
from .players import Player, crowd, leaving, percentile
from .rig import Running, Usage, game_server

GAMES = 200
MOST_P99_MS = 50
_STEP, _MOST_STEPS = 40, 2
_PACE = 1 / 50
_PASSAGE = (
    "a dead silence settles over the stones, and the cold cuts like a knife. Somewhere far off, water drips "
    "into a shallow pool, each drop louder than the last. The smell of old smoke hits you, thick and sour. "
    "No treasure glitters in the cracks overhead, and no wizard comes to light the way. Your shadow climbs "
    "the wall as the last echo dies away, and dust drifts down through the grey air."
)
_STREAM = [delta(token) for token in re.findall(r" ?\w{1,6}|[^\w]", _PASSAGE)]
_BEHIND_SECONDS = 0.25
_CHECK_SECONDS = 0.5
_VERDICT = whole('{"faithful": true}')


async def _answer(body: bytes, writer: asyncio.StreamWriter) -> None:
    if b'"stream":true' not in body:
        await asyncio.sleep(_CHECK_SECONDS)
        writer.write(_VERDICT)
        return
    # The first words come at once, so that any wait for them is the server's.
    # They differ each time, since a repeated passage is dropped.
    writer.write(STREAM_START + delta(f"At stair {secrets.token_hex(4)}, "))
    start = time.perf_counter()
    for number, chunk in enumerate(_STREAM, 1):
        await asyncio.sleep(start + number * _PACE - time.perf_counter())
        writer.write(chunk)
    writer.write(STREAM_END)


@dataclass
class _Waits:
    updates: list[float] = field(default_factory=list)
    first_words: list[float] = field(default_factory=list)
    """From the command, so the turn and its commit are included."""
    lags: list[float] = field(default_factory=list)
    """Of a passage's end, behind the model. Infinite unless it came whole and checked."""


async def _listen(player: Player, passages: int, delay: float, waits: _Waits) -> None:
    """Plays the next turn as soon as a passage ends, so that this game is always narrating."""
    ends: asyncio.Queue[bytes] = asyncio.Queue()

    def overhear(data: bytes) -> None:
        if data.startswith(b'{"type":"narration_end"'):
            ends.put_nowait(data)
        elif data.startswith(b'{"type":"narration"') and b'"offset":0,' in data:
            waits.first_words.append(time.perf_counter() - sent)

    player.overhear = overhear
    await asyncio.sleep(delay)
    for _ in range(passages):
        sent = time.perf_counter()
        waits.updates.append(await player.turn())
        # At worst, the last check waits for the one before it.
        due = time.perf_counter() + len(_STREAM) * _PACE + 2 * _CHECK_SECONDS
        end = json.loads(await ends.get())
        sound = end["text"].endswith(_PASSAGE) and end["mark"] == "checked"
        waits.lags.append(max(time.perf_counter() - due, 0) if sound else float("inf"))


async def _narrate(server: Running, games: int, passages: int) -> dict[str, float]:
    rng, waits = random.Random(1), _Waits()
    with leaving(await crowd(server.port, games, passages)) as players, server.measuring(Usage()) as usage:
        cycle = len(_STREAM) * _PACE + _CHECK_SECONDS
        await asyncio.gather(*(_listen(it, passages, rng.random() * cycle, waits) for it in players))
    return {
        "games": games,
        "update median ms": percentile(waits.updates, 0.5),
        "update p99 ms": percentile(waits.updates, 0.99),
        "first words median ms": percentile(waits.first_words, 0.5),
        "worst lag of a passage's end, ms": 1000 * max(waits.lags),
        "busy share": usage.cpu / usage.wall,
        "CPU ms per passage": 1000 * usage.cpu / len(waits.lags),
    }


def held(figures: dict[str, float]) -> bool:
    on_time = figures["worst lag of a passage's end, ms"] <= 1000 * _BEHIND_SECONDS
    return on_time and figures["update p99 ms"] < MOST_P99_MS


async def narrating(scale: float) -> dict[str, float]:
    """Ten games, then 200. Then up to two steps of 40 more, or fewer, to find how many are held."""
    games, passages = max(2, int(GAMES * scale)), max(1, int(8 * scale))
    async with (
        local_model(_answer) as env,
        game_server(env=env | {"LLM_RPG_THEME_MODEL": "off", "LLM_RPG_MODEL_CALLS": "1000"}) as server,
    ):
        few = await _narrate(server, max(1, games // 20), max(1, passages // 2))
        figures = await _narrate(server, games, passages)
        tried, step = {games: held(figures)}, _STEP if held(figures) else -_STEP
        while scale == 1 and len(set(tried.values())) == 1 and len(tried) <= _MOST_STEPS:
            games += step
            tried[games] = held(await _narrate(server, games, passages))
    return figures | {
        "first words median ms, with few games": few["first words median ms"],
        "most games held": max((size for size, holds in tried.items() if holds), default=0),
        "most games tried": max(tried),
    }
