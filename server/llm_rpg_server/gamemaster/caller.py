"""Makes a call on a game's behalf: within its deadline and the caps, with a retry where one can help."""

import asyncio
import random
from collections.abc import Callable

from .budget import Budget
from .meter import Meter
from .provider.breaker import FAILURES, Breaker
from .provider.client import Client
from .provider.completion import Completion, Listener
from .provider.failure import Failure
from .provider.request import Dialect, Prompt
from .settings import ModelSettings, Role
from .telemetry import Telemetry, log

RETRIES = 1
BACKOFF = 0.2
LONGEST_WAIT = 2.0
"""A longer `Retry-After` is served as a pause, with the built-in narrator speaking."""


class Withheld(Exception):
    """No call was made: a cap is reached, or the model is resting after failures."""


class Channel:
    """What is known about one role's model. Roles fail apart: a slow theme does not silence the narrator."""

    def __init__(self, settings: ModelSettings, role: Role, clock: Callable[[], float]) -> None:
        self.role = role
        self.models = settings.models[role]
        self.dialect = Dialect(settings.openrouter)
        self.breaker = Breaker(clock)
        self.meter = Meter(settings)
        self.refused: set[str] = set()
        """The games that got a bare 403 since the last success."""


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

    def obstacle(self, game_id: str, role: Role) -> str | None:
        """Why no call would be made now, in a player's words."""
        failure = self._channels[role].breaker.open_for
        return self._budget.exhausted(game_id) or (failure.reason if failure else None)

    async def call(
        self, game_id: str, role: Role, prompt: Prompt, listener: Listener | None = None
    ) -> Completion:
        """Raises `Withheld` or `Failure`, by the role's deadline."""
        channel, counters = self._channels[role], self._telemetry.counters
        deadline = asyncio.get_running_loop().time() + self._settings.deadlines[role]
        if not self.obstacle(game_id, role):
            await self._budget.refresh(game_id)
        self._expect_no_obstacle(game_id, channel)
        probe = channel.breaker.begin()
        try:
            completion = await self._within(deadline, game_id, channel, prompt, listener)
        except Failure as failure:
            self._blame(game_id, channel, failure)
            raise
        finally:
            if probe:
                channel.breaker.end_probe()
        counters.calls[role, "ok"] += 1
        channel.refused.clear()
        if channel.breaker.succeeded():
            log.info("The %s's model answers again.", role)
        return completion

    def report(self, role: Role, failure: Failure) -> None:
        settings = self._settings
        self._telemetry.warn(
            f"{role} {failure.cause} {failure.status}",
            f"The {role}'s model ({settings.models[role][0]}) failed: {failure.summary(settings)}. "
            f"Fix: {failure.fix(settings, role)}",
        )

    async def aclose(self) -> None:
        await self._client.aclose()

    def _expect_no_obstacle(self, game_id: str, channel: Channel) -> None:
        if reason := self.obstacle(game_id, channel.role):
            self._telemetry.counters.calls[
                channel.role, "paused" if channel.breaker.open_for else "capped"
            ] += 1
            raise Withheld(reason)

    async def _within(
        self, deadline: float, game_id: str, channel: Channel, prompt: Prompt, listener: Listener | None
    ) -> Completion:
        counters = self._telemetry.counters
        seconds = self._settings.deadlines[channel.role]
        try:
            # A call that queued for most of its time would be paid for and then abandoned.
            async with asyncio.timeout(seconds / 2):
                await self._slots.acquire()
        except TimeoutError:
            raise Failure("crowded", f"all {self._settings.max_calls} calls were in use") from None
        try:
            if reason := self._budget.exhausted(game_id):
                counters.calls[channel.role, "capped"] += 1
                raise Withheld(reason)
            async with asyncio.timeout_at(deadline):
                return await self._persist(deadline, game_id, channel, prompt, listener)
        except TimeoutError:
            raise Failure("deadline", f"timed out at the deadline of {seconds:g} s") from None
        finally:
            self._slots.release()

    async def _persist(
        self, deadline: float, game_id: str, channel: Channel, prompt: Prompt, listener: Listener | None
    ) -> Completion:
        dialect = first_dialect = channel.dialect
        retries = RETRIES
        while True:
            completion = Completion(listener)
            try:
                await self._attempt(game_id, channel, prompt, dialect, completion)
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
                    self.report(channel.role, failure)
                await asyncio.sleep(wait)
            else:
                # Only a dialect that worked is kept, since a wrong model name also gets a 400 or a 404.
                if dialect is not first_dialect and dialect != channel.dialect:
                    log.info(
                        "The %s's model rejected some parameters. From now on: %s", channel.role, dialect
                    )
                    channel.dialect = dialect
                return completion

    async def _attempt(
        self, game_id: str, channel: Channel, prompt: Prompt, dialect: Dialect, completion: Completion
    ) -> None:
        cancelled = False
        try:
            await self._client.complete(dialect.body(prompt, channel.models, game_id), completion)
        except asyncio.CancelledError:
            cancelled = True
            raise
        finally:
            if cancelled or completion.accepted:
                cost = channel.meter.cost(prompt, completion, abandoned=cancelled or not completion.wanted)
                self._budget.charge(game_id, cost)

    def _blame(self, game_id: str, channel: Channel, failure: Failure) -> None:
        self._telemetry.counters.calls[channel.role, failure.cause] += 1
        self.report(channel.role, failure)
        if failure.retry_after and failure.retryable:
            for other in self._channels.values():
                if other.models == channel.models:
                    other.breaker.hold(failure.retry_after, failure)
        # A player's own words can draw a refusal, and must not switch the model off for everyone else.
        if failure.cause in ("moderated", "crowded"):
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
