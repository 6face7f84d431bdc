"""The parser's role: a model says which moves a line asks for, and the engine takes it from there."""

from .moves import reading_in
from .prompt import reading_prompt

__all__ = ["reading_in", "reading_prompt"]
