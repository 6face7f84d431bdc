"""Players for tests, benchmarks and balance. A bot sees only the view, and types what a player could."""

from collections.abc import Callable
from functools import partial

from ..content.kinds import CLASSES
from ..model.balance import STUNTS
from .players import Bot, Careful, OneTrick, Reckless, Tactician
from .veteran import Favoured, Veteran

ABILITIES = {it.name.lower(): key for key, calling in CLASSES.items() for it in calling.abilities}
"""The class that starts with each."""

BOTS: dict[str, Callable[[], Bot]] = {
    "careful": Careful,
    "reckless": Reckless,
    "tactician": Tactician,
    **{stunt: partial(OneTrick, stunt) for stunt in STUNTS},
    "veteran": Veteran,
    "merciful": partial(Veteran, merciful=True),
    "favoured": Favoured,
    **{
        knack: partial(Veteran, frozenset({knack}))
        for knack in ("props", "talk", "sneak", "rest", "missiles")
    },
    **{name.replace(" ", "-"): partial(Veteran, frozenset({f"use {name}"})) for name in ABILITIES},
}


def class_of(bot: str) -> str:
    """The class that a bot plays unless it is told which: none, one, or `any` for each in turn."""
    if isinstance(BOTS[bot](), Veteran):
        return ABILITIES.get(bot.replace("-", " "), "any")
    return ""


__all__ = ["BOTS", "Bot", "Careful", "OneTrick", "Reckless", "Tactician", "Veteran", "class_of"]
