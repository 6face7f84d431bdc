"""Bots playing whole games through the public `parse` and `play`, as a person at the keyboard would."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from .. import new_game, parse, play
from ..content.kinds import CLASSES
from ..creation import join
from ..model.commands import Refusal
from ..model.lines import Order, Reading
from ..model.stages import Mode
from ..model.state import Game
from ..rules import score
from ..view import view
from .delver import Delver
from .players import Bot

NAMES = ("Ash", "Briar", "Corin", "Dell")
MAX_ROUNDS = 1000
"""Several times the longest real game."""


class Trial(Struct, frozen=True):
    ending: Literal["won", "lost", "stuck"]
    """`stuck`: a bot typed something that changed nothing, or the game outlasted `MAX_ROUNDS`."""
    turns: int
    repeats: int = 0
    """The turns that were a plain attack on the foe that the same hero had just attacked."""
    by_boss: bool = False
    """It ended in a boss's room."""
    slain: int = 0
    """Monsters other than bosses, on the last floor."""
    score: int = 0


def run_trial(
    seed: int, make_bot: Callable[[], Bot], party: int = 1, calling: str = "", mode: Mode = "escape"
) -> Trial:
    """Plays one generated dungeon, with the heroes acting in turn. With `any` class, the seed picks each."""
    game = _assemble(seed, party, calling, mode)
    bots = {hero.id: Delver(make_bot) if mode == "descent" else make_bot() for hero in game.state.heroes}
    last: dict[str, str | Order] = {}
    repeats = 0
    for hero_id, bot in list(bots.items()) * MAX_ROUNDS:
        if game.hero(hero_id).hp <= 0:
            continue
        move = bot.move(view(game, hero_id))
        outcome = play(
            game, hero_id, parse(game, hero_id, move) if isinstance(move, str) else Reading((move,))
        )
        if outcome.game.state == game.state and isinstance(move, str):
            break
        repeats += isinstance(move, str) and move.startswith("attack ") and move == last.get(hero_id)
        game, last[hero_id] = outcome.game, move
        if game.state.status != "playing":
            monsters, foes = game.world.monsters, game.state.foes
            by_boss = any(monsters[key].boss for key in game.hostiles(game.hero(hero_id).room))
            slain = sum(foe.hp <= 0 and not monsters[key].boss for key, foe in foes.items())
            return Trial(game.state.status, game.state.turn, repeats, by_boss, slain, score(game))
    return Trial("stuck", game.state.turn)


def _assemble(seed: int, party: int, calling: str, mode: Mode) -> Game:
    if not 1 <= party <= len(NAMES):
        raise ValueError(f"A party has 1 to {len(NAMES)} heroes, not {party}.")
    classes = [
        list(CLASSES)[(seed + n) % len(CLASSES)] if calling == "any" else calling for n in range(party)
    ]
    game = new_game(seed=seed, name=NAMES[0], calling=classes[0], mode=mode)
    for name, theirs in zip(NAMES[1:], classes[1:], strict=False):
        step = join(game, name, theirs)
        if isinstance(step, Refusal):
            raise ValueError(step.text)
        game = step.game
    return game
