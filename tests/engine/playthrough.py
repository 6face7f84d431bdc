"""Whole games played by bots, update by update."""

from llm_rpg_engine import parse, play, view
from llm_rpg_engine.rules import join


def playthrough(game, make_bot, friends=()):
    """Yields the game before each line, and that line's outcome."""
    for name in friends:
        game = join(game, name).game
    bots = {hero.id: make_bot() for hero in game.state.heroes}
    for hero, bot in list(bots.items()) * 600:
        if game.state.status != "playing":
            return
        if game.hero(hero).hp > 0:
            outcome = play(game, hero, parse(game, hero, bot.choose(view(game, hero))))
            yield game, outcome
            game = outcome.game
