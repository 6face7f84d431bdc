"""The kinds of monster, item, prop and trap, each one entry in a TOML file here."""

from typing import Any, Literal, get_args

from msgspec import convert, field, to_builtins

from ..model.balance import StuntKind
from ..model.effects import Effect
from ..model.interactions import Ability, Interaction, Stat
from ..model.rulings import Temper
from ..model.theme import Words
from ..model.world import ItemKind
from .kinds import entries, read, rule

Breed = Literal["grunt", "runner", "stinger", "armored", "brute", "leech", "boss"]
BREEDS: tuple[Breed, ...] = get_args(Breed)
Role = Literal["loner", "leader", "helper", "boss"]
PropSort = Literal["prop", "shrine", "refuge"]
Pool = Literal["weapon", "armor", "charm", "healing", "trick", "strange", "treasure", "trophy", "key"]


class Kind(Words, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It has its own words, which a theme may replace."""

    rank: int = 1
    """From 1 to 4: how far in it is found."""

    @property
    def words(self) -> Words:
        return Words(**{name: getattr(self, name) for name in Words.__struct_fields__})


class MonsterKind(Kind, frozen=True, kw_only=True):
    role: Role | None = None
    breed: Breed
    manner: str
    max_hp: int
    attack: int
    defense: int
    xp: int
    leash: int = 0
    armed: bool = False
    stunts: dict[StuntKind, int] = field(default_factory=dict)
    traits: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    temper: Temper | None = None
    persona: str = ""
    sound: str = ""
    weaknesses: tuple[StuntKind, ...] = ()
    retinue: tuple[str, ...] = ()
    props: tuple[str, ...] = ()


class Gear(Kind, frozen=True, kw_only=True):
    pool: Pool
    kind: ItemKind
    modifiers: dict[Stat, int] = field(default_factory=dict)
    use: tuple[Effect, ...] = ()
    damage: int = 0
    color: str = ""
    element: str = ""
    rules: tuple[Interaction, ...] = ()
    burst: tuple[Effect, ...] = ()
    ability: Ability | None = None
    strange: bool = False
    roll: int = 0
    fail: tuple[Effect, ...] = ()
    text: str = ""
    fail_text: str = ""
    worth: int = 0


class PropKind(Kind, frozen=True, kw_only=True):
    sort: PropSort = "prop"
    look: str
    verbs: tuple[str, ...]
    promise: str
    rule: Interaction


class TrapKind(Kind, frozen=True, kw_only=True):
    """Its words are those of its tell."""

    trap: str
    dodge: int
    disarm: int
    xp: int = 5
    do: tuple[Effect, ...]
    found: str
    sprung: str
    turned: str


_RULE_KEYS = ("if", "else", "roll", "stat", "do", "text", "fail", "fail_text")
_FOR_A_FIGHT = {"if": ["foes"], "else": "Save that for when there is somebody here to use it on."}


def _prop(entry: dict[str, Any]) -> PropKind:
    usual = _FOR_A_FIGHT if entry.get("sort", "prop") == "prop" else {}
    once = rule({**usual, **entry, "uses": 1}, on=())
    rest = {key: value for key, value in entry.items() if key not in _RULE_KEYS}
    return convert({**rest, "rule": to_builtins(once)}, PropKind)


MONSTERS = read(entries("monsters"), MonsterKind)
GEAR = read(entries("items"), Gear)
PROPS = {key: _prop(entry) for key, entry in entries("props").items()}
TRAPS = read(entries("traps"), TrapKind)
