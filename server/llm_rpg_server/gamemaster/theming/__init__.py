"""The theme's role: a model writes a dungeon's words, and they are made fit for the generator."""

from .merge import themed
from .prompt import theme_prompt

__all__ = ["theme_prompt", "themed"]
