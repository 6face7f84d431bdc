"""A local test model's side of the chat completions API, with nothing to spare."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

Answerer = Callable[[bytes, asyncio.StreamWriter], Awaitable[None]]
"""Takes a request's body, and writes the whole response."""


def whole(content: str) -> bytes:
    body = json.dumps({"choices": [{"message": {"content": content}}]}).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)


def _chunk(event: str) -> bytes:
    data = f"data: {event}\n\n".encode()
    return b"%x\r\n%b\r\n" % (len(data), data)


def delta(content: str | None, finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": {"content": content}, "finish_reason": finish}
    return _chunk(json.dumps({"id": "gen-1", "object": "chat.completion.chunk", "choices": [choice]}))


STREAM_START = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
STREAM_END = delta(None, "stop") + _chunk("[DONE]") + b"0\r\n\r\n"


@asynccontextmanager
async def local_model(answer: Answerer) -> AsyncIterator[dict[str, str]]:
    """Yields the variables that have a game server call it."""

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(head.partition(b"content-length:")[2].split()[0])
                await answer(await reader.readexactly(length), writer)
        except (asyncio.IncompleteReadError, OSError, RuntimeError):
            writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, backlog=1000) as server:
        port = server.sockets[0].getsockname()[1]
        yield {"LLM_RPG_MODEL_URL": f"http://127.0.0.1:{port}/v1", "LLM_RPG_MODEL": "test"}
