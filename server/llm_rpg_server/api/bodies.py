"""Reading requests and writing answers."""

import asyncio
import codecs
import math
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from llm_rpg_engine.creation import MAX_SEED

from ..faults import Fault
from ..limits import BODY_SECONDS, MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from ..protocol import Body, Code, Failure, NewGame, Upload

B = TypeVar("B", bound=Body)

_STATUS: dict[Code, int] = {
    "bad_token": 401,
    "bad_password": 401,
    "bad_origin": 403,
    "forbidden": 403,
    "ranked": 403,
    "removed": 403,
    "not_found": 404,
    "no_game": 404,
    "no_hero": 404,
    "no_save": 404,
    "bad_method": 405,
    "too_slow": 408,
    "party_full": 409,
    "game_over": 409,
    "too_many_saves": 409,
    "too_large": 413,
    "rate_limited": 429,
    "internal": 500,
    "damaged_save": 500,
    "newer_save": 500,
    "store_failed": 503,
    "unavailable": 503,
    "storage_full": 507,
}


class TooSoon(Fault):
    """A rate limit, with the wait until it lifts."""

    def __init__(self, cause: str, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        count, unit = (math.ceil(seconds / 60), "minute") if seconds > 60 else (self.seconds, "second")
        super().__init__("rate_limited", f"{cause} Try again in {count} {unit}{'s' * (count > 1)}.")


def answer(body: Body | msgspec.Raw, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"cache-control": "no-store"}, "application/json")


def refusal(fault: Fault) -> Response:
    response = answer(Failure(fault.code, fault.message), _STATUS.get(fault.code, 400))
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    if response.status_code == 429:
        response.headers["retry-after"] = str(fault.seconds if isinstance(fault, TooSoon) else 1)
    return response


async def read_body(request: Request, kind: type[B]) -> B:
    return _decode(await _read(request, MAX_BODY_BYTES), kind)


async def read_new_game(request: Request) -> NewGame:
    """Only a `source` may make it larger than other bodies."""
    data = await _read(request, MAX_UPLOAD_BYTES)
    wish = _decode(data, NewGame)
    if len(data) > MAX_BODY_BYTES and wish.source is None:
        raise _too_large(MAX_BODY_BYTES)
    return wish


async def read_upload(request: Request) -> bytes:
    """An adventure file, which is the body itself or its `source`."""
    data = await _read(request, MAX_UPLOAD_BYTES)
    if request.headers.get("content-type", "").lower().startswith("application/toml"):
        return data
    return _decode(data, Upload).source.encode()


def _too_large(most: int) -> Fault:
    return Fault("too_large", f"This request's body may have {most} bytes.")


async def _read(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise _too_large(most)
    data = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    raise _too_large(most)
    except (TimeoutError, ClientDisconnect):
        raise Fault("too_slow", f"The request's body did not arrive within {BODY_SECONDS} seconds.") from None
    return bytes(data)


def _decode(data: bytes, kind: type[B]) -> B:
    """No body at all reads as `{}`."""
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8).strip() or b"{}", type=kind)
    except (ValueError, RecursionError) as error:
        raise Fault("bad_request", f"The body is not the JSON that this route takes: {error}") from None


def bearer_token(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Fault("bad_token", "This route needs the header `Authorization: Bearer TOKEN`.")
    return token.strip()


def seq_parameter(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdecimal() and len(text) < 20 and int(text) <= MAX_SEED):
        raise Fault("bad_request", f"`{name}` must be a whole number from 0 to {MAX_SEED}.")
    return int(text)
