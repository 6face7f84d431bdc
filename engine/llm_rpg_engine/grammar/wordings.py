"""The vocabulary's patterns, compiled, and the word lists that follow from them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..content.verbs import VERBS
from .patterns import Choice, Notation, Pattern
from .tokens import OWN_VERB
from .vocabulary import BEARINGS, DETERMINERS, NUMBERS, PRONOUNS, QUESTION_WORDS, STRUCTURAL, load
from .vocabulary.gestures import GESTURES


class Wording(NamedTuple):
    verb: str
    manner: str
    pattern: Pattern
    loose: bool = False
    """It is any of a list of verbs, with nearly any object."""


def _wordings(notation: Notation) -> Iterator[Wording]:
    for verb, entry in VERBS.items():
        for manner, patterns in {"": entry.wordings, **entry.manners}.items():
            yield from (Wording(verb, manner, notation.compile(pattern)) for pattern in patterns)
    for name, gesture in GESTURES.items():
        yield from (Wording("gesture", name, notation.compile(pattern)) for pattern in gesture.patterns)
        if gesture.verbs:
            yield Wording("gesture", name, notation.compile(f"{gesture.verbs} <anyhow>"), loose=True)


def present_forms(verb: str) -> list[str]:
    return [f"{verb}s", f"{verb}es", f"{verb[:-1]}ies", *_with_suffix(verb, "ing")]


def _with_suffix(verb: str, suffix: str) -> list[str]:
    if verb.endswith("e"):
        return [verb[:-1] + suffix, verb + suffix]
    return [verb + suffix, verb + verb[-1] + suffix]


_NOTATION = Notation(load("phrases"))
_IRREGULAR_PAST = {
    "took": "take", "got": "get", "went": "go", "drank": "drink", "wore": "wear", "threw": "throw",
    "gave": "give", "ran": "run", "fled": "flee", "struck": "strike", "swung": "swing", "fought": "fight",
    "slew": "slay", "swept": "sweep", "spoke": "speak", "ate": "eat", "drew": "draw",
}  # fmt: skip

WORDINGS = tuple(_wordings(_NOTATION))
ANY_WORDING = Choice([wording.pattern for wording in WORDINGS])
LEAD = _NOTATION.compile("<lead> [,]")
TAIL = _NOTATION.compile("[,] <tail>")
LOOSE_TAIL = _NOTATION.compile("[,] (<tail> | <decoration>)")
"""What may follow a verb that has its object. After a bare verb, such words may make it a noun."""

OPENERS = (ANY_WORDING.first | LEAD.first) - {"", OWN_VERB}
"""The words that can begin a clause."""
KEYWORDS = frozenset(_NOTATION.words).union(
    STRUCTURAL, DETERMINERS, PRONOUNS, QUESTION_WORDS, BEARINGS, NUMBERS
)

_OPENING_VERBS = sorted(
    (verb for verb in OPENERS - STRUCTURAL - DETERMINERS if len(verb) > 1), key=lambda v: (len(v), v)
)
_OPENING_VERBS += ["open", "want", "need", "do"]
PRESENT = {form: verb for verb in _OPENING_VERBS for form in present_forms(verb)}
"""Forms such as "grabs" and "grabbing", which still give an order."""
PAST = {form: verb for verb in _OPENING_VERBS for form in _with_suffix(verb, "ed")} | _IRREGULAR_PAST
"""Forms such as "grabbed", which only report one."""
