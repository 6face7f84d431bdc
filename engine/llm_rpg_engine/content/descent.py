"""What The Descent is made of, as `quests.toml` and `camps.toml` have it. Those files explain the keys."""

from typing import Any, Literal

from msgspec import Struct, convert, field

from ..model.interactions import Stat
from ..model.rulings import Temper
from ..model.stages import Mode
from ..model.theme import FeatureRole, Words
from .catalog import Pool
from .kinds import entries


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True): ...


class Band(Entry, frozen=True, kw_only=True):
    room: str = field(name="in")
    boss: bool = False
    fight: tuple[int, int] = (1, 0)
    peaceful: bool = False
    title: str = ""
    """It goes before the leader's name."""
    hp: int = 100
    """The leader's, in percent."""
    temper: Temper | None = None


class Piece(Words, frozen=True, kw_only=True, forbid_unknown_fields=True):
    sort: Literal["person", "scenery", "item", "key", "loot", "gate", "ward"]
    place: str = field(name="in", default="")
    name: str = ""
    description: str = ""
    looks: dict[str, Words] = field(default_factory=dict)
    like: FeatureRole | None = None
    """The theme's words for it."""
    seen: str = ""
    promise: str = ""
    persona: str = ""
    key: str = ""
    seal: str = ""
    kind: str = ""
    pool: Pool = "weapon"
    bid: int = 0


class Goal(Entry, frozen=True, kw_only=True):
    description: str
    when: tuple[str, ...]


class Outcome(Entry, frozen=True, kw_only=True):
    when: tuple[str, ...] = field(name="if", default=())
    flag: str = ""
    coins: int = 0
    text: str = ""


class Visitor(Entry, frozen=True, kw_only=True):
    flag: str
    who: str
    arrives: str
    says: str = ""
    brings: str = ""
    """In place of speech."""
    gift: Pool | None = None
    sold: str = ""
    """What the trader has had from them."""


class Pursuer(Entry, frozen=True, kw_only=True):
    flag: str
    title: str
    arrives: str


class Script(Entry, frozen=True, kw_only=True):
    foe: dict[str, Band] = {}
    thing: dict[str, Piece] = {}
    rule: tuple[dict[str, Any], ...] = ()


class QuestKind(Script, frozen=True, kw_only=True):
    title: str
    teaser: str
    description: str
    last: bool = False
    stairs: Literal["beyond", "aside"] = "beyond"
    goal: Words | None = None
    step: tuple[Goal, ...]
    calls: dict[int, str] = {}
    deed: tuple[Outcome, ...] = ()
    guest: tuple[Visitor, ...] = ()
    pursuer: tuple[Pursuer, ...] = ()
    echo: tuple[dict[str, Any], ...] = ()


class Look(Entry, frozen=True, kw_only=True):
    arrival: str
    foot: Words
    head: Words


class Camp(Words, frozen=True, kw_only=True):
    arrival: str
    greeting: str


class Way(Words, frozen=True, kw_only=True):
    warning: str
    last_warning: str
    coins: int
    glory: int = 0
    better: int = 0
    fights: tuple[tuple[int, int], ...]


class Trader(Words, frozen=True, kw_only=True):
    persona: str
    remarks: dict[str, str]
    """What there is to ask about, with each answer."""
    topics: tuple[str, ...]
    answer: str


class Risk(Entry, frozen=True, kw_only=True):
    roll: int
    stat: Stat
    fail_text: str


class Setting(Entry, frozen=True, kw_only=True):
    opening: str
    victory: str
    landing: Words
    looks: dict[str, Look]
    trader: Trader
    camp: tuple[Camp, ...]
    way: tuple[Way, Way]
    night: Script
    risk: dict[str, Risk]


MODES: dict[Mode, tuple[str, str]] = {
    "escape": ("The Escape", "One floor, three keys and a boss. About 15 minutes."),
    "descent": (
        "The Descent",
        "Four floors, with a camp between each. About an hour, over as many sittings as you like.",
    ),
}
"""Each one's name and description."""

QUESTS = convert(entries("quests"), dict[str, QuestKind], str_keys=True)
SETTING = convert(entries("camps"), Setting)
