"""English into orders, with no game in view: all that it knows of one is a `KnownNames`."""

from .senses import own_verbs, sense_of

__all__ = ["own_verbs", "sense_of"]
