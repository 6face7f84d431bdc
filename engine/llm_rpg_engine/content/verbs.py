"""The verb table, as `verbs.toml` has it. That file explains the fields."""

import tomllib
from importlib.resources import files
from typing import Literal

from msgspec import Struct, convert

Target = Literal["floor", "carried", "monster", "feature", "friend", "corpse", "room", "thing", "way", "text"]


class Verb(Struct, frozen=True, forbid_unknown_fields=True):
    usage: str
    help: str
    group: str
    wordings: tuple[str, ...]
    manners: dict[str, tuple[str, ...]] = {}
    takes_turn: bool = True
    targets: tuple[Target, ...] = ()
    link: str = ""
    others: tuple[Target, ...] = ()
    bare: bool = False
    topics: tuple[str, ...] = ()


VERBS = convert(
    tomllib.loads((files(__package__) / "verbs.toml").read_text(encoding="utf-8")), dict[str, Verb]
)


def takes_turn(verb: str) -> bool:
    """A harmless verb has no row, and takes none."""
    return verb in VERBS and VERBS[verb].takes_turn
