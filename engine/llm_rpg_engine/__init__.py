"""The game itself: synchronous and pure. Only the names in `__all__` are public."""

from .creation import new_game
from .language.grammar.reader import parse
from .language.playing import play
from .model.lines import Memory, Outcome, Reading
from .model.state import Game
from .model.views import View
from .view import view

__all__ = ["Game", "Memory", "Outcome", "Reading", "View", "new_game", "parse", "play", "view"]
