"""Counts what the model costs, per game, per day and per stranger, and says when a cap is reached."""

import asyncio
import hashlib
import math
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Protocol

from msgspec import Struct
from msgspec.structs import astuple

from .provider.failure import Failure, Withheld
from .settings import Caps
from .telemetry import Telemetry

PATIENCE = 0.15
"""How long a call waits for the ledger before it goes by this process's own count."""
LEDGER_DEADLINE = 10.0

DAY_IS_SPENT = "This server has used up today's allowance for the model. It returns at midnight UTC."
GAME_IS_SPENT = "This game has used up its allowance for the model."
SHARE_IS_SPENT = "This player's address has had its share of the model for today. It returns at midnight UTC."


class Bill(Struct, frozen=True, gc=False):
    """Whom a call is charged to, besides the day."""

    game: str = ""
    address: str = ""
    """Of the stranger who caused it. The host's own play has none."""


class Ledger(Protocol):
    """The totals that every process shares. Any method may raise."""

    async def charge(
        self, accounts: Sequence[str], tokens_in: int, tokens_out: int, micro_usd: int
    ) -> None: ...

    async def spent(self, accounts: Sequence[str]) -> dict[str, tuple[int, int]]:
        """The tokens and micro-dollars of those that have been charged."""

    async def forget_addresses(self, today: str) -> None:
        """Deletes the addresses' accounts of earlier days."""


class ScratchLedger:
    """Keeps nothing, for calls made outside any server. The caps then go by the process's own count."""

    async def charge(self, accounts: Sequence[str], tokens_in: int, tokens_out: int, micro_usd: int) -> None:
        return None

    async def spent(self, accounts: Sequence[str]) -> dict[str, tuple[int, int]]:
        return {}

    async def forget_addresses(self, today: str) -> None:
        return None


class Cost(Struct, frozen=True, gc=False):
    tokens_in: int = 0
    tokens_out: int = 0
    micro_usd: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


class Tab(Struct, gc=False):
    """One account's running total."""

    tokens: int = 0
    micro_usd: int = 0

    def add(self, cost: Cost, times: int = 1) -> None:
        self.tokens += (cost.tokens_in + cost.tokens_out) * times
        self.micro_usd += cost.micro_usd * times

    def raise_to(self, tokens: int, micro_usd: int) -> None:
        """It never falls, so a late answer from the ledger cannot undo a charge."""
        self.tokens, self.micro_usd = max(self.tokens, tokens), max(self.micro_usd, micro_usd)


class Allowance(Struct, frozen=True, gc=False):
    dollars: float
    tokens: float
    variables: tuple[str, str]
    """What sets each of the two."""
    reason: str

    def reached(self, *tabs: Tab | None) -> str | None:
        """The variable of a cap that these tabs add up to."""
        if sum(tab.micro_usd for tab in tabs if tab) / 1e6 >= self.dollars:
            return self.variables[0]
        return self.variables[1] if sum(tab.tokens for tab in tabs if tab) >= self.tokens else None


def utc_day() -> str:
    return datetime.now(UTC).date().isoformat()


class Budget:
    def __init__(self, caps: Caps, ledger: Ledger, telemetry: Telemetry, today: Callable[[], str]) -> None:
        self._ledger, self._telemetry, self._today = ledger, telemetry, today
        self._daily = Allowance(
            caps.day_usd, caps.day_tokens, ("LLM_RPG_DAILY_USD", "LLM_RPG_DAILY_TOKENS"), DAY_IS_SPENT
        )
        self._per_game = Allowance(
            caps.game_usd, caps.game_tokens, ("LLM_RPG_GAME_USD", "LLM_RPG_GAME_TOKENS"), GAME_IS_SPENT
        )
        self._share = Allowance(
            caps.day_usd * caps.share,
            caps.day_tokens * caps.share,
            ("LLM_RPG_ADDRESS_SHARE",) * 2,
            SHARE_IS_SPENT,
        )
        self._capped = min(caps.day_usd, caps.day_tokens, caps.game_usd, caps.game_tokens) < math.inf
        self._day = self._tidied = ""
        self._tabs: dict[str, Tab] = {}
        self._promised: dict[str, Tab] = {}
        """The most that the calls in flight can cost."""
        self._settled = asyncio.Event()
        self._unwritten: dict[tuple[str, ...], Cost] = {}
        self._ledger_is_slow = False
        self._tasks: set[asyncio.Task[None]] = set()

    def exhausted(self, bill: Bill) -> str | None:
        """Why this bill can bear no call, by the last known totals."""
        for account, allowance in self._accounts(bill).items():
            if name := allowance.reached(self._tabs.get(account)):
                mine = " If this is your own play, list its address in LLM_RPG_OWN_ADDRESSES."
                who = f" for {bill.address}.{mine}" if allowance is self._share else "."
                self._telemetry.warn(
                    name, f"The cap in {name} is spent, so the built-in narrator speaks{who}"
                )
                return allowance.reason
        return None

    async def refresh(self, bill: Bill, *, patient: bool = False) -> None:
        """Learns what other processes have spent. A ledger that was slow last time is not waited for."""
        if not self._capped:
            return
        reading = self._spawn(
            self._read({name: self._tabs.setdefault(name, Tab()) for name in self._accounts(bill)})
        )
        if not self._ledger_is_slow:
            await asyncio.wait([reading], timeout=None if patient else PATIENCE)
            self._ledger_is_slow = not reading.done()

    @asynccontextmanager
    async def promising(self, bill: Bill, most: Cost, until: float) -> AsyncIterator[None]:
        """Holds a call's greatest cost against the caps, so that calls near a cap go one at a time."""
        accounts = self._accounts(bill)
        try:
            async with asyncio.timeout_at(until):
                while not (reason := self.exhausted(bill)) and any(
                    allowance.reached(self._tabs.get(name), self._promised.get(name))
                    for name, allowance in accounts.items()
                ):
                    await self._settled.wait()
        except TimeoutError:
            raise Failure("rationed", "the calls in flight may spend all that is left of a cap") from None
        if reason:
            raise Withheld(reason)
        for name in accounts:
            self._promised.setdefault(name, Tab()).add(most)
        try:
            yield
        finally:
            for name in accounts:
                self._promised[name].add(most, -1)
                if not self._promised[name].tokens:
                    del self._promised[name]
            self._settled.set()
            self._settled = asyncio.Event()

    def charge(self, bill: Bill, cost: Cost) -> None:
        """Counts at once. The ledger is written in the background, with any charge that it refused before."""
        accounts, counters = tuple(self._accounts(bill)), self._telemetry.counters
        for name in accounts:
            if name in self._tabs:
                self._tabs[name].add(cost)
        counters.tokens_in += cost.tokens_in
        counters.tokens_out += cost.tokens_out
        counters.micro_usd += cost.micro_usd
        self._owe(accounts, cost)
        self._spawn(self._write())

    def forget(self, game_id: str) -> None:
        self._tabs.pop(f"game:{game_id}", None)

    async def aclose(self) -> None:
        self._spawn(self._write())
        _, late = await asyncio.wait(self._tasks, timeout=2.0)
        for task in late:
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    def _accounts(self, bill: Bill) -> dict[str, Allowance]:
        if (day := self._today()) != self._day:
            self._day = day
            self._tabs = {name: tab for name, tab in self._tabs.items() if name.startswith("game:")}
            self._tabs[f"day:{day}"] = Tab()
        accounts = {f"day:{day}": self._daily}
        if bill.game:
            accounts[f"game:{bill.game}"] = self._per_game
        if bill.address:
            digest = hashlib.sha256(f"{day} {bill.address}".encode()).hexdigest()[:16]
            accounts[f"address:{day}:{digest}"] = self._share
        return accounts

    def _owe(self, accounts: tuple[str, ...], cost: Cost) -> None:
        self._unwritten[accounts] = self._unwritten.pop(accounts, Cost()) + cost

    async def _read(self, tabs: dict[str, Tab]) -> None:
        loop = asyncio.get_running_loop()
        started = loop.time()
        try:
            async with asyncio.timeout(LEDGER_DEADLINE):
                totals = await self._ledger.spent(list(tabs))
        except Exception as error:
            self._complain(error)
            return
        for name, total in totals.items():
            tabs[name].raise_to(*total)
        self._ledger_is_slow = loop.time() - started > PATIENCE

    async def _write(self) -> None:
        while self._unwritten:
            accounts, cost = self._unwritten.popitem()
            try:
                if self._tidied != self._day:
                    self._tidied = self._day
                    await self._ledger.forget_addresses(self._day)
                await self._ledger.charge(accounts, cost.tokens_in, cost.tokens_out, cost.micro_usd)
            except Exception as error:
                self._owe(accounts, cost)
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
