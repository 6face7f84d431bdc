"""A camp of The Descent: the trader's prices, and what is known of the ways down."""

from collections.abc import Callable

from ..model.commands import Buy, Go, Sell
from ..model.state import Game, Hero
from ..model.views import CampView, Deal, ItemView, WayDown
from ..model.world import Item, Room, World
from ..rules import trading
from ..rules.paths import paths_from
from ..rules.wording import wording


def camp(game: Game, hero: Hero, shown: Callable[[World, str], ItemView]) -> CampView | None:
    world, stage = game.world, game.world.stage
    if stage is None or stage.market is None:
        return None
    market, near = stage.market, trading.market_at(game, hero.room) is not None

    def deal(item: Item, command: Buy | Sell) -> Deal:
        price = trading.price(game, command)
        possible = near and (isinstance(command, Sell) or price <= trading.purse(game))
        return Deal(shown(world, item.id), price, wording(game, command) if possible else None)

    def way_down(landing: Room) -> WayDown:
        path = paths_from(game, hero.room)[landing.id]
        return WayDown(landing.name, landing.description, wording(game, Go(path[0])), final=len(path) == 1)

    return CampView(
        world.features[market.trader].name,
        tuple([deal(item, Buy(item.id)) for item in trading.wares(game, market)]),
        tuple([deal(item, Sell(item.id)) for item in trading.saleable(game, hero, market)]),
        tuple([way_down(world.rooms[key]) for key in stage.onward]),
    )
