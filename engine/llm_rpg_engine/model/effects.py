"""What an interaction or an item can do to the game. See `conditions.py` for what a `form` is."""

from typing import ClassVar, Literal

from .fixed import Fixed

Whom = Literal["hero", "it", "foes", "party"]
"""`it` is the creature in question: a command's target, or the bearer of a trait or a status."""

HERO = "hero"
"""In place of a thing, the hero who acted."""


class Change(Fixed, frozen=True, tag_field="do"):
    form: ClassVar[str] = ""


class Lasting(Change, frozen=True):
    """It can bear on whether the game can be won, so the solver follows it."""


class Grant(Lasting, frozen=True, tag="give"):
    form = "give {item}"
    item: str


class Spend(Lasting, frozen=True, tag="spend"):
    form = "spend {item}"
    item: str


class Shift(Lasting, frozen=True, tag="move"):
    form = "move {thing} to {room}"
    thing: str
    room: str


class Unbar(Lasting, frozen=True, tag="open"):
    form = "open {lock}"
    lock: str


class Bar(Lasting, frozen=True, tag="close"):
    """Shuts and locks it. If it has a key, that opens it again."""

    form = "close {lock}"
    lock: str


class Set(Lasting, frozen=True, tag="set"):
    form = "set {flag}"
    flag: str


class Clear(Lasting, frozen=True, tag="clear"):
    form = "clear {flag}"
    flag: str


class End(Lasting, frozen=True, tag="end"):
    form = "end {ending}"
    ending: str


class Calm(Change, frozen=True, tag="calm"):
    form = "calm {monster}"
    monster: str


class Anger(Change, frozen=True, tag="anger"):
    form = "anger {monster}"
    monster: str


class Earn(Change, frozen=True, tag="xp"):
    form = "xp {amount}"
    amount: int


class OnCreature(Change, frozen=True, kw_only=True):
    """Built-in content may add "on it", "on foes" or "on party" to the form."""

    whom: Whom = "hero"


class Hurt(OnCreature, frozen=True, tag="hurt"):
    form = "hurt {amount}"
    amount: int


class Heal(OnCreature, frozen=True, tag="heal"):
    form = "heal {amount}"
    amount: int


class Inflict(OnCreature, frozen=True, tag="inflict"):
    form = "inflict {status}"
    status: str


class Cure(OnCreature, frozen=True, tag="cure"):
    form = "cure {status}"
    status: str


class Feed(Change, frozen=True, tag="feed"):
    """A monster heals by the wound that it has just dealt."""

    form = "feed"


Effect = (
    Grant | Spend | Shift | Unbar | Bar | Set | Clear | End | Calm | Anger | Earn | Hurt | Heal | Inflict
    | Cure | Feed
)  # fmt: skip
