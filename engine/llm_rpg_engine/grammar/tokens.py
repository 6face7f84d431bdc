"""One word or mark of a line, with everything that it might stand for."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

COMMA, STOP, QUOTE = ",", ".", '"'
OWN_VERB = "*"
"""The keyword that any of an adventure's own verbs may be."""
SEPARATORS = frozenset({COMMA, STOP, "and", "then", ""})

# What a reading pays for each word. The cheapest reading of a clause wins.
TYPO_COST = 1
STRANGE_NOUN_COST = 1
"""On top of its words, for a noun phrase that seems to name nothing."""
NOUN_COST = 4
NAME_AS_KEYWORD_COST = 5
IGNORED_COST = 7
LAST_RESORT_COST = 30
OVERRUN_COST = 100
"""For a noun phrase that goes on past a name, as in "search the straw looking for a key"."""


class Token(Struct, frozen=True, gc=False):
    text: str
    keywords: Mapping[str, int]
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
    armor: bool = False
    key: bool = False
    foe: bool = False
    """It could be naming a living monster in sight."""
    speech: str = ""
    """For a quotation, its text as typed."""
    own_verb: str = ""
    """The adventure's own verb that begins with this word."""


END = Token("", {}, structural=True)


class TooTangled(Exception):
    """Reading these tokens would take more work than a line is allowed."""


class Tokens(list[Token]):
    """A line's tokens and the work that may still go into them: a server reads on its event loop."""

    def __init__(self, tokens: Iterable[Token], effort: int) -> None:
        super().__init__(tokens)
        self.effort = effort
        self.blanks: dict[tuple[str, int], list[tuple[int, int]]] = {}
        """Where each kind of blank can end, by its letter and start. Many patterns ask the same."""

    def spend(self, steps: int) -> None:
        self.effort -= steps
        if self.effort < 0:
            raise TooTangled
