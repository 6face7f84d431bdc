"""One HTTP exchange with the model's server."""

import math
import time
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
import msgspec

from ..settings import ModelSettings
from .completion import MAX_ERROR_BYTES, Completion, error_detail
from .failure import Failure, refusal
from .transport import Body, Transport

MAX_DOCUMENT_BYTES = 16 << 20
BATCH_SECONDS = 0.05
FIRST_WORDS = 20
"""Characters that are passed on as they come, before the batches begin."""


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
            transport=None if _is_proxied(settings.url) else Transport(),
            # For httpx's own transport, whose queue for connections starves the event loop.
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        )

    async def complete(self, body: dict[str, object], completion: Completion) -> None:
        """Fills `completion` until it ends or is no longer wanted. Raises `Failure`."""
        url, content = f"{self._url}/chat/completions", msgspec.json.encode(body)
        try:
            async with self._http.stream("POST", url, content=content) as response:
                await _expect_success(response)
                completion.accepted = True
                arriving: Body | None = response.extensions.get("body")
                async for data in response.aiter_bytes():
                    completion.feed(data)
                    if not completion.wanted:
                        return
                    if arriving and (completion.length > FIRST_WORDS or completion.done):
                        await arriving.gather(BATCH_SECONDS)
                        # Some servers hold the connection open after their last event.
                        if completion.done and not arriving.ended:
                            break
        except httpx.HTTPError as error:
            # Losing the connection after the last word costs only the usage figures.
            if not completion.finish_reason:
                raise _broken(error, completion.accepted) from None
        completion.end()

    async def get(self, path: str) -> bytes:
        try:
            async with self._http.stream("GET", self._url + path) as response:
                await _expect_success(response)
                return await _read(response, MAX_DOCUMENT_BYTES)
        except httpx.HTTPError as error:
            raise _broken(error, accepted=False) from None

    async def aclose(self) -> None:
        await self._http.aclose()


def _is_proxied(url: str) -> bool:
    """A proxy from the environment would look for this machine's model on its own loopback."""
    parts = urlsplit(url)
    if parts.hostname in (None, "127.0.0.1", "localhost", "::1"):
        return False
    return not {parts.scheme, "all"}.isdisjoint(getproxies()) and not proxy_bypass(parts.netloc)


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
