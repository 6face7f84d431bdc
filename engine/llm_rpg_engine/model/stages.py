"""The Descent is a chain of small worlds, its stages: floors, and the camps between them.

A game's world is only the stage that the party is in, so no turn pays for the others. Every stage carries all
of them, packed, and so any one is enough to store.
"""

from typing import Literal

from .conditions import Condition
from .fixed import Fixed

Mode = Literal["escape", "descent"]

LATE = "late"
"""The flag that a stage sets when its time has run out."""


class Deed(Fixed, frozen=True, kw_only=True):
    """Something that the party may have done by the time that it leaves a stage."""

    when: tuple[Condition, ...] = ()
    flag: str = ""
    """It is set in every later stage."""
    coins: int = 0
    text: str = ""


class Guest(Fixed, frozen=True):
    """A person, a monster or an item that turns up only if a flag has carried on."""

    flag: str
    thing: str
    place: str
    text: str = ""


class Market(Fixed, frozen=True, kw_only=True):
    """A trader's wares are the items whose place is the trader."""

    trader: str
    asks: dict[str, int]
    bids: dict[str, int]
    """What the trader pays for each item that is worth anything."""


class Race(Fixed, frozen=True, kw_only=True):
    step: str
    """The quest step that stops the clock."""
    calls: dict[int, str]
    """What is heard as each of these rounds begins. From the last of them, the party is late."""


class Stage(Fixed, frozen=True, kw_only=True):
    floor: int
    """From 1. A camp has the number of the floor above it."""
    floors: int
    arrival: str
    """What is told before its first room."""
    onward: dict[str, int] = {}
    """The rooms that stand for the stages below, each with that stage's place in `packed`."""
    deeds: tuple[Deed, ...] = ()
    guests: tuple[Guest, ...] = ()
    market: Market | None = None
    """Only a camp has one."""
    spells: int = 0
    """What is added to all that an ability hurts or heals, which no better weapon improves."""
    race: Race | None = None
    spares: tuple[tuple[str, str], ...] = ()
    """A weapon and an armor for each hero who may join here."""
    path: tuple[int, ...] = ()
    """The stages that led here, and last this one."""
    brought: tuple[str, ...] = ()
    """The items that came with the party. The world has these beside its own."""
    packed: tuple[bytes, ...] = ()
