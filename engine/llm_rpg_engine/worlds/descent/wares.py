"""Gear that is better than any lying about, and what things cost."""

from msgspec.structs import replace

from ...content.catalog import GEAR, Pool
from ...content.numbers import BID_SHARE, HONING, HONING_PRICE, PRICES
from ...model.interactions import Stat
from ...model.state import MAX_HEROES
from ...model.world import Item
from ..generate.stock import Stock

_HONED: dict[Pool, Stat] = {"weapon": "attack", "armor": "defense"}


def finest(stock: Stock, pool: Pool, depth: int, place: str) -> str:
    """One of the best kinds for the floor below this one. A weapon or an armor is improved as well."""
    kinds = [key for key in stock.theme.items if GEAR[key].pool == pool]
    rank = min(depth + 1, max(GEAR[kind].rank for kind in kinds) - 1)
    key = stock.item(stock.rng.choice([it for it in kinds if rank <= GEAR[it].rank <= rank + 1]), place)
    if stat := _HONED.get(pool):
        item, (word, bonus) = stock.items[key], HONING[depth - 1]
        modifiers = item.modifiers | {stat: item.modifiers.get(stat, 0) + bonus}
        stock.items[key] = replace(item, name=f"{word} {item.name}", modifiers=modifiers, proper=False)
    return key


def lend(stock: Stock, rank: int) -> tuple[tuple[str, str], ...]:
    """Gear for newcomers. Made after the bids are, it has none, so that joining and leaving earns nothing."""
    return tuple((stock.loot("weapon", rank), stock.loot("armor", rank)) for _ in range(MAX_HEROES - 1))


def asking(stock: Stock) -> dict[str, int]:
    """The price of each item that is worth anything."""
    kinds = {key: stock.kinds[key] for key in stock.items if key in stock.kinds}
    return {key: _price(stock.items[key], kind) for key, kind in kinds.items() if GEAR[kind].pool in PRICES}


def bidding(stock: Stock) -> dict[str, int]:
    """Treasure fetches all that it is worth, and anything else a share of its price."""
    shares = {key: price * BID_SHARE // 100 for key, price in asking(stock).items()}
    return shares | {key: item.worth for key, item in stock.items.items() if item.worth}


def _price(item: Item, kind: str) -> int:
    gear = GEAR[kind]
    honing = sum(item.modifiers.values()) - sum(gear.modifiers.values())
    return PRICES[gear.pool] * (1 + gear.rank) + HONING_PRICE * honing
