"""English endings, so that the word lists need only give a word once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

Form = Literal["base", "present", "past", "ing"]

_DOUBLES = re.compile(
    r"^(?:[^aeiou]|qu)*[aeiou][bdgklmnprt]$|^(?:un|out|re)\w*[^aeiou][aeiou][pt]$|quip$|pel$"
)


def with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")) or word in ("go", "do", "echo", "hero", "undo"):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def plurals(noun: str) -> set[str]:
    odd = {"man": "men", "fe": "ves", "lf": "lves", "rf": "rves", "ief": "ieves", "ouse": "ice"}
    return {with_s(noun)} | {noun.removesuffix(end) + new for end, new in odd.items() if noun.endswith(end)}


def verb_forms(verb: str, irregular: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, Form]]:
    """Where two forms are spelt alike, the earlier is the likelier."""
    stem = verb + verb[-1] if _DOUBLES.search(verb) else verb
    yield verb, "base"
    yield with_s(verb), "present"
    if verb.endswith("ie"):
        yield verb[:-2] + "ying", "ing"
    else:
        yield (stem if verb.endswith(("ee", "ye", "oe", "singe")) else stem.removesuffix("e")) + "ing", "ing"
    regular = verb[:-1] + "ied" if re.search("[^aeiou]y$", verb) else stem.removesuffix("e") + "ed"
    for past in irregular.get(verb, [regular]):
        yield past, "past"
