"""The words that dress a generated dungeon. A theme names things and knows no placements or numbers."""

from typing import Literal

from .fixed import Fixed
from .world import Biome

FeatureRole = Literal["weapon_chest", "potion_chest", "boss_door", "exit_door", "prisoner"]
RoomRole = Literal["entrance", "boss", "exit", "weapon_vault", "potion_vault"]


class Words(Fixed, frozen=True, kw_only=True):
    name: str
    description: str
    aliases: tuple[str, ...] = ()
    proper: bool = False
    figure: str = ""
    """Monsters only."""
    secret: str = ""
    """Bosses only: what the prisoner can tell, where `{Boss}` stands for the name."""
    scenery: dict[str, str] = {}
    """Rooms only."""


class Theme(Fixed, frozen=True, kw_only=True):
    voice: str
    """The built-in theme that this is, or falls back on."""
    title: str
    setting: str
    """A line or two on what the place is, for a narrator."""
    quest: str
    """In this and the next two, `{boss}` or `{Boss}` stands for the boss that was drawn."""
    victory: str
    defeat: str
    greeting: str
    """The prisoner's first words."""
    places: dict[RoomRole, tuple[Words, ...]]
    rooms: tuple[Words, ...]
    """At least 11 ordinary rooms, to draw from."""
    furniture: tuple[Words, ...]
    """At least 7."""
    features: dict[FeatureRole, Words]
    items: dict[str, Words] = {}
    monsters: dict[str, Words] = {}
    props: dict[str, Words] = {}
    traps: dict[str, Words] = {}
    """The kinds that its dungeons draw from, and what it calls each."""
    adjectives: tuple[str, ...]
    """At least 6, to tell namesakes apart."""
    biome: Biome = "dungeon"
