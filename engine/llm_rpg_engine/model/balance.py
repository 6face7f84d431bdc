"""The numbers of the rules. Each world stores its own, so a saved game goes on as it began."""

from typing import Literal

from msgspec import Struct

from .rulings import Bargaining, Improvising

StuntKind = Literal["trip", "blind", "disarm", "intimidate"]

STUNTS: tuple[StuntKind, ...] = ("trip", "blind", "disarm", "intimidate")


class Level(Struct, frozen=True, gc=False):
    """A hero's stats, before gear, from this much XP on."""

    xp: int
    max_hp: int
    attack: int
    defense: int


class Tactics(Struct, frozen=True, kw_only=True, gc=False):
    """The numbers of sneaking, frightening off and resting."""

    sneak_need: int
    unaware: str
    """The status of a monster that has been crept up on."""
    exposed: str
    """The status of a hero who was caught at it."""
    weakness_need: int
    rest_healing: int
    """In percent of full health."""
    rest_prices: tuple[str, ...]
    """The status that each rest in turn gives every monster. There are no more rests than these."""
    ability_shares: tuple[int, ...] = (100, 100, 100, 100)
    """The percentage of its usual damage that anything but a blow does in a party of each size."""
    boss_wariness: int = 0
    """What a boss adds to `Balance.wariness` against stunts."""
    outnumbered: str = ""
    """The status of a monster with no boss beside it, while two or more heroes are playing."""


class Balance(Struct, frozen=True, kw_only=True, gc=False):
    levels: tuple[Level, ...]
    level_healing: int
    """The share of full health that a new level restores, in percent."""

    head_start: int
    """For how many turns patrols keep out of the room where the heroes begin."""

    heavy_aim: int
    heavy_damage: int
    """In percent of a plain blow."""
    guard_defense: int
    guarded_damage: int
    """In percent of the blow."""
    stagger: str
    """The status of a monster whose heavy blow has met a guard."""

    flee_need: int
    throw_damage: int
    """What a thrown weapon adds to its usual damage."""
    bomb_aim: int

    stunt_need: int
    wariness: int
    """How much harder a stunt gets each time that it is tried on one monster."""
    stunts: dict[StuntKind, str]
    """The status that each stunt inflicts."""

    revives: int
    revive_health: int
    """In percent of full health."""
    damage_shares: tuple[int, ...]
    """How much of each blow a monster takes with one, two, three and four heroes fighting it, in percent."""

    improvising: Improvising = Improvising()
    bargaining: Bargaining = Bargaining()
    tactics: Tactics | None = None
    """A game that was begun without them has no sneaking, routs or rests, and its foes show no intent."""
