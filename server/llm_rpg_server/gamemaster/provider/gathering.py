"""A transport whose streams can be left to gather in the kernel.

A model sends each token as a packet, and reading one packet costs about as much as reading ten.
"""

import asyncio
from contextvars import ContextVar
from functools import partial

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport

_answer: ContextVar[aiohttp.ClientResponse] = ContextVar("answer")


class GatheringTransport(AiohttpTransport):
    """A response has the extension `gather`, which leaves its socket unread for some seconds."""

    def get_client(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=self.limits.keepalive_expiry),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=(_noting,),
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        response = await super().handle_async_request(request)
        response.extensions["gather"] = partial(_gather, _answer.get())
        return response


async def _noting(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """The base class keeps aiohttp's own response to itself."""
    answer = await send(request)
    _answer.set(answer)
    return answer


async def _gather(answer: aiohttp.ClientResponse, seconds: float) -> None:
    # A body that has ended has given its connection back.
    if answer.connection and (socket := answer.connection.transport) and socket.is_reading():
        socket.pause_reading()
        try:
            await asyncio.sleep(seconds)
        finally:
            if not socket.is_closing():
                socket.resume_reading()
