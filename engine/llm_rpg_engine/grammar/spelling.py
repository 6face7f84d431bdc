"""Telling a slip of the finger from a different word."""

from collections.abc import Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .vocabulary import english

_SHORTEST = 3
_LONGEST = 30
_LONG = 7
"""From this length a word is still recognisable with two slips in it."""


def corrections(word: str, known: Collection[str]) -> list[str]:
    """The known words that this one is a typo for, likeliest first.

    A real word is taken at its word ("bat" is not "rat"), unless two letters are swapped or one doubled.
    """
    if word not in english():
        return lookalikes(word, known)
    swaps = (f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}" for at in range(1, len(word) - 1))
    meant = [*(swaps if len(word) > _SHORTEST else ()), *([word[:-1]] if word[-2:] == word[-1] * 2 else [])]
    return [other for other in meant if other != word and other in known]


def lookalikes(word: str, known: Collection[str]) -> list[str]:
    """The known words within a slip or two of this one, likeliest first."""
    if len(word) < _SHORTEST - 1 or len(word) > _LONGEST or not word.isalpha():
        return []
    reach = 2 if len(word) >= _LONG - 1 else 1
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=reach, limit=None)
    ranked = sorted(
        (slips, not _swapped(word, other), other[0] != word[0], len(other) <= len(word), other)
        for other, slips, _ in near
        if _plausible(word, other, slips)
    )
    return [rank[-1] for rank in ranked]


def _plausible(word: str, other: str, slips: float) -> bool:
    if len(word) < _SHORTEST:
        return _swapped(word, other) or (len(other) == _SHORTEST and other[0] == word[0])
    if slips < 2:
        return True
    if other[0] != word[0] or len(word) - len(other) > 1 or len(set(word) ^ set(other)) > 2:
        return False
    return max(len(word), len(other)) >= _LONG or set(word) == set(other)


def _swapped(word: str, other: str) -> bool:
    return sorted(word) == sorted(other)
