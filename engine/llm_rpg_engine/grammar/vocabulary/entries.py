"""The commands and the harmless verbs, as their data files describe them."""

from msgspec import Struct, convert

from ...model.lines import Verb
from . import load


class Entry(Struct, frozen=True):
    """One command."""

    usage: str
    help: str
    manners: dict[str, list[str]]
    """Its patterns, by the manner that they give an order. The plain manner is under ""."""


class Gesture(Struct, frozen=True, forbid_unknown_fields=True):
    """One harmless verb."""

    alone: str
    thing: str = ""
    creature: str = ""
    instead: Verb | None = None
    verbs: str = ""
    patterns: tuple[str, ...] = ()


def _entry(usage: str, help: str, patterns: list[str], **manners: list[str]) -> Entry:
    return Entry(usage, help, {"": patterns, **manners})


COMMANDS = {verb: _entry(**fields) for verb, fields in load("verbs").items()}
GESTURES = convert(load("gestures"), dict[str, Gesture])
