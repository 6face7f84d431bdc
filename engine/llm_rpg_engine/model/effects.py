"""What an interaction or an item can do to the game. See `conditions.py` for what a `form` is."""

from typing import ClassVar, Literal

from .fixed import Fixed

Whom = Literal["hero", "it", "foes", "foe", "allies", "ally", "party"]
"""`it` is the creature in question: a command's target, or the bearer of a trait or a status.

`foe` is the hostile with most hit points. `allies` are those besides `it`, and `ally` the worst hurt.
"""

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
    """Built-in content may add "on it", "on foes" and so on to the form."""

    whom: Whom = "hero"


class Hurt(OnCreature, frozen=True, tag="hurt"):
    """Built-in content may add "by fire" or any other word, to which a creature may be weak or proof."""

    form = "hurt {amount}"
    amount: int
    element: str = ""


class Heal(OnCreature, frozen=True, tag="heal"):
    form = "heal {amount}"
    amount: int


class Inflict(OnCreature, frozen=True, tag="inflict"):
    form = "inflict {status}"
    status: str


class Cure(OnCreature, frozen=True, tag="cure"):
    form = "cure {status}"
    status: str


class Cleanse(OnCreature, frozen=True, tag="cleanse"):
    """Cures every harmful status."""

    form = "cleanse"


class Strike(OnCreature, frozen=True, tag="strike"):
    """A rolled blow, at this percentage of the usual: the hero's at a monster, or `it`'s at the hero."""

    form = "strike {amount}"
    amount: int


class Subdue(OnCreature, frozen=True, tag="yield"):
    form = "yield"


class Rout(OnCreature, frozen=True, tag="rout"):
    form = "rout"


class Pilfer(OnCreature, frozen=True, tag="pilfer"):
    """The hero takes what a monster carries, or picks the lock of a chest of mere loot."""

    form = "pilfer"


class Tactic(Change, frozen=True):
    """Something that the monster in question does."""


class Feed(Tactic, frozen=True, tag="feed"):
    """It heals by the wound that it has just dealt."""

    form = "feed"


class Steal(Tactic, frozen=True, tag="steal"):
    form = "steal"


class Bolt(Tactic, frozen=True, tag="run"):
    form = "run"


class Call(Tactic, frozen=True, tag="call"):
    form = "call"


class Raise(Tactic, frozen=True, tag="raise"):
    form = "raise"


class Refresh(Change, frozen=True, tag="refresh"):
    form = "refresh"


class Reveal(Change, frozen=True, tag="reveal"):
    """Tells what a prisoner would."""

    form = "reveal"


class Scout(Change, frozen=True, tag="scout"):
    form = "scout"


class Secure(Change, frozen=True, tag="secure"):
    """No monster comes into this room any more."""

    form = "secure"


AUTHORED = (Grant, Spend, Shift, Unbar, Bar, Set, Clear, End, Calm, Anger, Earn, Hurt, Heal, Inflict, Cure)
"""Those that an adventure file may use."""

Aimed = Hurt | Heal | Inflict | Cure | Cleanse | Strike | Subdue | Rout | Pilfer
Effect = (
    Grant | Spend | Shift | Unbar | Bar | Set | Clear | End | Calm | Anger | Earn | Aimed
    | Feed | Steal | Bolt | Call | Raise | Refresh | Reveal | Scout | Secure
)  # fmt: skip
