"""The author's role: a model outlines an adventure, and mends it until the engine has proved it."""

from .author import TRIES, Abandoned, Author, Progress, tidy_premise

__all__ = ["TRIES", "Abandoned", "Author", "Progress", "tidy_premise"]
