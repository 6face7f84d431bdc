"""What OpenRouter says of the host's key and models, before any call is paid for."""

import asyncio
import difflib
from collections.abc import Iterator
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from ..provider.client import Client
from ..provider.failure import Failure
from ..settings import ModelSettings
from .findings import Finding

T = TypeVar("T")

DEADLINE = 15.0
LOW_CREDIT = 0.10


class Envelope(Struct, Generic[T]):
    data: T


class Key(Struct):
    limit_remaining: float | None = None
    is_free_tier: bool = False


class Reasoning(Struct):
    mandatory: bool = False


class Listing(Struct):
    id: str
    supported_parameters: list[str] | None = None
    reasoning: Reasoning | None = None
    expiration_date: str | None = None


async def account_findings(settings: ModelSettings) -> list[Finding]:
    client, findings = Client(settings), []
    try:
        findings.append(_key((await _get(client, "/key", Envelope[Key])).data, settings))
        findings += _models((await _get(client, "/models", Envelope[list[Listing]])).data, settings)
    except Failure as failure:
        role = next(iter(settings.models))
        # The calls that follow decide whether the game can use the model, unless the key itself is bad.
        fix = failure.fix(settings, role)
        bad_key = failure.cause == "bad_key"
        findings.append(
            Finding("OpenRouter", "failed" if bad_key else "warning", failure.summary(settings), fix)
        )
    finally:
        await client.aclose()
    return findings


async def _get(client: Client, path: str, shape: type[T]) -> T:
    try:
        async with asyncio.timeout(DEADLINE):
            return msgspec.json.decode(await client.get(path), type=shape, strict=False)
    except TimeoutError:
        raise Failure("unreachable", f"{path} did not answer within {DEADLINE:g} s") from None
    except ValueError as error:
        raise Failure("garbled", f"{path} could not be read ({error})") from None


def _key(key: Key, settings: ModelSettings) -> Finding:
    left = key.limit_remaining
    if left is not None and left < LOW_CREDIT:
        fix = f"Raise the limit of the key in {settings.key_variable}."
        return Finding("key", "failed" if left <= 0 else "warning", f"It has ${left:.2f} left.", fix)
    if key.is_free_tier:
        return Finding(
            "key", "warning", "The account has bought no credit.", "Add credit to use paid models."
        )
    return Finding(
        "key", "ok", "It has no limit of its own." if left is None else f"It has ${left:.2f} left."
    )


def _models(listings: list[Listing], settings: ModelSettings) -> Iterator[Finding]:
    listed = {listing.id: listing for listing in listings}
    for name in dict.fromkeys(name for names in settings.models.values() for name in names):
        listing = listed.get(name) or listed.get(name.partition(":")[0])
        if listing is None:
            near = difflib.get_close_matches(name, listed, n=1)
            fix = f"Did you mean {near[0]}?" if near else "Choose one at https://openrouter.ai/models."
            yield Finding(name, "warning", "OpenRouter does not list this model.", fix)
            continue
        answers_in_json = any(name in names for role, names in settings.models.items() if role != "narrator")
        for applies, detail in (
            (listing.expiration_date, f"It is retired on {listing.expiration_date}."),
            (name.endswith(":free"), "A free model allows 20 requests a minute, and few in a day."),
            (
                listing.reasoning and listing.reasoning.mandatory,
                "It always reasons, which is slow and billed.",
            ),
            (
                answers_in_json and "structured_outputs" not in (listing.supported_parameters or ()),
                "It has no structured output, so more of its answers will be unusable.",
            ),
        ):
            if applies:
                yield Finding(name, "warning", detail, "Consider another model.")
