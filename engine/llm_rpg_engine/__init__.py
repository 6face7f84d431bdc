"""The game itself: synchronous and pure. Only the names in `__all__` are public."""

from .creation import new_game
from .model.lines import Memory, Outcome, Reading
from .model.state import Game
from .model.views import View
from .orders import play
from .parser.reader import parse
from .view import view

__all__ = ["Game", "Memory", "Outcome", "Reading", "View", "new_game", "parse", "play", "view"]
