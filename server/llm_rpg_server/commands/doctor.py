"""`llm-rpg doctor`"""

import asyncio
import secrets
from collections.abc import AsyncIterator

import typer

from llm_rpg_engine.worlds.adventure import read_folder

from ..api.page import STATIC
from ..bus import open_bus
from ..envfile import environment
from ..faults import Fault, SetupError, without_secrets
from ..gamemaster.budget import ScratchLedger
from ..gamemaster.doctor import Finding, checkup
from ..logs import printable
from ..settings import Settings, read_settings
from ..store import Store
from .options import Db, Redis

_COLORS = {"ok": "green", "warning": "yellow", "failed": "red"}


def doctor(db: Db = None, redis: Redis = None) -> None:
    """Try the configured model, store and bus, and say how to mend what fails."""
    if asyncio.run(_report(read_settings(environment(), db=db, redis=redis))):
        raise typer.Exit(1)


async def _report(settings: Settings) -> bool:
    """Prints each finding as it comes, since a slow model takes minutes. Returns whether anything failed."""
    failed = False
    async for finding in _examine(settings):
        status = typer.style(f"{finding.status:<8}", fg=_COLORS[finding.status])
        detail = f"{finding.detail.rstrip('.')}." if finding.fix else finding.detail
        typer.echo(status + printable(f"{finding.subject}: {detail} {finding.fix}".strip()))
        failed |= finding.status == "failed"
    return failed


async def _examine(settings: Settings) -> AsyncIterator[Finding]:
    for warning in settings.warnings:
        yield Finding("settings", "warning", warning)
    for subject, probe in (("store", _try_store), ("bus", _try_bus)):
        try:
            yield Finding(subject, "ok", await probe(settings))
        except (SetupError, Fault) as error:
            yield Finding(subject, "failed", str(error))
    if not (STATIC / "index.html").is_file():
        yield Finding("page", "failed", "It has not been built.", "Start with scripts/play.")
    if settings.adventures.is_dir():
        found, problems = read_folder(settings.adventures)
        yield Finding("adventures", "ok", f"{len(found)} in {settings.adventures}.")
        for problem in problems:
            yield Finding("adventures", "warning", problem)
    try:
        store = await Store.open(settings.db, "visit")
    except (SetupError, Fault):  # That is a finding already.
        store = None
    try:
        async for finding in checkup(settings.model, store.spending if store else ScratchLedger()):
            yield finding
    finally:
        if store:
            await store.close()


async def _try_store(settings: Settings) -> str:
    store = await Store.open(settings.db, "visit")
    try:
        return f"{without_secrets(settings.db)} can be written. Games in it: {await store.games.count()}."
    finally:
        await store.close()


async def _try_bus(settings: Settings) -> str:
    if settings.redis is None:
        return "In-process, which serves one process."
    place, channel, heard = without_secrets(settings.redis), secrets.token_hex(8), asyncio.Event()
    bus = await open_bus(settings.redis)
    try:
        await bus.subscribe(channel, lambda _: heard.set())
        bus.publish(channel, b"")
        await asyncio.wait_for(heard.wait(), 5)
    except TimeoutError:
        raise SetupError(f"Redis at {place} passed on no message. Allow this user its pub/sub.") from None
    finally:
        await bus.close()
    return f"Redis at {place} passes messages on."
