"""The Escape: one floor, three keys, two chests, a boss and a way out."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from ...content.numbers import ESCAPE_BALANCE, ESCAPE_XP
from ...model.conditions import Beaten, Condition, Has, IsOpen, Visited
from ...model.theme import Theme
from ...model.world import Quest, QuestStep, World
from ..build import Unproved, build
from ..draft import Draft
from .cast import enthrone, populate
from .floor import dig
from .furnishing import furnish, lock_up, scatter
from .stock import Stock

STARTING_WEAPONS = 2
"""So that the first move is a choice."""


def generate(seed: int, theme: Theme) -> World:
    """The same seed gives the same dungeon in any themes that differ only in their words."""
    rng = Random(seed)
    while True:
        with suppress(Unproved):
            return replace(build(_draft(seed, Stock(rng, theme))), balance=ESCAPE_BALANCE)


def _draft(seed: int, stock: Stock) -> Draft:
    rng, theme, words = stock.rng, stock.theme, stock.theme.features
    floor = dig(stock)
    boss, groups = enthrone(stock, floor), populate(stock, floor)
    furniture = furnish(stock, floor)
    scatter(stock, floor, groups, furniture)
    for _ in range(STARTING_WEAPONS):
        stock.loot("weapon", 1, floor.entrance)
    fought_in = {stock.monsters[group[0]].spawn for group in groups}
    stock.feature(
        "prisoner", words["prisoner"], rng.choice([it for it in floor.halls if it not in fought_in])
    )

    # A leader stays put, so nobody has to chase a key.
    leaders = [group[0] for group in groups if len(group) > 1]
    chests = lock_up(stock, floor, [*furniture, leaders[0]])
    red = stock.item("red_key", rng.choice(rng.choice((chests, leaders[1:]))))
    red_door = stock.door(words["boss_door"], floor.porch, floor.lair, key=red)
    stock.door(words["exit_door"], floor.lair, floor.exit, seal=boss)

    goals: list[tuple[str, Condition]] = [
        ("Find the red key", Has(red)),
        ("Unlock the red door", IsOpen(red_door)),
        ("Defeat the master of this place", Beaten(boss)),
        ("Escape", Visited(floor.exit)),
    ]
    quest = Quest(
        title="The Escape",
        description=stock.about(theme.quest, boss),
        steps=tuple(QuestStep(id=next(stock.ids), description=text, when=(goal,)) for text, goal in goals),
        reward_xp=ESCAPE_XP,
        reward_items=(stock.loot("trophy", 1),),
        victory=stock.about(theme.victory, boss),
        defeat=stock.about(theme.defeat, boss),
    )
    return stock.draft(seed, floor.entrance, quest)
