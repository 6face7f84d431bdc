"""What a hero may be called: anything that a command can name, and that cannot be taken for one."""

from ..content.verbs import VERBS
from ..english.words import fold, printable
from ..grammar.vocabulary import ALL, BEARINGS, DETERMINERS, LEADING_VERBS, ME, PRONOUNS

MAX_NAME = 24

_RESERVED = frozenset(" ".join(VERBS).split()).union(
    ALL,
    BEARINGS,
    DETERMINERS,
    LEADING_VERBS,
    ME,
    PRONOUNS,
    ["i", "you", "we", "and", "then", "to", "at", "with", "but", "except", "back", "yes", "no"],
)


def name_problem(name: str) -> str | None:
    """Why a hero cannot have this name, if there is a reason."""
    if not fold(name):
        return "A name needs at least one letter or digit."
    if len(name) > MAX_NAME:
        return f"A name has at most {MAX_NAME} characters."
    if printable(name) != name:
        return "A name cannot hold line breaks or invisible characters."
    if _RESERVED.issuperset(fold(name).split()):
        return f'"{name}" would be mistaken for part of a command. Choose another name.'
    return None
