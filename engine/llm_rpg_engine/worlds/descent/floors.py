"""One floor of The Descent: a generated dungeon with a quest on it, proved by itself."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from ...content.descent import QUESTS, SETTING, QuestKind, Way
from ...content.numbers import (
    DESCENT_XP,
    FLOOR_ATTACK,
    FLOOR_BOSS_ATTACK,
    FLOOR_SPELLS,
    LOOT_RANKS,
    RACE_ROUNDS,
    RACE_ROUNDS_PER_ROOM,
)
from ...model.conditions import Flag, Visited
from ...model.interactions import ENTER, Trigger
from ...model.stages import Deed, Guest, Race, Stage
from ...model.theme import RoomRole, Theme, Words
from ...model.world import Quest, QuestStep, Room, World
from ..build import Unproved
from ..generate.cast import muster, populate
from ..generate.floor import Floor, dig
from ..generate.furnishing import furnish, scatter
from ..generate.stock import Stock
from .script import Staging, titled
from .wares import bidding, lend

FLOORS = len(SETTING.camp) + 1
ROOMS = 9
"""Before the dead ends are dug."""
FINDS = 2


@dataclass(frozen=True)
class Level:
    """A floor, and what later stages need to know of it."""

    world: World
    quest: QuestKind
    staging: Staging
    way: Way
    bids: dict[str, int]


class _Cramped(Exception):
    """The floor has too few empty halls for its quest."""


def level(
    seed: int,
    rng: Random,
    theme: Theme,
    name: str,
    way: Way,
    depth: int,
    earlier: Sequence[Level],
    above: Stock | None,
) -> Level:
    """`earlier` are the floors that the party may have come through."""
    theme = _dressed(theme, QUESTS[name], depth)
    while True:
        with suppress(Unproved, _Cramped):
            return _attempt(seed, Stock(rng, theme, above), name, way, depth, earlier)


def stairs_from(stock: Stock, room: str, words: Words) -> str:
    """Digs the room that stands for the stage below. Nobody ever stays in it."""
    top = stock.rooms[room]
    landing = stock.room(words, top.x, top.y, top.z - 1)
    stock.join(room, "down", landing)
    return landing


def nowhere(stock: Stock) -> str:
    """A room with no way in, for those who may never turn up."""
    return stock.room(SETTING.landing, 0, 0, 1)


def _attempt(seed: int, stock: Stock, name: str, way: Way, depth: int, earlier: Sequence[Level]) -> Level:
    quest, floor = QUESTS[name], dig(stock, ROOMS, depth=depth)
    groups = populate(stock, floor, way.fights)
    staging = Staging(name, stock, _rooms(stock, floor, quest))
    ids = staging.ids
    for key, band in quest.foe.items():
        staging.muster(key, band, floor)
    for key, monster in stock.monsters.items():
        more = (FLOOR_BOSS_ATTACK if monster.boss else FLOOR_ATTACK)[depth - 1]
        stock.monsters[key] = replace(monster, attack=monster.attack + more)
    _stock_up(staging, floor, quest, groups, LOOT_RANKS[depth - 1] + way.better)

    start, goal = stock.rooms[floor.entrance], stock.rooms[ids["goal"]]
    rounds = RACE_ROUNDS + RACE_ROUNDS_PER_ROOM * floor.distance[goal.id]
    staging.slots |= {"bearing": _bearing(start, goal), "rounds": str(rounds)}
    gate = (floor.lair, floor.exit) if quest.last else (ids["stairs"], ids["below"])
    staging.dress(quest, depth, {"gate": gate, "ward": (floor.porch, floor.lair)})
    guests = [guest for each in earlier for guest in _reckon_with(each, staging, floor)] if quest.last else []
    bids = bidding(stock) | {ids[key]: piece.bid for key, piece in quest.thing.items() if piece.bid}
    spares = lend(stock, depth - 1) if depth > 1 else ()

    world = staging.build(seed, _quest(staging, quest, way, gate[1]))
    calls = {rounds * share // 100: staging.text(call) for share, call in quest.calls.items()}
    opening = SETTING.opening if depth == 1 else f"Floor {depth} of {FLOORS}."
    stage = Stage(
        floor=depth,
        floors=FLOORS,
        arrival=f"{opening} {SETTING.looks[stock.theme.voice].arrival}",
        deeds=() if quest.last else _deeds(staging, quest, way),
        guests=tuple(guests),
        spells=FLOOR_SPELLS[depth - 1],
        race=Race(step=world.quest.steps[0].id, calls=calls) if calls else None,
        spares=spares,
    )
    return Level(replace(world, stage=stage), quest, staging, way, bids)


def _dressed(theme: Theme, quest: QuestKind, depth: int) -> Theme:
    look = SETTING.looks[theme.voice]
    places: dict[RoomRole, tuple[Words, ...]] = {"entrance": (look.foot,)} if depth > 1 else {}
    if quest.goal:
        stairs, goal = (look.head,), (quest.goal,)
        places["exit"], places["potion_vault"] = (
            (stairs, goal) if quest.stairs == "beyond" else (goal, stairs)
        )
    return replace(theme, places=theme.places | places)


def _rooms(stock: Stock, floor: Floor, quest: QuestKind) -> dict[str, str]:
    fought_in = {monster.spawn for monster in stock.monsters.values()}
    halls = [room for room in floor.halls if room != floor.porch]
    empty = [room for room in floor.halls[1:] if room not in fought_in]
    if len(empty) < 2:
        raise _Cramped
    post, outpost = stock.rng.sample(empty, 2)
    stairs, goal = (
        (floor.exit, floor.vaults[1]) if quest.stairs == "beyond" else (floor.vaults[1], floor.exit)
    )
    rooms = {"entrance": floor.entrance, "lair": floor.lair, "stairs": stairs, "goal": goal}
    rooms |= {"near": halls[1], "far": halls[-1], "post": post, "outpost": outpost, "nowhere": nowhere(stock)}
    return rooms if quest.last else rooms | {"below": stairs_from(stock, stairs, SETTING.landing)}


def _stock_up(staging: Staging, floor: Floor, quest: QuestKind, groups: list[list[str]], rank: int) -> None:
    stock = staging.stock
    furniture = furnish(stock, floor)
    # Four floors' worth of small finds would be a chore to gather, and a clutter to carry.
    while len(furniture) > FINDS and floor.depth > 1:
        del stock.features[furniture.pop()]
    bands = [staging.bands[key] for key, band in quest.foe.items() if not band.boss]
    scatter(stock, replace(floor, depth=rank), [*groups, *bands], furniture)
    key = stock.item("blue_key", stock.rng.choice(furniture))
    chest = stock.feature("chest", stock.theme.features["weapon_chest"], floor.vaults[0], key=key)
    stock.loot(stock.rng.choice(("weapon", "armor")), rank + 1, chest)
    stock.loot("healing", rank + 1, floor.vaults[1] if quest.last else chest)
    if quest.foe["master"].boss and not quest.last:
        stock.loot("treasure", rank, staging.ids["master"])
    if floor.depth == 1:
        stock.loot("weapon", 1, floor.entrance)


def _reckon_with(level: Level, here: Staging, floor: Floor) -> list[Guest]:
    """Lets what was done on an earlier floor come back on the last."""
    stock, there, guests = here.stock, level.staging, []
    for echo in level.quest.echo:
        rule = there.rule(echo, (Trigger(ENTER, floor.lair),))
        stock.rules.append(replace(rule, when=(Flag(there.flag(echo["flag"])),), uses=1))
    for pursuer in level.quest.pursuer:
        (key,) = muster(stock, here.ids["nowhere"], (3, 0), floor.depth)
        stock.monsters[key] = titled(replace(stock.monsters[key], starts=()), pursuer.title)
        guests.append(Guest(there.flag(pursuer.flag), key, floor.halls[0], there.text(pursuer.arrives)))
    return guests


def _deeds(staging: Staging, quest: QuestKind, way: Way) -> tuple[Deed, ...]:
    pay = Deed(coins=way.coins, text=f"{quest.title} is done, and pays {way.coins} coins.")
    own = [
        Deed(
            when=staging.conditions(it.when),
            flag=staging.flag(it.flag),
            coins=it.coins,
            text=staging.text(it.text),
        )
        for it in quest.deed
    ]
    return (pay, *own)


def _quest(staging: Staging, quest: QuestKind, way: Way, way_out: str) -> Quest:
    stock, theme, master = staging.stock, staging.stock.theme, staging.ids["master"]
    goals = [(staging.text(goal.description), staging.conditions(goal.when)) for goal in quest.step]
    goals.append(("Escape" if quest.last else "Take the stairs down", (Visited(way_out),)))
    steps = tuple(QuestStep(id=next(stock.ids), description=text, when=when) for text, when in goals)
    return Quest(
        title=quest.title,
        description=staging.text(quest.description),
        steps=steps,
        win=steps[-1].id,
        reward_xp=DESCENT_XP + way.glory if quest.last else 0,
        reward_items=(stock.loot("trophy", 1),) if quest.last else (),
        victory=f"{SETTING.victory} {stock.about(theme.victory, master)}" if quest.last else "",
        defeat=stock.about(theme.defeat, master),
    )


def _bearing(here: Room, there: Room) -> str:
    south, east = there.y - here.y, there.x - here.x
    legs = [("south" if south > 0 else "north", abs(south)), ("east" if east > 0 else "west", abs(east))]
    return "to the " + "-".join(way for way, far in legs if 2 * far >= max(abs(south), abs(east)))
