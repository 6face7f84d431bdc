"""Adventure files that come in a request. They are strangers' input, so only the worker reads them."""

import msgspec

from llm_rpg_engine.model.world import World
from llm_rpg_engine.worlds.adventure import AdventureError, Mistake, load_adventure
from llm_rpg_engine.worlds.adventure.survey import survey

from ..faults import Fault
from ..protocol import Checked, Flaw
from .worker import Worker


class Uploads:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def check(self, data: bytes, address: str) -> bytes:
        """A `Checked`, as JSON."""
        return await self._worker.run(address, _check, data)

    async def prove(self, source: str, address: str) -> World:
        proved = await self._worker.run(address, _prove, source.encode())
        if isinstance(proved, World):
            return proved
        first, others = proved[0], len(proved) - 1
        where = f"Line {first.line}: " if first.line else ""
        more = f" There {'are' if others > 1 else 'is'} {others} more." if others else ""
        raise Fault("bad_adventure", f"The adventure has a mistake. {where}{first.message}{more}")


def _check(data: bytes) -> bytes:
    found = survey(data)
    flaws = [_flaw(mistake) for mistake in found.mistakes]
    return msgspec.json.encode(Checked(flaws, found.title, found.rooms, found.win, found.dead_end))


def _prove(data: bytes) -> World | list[Flaw]:
    try:
        return load_adventure(data, "")
    except AdventureError as error:
        return [_flaw(mistake) for mistake in error.mistakes]


def _flaw(mistake: Mistake) -> Flaw:
    return Flaw(mistake.line, mistake.message)
