"""Buying and selling."""

from ..model.commands import Buy, Sell
from ..model.lines import Order
from ..model.stages import Market
from ..rules import trading
from ..rules.wording import wording
from ..view.gist import effects
from .resolve import choose, is_carried
from .run import Run, Stop


def buy(run: Run, order: Order) -> Stop | None:
    market = trading.market_at(run.game, run.hero.room)
    if market is None:
        return Stop(trading.NO_TRADER.text)
    found = choose(run, order, lambda each: each.place == "ware") if order.target else None
    if isinstance(found, Stop) and found.blank:
        return found
    if found is None or isinstance(found, Stop) or found.place != "ware":
        return Stop(_asks(run, market), _offered(run, Buy))
    run.intend("buy", found)
    return run.do(Buy(found.thing.id))


def sell(run: Run, order: Order) -> Stop | None:
    market = trading.market_at(run.game, run.hero.room)
    if market is None:
        return Stop(trading.NO_TRADER.text)
    if not order.target:
        return Stop(_bids(run, market), _offered(run, Sell))
    found = choose(run, order, is_carried)
    if isinstance(found, Stop):
        return found
    # Of two alike, it is the spare that goes.
    spares = [it.id for it in trading.saleable(run.game, run.hero, market) if it.name == found.thing.name]
    run.intend("sell", found)
    return run.do(Sell(next(iter(spares), found.thing.id)))


def _asks(run: Run, market: Market) -> str:
    wares = trading.wares(run.game, market)
    notes = [f" ({effects(item)})" if effects(item) else "" for item in wares]
    lines = [
        f"- {it.name}{note}: {trading.coins(market.asks[it.id])}"
        for it, note in zip(wares, notes, strict=True)
    ]
    purse = f"The purse holds {trading.coins(trading.purse(run.game))}."
    return "\n".join(["For sale:" if wares else "Everything is sold.", *lines, purse])


def _bids(run: Run, market: Market) -> str:
    spare = trading.saleable(run.game, run.hero, market)
    lines = dict.fromkeys(f"- {item.name}: {trading.coins(market.bids[item.id])}" for item in spare)
    return "\n".join(["You could sell:", *lines]) if lines else "You have nothing to spare that would sell."


def _offered(run: Run, kind: type[Buy | Sell]) -> tuple[str, ...]:
    trades = [each for each in trading.trades(run.game, run.hero) if isinstance(each, kind)]
    return tuple(dict.fromkeys(wording(run.game, each) for each in trades))
