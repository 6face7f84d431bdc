"""Bots playing whole games through the public `parse` and `play`, as a person at the keyboard would."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from .. import new_game, parse, play
from ..creation import join
from ..model.commands import Refusal
from ..model.state import Game
from ..view import view
from .players import Bot

NAMES = ("Ash", "Briar", "Corin", "Dell")
MAX_ROUNDS = 1000
"""Several times the longest real game."""


class Trial(Struct, frozen=True):
    ending: Literal["won", "lost", "stuck"]
    """`stuck`: a bot typed something that took no turn, or the game outlasted `MAX_ROUNDS`."""
    turns: int


def run_trial(seed: int, make_bot: Callable[[], Bot], party: int = 1) -> Trial:
    """Plays one generated dungeon, with the heroes acting in turn."""
    game = _assemble(seed, party)
    bots = {hero.id: make_bot() for hero in game.state.heroes}
    for hero_id, bot in list(bots.items()) * MAX_ROUNDS:
        if game.hero(hero_id).hp <= 0:
            continue
        outcome = play(game, hero_id, parse(game, hero_id, bot.choose(view(game, hero_id))))
        if outcome.kind != "turn":
            break
        game = outcome.game
        if game.state.status != "playing":
            return Trial(game.state.status, game.state.turn)
    return Trial("stuck", game.state.turn)


def _assemble(seed: int, party: int) -> Game:
    if not 1 <= party <= len(NAMES):
        raise ValueError(f"A party has 1 to {len(NAMES)} heroes, not {party}.")
    game = new_game(seed=seed, name=NAMES[0])
    for name in NAMES[1:party]:
        step = join(game, name)
        if isinstance(step, Refusal):
            raise ValueError(step.text)
        game = step.game
    return game
