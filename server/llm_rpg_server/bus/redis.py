"""Redis pub/sub, through one pipelining publisher and one subscriber for the whole process."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub
from redis.exceptions import NoPermissionError, RedisError, ResponseError

from ..faults import SetupError, without_secrets
from .interface import Listener
from .local import LocalBus

log = logging.getLogger(__name__)

_FAILURES = (RedisError, OSError)
_PREFIX = "llm-rpg:"
_PATIENCE = 3.0
_MOST_UNSENT = 20_000
_RIGHTS = f"~{_PREFIX}* &{_PREFIX}* +ping +subscribe +unsubscribe +publish +multi +exec +set +incrby +pttl"


class RedisBus:
    def __init__(self, redis: Redis, place: str) -> None:
        self._redis, self._place = redis, place
        self._listeners: dict[bytes, Listener] = {}
        self._confirmations: dict[bytes, asyncio.Event] = {}
        self._changed: set[bytes] = set()
        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=_MOST_UNSENT)
        self._has_changed, self._has_unsent, self._listening = (asyncio.Event() for _ in range(3))
        self._quiet_until = 0.0
        # While Redis is away, limits still hold in each process.
        self._fallback = LocalBus()
        self._tasks = [asyncio.create_task(self._keep_listening()), asyncio.create_task(self._keep_sending())]

    @classmethod
    async def open(cls, url: str) -> Self:
        place = without_secrets(url)
        try:
            pool = BlockingConnectionPool.from_url(url, max_connections=16, socket_connect_timeout=_PATIENCE)
        except ValueError:
            raise SetupError(f"--redis takes an address like redis://localhost:6379, not {place}.") from None
        redis = Redis.from_pool(pool)
        try:
            async with asyncio.timeout(2 * _PATIENCE):
                await _rehearse(redis)
        except _FAILURES as error:
            await redis.aclose()
            if isinstance(error, ResponseError):
                raise SetupError(_refusal(place, error)) from None
            raise SetupError(f"Cannot reach Redis at {place}: {str(error) or 'no answer'}") from None
        bus = cls(redis, place)
        with suppress(TimeoutError):
            await asyncio.wait_for(bus._listening.wait(), _PATIENCE)
        return bus

    @property
    def connected(self) -> bool:
        return self._listening.is_set()

    async def subscribe(self, channel: str, listener: Listener) -> None:
        name = (_PREFIX + channel).encode()
        self._listeners[name] = listener
        confirmed = self._confirmations[name] = asyncio.Event()
        self._change(name)
        try:
            if self.connected:
                with suppress(TimeoutError):
                    await asyncio.wait_for(confirmed.wait(), 1)
        finally:
            self._confirmations.pop(name, None)

    def unsubscribe(self, channel: str) -> None:
        name = (_PREFIX + channel).encode()
        self._listeners.pop(name, None)
        self._change(name)

    def publish(self, channel: str, message: bytes) -> None:
        self._unsent.append((_PREFIX + channel, message))
        self._has_unsent.set()

    async def count(self, key: str, seconds: int, by: int = 1) -> int:
        if self.connected:
            with self._surviving():
                async with asyncio.timeout(1):
                    return await _count(self._redis, _PREFIX + key, seconds, by)
        return await self._fallback.count(key, seconds, by)

    async def seconds_left(self, key: str) -> float:
        if self.connected:
            with self._surviving():
                async with asyncio.timeout(1):
                    return max(0.0, int(await self._redis.pttl(_PREFIX + key)) / 1000)
        return await self._fallback.seconds_left(key)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks, timeout=_PATIENCE)
        await self._send()
        await self._redis.aclose()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """The subscriber reports an outage. A refusal would go unseen."""
        try:
            yield
        except _FAILURES as error:
            self._report_if_refused(error)

    def _report_if_refused(self, error: BaseException) -> None:
        if isinstance(error, ResponseError) and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            log.error("%s", _refusal(self._place, error))

    def _change(self, name: bytes) -> None:
        self._changed.add(name)
        self._has_changed.set()

    async def _keep_sending(self) -> None:
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            await self._send()

    async def _send(self) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        while self._unsent:
            pipeline.publish(*self._unsent.popleft())
        # Whoever needed these messages repairs the gap from the store.
        with self._surviving():
            async with asyncio.timeout(_PATIENCE):
                await pipeline.execute()

    async def _keep_listening(self) -> None:
        lost = False
        while True:
            try:
                async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as group:
                    self._changed.clear()
                    async with asyncio.timeout(_PATIENCE):
                        await pubsub.subscribe(_PREFIX, *self._listeners)
                        await self._hear(pubsub)  # A refusal only comes as the answer.
                    self._listening.set()
                    if lost:
                        log.info("Redis at %s is back.", self._place)
                    lost = False
                    group.create_task(self._keep_subscribed(pubsub))
                    await self._listen(pubsub)
            except* _FAILURES as errors:
                if not lost:
                    log.error("Lost Redis at %s (%r); retrying.", self._place, errors.exceptions[0])
                lost = True
                self._report_if_refused(errors.exceptions[0])
            self._listening.clear()
            await asyncio.sleep(0.25)

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        while True:
            await self._has_changed.wait()
            self._has_changed.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._listeners.keys()
            if wanted:
                await pubsub.subscribe(*wanted)
            if changed - wanted:
                await pubsub.unsubscribe(*(changed - wanted))

    async def _listen(self, pubsub: PubSub) -> None:
        pinged = False
        while True:
            heard = await self._hear(pubsub)
            if not heard:
                if pinged:
                    raise TimeoutError("no answer to a ping")
                await pubsub.ping()
            pinged = not heard

    async def _hear(self, pubsub: PubSub) -> bool:
        """Handle the next message. False if none came in time."""
        message = await pubsub.get_message(timeout=_PATIENCE)
        if message is None:
            return False
        if message["type"] == "subscribe" and message["channel"] in self._confirmations:
            self._confirmations[message["channel"]].set()
        elif message["type"] == "message" and (listener := self._listeners.get(message["channel"])):
            try:
                listener(message["data"])
            except Exception:
                log.exception("A message from Redis could not be handled.")
        return True


async def _count(redis: Redis, key: str, seconds: int, by: int) -> int:
    async with redis.pipeline() as pipeline:
        pipeline.set(key, 0, ex=seconds, nx=True)
        pipeline.incr(key, by)
        return int((await pipeline.execute())[1])


async def _rehearse(redis: Redis) -> None:
    """Do once all that the bus will do, since a user may be allowed to connect and nothing more."""
    name = _PREFIX + secrets.token_hex(8)
    await redis.ping()
    await redis.publish(name, b"")
    await redis.set(name, 0, ex=1)  # Within a transaction, a refusal would lose its cause.
    await _count(redis, name, 1, 1)
    await redis.pttl(name)
    async with redis.pubsub() as pubsub:
        await pubsub.subscribe(_PREFIX, name)
        await pubsub.unsubscribe(name)
        for _ in range(3):
            await pubsub.get_message(timeout=_PATIENCE)


def _refusal(place: str, error: ResponseError) -> str:
    advice = f" Give its user these rights: {_RIGHTS}" if isinstance(error, NoPermissionError) else ""
    return f"Redis at {place} refuses the game: {str(error).rstrip('.')}.{advice}"
