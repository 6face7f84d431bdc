"""The bus of a process that is alone."""

import asyncio
import time

from .interface import Listener

_MOST_TALLIES = 50_000


class LocalBus:
    connected = True

    def __init__(self) -> None:
        self._listeners: dict[str, Listener] = {}
        self._tallies: dict[str, tuple[float, int]] = {}

    async def subscribe(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener

    def unsubscribe(self, channel: str) -> None:
        self._listeners.pop(channel, None)

    def publish(self, channel: str, message: bytes) -> None:
        if listener := self._listeners.get(channel):
            asyncio.get_running_loop().call_soon(listener, message)

    async def count(self, key: str, seconds: int, by: int = 1) -> int:
        now = time.monotonic()
        until, count = self._tallies.pop(key, (0.0, 0))
        if until <= now:
            until, count = now + seconds, 0
        self._tallies[key] = until, count + by
        if len(self._tallies) > _MOST_TALLIES:
            self._tallies = dict(list(self._tallies.items())[_MOST_TALLIES // 2 :])
        return count + by

    async def seconds_left(self, key: str) -> float:
        until, _ = self._tallies.get(key, (0.0, 0))
        return max(0.0, until - time.monotonic())

    async def close(self) -> None:
        self._listeners.clear()
