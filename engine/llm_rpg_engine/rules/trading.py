"""Buying and selling at a camp. The party has one purse."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..english.names import a, listing, the
from ..model.commands import Buy, Refusal, Sell
from ..model.events import Traded
from ..model.stages import Market
from ..model.state import Game, Hero
from ..model.world import Item
from .refusals import NOT_CARRIED, about
from .turn import Turn

NO_TRADER = Refusal("There is nobody here to trade with.")


def market_at(game: Game, room_id: str) -> Market | None:
    market = game.world.stage.market if game.world.stage else None
    return market if market and game.world.features[market.trader].room == room_id else None


def purse(game: Game) -> int:
    return game.state.journey.coins if game.state.journey else 0


def coins(count: int) -> str:
    return "1 coin" if count == 1 else f"{count} coins"


def wares(game: Game, market: Market) -> list[Item]:
    return [game.world.items[key] for key in market.asks if game.state.places.get(key) == market.trader]


def saleable(game: Game, hero: Hero, market: Market) -> list[Item]:
    """What is being worn or wielded is not, so that no stray click leaves a hero unarmed."""
    pack = [key for key, at in game.state.places.items() if at == hero.id and key not in hero.gear]
    return [game.world.items[key] for key in pack if key in market.bids]


def trades(game: Game, hero: Hero) -> Iterator[Buy | Sell]:
    if market := market_at(game, hero.room):
        yield from (Buy(it.id) for it in wares(game, market) if market.asks[it.id] <= purse(game))
        yield from (Sell(it.id) for it in saleable(game, hero, market))


def price(game: Game, command: Buy | Sell) -> int:
    assert game.world.stage and game.world.stage.market
    market = game.world.stage.market
    return (market.asks if isinstance(command, Buy) else market.bids)[command.item]


def price_list(game: Game, market: Market) -> str:
    offers = dict.fromkeys(f"{a(it)} for {market.asks[it.id]}" for it in wares(game, market))
    return f"For sale: {listing(offers)}. The purse holds {coins(purse(game))}."


def buy(turn: Turn, command: Buy) -> Refusal | None:
    market = market_at(turn.game, turn.hero.room)
    if market is None:
        return NO_TRADER
    if turn.state.places.get(command.item) != market.trader:
        return Refusal("That is not for sale.")
    cost, held = price(turn.game, command), purse(turn.game)
    if cost > held:
        name = the(turn.world.items[command.item])
        return Refusal(f"The price of {name} is {coins(cost)}, and the purse holds {held}.")
    _settle_up(turn, command.item, turn.hero.id, -cost)
    return None


def sell(turn: Turn, command: Sell) -> Refusal | None:
    market = market_at(turn.game, turn.hero.room)
    if market is None:
        return NO_TRADER
    if not turn.carries(command.item):
        return NOT_CARRIED
    item = turn.world.items[command.item]
    if item.id not in market.bids:
        return about(item, "You are offered nothing for {}.")
    if item not in saleable(turn.game, turn.hero, market):
        return about(item, "You are using {}. Unequip that first, if you mean to sell it.")
    _settle_up(turn, item.id, None, price(turn.game, command))
    return None


def _settle_up(turn: Turn, item_id: str, place: str | None, gain: int) -> None:
    assert turn.state.journey
    turn.put(item_id, place)
    turn.state.journey = replace(turn.state.journey, coins=turn.state.journey.coins + gain)
    turn.events.append(Traded(turn.hero.id, item_id, place is None, abs(gain), turn.state.journey.coins))
