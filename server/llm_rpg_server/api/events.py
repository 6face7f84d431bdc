"""An answer that is a stream of server-sent events."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

import msgspec
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

# nginx would otherwise hold the events back.
_HEADERS = {"cache-control": "no-store", "x-accel-buffering": "no"}


class EventStream(StreamingResponse):
    """However the request ends, its source of events is closed at once."""

    def __init__(self, first: object, others: AsyncGenerator[object, None]) -> None:
        super().__init__(_encoded(first, others), 200, _HEADERS, "text/event-stream")
        self._source = others

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._source):
            await super().__call__(scope, receive, send)


async def _encoded(first: object, others: AsyncIterator[object]) -> AsyncIterator[bytes]:
    yield b"data: %b\n\n" % msgspec.json.encode(first)
    async for event in others:
        yield b"data: %b\n\n" % msgspec.json.encode(event)
