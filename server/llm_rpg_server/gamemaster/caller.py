"""Makes a call on a game's behalf: within its deadline and the caps, with a retry where one can help."""

import asyncio
import random
from collections.abc import Callable
from typing import TypeVar

from .budget import Bill, Budget
from .lanes import Lanes
from .meter import Meter
from .provider.breaker import FAILURES, Breaker
from .provider.client import Client
from .provider.completion import Completion, Listener
from .provider.failure import Failure, Withheld
from .provider.request import Dialect, Prompt
from .settings import ModelSettings, Role
from .telemetry import Telemetry, log

T = TypeVar("T")

RETRIES = 1
BACKOFF = 0.2
LONGEST_WAIT = 2.0
"""A longer `Retry-After` is served as a pause, with the built-in narrator speaking."""
DIALECT_SECONDS = 3600.0
"""How long a plainer dialect is kept. The refusal that led to it may have been a passing one."""


class Channel:
    """What is known about one role's model. Roles fail apart: a slow theme does not silence the narrator."""

    def __init__(self, settings: ModelSettings, role: Role, clock: Callable[[], float]) -> None:
        self.role = role
        self.models = settings.models[role]
        self.breaker = Breaker(clock)
        self.meter = Meter(settings, role)
        self.lanes = Lanes(settings, role)
        self.refused: set[str] = set()
        """The games that got a bare 403 since the last success."""
        self._clock = clock
        self._fullest = self._learnt = Dialect(settings.openrouter)
        self._learnt_until = 0.0

    @property
    def dialect(self) -> Dialect:
        return self._learnt if self._clock() < self._learnt_until else self._fullest

    def learn(self, dialect: Dialect) -> None:
        if dialect != self._learnt:
            log.info("The %s's model rejected some parameters. From now on: %s", self.role, dialect)
        self._learnt, self._learnt_until = dialect, self._clock() + DIALECT_SECONDS


class Caller:
    def __init__(
        self, settings: ModelSettings, budget: Budget, telemetry: Telemetry, clock: Callable[[], float]
    ) -> None:
        self._settings = settings
        self._budget = budget
        self._telemetry = telemetry
        self._client = Client(settings)
        self._slots = asyncio.Semaphore(settings.max_calls)
        self._channels = {role: Channel(settings, role, clock) for role in settings.models}

    @property
    def crowded(self) -> bool:
        return self._slots.locked()

    def has(self, role: Role) -> bool:
        return role in self._channels

    def obstacle(self, bill: Bill, role: Role) -> str | None:
        """Why no call would be made now, in a player's words."""
        failure = self._channels[role].breaker.open_for
        return self._budget.exhausted(bill) or (failure.reason if failure else None)

    async def ask(self, bill: Bill, role: Role, prompt: Prompt, understand: Callable[[str], T]) -> T:
        """A call whose answer is read by `understand`. Raises `NoAnswer`."""
        answer = (await self.call(bill, role, prompt)).text
        try:
            return understand(answer)
        except Failure as failure:
            # An answer that is not what was asked for is no outage, so calls go on.
            self._telemetry.counters.calls[role, "unusable"] += 1
            self._report(role, failure)
            raise

    async def call(
        self, bill: Bill, role: Role, prompt: Prompt, listener: Listener | None = None
    ) -> Completion:
        """Raises `NoAnswer`, by the role's deadline."""
        channel, counters = self._channels[role], self._telemetry.counters
        deadline = asyncio.get_running_loop().time() + self._settings.deadlines[role]
        probe = False
        try:
            if not self.obstacle(bill, role):
                await self._budget.refresh(bill)
            if reason := self.obstacle(bill, role):
                raise Withheld(reason)
            probe = channel.breaker.begin()
            completion = await self._within(deadline, bill, channel, prompt, listener)
        except Withheld:
            counters.calls[role, "capped" if self._budget.exhausted(bill) else "paused"] += 1
            raise
        except Failure as failure:
            self._blame(bill.game, channel, failure)
            raise
        finally:
            if probe:
                channel.breaker.end_probe()
        counters.calls[role, "ok"] += 1
        channel.refused.clear()
        if channel.breaker.succeeded():
            log.info("The %s's model answers again.", role)
        return completion

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _within(
        self, deadline: float, bill: Bill, channel: Channel, prompt: Prompt, listener: Listener | None
    ) -> Completion:
        seconds = self._settings.deadlines[channel.role]
        # A call that queued for most of its time would be paid for and then abandoned.
        latest = deadline - seconds / 2
        most = channel.meter.most(prompt, channel.dialect.tokens(prompt))
        async with channel.lanes.taking(bill.address, latest), self._budget.promising(bill, most, latest):
            try:
                async with asyncio.timeout_at(latest):
                    await self._slots.acquire()
            except TimeoutError:
                raise Failure("crowded", f"all {self._settings.max_calls} calls were in use") from None
            try:
                async with asyncio.timeout_at(deadline):
                    return await self._persist(deadline, bill, channel, prompt, listener)
            except TimeoutError:
                raise Failure("deadline", f"timed out at the deadline of {seconds:g} s") from None
            finally:
                self._slots.release()

    async def _persist(
        self, deadline: float, bill: Bill, channel: Channel, prompt: Prompt, listener: Listener | None
    ) -> Completion:
        dialect = first_dialect = channel.dialect
        retries = RETRIES
        while True:
            completion = Completion(listener, prompt.max_tokens)
            try:
                await self._attempt(bill, channel, prompt, dialect, completion)
            except Failure as failure:
                if listener and completion.text.strip():
                    raise  # A second attempt would begin the passage again.
                if plainer := dialect.plainer(prompt, failure):
                    dialect = plainer
                    continue
                wait = _wait_after(failure)
                time_left = deadline - asyncio.get_running_loop().time()
                if not (failure.retryable and retries and wait <= min(LONGEST_WAIT, time_left / 2)):
                    raise
                retries -= 1
                if failure.retry_after:
                    self._report(channel.role, failure)
                await asyncio.sleep(wait)
            else:
                # Only a dialect that worked is kept, since a wrong model name also gets a 400 or a 404.
                if dialect is not first_dialect:
                    channel.learn(dialect)
                return completion

    async def _attempt(
        self, bill: Bill, channel: Channel, prompt: Prompt, dialect: Dialect, completion: Completion
    ) -> None:
        cancelled = False
        try:
            await self._client.complete(dialect.body(prompt, channel.models, bill.game), completion)
        except asyncio.CancelledError:
            cancelled = True
            raise
        finally:
            if cancelled or completion.accepted:
                self._budget.charge(bill, channel.meter.cost(prompt, dialect.tokens(prompt), completion))

    def _report(self, role: Role, failure: Failure) -> None:
        settings = self._settings
        self._telemetry.warn(
            f"{role} {failure.cause} {failure.status}",
            f"The {role}'s model ({settings.models[role][0]}) failed: {failure.summary(settings)}. "
            f"Fix: {failure.fix(settings, role)}",
        )

    def _blame(self, game_id: str, channel: Channel, failure: Failure) -> None:
        self._telemetry.counters.calls[channel.role, failure.cause] += 1
        self._report(channel.role, failure)
        if failure.retry_after and failure.retryable:
            for other in self._channels.values():
                if other.models == channel.models:
                    other.breaker.hold(failure.retry_after, failure)
        # One player can cause these, and must not switch the model off for everyone else.
        if failure.cause in ("moderated", "too_long", "crowded", "hogging", "rationed"):
            return
        if failure.cause == "forbidden" and len(channel.refused) < FAILURES:
            if game_id in channel.refused:
                return
            channel.refused.add(game_id)
        if pause := channel.breaker.failed(failure):
            self._telemetry.warn(
                f"{channel.role} paused",
                f"The {channel.role}'s model keeps failing, so it is not called for {pause:g} s.",
            )


def _wait_after(failure: Failure) -> float:
    if failure.retry_after is not None:
        return failure.retry_after
    # A stale pooled connection is mended by a new one, with no wait.
    return 0.0 if failure.cause == "unreachable" else BACKOFF * random.uniform(0.5, 1.5)
