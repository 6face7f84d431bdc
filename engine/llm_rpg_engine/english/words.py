"""Text reduced to what a player can be expected to type."""

import re
import unicodedata
from functools import lru_cache

APOSTROPHES = "'’‘ʼ`´"

# Letters that have no decomposition, spelt as they are on a keyboard that lacks them.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "&": " and "}
    | dict.fromkeys(APOSTROPHES, "")
)
_LONGEST_SPELLING = len(" and ")
_WORD = re.compile(r"[^\W_]+")
_PLURALS = (
    *((f"{ending}es", ending) for ending in ("ch", "sh", "s", "x", "o")),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
)
_LINKS = frozenset({"the", "a", "an", "of"})


def flatten(text: str) -> str:
    """Lower case, without accents, apostrophes or invisible characters. Other punctuation stays."""
    return text.translate(_PLAIN).lower() if text.isascii() else "".join(map(_flatten_character, text))


@lru_cache(maxsize=4096)
def _flatten_character(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character.translate(_PLAIN)).casefold().translate(_PLAIN)
    # One ligature spells eighteen letters, which would make a line many times longer than its limit.
    if len(letters) > _LONGEST_SPELLING:
        return character
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, with one space between."""
    return " ".join(_WORD.findall(flatten(text)))


def stem(word: str) -> str:
    """The word without a plural or possessive ending, so that "goblin's" names the goblin."""
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


def singulars(word: str) -> tuple[str, ...]:
    """What the word may be the plural of, its `stem` first: "bodies", "torches", "knives", "men"."""
    forms = (word.removesuffix(plural) + single for plural, single in _PLURALS if word.endswith(plural))
    return (stem(word), *(form for form in forms if len(form) > 2))


@lru_cache(maxsize=4096)
def stems(name: str) -> tuple[str, ...]:
    """The words by which a name is recognised."""
    words = fold(name).split()
    return tuple(stem(word) for word in words if word not in _LINKS) or tuple(words)


def printable(text: str) -> str:
    """One line, without the characters that steer a terminal or reorder text."""
    if text.isprintable():
        return text
    spaced = (" " if c.isspace() else c for c in text)
    # The two joiners are part of how emoji, Persian and Indic scripts are spelt.
    return "".join(c for c in spaced if c.isprintable() or c in "\u200c\u200d")
