"""What one viewer may know."""

from .sections import view

__all__ = ["view"]
