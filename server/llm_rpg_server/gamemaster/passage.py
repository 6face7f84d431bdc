"""One passage on its way from the model, through the fact check, to the players."""

from collections.abc import Callable

from .proofreader import Proofreader
from .scene import Scene


class Passage:
    def __init__(self, scene: Scene, emit: Callable[[str], None]) -> None:
        self._proofreader = Proofreader(scene)
        self._emit = emit

    @property
    def fault(self) -> str | None:
        return self._proofreader.fault

    def hear(self, text: str) -> bool:
        """Says whether more is wanted."""
        if shown := self._proofreader.feed(text):
            self._emit(shown)
        return not self._proofreader.stopped

    def finish(self, complete: bool) -> str:
        """Sends what is left, and returns the final passage."""
        last, final = self._proofreader.finish(complete)
        if last:
            self._emit(last)
        return final
