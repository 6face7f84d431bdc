"""The model's three jobs: reading a line, narrating an update and theming a dungeon. It decides nothing."""

from .budget import Ledger
from .master import GameMaster
from .scene import Scene
from .settings import ModelSettings

__all__ = ["GameMaster", "Ledger", "ModelSettings", "Scene"]
