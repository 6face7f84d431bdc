"""Counts what the model costs, per game and per day, and says when a cap is reached."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from typing import Protocol

from msgspec import Struct
from msgspec.structs import astuple

from .settings import Caps
from .telemetry import Telemetry

PATIENCE = 0.15
"""How long a call waits for the ledger before it goes by this process's own count."""
LEDGER_DEADLINE = 10.0

DAY_IS_SPENT = "This server has used up today's allowance for the model. It returns at midnight UTC."
GAME_IS_SPENT = "This game has used up its allowance for the model."


class Ledger(Protocol):
    """The totals that every process shares. Either method may raise."""

    async def charge(
        self, game_id: str, day: str, tokens_in: int, tokens_out: int, micro_usd: int
    ) -> None: ...

    async def spent(self, game_id: str, day: str) -> tuple[tuple[int, int], tuple[int, int]]:
        """The game's tokens and micro-dollars, then the day's."""


class ScratchLedger:
    """Keeps nothing, for calls made outside any server. The caps then go by the process's own count."""

    async def charge(self, game_id: str, day: str, tokens_in: int, tokens_out: int, micro_usd: int) -> None:
        return None

    async def spent(self, game_id: str, day: str) -> tuple[tuple[int, int], tuple[int, int]]:
        return (0, 0), (0, 0)


class Cost(Struct, frozen=True, gc=False):
    tokens_in: int = 0
    tokens_out: int = 0
    micro_usd: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


class Tab(Struct, gc=False):
    """A running total. It never falls, so a late answer from the ledger cannot undo a charge."""

    tokens: int = 0
    micro_usd: int = 0

    def add(self, cost: Cost) -> None:
        self.tokens += cost.tokens_in + cost.tokens_out
        self.micro_usd += cost.micro_usd

    def raise_to(self, tokens: int, micro_usd: int) -> None:
        self.tokens, self.micro_usd = max(self.tokens, tokens), max(self.micro_usd, micro_usd)


def utc_day() -> str:
    return datetime.now(UTC).date().isoformat()


class Budget:
    def __init__(self, caps: Caps, ledger: Ledger, telemetry: Telemetry, today: Callable[[], str]) -> None:
        self._caps = caps
        self._ledger = ledger
        self._telemetry = telemetry
        self._today = today
        self._day = ("", Tab())
        self._games: dict[str, Tab] = {}
        self._unwritten: dict[tuple[str, str], Cost] = {}
        self._ledger_is_slow = False
        self._tasks: set[asyncio.Task[None]] = set()

    def exhausted(self, game_id: str) -> str | None:
        """Why this game may not call the model, by the last known totals."""
        caps, day, game = self._caps, self._day_tab(self._today()), self._games.get(game_id) or Tab()
        for name, cap, spent, reason in (
            ("LLM_RPG_DAILY_USD", caps.day_usd, day.micro_usd / 1e6, DAY_IS_SPENT),
            ("LLM_RPG_DAILY_TOKENS", caps.day_tokens, day.tokens, DAY_IS_SPENT),
            ("LLM_RPG_GAME_USD", caps.game_usd, game.micro_usd / 1e6, GAME_IS_SPENT),
            ("LLM_RPG_GAME_TOKENS", caps.game_tokens, game.tokens, GAME_IS_SPENT),
        ):
            if spent >= cap:
                self._telemetry.warn(
                    name, f"The cap {name}={cap:.10g} is reached, so the built-in narrator speaks. Raise it."
                )
                return reason
        return None

    async def refresh(self, game_id: str) -> None:
        """Learns what other processes have spent. A ledger that was slow last time is not waited for."""
        if min(astuple(self._caps)) == math.inf:
            return
        reading = self._spawn(self._read(game_id, self._games.setdefault(game_id, Tab())))
        if not self._ledger_is_slow:
            await asyncio.wait([reading], timeout=PATIENCE)
            self._ledger_is_slow = not reading.done()

    def charge(self, game_id: str, cost: Cost) -> None:
        """Counts at once. The ledger is written in the background, with any charge that it refused before."""
        day, counters = self._today(), self._telemetry.counters
        self._day_tab(day).add(cost)
        if game_id in self._games:
            self._games[game_id].add(cost)
        counters.tokens_in += cost.tokens_in
        counters.tokens_out += cost.tokens_out
        counters.micro_usd += cost.micro_usd
        self._owe(game_id, day, cost)
        self._spawn(self._write())

    def forget(self, game_id: str) -> None:
        self._games.pop(game_id, None)

    async def aclose(self) -> None:
        self._spawn(self._write())
        _, late = await asyncio.wait(self._tasks, timeout=2.0)
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    def _day_tab(self, day: str) -> Tab:
        if self._day[0] != day:
            self._day = (day, Tab())
        return self._day[1]

    def _owe(self, game_id: str, day: str, cost: Cost) -> None:
        self._unwritten[game_id, day] = self._unwritten.pop((game_id, day), Cost()) + cost

    async def _read(self, game_id: str, game_tab: Tab) -> None:
        day, loop = self._today(), asyncio.get_running_loop()
        day_tab, started = self._day_tab(day), loop.time()
        try:
            async with asyncio.timeout(LEDGER_DEADLINE):
                by_game, by_day = await self._ledger.spent(game_id, day)
        except Exception as error:
            self._complain(error)
            return
        game_tab.raise_to(*by_game)
        day_tab.raise_to(*by_day)
        self._ledger_is_slow = loop.time() - started > PATIENCE

    async def _write(self) -> None:
        while self._unwritten:
            (game_id, day), cost = self._unwritten.popitem()
            try:
                await self._ledger.charge(game_id, day, cost.tokens_in, cost.tokens_out, cost.micro_usd)
            except Exception as error:
                self._owe(game_id, day, cost)
                self._complain(error)
                return

    def _complain(self, error: Exception) -> None:
        self._telemetry.warn(
            "ledger",
            f"The model's spending could not be read or saved ({type(error).__name__}). Check the database. "
            "Until it answers, the caps go by this process's own count.",
        )

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
