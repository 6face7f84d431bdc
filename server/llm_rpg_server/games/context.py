"""What every game in a process shares."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Coroutine
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..bus.interface import Bus
from ..faults import Fault
from ..gamemaster import GameMaster
from ..limits import Limits
from ..store import Store
from .pace import Pace
from .storage import Storage

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    heartbeat: float = 10
    idle: float = 60
    """How long a game without viewers stays in memory."""
    lease: float = 5
    survey: float = 1.5
    """How often a process that shares the store renews its leases and checks its games against it."""
    resend: float = 1
    """How long to wait for another process's answer before asking again."""
    forward: float = 15
    """How long to keep asking."""
    expiry: float = 10
    """How long the owner has to begin, which leaves it time to finish before the asking stops."""
    presence: float = 0.2


@dataclass
class Context:
    store: Store
    bus: Bus
    gamemaster: GameMaster
    limits: Limits
    alone: bool
    """No other process serves this store."""
    timing: Timing = field(default_factory=Timing)
    process: str = field(default_factory=lambda: secrets.token_hex(6))
    tally: Counter[str] = field(default_factory=Counter)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    @cached_property
    def storage(self) -> Storage:
        return Storage(self.store, self.limits)

    @cached_property
    def pace(self) -> Pace:
        return Pace(self.limits.engine_ms_per_second)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that nobody waits for. Shutting down cancels it."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Fault):
            log.debug("Background work will be tried again: %s", error.message)
        elif error:
            log.error("Background work failed.", exc_info=error)
