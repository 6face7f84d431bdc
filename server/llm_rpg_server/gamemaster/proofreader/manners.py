"""Tells the story from the rest of what a model writes: labels, politeness, thinking aloud and loops."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

from .lexicon import LEXICON, read_lists
from .tokens import tokens_of

_LISTS = {name: frozenset(entries) for name, entries in read_lists("manners").items()}
LABELS, TURNS, ASSENT = _LISTS["labels"], _LISTS["turns"], _LISTS["assent"]
ABBREVIATIONS, FOREIGN = _LISTS["abbreviations"], _LISTS["foreign"]

_SUSPECT = FOREIGN | {
    entry for name in ("chatter", "musing", "assent") for entry in _LISTS[name] if " " not in entry
}
_SUSPECT_OPENINGS = frozenset(
    entry.split()[0] for name, entries in _LISTS.items() if name != "abbreviations" for entry in entries
) - {"the", "you"} | {"user", "player"}
_MARKUP = str.maketrans("", "", "*_`#~<>{}|\\")
_ENTITY = re.compile(r"&(?:#?\w{2,8});")
_LONGEST_PHRASE = 6


def plain(word: str) -> str:
    """The word without markup, emoji, or characters that steer a terminal or the direction of text."""
    if word.isalpha():
        return word
    word = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", _ENTITY.sub("", word)).translate(_MARKUP)
    if word.isascii() and word.isprintable():
        return word
    kept = (c for c in word if unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co", "Cn", "So"))
    return "".join(kept).replace("\ufe0f", "")


def is_suspect(word: str, first: bool) -> bool:
    """Whether the word may turn out to belong to something other than the story."""
    return word in _SUSPECT or not word.isascii() or (first and word in _SUSPECT_OPENINGS)


@cache
def _pattern(entries: frozenset[str]) -> re.Pattern[str]:
    """Matches any of the entries, with its contractions spelt out or not."""
    spellings = entries | {" ".join(tokens_of(entry)) for entry in entries}
    return re.compile(f" (?:{'|'.join(map(re.escape, sorted(spellings)))}) ")


def _mentions(words: Sequence[str], entries: frozenset[str]) -> bool:
    return _pattern(entries).search(f" {' '.join(words)} ") is not None


def is_chatter(words: Sequence[str], leads_up: bool) -> bool:
    """`leads_up`: the words end in a colon, as "Here is the scene:" does."""
    if " ".join(words) in ASSENT or _mentions(words, _LISTS["chatter"]):
        return True
    return leads_up and _mentions(words[:3], ASSENT)


def is_musing(words: Sequence[str]) -> bool:
    return _mentions(words, _LISTS["musing"])


def is_foreign(words: Sequence[str], names: Collection[str]) -> bool:
    """`names`: the words of the game's own names, which may come from any language."""
    english = sum(word in LEXICON.known for word in words)
    if english and FOREIGN.isdisjoint(words) and "".join(words).isascii():
        return False
    words = [word for word in words if word.partition("'")[0] not in names]
    odd = [word for word in words if word in FOREIGN or not word.isascii()]
    if any(letter.isalpha() and letter > "\u024f" for word in odd for letter in word):
        return True
    return len(odd) > english or (len(words) >= 8 and not english and all(map(str.isalpha, words)))


def is_stuck(words: list[str]) -> bool:
    """Whether the words end in one phrase said four times over."""
    return (
        len(words) > 3
        and words.count(words[-1]) > 3
        and any(
            words[-size:] * 4 == words[-size * 4 :]
            for size in range(1, min(_LONGEST_PHRASE, len(words) // 4) + 1)
            if words[-1] == words[-1 - size]
        )
    )
