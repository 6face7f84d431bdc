"""Starting a game, and joining one."""

from msgspec.structs import replace

from . import rules
from .content.descent import MODES
from .content.themes import closest_theme
from .model.commands import Refusal, Step
from .model.stages import Mode
from .model.state import Game
from .model.theme import Theme
from .model.world import World
from .parser.hero_names import name_problem
from .worlds.adventure import builtin_adventures
from .worlds.descent import generate_descent
from .worlds.generate import generate

DEFAULT_NAME = "Wanderer"
MAX_SEED = 2**53 - 1


def new_game(
    *,
    seed: int,
    name: str = DEFAULT_NAME,
    theme: Theme | str | None = None,
    adventure: World | str | None = None,
    dice_seed: int | None = None,
    ranked: bool = False,
    mode: Mode = "escape",
) -> Game:
    """A generated dungeon in the built-in theme nearest to `theme`, or the built-in `adventure` of that name.

    `seed` sets the dungeon, and also the dice unless `dice_seed` does. A `ranked` game has no undo or hints.
    In The Descent, `theme` is that of the first floor.
    Raises `ValueError` for a mode, a seed, a hero's name or an adventure that cannot be used.
    """
    for number in (seed, seed if dice_seed is None else dice_seed):
        if not isinstance(number, int) or not 0 <= number <= MAX_SEED:
            raise ValueError(f"A seed is a whole number from 0 to {MAX_SEED}, not {number!r}.")
    if mode not in MODES:
        raise ValueError(f"There is no mode {mode!r}. Try {' or '.join(MODES)}.")
    if adventure and mode != "escape":
        raise ValueError("The Descent is generated, and does not go with an adventure.")
    if isinstance(adventure, str):
        shelf = builtin_adventures()
        if adventure not in shelf:
            raise ValueError(f"There is no built-in adventure {adventure!r}. Try {' or '.join(shelf)}.")
        adventure = shelf[adventure]
    look = theme if isinstance(theme, Theme) else closest_theme(theme, seed)
    world = adventure or (generate_descent if mode == "descent" else generate)(seed, look)
    if problem := name_problem(name):
        raise ValueError(problem)
    return rules.begin(
        replace(world, seed=seed, ranked=ranked), name, seed if dice_seed is None else dice_seed
    )


def join(game: Game, name: str) -> Step | Refusal:
    """Adds a hero, if a command could name them."""
    problem = name_problem(name)
    return Refusal(problem) if problem else rules.join(game, name)
