"""One room, stocked from the catalog, and a player at the keyboard."""

from random import Random

from llm_rpg_engine import new_game
from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.model.conditions import Visited
from llm_rpg_engine.model.world import Quest, QuestStep
from llm_rpg_engine.worlds.build import assemble
from llm_rpg_engine.worlds.generate.cast import enthrone
from llm_rpg_engine.worlds.generate.floor import dig
from llm_rpg_engine.worlds.generate.props import prop, trap
from llm_rpg_engine.worlds.generate.stock import Stock
from tests.engine.typed_lines.keyboard import STURDY, Keyboard


def arena(*monsters, boss="", props=(), traps=(), carried=(), prisoner=False, theme=None, dice=0):
    """The hero starts in the lair, wounded but sturdy."""
    stock = Stock(Random(0), theme or closest_theme(None))
    floor = dig(stock)
    if boss:
        enthrone(stock, floor, boss)
    for kind in monsters:
        stock.monster(kind, floor.lair)
    for kind in props:
        prop(stock, kind, floor.lair)
    for kind in traps:
        trap(stock, kind, floor.lair)
    if prisoner:
        stock.feature("prisoner", stock.theme.features["prisoner"], floor.lair)
    items = [stock.item(kind, floor.lair) for kind in carried]
    step = QuestStep(id="out", description="Leave", when=(Visited(floor.entrance),))
    draft = stock.draft(0, floor.lair, Quest(title="Arena", description="", steps=(step,)))
    game = new_game(seed=0, dice_seed=dice, adventure=assemble(draft))
    hero = game.state.heroes[0]
    hero.hp, hero.max_hp, hero.attack = STURDY, STURDY + 50, 6
    game.state.places |= dict.fromkeys(items, hero.id)
    return Keyboard(game)
