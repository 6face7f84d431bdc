"""Drafts in progress. Each lasts as long as the request that follows it, so no other process need know."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial

from .. import protocol
from ..faults import Fault
from ..gamemaster import Bill, GameMaster
from ..gamemaster.drafting import TRIES, Abandoned, Progress
from ..gamemaster.master import BUG
from ..limits import MAX_DRAFTS, MAX_DRAFTS_PER_ADDRESS
from .worker import Worker

log = logging.getLogger(__name__)

STOPPING = "The server is stopping. Try again when it is back."
BEAT_SECONDS = 1.0
PLAYTEST_SECONDS = 120
"""A last resort. The bots usually need three seconds, and more each time that the fights are eased."""


class Drafts:
    def __init__(self, gamemaster: GameMaster) -> None:
        self._gamemaster = gamemaster
        self._worker = Worker()
        """Its own, so that the bots' games keep no author's check waiting."""
        self._running: dict[asyncio.Task[protocol.DraftEvent], str] = {}
        """The address that asked for each."""

    async def follow(
        self, premise: str, address: str, payer: str
    ) -> AsyncGenerator[protocol.DraftEvent, None]:
        """Raises `Fault` before its first event, or not at all. Closing it cancels the draft."""
        bill, latest, moved = Bill(address=payer), Progress(), asyncio.Event()
        await self._gamemaster.recall(bill)
        self._admit(bill, address)

        def report(progress: Progress) -> None:
            nonlocal latest
            if (progress.stage, progress.attempt) != (latest.stage, latest.attempt):
                moved.set()
            latest = progress

        job = asyncio.create_task(self._draft(bill, premise, address, report))
        self._running[job] = address
        job.add_done_callback(self._running.pop)
        job.add_done_callback(lambda _: moved.set())
        try:
            while not job.done():
                moved.clear()
                yield protocol.Drafting(latest.stage, latest.attempt, TRIES, len(latest.flaws), latest.words)
                with suppress(TimeoutError):
                    await asyncio.wait_for(moved.wait(), BEAT_SECONDS)
            yield protocol.Abandoned(STOPPING) if job.cancelled() else job.result()
        finally:
            job.cancel()

    def abandon(self) -> None:
        for job in self._running:
            job.cancel()

    async def close(self) -> None:
        self.abandon()
        await asyncio.gather(*self._running, return_exceptions=True)
        await self._worker.close()

    def _admit(self, bill: Bill, address: str) -> None:
        if obstacle := self._gamemaster.author.obstacle(bill):
            raise Fault("unavailable", obstacle)
        if list(self._running.values()).count(address) >= MAX_DRAFTS_PER_ADDRESS:
            raise Fault("rate_limited", "Your address has adventures being written already. Wait for those.")
        if len(self._running) >= MAX_DRAFTS:
            raise Fault("unavailable", "Many adventures are being written. Try again in a minute.")

    async def _draft(
        self, bill: Bill, premise: str, address: str, report: Callable[[Progress], None]
    ) -> protocol.DraftEvent:
        offload = partial(self._worker.run, address, seconds=PLAYTEST_SECONDS)
        try:
            made = await self._gamemaster.author.draft(bill, premise, offload, report)
        except Abandoned as abandoned:
            return protocol.Abandoned(abandoned.reason)
        except Fault as fault:
            return protocol.Abandoned(fault.message)
        except Exception:
            log.exception("A draft hit a bug.")
            return protocol.Abandoned(BUG)
        return protocol.Drafted(made.title, made.opening, made.rooms, made.endings, made.source)
