"""The verbs of an adventure's rules, read as a player's would be."""

from collections.abc import Iterable
from functools import lru_cache

from ..english.words import fold
from .clauses import clauses
from .known import KnownNames
from .meaning import orders_of
from .scanner import scan
from .speech import ANSWERING, SAYING
from .wordings import KEYWORDS, PRESENT

_THING = "something0"


def sense_of(verb_phrase: str) -> str:
    """The `Order.sense` of this verb with a thing after it: "equip" for "wear", "pull" for "yank"."""
    phrase = fold(verb_phrase)
    return _known_sense(phrase) or phrase


def own_verbs(verb_phrases: Iterable[str]) -> frozenset[str]:
    """Those that the grammar cannot read with a thing after them, until it has them as `KnownNames.verbs`."""
    return frozenset(phrase for phrase in map(fold, verb_phrases) if phrase and not _known_sense(phrase))


@lru_cache(maxsize=1024)
def _known_sense(phrase: str) -> str | None:
    if phrase in SAYING | ANSWERING:
        return "say"
    # An author's word is never a typo.
    if not all(word in KEYWORDS or word in PRESENT for word in phrase.split()):
        return None
    match orders_of(clauses(scan(f"{phrase} {_THING}", KnownNames(frozenset({_THING})))) or (), None):
        case [order] if order.target == _THING:
            return order.sense
    return None
