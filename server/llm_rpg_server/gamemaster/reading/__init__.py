"""The parser's role: a model reads a line, and its reading is checked against the line itself."""

from .prompt import reading_prompt
from .verdict import checked_reading

__all__ = ["checked_reading", "reading_prompt"]
