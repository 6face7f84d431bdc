"""Streams one game's passages, one at a time, beside the play."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from ..faults import Fault
from ..gamemaster import Bill, Scene
from ..protocol import Passage
from .context import Context
from .messages import Finished, Story, Told, Voiced
from .recollection import past_of, reach_of, reminded

OUTRUN = Passage("", "skipped", "Play moved on before the narrator came to this turn.")
INTERRUPTED = Passage("", "failed", "The server stopped before the narrator had finished.")
UNSAVED = Passage("", "failed", "The narrator's words could not be saved.")


class Storyteller:
    def __init__(self, context: Context, game_id: str, epoch: int, publish: Callable[[Story], None]) -> None:
        self._context, self._game_id, self._epoch, self._publish = context, game_id, epoch, publish
        self._last_passage = ""
        self._next: tuple[int, Scene, Bill] | None = None
        self._telling: asyncio.Task[None] | None = None

    def tell(self, seq: int, scene: Scene, bill: Bill) -> None:
        """When play outruns the narrator, only the newest scene waits. The rest keep their plain account."""
        if self._next:
            self._context.tally["passages_skipped"] += 1
            self._context.spawn(self._finish(self._next[0], OUTRUN))
        self._next = seq, scene, bill
        self._telling = self._telling or self._context.spawn(self._tell_all())

    def forget(self) -> None:
        """The last turn has been undone, and may be told again in the same words."""
        self._last_passage = ""

    def stop(self) -> None:
        """Leave the unfinished passages to the next owner."""
        if self._telling:
            self._telling.cancel()

    async def _tell_all(self) -> None:
        try:
            while self._next:
                (seq, scene, bill), self._next = self._next, None
                passage = INTERRUPTED
                try:
                    passage = await self._narrate(seq, scene, bill)
                finally:
                    self._context.spawn(self._finish(seq, passage))
                self._last_passage = passage.text or self._last_passage
                self._publish(Voiced(self._context.gamemaster.voice(bill)))
        finally:
            self._telling = None

    async def _narrate(self, seq: int, scene: Scene, bill: Bill) -> Passage:
        offset = 0

        def emit(text: str) -> None:
            nonlocal offset
            self._publish(Told(seq, offset, text))
            offset += len(text)

        past = await past_of(self._context.store.journal, self._game_id, seq - 1, reach_of(scene))
        scene = replace(reminded(scene, past), last_passage=self._last_passage)
        return await self._context.gamemaster.narrate(bill, scene, emit)

    async def _finish(self, seq: int, passage: Passage) -> None:
        while True:
            try:
                if await self._context.store.journal.finish(self._game_id, self._epoch, seq, passage):
                    self._publish(Finished(seq, passage))
                return
            except Fault:
                # What cannot be saved is not shown, and nobody is kept waiting while the row is mended.
                passage = UNSAVED
                self._publish(Finished(seq, passage))
                await asyncio.sleep(1)
