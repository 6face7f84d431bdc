"""What follows from a world alone is worked out once, and kept for as long as that world is."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from .world import World

T = TypeVar("T")


def per_world(derive: Callable[[World, str], T]) -> Callable[[World, str], T]:
    """For a function of a world and an id. It is given no state, so nothing in play can make it stale."""

    @wraps(derive)
    def recall(world: World, key: str) -> T:
        try:
            known: T = world.derived[derive][key]
        except KeyError:
            known = world.derived.setdefault(derive, {})[key] = derive(world, key)
        return known

    return recall
