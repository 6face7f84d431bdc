"""Turns a model's theme into one that the generator can trust."""

from .merge import themed

__all__ = ["themed"]
