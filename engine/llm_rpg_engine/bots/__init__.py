"""Players for tests, benchmarks and balance. A bot sees only the view, and types what a player could."""

from collections.abc import Callable
from functools import partial

from ..model.balance import STUNTS
from .players import Bot, Careful, OneTrick, Reckless, Tactician

BOTS: dict[str, Callable[[], Bot]] = {
    "careful": Careful,
    "reckless": Reckless,
    "tactician": Tactician,
    **{stunt: partial(OneTrick, stunt) for stunt in STUNTS},
}

__all__ = ["BOTS", "Bot", "Careful", "OneTrick", "Reckless", "Tactician"]
