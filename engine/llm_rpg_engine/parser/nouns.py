"""Which things a noun phrase names. Every word of it must be true of the thing."""

from collections.abc import Callable, Sequence, Set
from enum import IntEnum
from functools import lru_cache
from itertools import dropwhile

from ..english.words import fold, singulars, stem, stems
from ..grammar.spelling import corrections, lookalikes
from ..grammar.vocabulary import DETERMINERS, OPINIONS, SYNONYMS, english
from ..model.world import Monster, Thing
from .scope import Referent

Suits = Callable[[Referent], bool]

_MOST_MENDED = 4
_PORTIONS = frozenset({"pile", "heap", "bunch", "piece", "set", "pair", "bit"})
_ONE = frozenset({"one", "ones"})
_BACKGROUND = ("corpse", "held", "scenery", "room")


class Fit(IntEnum):
    NONE = 0
    MODIFIER = 1
    """"rusty", for the rusty sword."""
    KIND = 2
    """"blade" or "weapon"."""
    HEAD = 3
    """"sword"."""
    ALIAS = 4
    NAME = 5


def named(phrase: str, among: Sequence[Referent], suits: Suits, *, loosely: bool = False) -> list[Referent]:
    """The best matches: none, one, or several that are equally good.

    `loosely` also takes real words for typos and ignores wrong adjectives. That is only for suggestions.
    """
    words = content_words(phrase)
    if not words:
        return []
    whole, roots = fold(phrase), [stem(word) for word in words]
    found = _best(whole, roots, among, suits)
    if found or len(words) > _MOST_MENDED:
        return found
    if rest := [word for word in words if word not in _PORTIONS]:
        words = rest
    known = dict.fromkeys(sorted({word for referent in among for word in naming_words(referent)})).keys()
    joined = stem("".join(words[-2:]))
    words = [*words[:-2], joined] if joined in known else words
    mended = [part for word in words for part in _mend(word, known, loosely)]
    if loosely:
        mended = [word for word in mended if word in known or word in SYNONYMS]
    return _best(whole, mended, among, suits) if mended and mended != roots else []


def content_words(phrase: str) -> list[str]:
    words = fold(phrase).split()
    content = [word for word in words if word not in DETERMINERS and word != "of"] or words
    if len(content) > 1 and content[0] in ("1", "one"):
        del content[0]
    return content[:-1] if len(content) > 1 and content[-1] in _ONE else content


def bare(phrase: str) -> str:
    """The phrase as a canonical command has it: "dragon", for "the Dragon"."""
    words = fold(phrase).split()
    return " ".join(list(dropwhile(DETERMINERS.__contains__, words)) or words)


def naming_words(referent: Referent) -> frozenset[str]:
    return _words_of(referent.thing.name, referent.aliases)


@lru_cache(maxsize=4096)
def _words_of(name: str, aliases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for each in (name, *aliases) for word in stems(each))


def _best(whole: str, words: list[str], among: Sequence[Referent], suits: Suits) -> list[Referent]:
    # A full name breaks every tie, or "which do you mean?" could have no answer.
    ranked = [
        ((*_rank(ref, fit, suits(ref)), fit == Fit.NAME), ref)
        for ref in among
        if (fit := _fit(whole, words, ref))
    ]
    top = max((rank for rank, _ in ranked), default=None)
    return [ref for rank, ref in ranked if rank == top]


def _rank(referent: Referent, fit: Fit, suitable: bool) -> tuple[int, int, bool]:
    """A full name means that thing, even if the verb suits another. Otherwise the verb decides."""
    foreground = referent.place not in _BACKGROUND
    # A hero may be called Sword, and the sword must still be there to take.
    decisive = suitable if referent.place in ("friend", "self") else foreground or referent.place == "held"
    if fit == Fit.NAME and decisive:
        return (4, suitable, foreground)
    if suitable and fit >= Fit.KIND:
        return (3, fit if foreground else min(fit, Fit.HEAD), foreground)
    if referent.place in ("scenery", "room") and not suitable:
        return (1, fit, referent.place == "scenery")
    return (2, fit, suitable or (foreground and fit > Fit.MODIFIER))


def _fit(whole: str, words: list[str], referent: Referent) -> Fit:
    thing, typed = referent.thing, tuple(words)
    if whole == fold(thing.name) or typed == stems(thing.name):
        return Fit.NAME
    own = naming_words(referent)
    if words[-1] in own and any(typed == stems(alias) for alias in referent.aliases):
        return Fit.ALIAS
    # The page draws a monster as its figure, so a player may well call it that.
    figure = thing.figure if isinstance(thing, Monster) else None
    if words[-1] not in own and words[-1] != figure and words[-1] not in SYNONYMS:
        return Fit.NONE
    senses = own.union(referent.kinds)
    naming = [
        word in own or word == figure or not senses.isdisjoint(SYNONYMS.get(word, ())) for word in words
    ]
    if not naming[-1]:
        return Fit.NONE
    if not all(ok or _describes(word, referent) for word, ok in zip(words, naming, strict=True)):
        return Fit.NONE
    if not own.isdisjoint(words) and referent.is_creature:
        return Fit.HEAD
    heads = {stems(fold(name).partition(" of ")[0])[-1:] for name in (thing.name, *referent.aliases)}
    if any((word,) in heads for word in words):
        return Fit.HEAD
    return Fit.MODIFIER if words[-1] in own else Fit.KIND


def _describes(word: str, referent: Referent) -> bool:
    if word in OPINIONS:
        return True
    # A key's description speaks of its lock and of other keys.
    thing = referent.thing
    return isinstance(thing, Thing) and ":key" not in referent.kinds and word in stems(thing.description)


def _mend(word: str, known: Set[str], loosely: bool) -> list[str]:
    root = stem(word)
    if root in known or root in SYNONYMS or word in OPINIONS:
        return [root]
    if single := [form for form in singulars(word) if form in known or form in SYNONYMS]:
        return single[:1]
    if near := (lookalikes if loosely else corrections)(word, known):
        return near[:1]
    if word in english() and not loosely:
        return [root]
    begun = [other for other in known if len(word) > 2 and other.startswith(word)]
    joined = [
        [root[:at], root[at:]] for at in range(1, len(root)) if root[:at] in known and root[at:] in known
    ]
    return begun[:1] or next(iter(joined), []) or corrections(word, SYNONYMS.keys())[:1] or [root]
