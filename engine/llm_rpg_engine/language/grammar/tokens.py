"""One word or mark of a line, with everything that it might stand for."""

from collections.abc import Mapping

from msgspec import Struct

COMMA, STOP, QUOTE = ",", ".", '"'
SEPARATORS = frozenset({COMMA, STOP, "and", "then", ""})

# What a reading pays for each word. The cheapest reading of a clause wins.
TYPO_COST = 1
NOUN_COST = 4
NAME_AS_KEYWORD_COST = 5
IGNORED_COST = 7


class Token(Struct, frozen=True, gc=False):
    text: str
    senses: Mapping[str, int]
    """The words of the grammar that it may be, cheapest first, each with its cost."""
    structural: bool = False
    """It cannot be part of a noun phrase."""
    verb: bool = False
    """It could begin a clause."""
    names: bool = False
    """It is part of the name of something in sight."""
    nounlike: bool = False
    """It could be naming something: a name, a synonym, or no known word at all."""
    friend: bool = False
    speech: str = ""
    """For a quotation, its text as typed."""


END = Token("", {}, structural=True)
