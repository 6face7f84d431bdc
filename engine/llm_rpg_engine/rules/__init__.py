"""The rules. Every function here is pure: it leaves the game that it was given as it was."""

from .actions import perform
from .options import options
from .party import begin, join, leave, namesake
from .paths import route
from .progress import score
from .tips import tips_for

__all__ = ["begin", "join", "leave", "namesake", "options", "perform", "route", "score", "tips_for"]
