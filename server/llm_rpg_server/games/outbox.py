"""Frames on their way to one socket."""

import asyncio
import types
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from typing import Any

import msgspec

from ..faults import Fault
from ..limits import MAX_BACKLOG
from ..protocol import Frame

Send = Callable[[str], Coroutine[Any, Any, None]]

_encode = msgspec.json.Encoder().encode


def text_of(frame: Frame) -> str:
    return _encode(frame).decode()


@types.coroutine
def _carry_on(started: Coroutine[Any, Any, None], awaited: Any) -> Generator[Any, None, None]:
    """Await the rest of a coroutine whose first step was run by hand."""
    yield awaited
    yield from started.__await__()


class Outbox:
    """Sends in order and never waits.

    A send nearly always finishes without suspending, so it is started on the spot, as an eager task would be.
    Only a socket that has fallen behind costs a queue and a task, and one that stays behind is dropped.
    """

    __slots__ = ("_backlog", "_draining", "_hang_up", "_send", "_size", "farewell", "open")

    def __init__(self, send: Send, hang_up: Callable[[], None]) -> None:
        self._send, self._hang_up = send, hang_up
        self._backlog: deque[str] | None = None
        self._size = 0
        self._draining: asyncio.Task[None] | None = None
        self.open = True
        self.farewell: Fault | None = None

    def put(self, text: str) -> None:
        if not self.open:
            return
        if self._backlog is not None:
            self._backlog.append(text)
            self._size += len(text)
            if self._size > MAX_BACKLOG:
                self._backlog.clear()
                self.close(Fault("too_slow", "This connection fell too far behind. Reconnect to catch up."))
            return
        sending = self._send(text)
        try:
            awaited = sending.send(None)
        except StopIteration:
            return
        except Exception:  # However the server words it, the socket is gone.
            self.close()
            return
        self._backlog = deque()
        self._draining = asyncio.create_task(self._drain(sending, awaited, self._backlog))

    def close(self, farewell: Fault | None = None) -> None:
        """Take no more frames, and have the socket closed with this reason."""
        if self.open:
            self.open, self.farewell = False, farewell
            self._hang_up()

    async def flush(self) -> None:
        """Wait for the backlog to go. Cancelling this abandons it."""
        if self._draining:
            await self._draining

    async def _drain(self, sending: Coroutine[Any, Any, None], awaited: Any, backlog: deque[str]) -> None:
        try:
            await _carry_on(sending, awaited)
            while backlog:
                text = backlog.popleft()
                self._size -= len(text)
                await self._send(text)
        except Exception:
            self.close()
        finally:
            self._backlog = self._draining = None
