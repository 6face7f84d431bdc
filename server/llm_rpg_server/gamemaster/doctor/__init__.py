"""What `llm-rpg doctor` finds out about the configured model."""

from .checkup import checkup
from .findings import Finding

__all__ = ["Finding", "checkup"]
