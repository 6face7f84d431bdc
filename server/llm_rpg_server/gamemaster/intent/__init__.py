"""Checks a model's reading of a line against the line itself."""

from .verdict import checked_reading

__all__ = ["checked_reading"]
