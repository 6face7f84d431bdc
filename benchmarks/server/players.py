"""Players at the other end of a socket, who type a script's lines. Every line must make an `update`."""

import asyncio
import itertools
import json
import time
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from .scripts import Script, careful
from .wire import Hearer, Wire, frame

T = TypeVar("T")

_DUNGEONS = 300
_seeds = itertools.count()
_ids = itertools.count(10**11)


@dataclass(frozen=True)
class Ticket:
    game: str
    token: str
    watch: str
    lines: tuple[str, ...]


async def post(port: int, path: str, body: bytes) -> Any:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"POST %b HTTP/1.0\r\nContent-Length: %d\r\n\r\n%b" % (path.encode(), len(body), body))
    answer = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
    writer.close()
    return answer


async def create(port: int, script: Script) -> Ticket:
    created = await post(port, "/api/games", json.dumps(script.wish).encode())
    return Ticket(created["game"], created["token"], created["watch"], script.lines)


def next_script(least_lines: int = 1) -> Script:
    """A bot may have to play it first, which holds up every socket. So choose before connecting."""
    scripts = (careful(number % _DUNGEONS) for number in _seeds)
    return next(script for script in scripts if len(script.lines) >= least_lines)


async def few_at_a_time(jobs: Iterable[Awaitable[T]]) -> list[T]:
    results: list[T] = []
    pending = iter(jobs)
    while batch := list(itertools.islice(pending, 25)):
        results += await asyncio.gather(*batch)
    return results


async def greet(port: int, game: str, token: str) -> Wire:
    wire, welcomed = await Wire.open(port, f"/ws/{game}"), asyncio.Event()
    wire.hear = lambda payload: welcomed.set() if payload.startswith(b'{"type":"welcome"') else None
    wire.send(frame(json.dumps({"type": "hello", "token": token}).encode()))
    await welcomed.wait()
    return wire


class NoTurn(Exception):
    """A command was answered with this frame."""


class Player:
    def __init__(self, wire: Wire, ticket: Ticket) -> None:
        self.wire, self.ticket = wire, ticket
        self.lines = list(reversed(ticket.lines))
        self.overhear: Hearer = lambda payload: None
        self._answer: asyncio.Future[float] | None = None
        wire.hear = self._hear

    @classmethod
    async def sit(cls, port: int, ticket: Ticket) -> Self:
        return cls(await greet(port, ticket.game, ticket.token), ticket)

    @classmethod
    async def start(cls, port: int, script: Script) -> Self:
        return await cls.sit(port, await create(port, script))

    async def turn(self, line: str | None = None) -> float:
        """Seconds from the command to its update."""
        text = json.dumps(line or self.lines.pop()).encode()
        self._answer = asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        self.wire.send(frame(b'{"type":"command","id":"%d","text":%b}' % (next(_ids), text)))
        return await self._answer - sent

    async def turns(self, most: int = 10**6) -> int:
        count = min(most, len(self.lines))
        for _ in range(count):
            await self.turn()
        return count

    def _hear(self, payload: bytes) -> None:
        if self._answer and payload.startswith(b'{"type":"update"'):
            self._answer.set_result(time.perf_counter())
            self._answer = None
        elif self._answer and payload.startswith((b'{"type":"reply"', b'{"type":"error"')):
            self._answer.set_exception(NoTurn(payload.decode()))
        else:
            self.overhear(payload)


async def crowd(port: int, count: int, least_lines: int = 1) -> list[Player]:
    scripts = [next_script(least_lines) for _ in range(count)]
    return await few_at_a_time(Player.start(port, script) for script in scripts)


@contextmanager
def leaving(players: list[Player]) -> Iterator[list[Player]]:
    yield players
    for player in players:
        player.wire.close()


def percentile(values: list[float], share: float) -> float:
    """In milliseconds."""
    return 1000 * sorted(values)[min(len(values) - 1, int(share * len(values)))]
