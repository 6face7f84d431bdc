"""A player who does whatever the plainest hint says. Unlike the other bots, it can solve a puzzle."""

from .. import parse, play
from ..model.state import Game
from ..worlds.hints import hint
from .trial import Trial

MAX_LINES = 400
"""For each floor: several times what a short adventure takes."""


def follow_hints(game: Game) -> Trial:
    hero_id, stage = game.hero_ids[0], game.world.stage
    for _ in range(MAX_LINES * (stage.floors if stage else 1)):
        outcome = play(game, hero_id, parse(game, hero_id, hint(game, hero_id).command))
        if outcome.game.state == game.state:
            break
        game = outcome.game
        if game.state.status != "playing":
            return Trial(game.state.status, game.state.turn)
    return Trial("stuck", game.state.turn)
