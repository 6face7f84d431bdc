"""The harmless verbs, as `gestures.toml` describes them."""

from msgspec import Struct, convert

from . import load


class Gesture(Struct, frozen=True, forbid_unknown_fields=True):
    """One harmless verb."""

    alone: str
    thing: str = ""
    creature: str = ""
    instead: str = ""
    verbs: str = ""
    patterns: tuple[str, ...] = ()


GESTURES = convert(load("gestures"), dict[str, Gesture])
