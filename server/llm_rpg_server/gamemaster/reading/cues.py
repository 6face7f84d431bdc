"""The vocabulary in `cues.toml`."""

import tomllib
from importlib.resources import files

from msgspec import Struct

from llm_rpg_engine.grammar.vocabulary import HEDGES, NEGATIONS

_DATA = tomllib.loads((files(__package__) / "cues.toml").read_text(encoding="utf-8"))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.replace("|", " ").split())


class Cues(Struct, frozen=True):
    patterns: tuple[tuple[frozenset[str], ...], ...]
    links: frozenset[str]
    objects: frozenset[str]

    def match(self, verb: str, rest: frozenset[str]) -> bool:
        return any(verb in verbs and all(slot & rest for slot in slots) for verbs, *slots in self.patterns)


DOUBTS = _words(_DATA["doubts"]) | NEGATIONS | HEDGES
FLOURISHES: list[str] = _DATA["flourishes"]
FILLERS = _words(_DATA["fillers"])
OPENERS = _words(_DATA["openers"])
SPEECH = _words(_DATA["speech"])
ORNAMENTS = _words(_DATA["ornaments"])
BODY = _words(_DATA["body"])
CUES: dict[str, Cues] = {
    verb: Cues(
        patterns=tuple(tuple(map(_words, cue.split())) for cue in entry["cues"]),
        links=_words(entry.get("links", "")),
        objects=_words(entry.get("objects", "")),
    )
    for verb, entry in _DATA["verbs"].items()
}
CUE_VERBS = frozenset(verb for cues in CUES.values() for verbs, *_ in cues.patterns for verb in verbs)
