"""One passage on its way from the narrator, past the checker, to the players."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Any

from llm_rpg_engine.view import view

from ...protocol import Passage
from ..budget import Bill
from ..caller import Caller
from ..provider.failure import NoAnswer
from ..telemetry import log
from .checker import checker_prompt, verdict_in
from .cleaning import MAX_ANSWER, Draft, Progress, draft_of
from .prompt import narration_prompt
from .scene import Scene, facts_of

BATCH_SECONDS = 0.1
"""How long words gather, after the first."""
HELD_BATCH_SECONDS = 0.4
"""Once the first check has begun, a batch shows nothing, and only finds out whether the story has ended."""
RECHECK_SECONDS = 3.0
"""Between the checks of an unfinished passage. What a verdict frees takes longer than this to read."""
MAX_OPENING = 200
"""Characters that may be shown without a verdict, however long the first sentence runs."""

STRAYED = "The narrator strayed from what happened, so its words were withdrawn."
NO_STORY = "The narrator wrote something other than the story."
REPEATED = "The narrator only repeated itself."
UNCHECKED = "This passage was not checked against what happened."
SWITCHED_OFF = "The host has switched the fact check off."


class Telling:
    """The first sentence is shown as it comes. The rest waits for a verdict, with one check in flight."""

    def __init__(self, caller: Caller, bill: Bill, scene: Scene, emit: Callable[[str], None]) -> None:
        self._caller, self._bill, self._scene, self._emit = caller, bill, scene, emit
        seen = scene.seen or view(scene.game, scene.hero_id)
        self._facts = facts_of(scene, seen)
        self._prompt = narration_prompt(scene, seen, self._facts)
        self._answer = self._shown = self._cleared = ""
        self._progress: Progress = "writing"
        self._draft, self._stale = Draft(), False
        self._unchecked = "" if caller.has("checker") else SWITCHED_OFF
        """Why no more verdicts are waited for."""
        self._checked_at = self._drafted_at = -math.inf
        self._checkable: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Done once there is enough for the first check."""
        self.trouble = ""
        """Why the narrator did not finish."""

    async def tell(self) -> Passage:
        writing = asyncio.create_task(self._write())
        checking: asyncio.Task[bool] | None = None
        try:
            while True:
                if checking and checking.done():
                    if not checking.result():
                        return Passage("", "withdrawn", STRAYED)
                    checking = None
                self._advance()
                if not checking and self._awaits_verdict(writing.done()):
                    checking = asyncio.create_task(self._check(self._draft.text))
                    self._checked_at = time.monotonic()
                busy: list[asyncio.Future[Any]] = [
                    task for task in (writing, checking) if task and not task.done()
                ]
                if not busy:
                    writing.result()
                    return self._passage()
                pause = None if writing.done() else HELD_BATCH_SECONDS
                news = busy if self._checkable.done() else [*busy, self._checkable]
                await asyncio.wait(news, timeout=pause, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (writing, checking):
                if task:
                    task.cancel()

    async def _write(self) -> None:
        progress: Progress = "cut"
        try:
            if (await self._caller.call(self._bill, "narrator", self._prompt, self._hear)).complete:
                progress = "complete"
        except NoAnswer as failure:
            self.trouble = failure.reason
        finally:
            self._progress, self._stale = progress, True

    def _hear(self, text: str) -> float | None:
        if self._draft.over:
            return None
        self._answer, self._stale = self._answer + text, True
        held = self._checked_at > -math.inf and not self._unchecked
        # Not every transport lets words gather, and one that does may wake a little early.
        if self._opening or (not held and time.monotonic() >= self._drafted_at + 0.9 * BATCH_SECONDS):
            self._advance()
            if not self._checkable.done() and self._awaits_verdict(written=False):
                self._checkable.set_result(None)
        if len(self._answer) >= MAX_ANSWER:
            return None
        # The stream's end may be seen this much later, so it is read twice in a held batch.
        return 0.0 if self._opening else HELD_BATCH_SECONDS / 2 if held else BATCH_SECONDS

    @property
    def _opening(self) -> bool:
        """The first words do not wait for a batch."""
        return not self._shown and len(self._answer) < MAX_OPENING

    def _advance(self) -> None:
        """Shows as much as may be shown."""
        if self._stale and not self._draft.over:
            self._draft, self._stale = draft_of(self._answer, self._progress), False
            self._drafted_at = time.monotonic()
        draft = self._draft
        text = draft.text + draft.tail
        if self._scene.last_passage.startswith(text) and (not draft.over or self._repeats()):
            return
        if not self._unchecked:
            opening = (draft.sentences[0] if draft.sentences else draft.tail)[:MAX_OPENING]
            text = max(opening, self._cleared if text.startswith(self._cleared) else "", key=len)
        # What was shown may have turned out to be reasoning. Then only the final passage can replace it.
        if text != self._shown and text.startswith(self._shown):
            self._emit(text[len(self._shown) :])
            self._shown = text

    def _repeats(self) -> bool:
        return self._draft.text == self._scene.last_passage

    def _awaits_verdict(self, written: bool) -> bool:
        draft = self._draft
        if self._unchecked or draft.text in ("", self._cleared) or self._repeats():
            return False
        due = time.monotonic() >= self._checked_at + RECHECK_SECONDS
        # A verdict on the first sentence alone would free nothing, and the narrator may hold the last slot.
        return written or (due and len(draft.sentences) > 1 and not self._caller.crowded)

    async def _check(self, text: str) -> bool:
        """Says whether the passage may go on."""
        try:
            verdict = await self._caller.ask(
                self._bill, "checker", checker_prompt(self._facts, text), verdict_in
            )
        except NoAnswer as failure:
            self._unchecked = failure.reason
            return True
        if verdict.faithful:
            self._cleared = text
        else:
            log.debug("The checker stopped a passage: %r", verdict.reason)
        return verdict.faithful

    def _passage(self) -> Passage:
        text = self._draft.text
        if not text or self._repeats():
            return Passage("", "failed", self.trouble or (REPEATED if text else NO_STORY))
        if self._unchecked:
            return Passage(text, "unchecked", f"{UNCHECKED} {self._unchecked}")
        return Passage(text, "checked", self.trouble)
