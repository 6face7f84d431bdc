"""A camp: a fire, a trader, whoever has turned up again, and two ways down."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from ...content.catalog import Pool
from ...content.descent import SETTING, Visitor
from ...content.numbers import TRAINING_XP
from ...model.conditions import Visited
from ...model.effects import Grant
from ...model.interactions import Interaction, Trigger
from ...model.stages import Guest, Market, Stage
from ...model.theme import Words
from ...model.world import Direction, Quest, QuestStep, World
from ..generate.stock import Stock
from .floors import FLOORS, Level, nowhere, stairs_from
from .script import Staging, person
from .wares import asking, bidding, finest, lend

WARES: tuple[Pool, ...] = ("weapon", "armor", "charm", "healing", "healing", "trick")

_SIDES: tuple[tuple[Direction, int], ...] = (("west", -1), ("east", 1))


def camp(
    seed: int,
    rng: Random,
    earlier: Sequence[Level],
    below: dict[int, Level],
    above: Stock,
    sold: dict[str, int],
) -> tuple[World, Stock]:
    """`below` has the two next floors by their numbers. `sold` has the bids for what camps above hold."""
    assert earlier[-1].world.stage
    depth = earlier[-1].world.stage.floor
    words, stock = SETTING.camp[depth - 1], Stock(rng, earlier[-1].staging.stock.theme, above)
    fire, offstage = stock.room(words, 1, 0), nowhere(stock)
    night = Staging("night", stock, {"entrance": fire})
    night.slots["xp"] = str(TRAINING_XP * depth)
    night.dress(SETTING.night, depth, {})
    landings = [
        _way_down(stock, fire, level, *side) for level, side in zip(below.values(), _SIDES, strict=True)
    ]

    trader = person(stock, SETTING.trader, fire, SETTING.trader.persona)
    stock.rules.append(Interaction(on=(Trigger("talk", trader),), text=words.greeting, speaker=trader))
    asked = Trigger("ask", trader, words=SETTING.trader.topics)
    stock.rules.append(Interaction(on=(asked,), text=SETTING.trader.answer, speaker=trader, secret=True))
    for topic, remark in SETTING.trader.remarks.items():
        stock.rules.append(
            Interaction(on=(Trigger("ask", trader, words=(topic,)),), text=remark, speaker=trader)
        )
    wares = [finest(stock, pool, depth, trader) for pool in WARES]
    guests = []
    for level in earlier:
        for visitor in level.quest.guest if level.world.stage and level.world.stage.floor == depth else ():
            flag, staging = level.staging.flag(visitor.flag), level.staging
            key = _visitor(stock, staging, visitor, offstage, depth)
            guests.append(Guest(flag, key, fire, staging.text(visitor.arrives)))
            if visitor.sold:
                wares.append(staging.ids[visitor.sold])
                guests.append(Guest(flag, wares[-1], trader))

    sold |= bidding(stock)
    prices, bids = asking(stock), dict(sold)
    for level in earlier:
        prices |= asking(level.staging.stock)
        bids |= level.bids
    market = Market(trader=trader, asks={key: prices[key] for key in wares}, bids=bids)
    onward = dict(zip(landings, below, strict=True))
    stage = Stage(
        floor=depth,
        floors=FLOORS,
        arrival=words.arrival,
        onward=onward,
        market=market,
        guests=tuple(guests),
        spares=lend(stock, depth),
    )

    sides = zip(below.values(), _SIDES, strict=True)
    ways = " ".join(f"To the {side}, the {it.way.name} leads to {it.quest.title}." for it, (side, _) in sides)
    step = QuestStep(id=next(stock.ids), description="Choose a way down", when=(Visited(landings[0]),))
    quest = Quest(title=words.name, description=ways, steps=(step,))
    return replace(night.build(seed, quest), stage=stage, voice=""), stock


def _way_down(stock: Stock, fire: str, level: Level, side: Direction, east: int) -> str:
    way, quest = level.way, level.quest
    warning = (way.last_warning if quest.last else way.warning).format(coins=way.coins, glory=way.glory)
    known = f"{level.staging.text(quest.teaser)} {warning}"
    head = stock.room(
        Words(name=way.name, description=f"{way.description} {known} There is no coming back."), 1 + east, 0
    )
    stock.join(fire, side, head)
    return stairs_from(stock, head, Words(name=f"{way.name}: {quest.title}", description=known))


def _visitor(stock: Stock, staging: Staging, visitor: Visitor, offstage: str, depth: int) -> str:
    """Whoever it was on the floor above, here it is a person."""
    was = staging.things[visitor.who]
    words = Words(name=was.name, description=was.description, aliases=was.aliases, proper=was.proper)
    key = person(stock, words, offstage, getattr(was, "persona", ""))
    talk, speaker = (Trigger("talk", key),), key if visitor.says else ""
    gifts = (Grant(finest(stock, visitor.gift, depth, "")),) if visitor.gift else ()
    text = staging.text(visitor.says or visitor.brings)
    stock.rules.append(Interaction(on=talk, do=gifts, text=text, speaker=speaker, uses=1))
    return key
