"""Starting a game, and joining one."""

from unicodedata import category

from msgspec.structs import replace

from . import rules
from .content.descent import MODES
from .content.kinds import CLASSES
from .content.themes import closest_theme
from .english.words import printable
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
MAX_BACKSTORY = 300
MAX_LANGUAGE = 40


def new_game(
    *,
    seed: int,
    name: str = DEFAULT_NAME,
    theme: Theme | str | None = None,
    adventure: World | str | None = None,
    dice_seed: int | None = None,
    ranked: bool = False,
    mode: Mode = "escape",
    calling: str = "",
    backstory: str = "",
    language: str = "",
) -> Game:
    """A generated dungeon in the built-in theme nearest to `theme`, or the built-in `adventure` of that name.

    `seed` sets the dungeon, and also the dice unless `dice_seed` does. A `ranked` game has no undo or hints.
    In The Descent, `theme` is that of the first floor.
    `calling` is the id of the hero's class. `backstory` and `language` are for a game master's use.
    Raises `ValueError` for anything that cannot be used.
    """
    for number in (seed, seed if dice_seed is None else dice_seed):
        if not isinstance(number, int) or not 0 <= number <= MAX_SEED:
            raise ValueError(f"A seed is a whole number from 0 to {MAX_SEED}, not {number!r}.")
    if problem := hero_problem(calling, backstory) or language_problem(language):
        raise ValueError(problem)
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
    world = replace(world, seed=seed, ranked=ranked, language=_tidy(language))
    return rules.begin(world, name, seed if dice_seed is None else dice_seed, calling, _tidy(backstory))


def join(game: Game, name: str, calling: str = "", backstory: str = "") -> Step | Refusal:
    """Adds a hero, if a command could name them. In a game from before there were classes, they have none."""
    problem = name_problem(name) or hero_problem(calling, backstory)
    return Refusal(problem) if problem else rules.join(game, name, calling, _tidy(backstory))


def hero_problem(calling: str, backstory: str) -> str | None:
    if calling and calling not in CLASSES:
        return f"There is no class {calling!r}. Try {', '.join(CLASSES)}, or none."
    if len(_tidy(backstory)) > MAX_BACKSTORY:
        return f"A backstory may have {MAX_BACKSTORY} characters."
    return None


def language_problem(language: str) -> str | None:
    """It goes into a model's instructions, so it can only be a name."""
    name = _tidy(language)
    if len(name) > MAX_LANGUAGE or not all(
        category(it)[0] in "LM" or it in " -'’()\u200c\u200d" for it in name
    ):
        return f'A language is a name of up to {MAX_LANGUAGE} letters, such as "Spanish".'
    return None


def _tidy(text: str) -> str:
    return " ".join(printable(text).split())
