"""Games that bots play beforehand, to be typed again over a socket.

The same seed and commands give the same game, and the load's core is left free for sockets.
"""

import itertools
from dataclasses import dataclass
from functools import cache, partial

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.bots import Bot, Careful, Veteran
from llm_rpg_engine.bots.delver import Delver
from llm_rpg_engine.bots.trial import MAX_ROUNDS
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.model.stages import Mode


@dataclass(frozen=True)
class Script:
    wish: dict[str, object]
    """The body that creates the game."""
    lines: tuple[str, ...]
    last_floor: int
    """How many of the lines are played on the last floor, which in an Escape is the only one."""
    won: bool


def _played(bot: Bot, seed: int, mode: Mode = "escape", calling: str = "") -> Script:
    game, last_floor = new_game(seed=seed, mode=mode, calling=calling), 0
    lines: list[str] = []
    hero_id = game.state.heroes[0].id
    while game.state.status == "playing" and len(lines) < MAX_ROUNDS:
        line, stage = bot.move(view(game, hero_id)), game.world.stage
        assert isinstance(line, str), "These bots ask for no rulings."
        outcome = play(game, hero_id, parse(game, hero_id, line))
        if outcome.game.state == game.state:
            break  # The bot is stuck, and a line that makes no update would stop the benchmark.
        lines.append(line)
        last_floor += not stage or stage.floor == stage.floors
        game = outcome.game
    wish: dict[str, object] = {"seed": seed, "mode": mode, "class": calling or None}
    return Script(wish, tuple(lines), last_floor, game.state.status == "won")


@cache
def careful(seed: int) -> Script:
    """An Escape with no class, by attacks and potions alone."""
    return _played(Careful(), seed)


def victories(mode: Mode, count: int) -> list[Script]:
    """The first games that a veteran wins, with each class in turn."""
    callings = zip(range(20 * count), itertools.cycle(CLASSES))
    make_bot = partial(Delver, Veteran) if mode == "descent" else Veteran
    played = (_played(make_bot(), seed, mode, calling) for seed, calling in callings)
    return list(itertools.islice((script for script in played if script.won), count))
