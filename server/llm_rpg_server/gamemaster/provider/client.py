"""One HTTP exchange with the model's server."""

import asyncio
import math
import time
from contextlib import aclosing, suppress
from email.utils import mktime_tz, parsedate_tz
from functools import cache

import httpx
import msgspec

from ..settings import ModelSettings
from .completion import MAX_ERROR_BYTES, Completion, error_detail
from .failure import Failure, refusal

MAX_DOCUMENT_BYTES = 16 << 20
LINGER_SECONDS = 0.05
"""How long a body has to end after its last event, for its connection to be used again."""
_TRICKLE = 4096
"""A read of more bytes than this may have left some behind, so the next does not wait."""


class Client:
    """It has no timeouts of its own: keep-alive comments defeat them, so callers set a total deadline.

    It speaks to the transport itself. An `httpx.AsyncClient` would add cookies, redirects and a parse of the
    address to each request, and leave each response to the garbage collector.
    """

    def __init__(self, settings: ModelSettings) -> None:
        headers = {
            "Accept": "*/*",
            "Accept-Encoding": "identity",
            "Connection": "keep-alive",
            "Content-Type": "application/json",
            "User-Agent": f"python-httpx/{httpx.__version__}",
        }
        if settings.key.value:
            headers["Authorization"] = f"Bearer {settings.key.value}"
        self._headers = httpx.Headers(headers)
        self._address = cache(lambda path: httpx.URL(settings.url + path))
        self._transport = settings.route.transport() if settings.url else httpx.AsyncBaseTransport()

    async def complete(self, body: dict[str, object], completion: Completion) -> None:
        """Fills `completion` until it ends or is no longer wanted. Raises `Failure`."""
        content = msgspec.json.encode(body)
        try:
            async with aclosing(await self._send("POST", "/chat/completions", content)) as response:
                await _expect_success(response)
                completion.accepted = True
                chunks, gather = response.aiter_bytes(), response.extensions.get("gather")
                async for data in chunks:
                    completion.feed(data)
                    if completion.done or not completion.wanted:
                        break
                    if gather and len(data) < _TRICKLE and (seconds := completion.patience):
                        await gather(seconds)
                if not completion.wanted:
                    return
                # Some servers hold the connection open after their last event.
                with suppress(TimeoutError):
                    async with asyncio.timeout(LINGER_SECONDS):
                        await anext(chunks, None)
        except Exception as error:
            if not _is_from_the_wire(error):
                raise
            # Losing the connection after the last word costs only the usage figures.
            if not (completion.finish_reason or completion.done):
                raise _broken(error, completion.accepted) from None
        completion.end()

    async def get(self, path: str) -> bytes:
        try:
            async with aclosing(await self._send("GET", path)) as response:
                await _expect_success(response)
                return await _read(response, MAX_DOCUMENT_BYTES)
        except Exception as error:
            if not _is_from_the_wire(error):
                raise
            raise _broken(error, accepted=False) from None

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def _send(self, method: str, path: str, content: bytes | None = None) -> httpx.Response:
        request = httpx.Request(method, self._address(path), headers=self._headers, content=content)
        return await self._transport.handle_async_request(request)


def _is_from_the_wire(error: Exception) -> bool:
    """Both transports let some errors of the libraries beneath them through, such as for broken HTTP."""
    import aiohttp
    import socksio

    beneath = (aiohttp.ClientError, aiohttp.http.HttpProcessingError, socksio.SOCKSError)
    return isinstance(error, (httpx.HTTPError, OSError, *beneath))


async def _expect_success(response: httpx.Response) -> None:
    if not response.is_success:
        detail = error_detail(await _read(response, MAX_ERROR_BYTES)) or response.reason_phrase
        raise refusal(response.status_code, detail, _seconds(response.headers.get("Retry-After", "")))


async def _read(response: httpx.Response, limit: int) -> bytes:
    body = bytearray()
    async for data in response.aiter_bytes():
        body += data
        if len(body) >= limit:
            break
    return bytes(body[:limit])


def _seconds(retry_after: str) -> float | None:
    """The header holds a number of seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - time.time() if date else float(retry_after)
    except (ValueError, OverflowError):
        return None
    return max(seconds, 0.0) if math.isfinite(seconds) else None


def _broken(error: Exception, accepted: bool) -> Failure:
    # A failure to connect is wrapped in the libraries' internals, and its first cause says all.
    while not accepted and isinstance(error.__cause__, Exception):
        error = error.__cause__
    return Failure("cut" if accepted else "unreachable", f"{type(error).__name__}: {error}".rstrip(": "))
