"""The base of everything that a world is made of."""

from msgspec import Struct


class Fixed(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A piece of the world. Nothing in it refers back to its holder, so the collector can skip it."""
