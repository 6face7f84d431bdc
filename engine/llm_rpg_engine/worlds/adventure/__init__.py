"""Adventure files: a hand-made world and its quest in one TOML file."""

from .load import load_adventure
from .mistakes import AdventureError, Mistake
from .shelf import builtin_adventures, read_adventure, read_folder

__all__ = [
    "AdventureError",
    "Mistake",
    "builtin_adventures",
    "load_adventure",
    "read_adventure",
    "read_folder",
]
