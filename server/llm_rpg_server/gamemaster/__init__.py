"""The model's jobs: reading a line, narrating, checking the prose, theming a dungeon. It decides nothing."""

from .budget import Bill, Ledger
from .exchanges import Exchange
from .master import GameMaster
from .narration import Scene
from .settings import ModelSettings

__all__ = ["Bill", "Exchange", "GameMaster", "Ledger", "ModelSettings", "Scene"]
