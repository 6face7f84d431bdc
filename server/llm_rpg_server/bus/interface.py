"""What a bus offers."""

from collections.abc import Callable
from typing import Protocol

Listener = Callable[[bytes], None]


class Bus(Protocol):
    @property
    def connected(self) -> bool: ...

    async def subscribe(self, channel: str, listener: Listener) -> None:
        """Hear a channel, this process's own messages included. A channel has one listener in a process."""

    def unsubscribe(self, channel: str) -> None: ...

    def publish(self, channel: str, message: bytes) -> None:
        """Never waits. The messages that arrive, arrive in the order sent."""

    async def count(self, key: str, seconds: int, by: int = 1) -> int:
        """Add to a tally that starts afresh `seconds` after its first, and return it."""

    async def seconds_left(self, key: str) -> float:
        """How long until a tally starts afresh."""

    async def close(self) -> None: ...
