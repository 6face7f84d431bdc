"""An adventure without a map or numbers, as a model drafts one, and its way to a proved and fair file."""

from .finishing import Finished, Flawed, ease, prove
from .parts import Outline

__all__ = ["Finished", "Flawed", "Outline", "ease", "prove"]
