"""The theme's role: a model names what a dungeon drew, and its words are made fit for the generator."""

from .drawn import Drawn, drawn_by
from .merge import themed
from .prompt import theme_prompt

__all__ = ["Drawn", "drawn_by", "theme_prompt", "themed"]
