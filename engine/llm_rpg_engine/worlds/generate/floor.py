"""One floor's rooms, dug to a layout and named from the theme."""

from msgspec import Struct
from msgspec.structs import replace

from ...model.theme import RoomRole
from ...model.world import COMPASS, Exit, SceneKind
from .layout import WALKED_ROOMS, Cell, lay_out
from .stock import Stock

SCENES: dict[RoomRole, SceneKind] = {"boss": "boss", "weapon_vault": "treasure", "potion_vault": "treasure"}


class Floor(Struct, frozen=True, kw_only=True):
    depth: int
    """From 1: how hard its fights are, and how good its loot."""
    entrance: str
    porch: str
    """The only room that leads to the lair."""
    lair: str
    exit: str
    """A dead end beyond the lair."""
    vaults: tuple[str, str]
    """Two more dead ends."""
    halls: list[str]
    """The other rooms, and the porch, nearest the entrance first."""
    distance: dict[str, int]
    """How many rooms each lies from the entrance."""


def dig(
    stock: Stock, size: int = WALKED_ROOMS, *, depth: int = 1, z: int = 0, entrance: Cell | None = None
) -> Floor:
    """`size` rooms, of 7 or more, and two to four dead ends. No passage has a door yet."""
    layout, theme = lay_out(stock.rng, size, entrance), stock.theme
    roles: dict[Cell, RoomRole] = {
        layout.entrance: "entrance",
        layout.boss: "boss",
        layout.exit: "exit",
        layout.vaults[0]: "weapon_vault",
        layout.vaults[1]: "potion_vault",
    }
    ids = {
        cell: stock.room(stock.words(theme.places[roles[cell]] if cell in roles else theme.rooms), *cell, z)
        for cell in layout.passages
    }
    for cell, ways in layout.passages.items():
        stock.rooms[ids[cell]] = replace(
            stock.rooms[ids[cell]],
            exits={way: Exit(to=ids[ways[way]]) for way in COMPASS if way in ways},
            scene=SCENES.get(roles.get(cell, "entrance"), "empty"),
        )
    return Floor(
        depth=depth,
        entrance=ids[layout.entrance],
        porch=next(ids[cell] for cell in layout.passages[layout.boss].values() if cell != layout.exit),
        lair=ids[layout.boss],
        exit=ids[layout.exit],
        vaults=(ids[layout.vaults[0]], ids[layout.vaults[1]]),
        halls=[ids[cell] for cell in layout.depths if cell not in roles],
        distance={ids[cell]: far for cell, far in layout.depths.items()},
    )
