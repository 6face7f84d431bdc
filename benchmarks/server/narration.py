"""Games that all narrate at once, from a local test model at 50 tokens a second, with the fact check on."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Iterator

from .players import Player, crowd, leaving, percentile
from .rig import Usage, game_server

_PACE = 1 / 50
_PASSAGE = (
    "A dead silence settles over the stones, and the cold cuts like a knife. Somewhere far off, water drips "
    "into a shallow pool, each drop louder than the last. The smell of old smoke hits you, thick and sour. "
    "No treasure glitters in the cracks overhead, and no wizard comes to light the way. Your shadow climbs "
    "the wall as the last echo dies away, and dust drifts down through the grey air."
)
_TOKENS = re.findall(r" ?\w{1,6}|[^\w]", _PASSAGE)
_BEHIND_SECONDS = 0.25
_CHECK_SECONDS = 0.5
_VERDICT = json.dumps({"choices": [{"message": {"content": '{"faithful": true}'}}]}).encode()


def _chunk(event: str) -> bytes:
    data = f"data: {event}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(data), data)


def _delta(content: str | None, finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": {"content": content}, "finish_reason": finish}
    return _chunk(json.dumps({"id": "gen-1", "object": "chat.completion.chunk", "choices": [choice]}))


_STREAM = [_delta(token) for token in _TOKENS]
_USAGE = json.dumps({"choices": [], "usage": {"prompt_tokens": 400, "completion_tokens": len(_TOKENS)}})
_END = _delta(None, "stop") + _chunk(_USAGE) + _chunk("[DONE]") + b"0\r\n\r\n"


async def _model(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while True:
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            body = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
            if b'"stream":true' not in body:
                await asyncio.sleep(_CHECK_SECONDS)
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(_VERDICT), _VERDICT))
                continue
            writer.write(
                b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
            )
            start = time.perf_counter()
            # The opening differs each time, since a repeated passage is dropped.
            for number, chunk in enumerate([_delta(f"Echo {secrets.token_hex(4)}. "), *_STREAM], 1):
                await asyncio.sleep(start + number * _PACE - time.perf_counter())
                writer.write(chunk)
            writer.write(_END)
    except (asyncio.IncompleteReadError, OSError, RuntimeError):
        writer.close()


async def _listen(player: Player, passages: int, delay: float, waits: list[float], lags: list[float]) -> None:
    """Plays the next turn as soon as a passage ends, so that this game is always narrating."""
    ends: asyncio.Queue[bytes] = asyncio.Queue()
    player.overhear = lambda data: (
        ends.put_nowait(data) if data.startswith(b'{"type":"narration_end"') else None
    )
    await asyncio.sleep(delay)
    for _ in range(passages):
        waits.append(await player.turn())
        began = time.perf_counter()
        told = json.loads(await ends.get())["text"]
        # At worst, the last check waits for the one before it.
        due = began + (len(_TOKENS) + 1) * _PACE + 2 * _CHECK_SECONDS
        lags.append(max(time.perf_counter() - due, 0) if told.endswith(_PASSAGE) else float("inf"))


def _sizes(scale: float) -> Iterator[int]:
    yield max(2, int(80 * scale))
    if scale >= 1:
        yield from range(120, 1000, 40)


async def narrating(scale: float) -> dict[str, float]:
    """80 games, then 40 more at a time until a passage ends 250 ms late or the update's p99 passes 50 ms."""
    figures: dict[str, float] = {}
    async with await asyncio.start_server(_model, "127.0.0.1", 0, backlog=1000) as model:
        env = {
            "LLM_RPG_MODEL_URL": f"http://127.0.0.1:{model.sockets[0].getsockname()[1]}/v1",
            "LLM_RPG_MODEL": "test",
            "LLM_RPG_THEME_MODEL": "off",
            "LLM_RPG_MODEL_CALLS": "1000",
        }
        async with game_server(env=env) as server:
            rng, passages = random.Random(1), max(1, int(10 * scale))
            for games in _sizes(scale):
                waits: list[float] = []
                lags: list[float] = []
                with (
                    leaving(await crowd(server.port, games, passages)) as players,
                    server.measuring(Usage()) as usage,
                ):
                    delays = [rng.random() * len(_TOKENS) * _PACE for _ in players]
                    await asyncio.gather(
                        *(
                            _listen(p, passages, delay, waits, lags)
                            for p, delay in zip(players, delays, strict=True)
                        )
                    )
                figures = figures or {
                    "games": games,
                    "update median ms": percentile(waits, 0.5),
                    "update p99 ms": percentile(waits, 0.99),
                    "worst lag of a passage's end, ms": 1000 * max(lags),
                    "busy share": usage.cpu / usage.wall,
                    "CPU ms per passage": 1000 * usage.cpu / len(lags),
                    "most games held": 0,
                }
                if max(lags) > _BEHIND_SECONDS or percentile(waits, 0.99) > 50:
                    break
                figures["most games held"] = games
    return figures
