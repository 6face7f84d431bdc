"""The adventures on offer: the built-in ones, and the files in the host's folder."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from llm_rpg_engine.model.world import World
from llm_rpg_engine.worlds.adventure import builtin_adventures, read_folder

from ..faults import Fault

log = logging.getLogger(__name__)


class Adventures:
    """Reads the folder again whenever a file in it has changed, so a host need not restart."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._stamp: list[tuple[str, int, int]] = []
        self._adventures = builtin_adventures()
        self._lock = asyncio.Lock()

    async def all(self) -> dict[str, World]:
        async with self._lock:
            await asyncio.to_thread(self._refresh)
        return self._adventures

    async def named(self, name: str) -> World:
        adventures = await self.all()
        if world := adventures.get(name.strip().lower()):
            return world
        raise Fault("no_adventure", f"There is no adventure {name!r}. There are: {', '.join(adventures)}.")

    def _refresh(self) -> None:
        stamp = []
        for path in sorted(self._folder.glob("*")):
            with suppress(OSError):
                status = path.stat()
                stamp.append((path.name, status.st_mtime_ns, status.st_size))
        if stamp == self._stamp:
            return
        found, problems = read_folder(self._folder) if stamp else ({}, [])
        builtin = builtin_adventures()
        problems += [
            f"{name} is the name of a built-in one; rename the file." for name in found if name in builtin
        ]
        for problem in problems:
            log.warning("An adventure was left out: %s", problem)
        self._stamp = stamp
        self._adventures = builtin | {name: world for name, world in found.items() if name not in builtin}
