"""The vocabulary's patterns, compiled, and the word lists that follow from them."""

from collections.abc import Iterator
from typing import NamedTuple

from .patterns import Choice, Notation, Pattern
from .vocabulary import BEARINGS, DETERMINERS, NUMBERS, PRONOUNS, QUESTION_WORDS, STRUCTURAL, load
from .vocabulary.entries import COMMANDS, GESTURES

QUESTION = "questions"
"""The manner of the questions that a free command answers."""


class Rule(NamedTuple):
    verb: str
    manner: str
    pattern: Pattern


def _rules(notation: Notation) -> Iterator[Rule]:
    for verb, entry in COMMANDS.items():
        for manner, patterns in entry.senses.items():
            yield from (Rule(verb, manner, notation.compile(pattern)) for pattern in patterns)
    for name, gesture in GESTURES.items():
        loose = [f"{gesture.verbs} <anyhow>"] if gesture.verbs else []
        yield from (Rule("gesture", name, notation.compile(p)) for p in (*gesture.patterns, *loose))


def _present_forms(verb: str) -> list[str]:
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

RULES = tuple(_rules(_NOTATION))
CLAUSE = Choice([rule.pattern for rule in RULES])
LEAD = _NOTATION.compile("<lead> [,]")
TAIL = _NOTATION.compile("[,] <tail>")
LOOSE_TAIL = _NOTATION.compile("[,] (<tail> | <decoration>)")
"""What may follow a verb that has its object. After a bare verb, such words may make it a noun."""

OPENERS = (CLAUSE.first | LEAD.first) - {""}
"""The words that can begin a clause."""
KEYWORDS = frozenset(_NOTATION.words).union(
    STRUCTURAL, DETERMINERS, PRONOUNS, QUESTION_WORDS, BEARINGS, NUMBERS
)

_VERBS = sorted(
    (verb for verb in OPENERS - STRUCTURAL - DETERMINERS if len(verb) > 1), key=lambda v: (len(v), v)
)
_VERBS += ["open", "want", "need", "do"]
PRESENT = {form: verb for verb in _VERBS for form in _present_forms(verb)}
"""Forms such as "grabs" and "grabbing", which still give an order."""
PAST = {form: verb for verb in _VERBS for form in _with_suffix(verb, "ed")} | _IRREGULAR_PAST
"""Forms such as "grabbed", which only report one."""
