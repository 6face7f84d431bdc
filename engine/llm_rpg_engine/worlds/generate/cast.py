"""Who a floor's fights are against, and where."""

from collections.abc import Sequence
from typing import Any

from ...content.catalog import MONSTERS, PROPS, Role
from .floor import Floor
from .props import prop
from .stock import Stock

Fight = tuple[int, int]
"""The rank of its first monster on the first floor, and how many helpers that one has."""

FIGHTS: tuple[Fight, ...] = ((1, 0), (1, 1), (2, 0), (2, 2), (3, 1))
"""In the order in which they lie from the entrance."""

MOODS = (("unaware",), ("unaware",), ("dozing",), ())
"""How a group is found: one of these is drawn for each."""

ATTACK = 2
"""What a generated dungeon adds to every monster's attack, since its heroes have far more to answer with."""

DEEPER_HP = 45
DEEPER_XP = 25
DEEPER_ATTACK = 2
DEEPER_DEFENSE = 2
"""What each floor below the first adds to a monster: two percentages, and then points."""


def populate(stock: Stock, floor: Floor, fights: Sequence[Fight] = FIGHTS) -> list[list[str]]:
    """Each fight's monsters, the leader first. A loner patrols, and a group holds its room."""
    rooms = stock.rng.sample([*floor.halls[1:], *floor.vaults], len(fights))
    rooms.sort(key=floor.distance.__getitem__)
    return [muster(stock, room, fight, floor.depth) for room, fight in zip(rooms, fights, strict=True)]


def muster(stock: Stock, room: str, fight: Fight, depth: int = 1) -> list[str]:
    rank, helpers = fight[0] + depth - 1, fight[1]
    if not helpers:
        return [spawn(stock, draw_monster(stock, "loner", rank), room, depth)]
    kinds = [draw_monster(stock, "leader", rank)]
    kinds += [draw_monster(stock, "helper", rank) for _ in range(helpers)]
    mood = stock.rng.choice(MOODS)
    return [spawn(stock, kind, room, depth, leash=0, starts=mood) for kind in kinds]


def enthrone(stock: Stock, floor: Floor, kind: str = "") -> str:
    """Puts a boss in the lair, with all that its fight needs."""
    kind = kind or draw_monster(stock, "boss", 1)
    usual = MONSTERS[kind]
    for servant in usual.retinue:
        spawn(stock, stock.draw({servant: MONSTERS[servant]}, 1), floor.lair, floor.depth, leash=0)
    for needed in usual.props:
        prop(stock, stock.draw({needed: PROPS[needed]}, 1), floor.lair)
    weakness = stock.rng.choice(usual.weaknesses) if usual.weaknesses else None
    return spawn(stock, kind, floor.lair, floor.depth, weakness=weakness)


def draw_monster(stock: Stock, role: Role, rank: int) -> str:
    """It is never above the rank, so long as the theme has any that is not."""
    kinds = {key: MONSTERS[key] for key in stock.theme.monsters if MONSTERS[key].role == role}
    return stock.draw({key: kind for key, kind in kinds.items() if kind.rank <= rank} or kinds, rank)


def spawn(stock: Stock, kind: str, room: str, depth: int = 1, **changes: Any) -> str:
    """A monster of this kind, as tough as the depth makes it."""
    usual, below = MONSTERS[kind], depth - 1
    toughened = {
        "max_hp": usual.max_hp * (100 + DEEPER_HP * below) // 100,
        "xp": usual.xp * (100 + DEEPER_XP * below) // 100,
        "attack": usual.attack + ATTACK + DEEPER_ATTACK * below,
        "defense": usual.defense + DEEPER_DEFENSE * below,
    }
    return stock.monster(kind, room, **toughened | changes)
