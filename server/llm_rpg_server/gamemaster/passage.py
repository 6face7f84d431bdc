"""One passage on its way from the model to the players: checked, and sent in batches."""

import asyncio
from collections.abc import Callable

from .proofreader import Proofreader
from .scene import Scene

BATCH_SECONDS = 0.05


class Passage:
    """The first words go out at once. After that, a token only joins a list until the next batch is due."""

    def __init__(self, scene: Scene, emit: Callable[[str], None]) -> None:
        self._proofreader = Proofreader(scene)
        self._emit = emit
        self._heard: list[str] = []
        self._timer: asyncio.TimerHandle | None = None
        self._begun = False
        self.unwanted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Done once the rest of the stream is of no use. It carries any error from a batch."""

    @property
    def fault(self) -> str | None:
        return self._proofreader.fault

    def hear(self, text: str) -> bool:
        """Says whether more is wanted."""
        self._heard.append(text)
        if not self._begun:
            self._send_batch()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(BATCH_SECONDS, self._send_batch)
        return not self.unwanted.done()

    def finish(self, complete: bool) -> str:
        """Sends what is left, and returns the final passage."""
        self.close()
        if self.unwanted.done():
            self.unwanted.result()
        shown = self._proofread()
        last, final = self._proofreader.finish(complete)
        if shown or last:
            self._emit(shown + last)
        return final

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _proofread(self) -> str:
        heard, self._heard = self._heard, []
        return self._proofreader.feed("".join(heard)) if heard and not self._proofreader.stopped else ""

    def _send_batch(self) -> None:
        self._timer = None
        if self.unwanted.done():
            return
        try:
            if shown := self._proofread():
                self._begun = True
                self._emit(shown)
        except Exception as error:
            self.unwanted.set_exception(error)
        else:
            if self._proofreader.stopped:
                self.unwanted.set_result(None)
