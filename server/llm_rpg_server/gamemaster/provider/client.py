"""One HTTP exchange with the model's server."""

import math
import time
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urlsplit

import httpx
import msgspec

from ..settings import ModelSettings
from .failure import Failure, refusal
from .reply import MAX_ERROR_BYTES, Reply, error_detail

MAX_DOCUMENT_BYTES = 16 << 20


class Client:
    """It has no timeouts of its own: keep-alive comments defeat them, so callers set a total deadline."""

    def __init__(self, settings: ModelSettings) -> None:
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        if settings.key.value:
            headers["Authorization"] = f"Bearer {settings.key.value}"
        self._url = settings.url
        self._http = httpx.AsyncClient(
            headers=headers,
            timeout=None,
            # httpx's own queue for connections starves the event loop, so callers bound their calls.
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
            # A proxy from the environment would look for this machine's model on its own loopback.
            trust_env=urlsplit(settings.url).hostname not in ("127.0.0.1", "localhost", "::1"),
        )

    async def complete(self, body: dict[str, object], reply: Reply) -> None:
        """Fills `reply` until it ends or is no longer wanted. Raises `Failure`."""
        url, content = f"{self._url}/chat/completions", msgspec.json.encode(body)
        try:
            async with self._http.stream("POST", url, content=content) as response:
                await _expect_success(response)
                reply.accepted = True
                async for data in response.aiter_bytes():
                    reply.feed(data)
                    if not reply.wanted:
                        return
        except httpx.HTTPError as error:
            # Losing the connection after the last word costs only the usage figures.
            if not reply.finish_reason:
                raise _broken(error, reply.accepted) from None
        reply.end()

    async def get(self, path: str) -> bytes:
        try:
            async with self._http.stream("GET", self._url + path) as response:
                await _expect_success(response)
                return await _read(response, MAX_DOCUMENT_BYTES)
        except httpx.HTTPError as error:
            raise _broken(error, accepted=False) from None

    async def aclose(self) -> None:
        await self._http.aclose()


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


def _broken(error: httpx.HTTPError, accepted: bool) -> Failure:
    return Failure("cut" if accepted else "unreachable", f"{type(error).__name__}: {error}".rstrip(": "))
