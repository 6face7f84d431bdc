"""The narrator's and the checker's roles: one retells an update, and the other says whether it is true."""

from .scene import Scene
from .telling import Telling

__all__ = ["Scene", "Telling"]
