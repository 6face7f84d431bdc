"""What stands in a floor's rooms, and what there is to find."""

from collections.abc import Sequence

from ...content.catalog import Pool
from .floor import Floor
from .props import set_props
from .stock import Stock

STASHED: tuple[Pool, ...] = ("healing", "trick", "healing", "trick", "healing")
"""What a floor's furniture holds, a piece for each. The last has two of what the first has."""


def furnish(stock: Stock, floor: Floor) -> list[str]:
    """Returns the furniture. The monsters must be in place, since props go where the fights are."""
    set_props(stock, floor)
    rooms = stock.rng.sample(floor.halls, min(len(STASHED), len(floor.halls)))
    return [stock.feature("furniture", stock.words(stock.theme.furniture), room) for room in rooms]


def scatter(stock: Stock, floor: Floor, groups: Sequence[list[str]], furniture: Sequence[str]) -> None:
    """The loot that needs no key. The best of it is on those who lead the hardest fights."""
    rank = floor.depth
    stashed = [stock.loot(pool, rank, piece) for pool, piece in zip(STASHED[:-1], furniture, strict=False)]
    for piece in [*furniture[len(stashed) :]] * 2:
        stock.item(stock.kinds[stashed[0]], piece)
    stock.loot("armor", rank, stock.rng.choice(floor.halls[:3]))
    leaders = [group[0] for group in reversed(groups) if len(group) > 1]
    prizes: tuple[tuple[Pool, int], ...] = (("weapon", rank + 1), ("armor", rank + 1), ("charm", rank))
    for (pool, quality), leader in zip(prizes, leaders, strict=False):
        stock.loot(pool, quality, leader)
    pocketed: tuple[Pool, ...] = ("treasure", "strange")
    for pool, loner in zip(pocketed, [group[0] for group in groups if len(group) == 1], strict=False):
        stock.loot(pool, rank, loner)


def lock_up(stock: Stock, floor: Floor, holders: Sequence[str]) -> list[str]:
    """Puts a chest in each vault and their keys with two of the `holders`, and returns the chests."""
    words = stock.theme.features
    blue, green = map(stock.item, ("blue_key", "green_key"), stock.rng.sample(holders, 2))
    armory = stock.feature("chest", words["weapon_chest"], floor.vaults[0], key=blue)
    dispensary = stock.feature("chest", words["potion_chest"], floor.vaults[1], key=green)
    stock.loot("weapon", floor.depth + 2, armory)
    stock.loot("healing", floor.depth + 2, dispensary)
    stock.loot("trick", floor.depth + 2, dispensary)
    return [armory, dispensary]
