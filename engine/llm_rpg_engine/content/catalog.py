"""What a dungeon is stocked with: the kinds of monster and item, each one entry in a TOML file here."""

from typing import Literal

from msgspec import field

from ..model.balance import StuntKind
from ..model.effects import Effect
from ..model.interactions import Stat
from ..model.rulings import Temper
from ..model.theme import Words
from ..model.world import ItemKind
from .kinds import entries, read

Breed = Literal["grunt", "runner", "stinger", "armored", "brute", "leech", "boss"]
Role = Literal["loner", "leader", "helper", "boss"]
Pool = Literal["weapon", "armor", "healing", "trick", "strange", "treasure", "trophy", "key"]


class Kind(Words, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It has its own words, which a theme may replace."""

    rank: int = 1
    """From 1 to 4: how far in it is found."""

    @property
    def words(self) -> Words:
        return Words(**{name: getattr(self, name) for name in Words.__struct_fields__})


class MonsterKind(Kind, frozen=True, kw_only=True):
    role: Role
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


class Gear(Kind, frozen=True, kw_only=True):
    pool: Pool
    kind: ItemKind
    modifiers: dict[Stat, int] = field(default_factory=dict)
    use: tuple[Effect, ...] = ()
    damage: int = 0
    color: str = ""


MONSTERS = read(entries("monsters"), MonsterKind)
GEAR = read(entries("items"), Gear)
