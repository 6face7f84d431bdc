"""The words that dress a generated dungeon. A theme names roles and knows no placements or numbers."""

from typing import Literal

from .fixed import Fixed
from .world import Biome

Breed = Literal["grunt", "runner", "stinger", "armored", "brute", "leech", "boss"]
ItemRole = Literal[
    "red_key", "blue_key", "green_key",
    "light_weapon", "plain_weapon", "heavy_weapon", "fine_weapon",
    "light_armor", "heavy_armor",
    "potion", "elixir", "antidote", "bomb", "trophy",
]  # fmt: skip
FeatureRole = Literal["weapon_chest", "potion_chest", "boss_door", "exit_door", "prisoner"]
RoomRole = Literal["entrance", "boss", "exit", "weapon_vault", "potion_vault"]


class Words(Fixed, frozen=True, kw_only=True):
    name: str
    description: str
    aliases: tuple[str, ...] = ()
    proper: bool = False
    figure: str = ""
    """Monsters only."""
    scenery: dict[str, str] = {}
    """Rooms only."""


class Theme(Fixed, frozen=True, kw_only=True):
    voice: str
    """The built-in theme that this is, or falls back on."""
    title: str
    quest: str
    victory: str
    defeat: str
    greeting: str
    """The prisoner's first words."""
    places: dict[RoomRole, Words]
    rooms: tuple[Words, ...]
    """At least 11 ordinary rooms, to draw from."""
    furniture: tuple[Words, ...]
    """At least 7."""
    features: dict[FeatureRole, Words]
    items: dict[ItemRole, Words]
    monsters: dict[Breed, Words]
    adjectives: tuple[str, ...]
    """At least 6, to tell namesakes apart."""
    biome: Biome = "dungeon"
