"""How processes talk to each other. A bus may lose any message; the store is what is true."""

from .interface import Bus
from .local import LocalBus


async def open_bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return LocalBus()
    from .redis import RedisBus  # A lone process need not pay for loading redis-py.

    return await RedisBus.open(redis_url)
