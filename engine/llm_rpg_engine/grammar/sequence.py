"""Puts a line's clauses in the order in which they happen, and drops one that only says what not to do."""

from collections.abc import Sequence

from .tokens import COMMA, SEPARATORS, STOP, Token

_THEN = Token("then", {"then": 0}, structural=True)
_DONT = (
    ("dont",),
    ("do", "not"),
    ("i", "dont"),
    ("lets", "not"),
    ("i", "wont"),
    ("instead", "of"),
    ("rather", "than"),
)
_CONTRAST = frozenset({"just", "instead"})
_RETRACTED = 2
"""A shorter negated clause may be the first of a list, as in "don't hit, kick, stab him"."""


def in_order(tokens: list[Token]) -> list[Token] | None:
    """The tokens of "A after B", "A but first B", "before A, B" or "don't A, B", told straight."""
    body = [token for token in tokens if token.text]
    ending, words = tokens[len(body) :], [token.text for token in body]
    if (start := _past_negation(words)) is not None:
        return tokens[start:]
    for index in range(2, len(words) - 1):
        if words[0] == "before" and words[index] in (COMMA, "i", "ill", "lets"):
            return [*body[index:], _THEN, *body[1:index], *ending]
        following = words[index + 1]
        if words[index] == "after" and (following in ("i", "we") or following.endswith("ing")):
            return [*body[index + 1 :], _THEN, *body[:index], *ending]
        if words[index] == "but" and following == "first":
            return [*body[index + 2 :], _THEN, *body[:index], *ending]
    return None


def _past_negation(words: Sequence[str]) -> int | None:
    opening = next((len(dont) for dont in _DONT if tuple(words[: len(dont)]) == dont), None)
    if opening is None:
        return None
    end = next((index for index, word in enumerate(words) if word in SEPARATORS), len(words))
    rest = words[end + 1 :]
    if end == opening or not rest or words[end] not in (COMMA, STOP):
        return None
    plain = (
        end - opening >= _RETRACTED
        and words[end - 1] not in ("ever", "to")
        and SEPARATORS.isdisjoint(rest[:-1])
    )
    return end + 1 if plain or not _CONTRAST.isdisjoint(rest) else None
