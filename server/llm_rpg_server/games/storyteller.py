"""Streams one game's passages, one at a time, beside the play."""

import asyncio
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from ..faults import Fault
from ..gamemaster.scene import Scene
from .context import Context
from .messages import Finished, Story, Told, Voiced

_REMEMBERED = 3


class Storyteller:
    def __init__(self, context: Context, game_id: str, epoch: int, publish: Callable[[Story], None]) -> None:
        self._context, self._game_id, self._epoch, self._publish = context, game_id, epoch, publish
        self._story: deque[str] = deque(maxlen=_REMEMBERED)
        self._next: tuple[int, Scene] | None = None
        self._telling: asyncio.Task[None] | None = None

    def tell(self, seq: int, scene: Scene) -> None:
        """When play outruns the narrator, only the newest scene waits. The rest keep their plain account."""
        if self._next:
            self._context.tally["passages_skipped"] += 1
            self._context.spawn(self._finish(self._next[0], ""))
        self._next = seq, scene
        self._telling = self._telling or self._context.spawn(self._tell_all())

    def forget(self) -> None:
        """The recent story has been undone."""
        self._story.clear()

    def stop(self) -> None:
        """Leave the unfinished passages to the next owner."""
        if self._telling:
            self._telling.cancel()

    async def _tell_all(self) -> None:
        try:
            while self._next:
                (seq, scene), self._next = self._next, None
                passage = ""
                try:
                    passage = await self._narrate(seq, scene)
                finally:
                    self._context.spawn(self._finish(seq, passage))
                self._story.append(passage or scene.account)
                self._publish(Voiced(self._context.gamemaster.voice(self._game_id)))
        finally:
            self._telling = None

    async def _narrate(self, seq: int, scene: Scene) -> str:
        offset = 0

        def emit(text: str) -> None:
            nonlocal offset
            self._publish(Told(seq, offset, text))
            offset += len(text)

        return await self._context.gamemaster.narrate(
            self._game_id, replace(scene, story=tuple(self._story)), emit
        )

    async def _finish(self, seq: int, passage: str) -> None:
        while True:
            try:
                if await self._context.store.journal.finish(self._game_id, self._epoch, seq, passage):
                    self._publish(Finished(seq, passage))
                return
            except Fault:
                # What cannot be saved is not shown, and nobody is kept waiting while the row is mended.
                passage = ""
                self._publish(Finished(seq, passage))
                await asyncio.sleep(1)
