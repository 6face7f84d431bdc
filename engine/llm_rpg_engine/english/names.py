"""Articles and lists for the names of things."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from .words import fold

_ARTICLES = ("the ", "a ", "an ", "some ")
_UNCOUNTED = frozenset(
    (
        "armor armour mail chainmail plate leather bread water wine ale oil gear clothing rubble straw "
        "hay moss debris furniture luggage cargo machinery equipment netting bedding shelving tackle"
    ).split()
)
_SINGULAR_IN_S = frozenset(("canvas atlas gas lens chaos cosmos rhinoceros thermos series species").split())
_CONSONANT_SOUND = re.compile(r"uni(?![nmd])|use|usu|uti|ura|uku|eu|ewe|one\b|once")
_VOWEL_SOUND = re.compile(r"[aeiou]|hour|heir|hono|honest")
_PHRASE_AFTER_HEAD = re.compile(r" (?:of|in|from|with|on) ")


class Named(Protocol):
    """A thing of the world, or a hero."""

    @property
    def name(self) -> str: ...


def is_plural(thing: Named) -> bool:
    """Whether the name takes "are": "iron gauntlets" does, "pile of bones" and "cutlass" do not."""
    return not _is_proper(thing) and _ends_plural(thing.name)


def the(thing: Named) -> str:
    """ "the rusty sword", but "Old Tom"."""
    return thing.name if _is_proper(thing) else _definite(thing.name)


def a(thing: Named) -> str:
    """ "a rusty sword", "an iron key", "some leather armor", "Old Tom"."""
    return thing.name if _is_proper(thing) else _indefinite(thing.name)


def listing(phrases: Iterable[str], joiner: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *leading, last = [*phrases] or [""]
    return f"{', '.join(leading)} {joiner} {last}" if leading else last


def capital(text: str) -> str:
    """The text with its first letter raised and the rest untouched."""
    return text[:1].upper() + text[1:]


def _is_proper(thing: Named) -> bool:
    # A hero has no such field, and always has a personal name.
    return getattr(thing, "proper", True)


@lru_cache(maxsize=4096)
def _ends_plural(name: str) -> bool:
    head = _head(name)
    return head.endswith("s") and not head.endswith(("ss", "us", "is", "'s")) and head not in _SINGULAR_IN_S


@lru_cache(maxsize=4096)
def _definite(name: str) -> str:
    return name if name.lower().startswith(_ARTICLES) else f"the {name}"


@lru_cache(maxsize=4096)
def _indefinite(name: str) -> str:
    if name.lower().startswith(_ARTICLES):
        return name
    if _ends_plural(name) or _head(name) in _UNCOUNTED:
        return f"some {name}"
    sound = fold(name)
    return f"an {name}" if _VOWEL_SOUND.match(sound) and not _CONSONANT_SOUND.match(sound) else f"a {name}"


def _head(name: str) -> str:
    return _PHRASE_AFTER_HEAD.split(name.lower(), maxsplit=1)[0].rpartition(" ")[2]
