"""The words of the game, read once from the data files beside this module."""

import gzip
import tomllib
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from ...english.words import stem


def load(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__name__) / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def english() -> frozenset[str]:
    """Real words, from SCOWL. A player who types one of these has probably not made a typo."""
    return frozenset(gzip.decompress((files(__name__) / "english.txt.gz").read_bytes()).decode().split())


def _synonyms(table: dict[str, str]) -> dict[str, frozenset[str]]:
    fitting: dict[str, frozenset[str]] = {}
    for words, meanings in table.items():
        for word in map(stem, words.split()):
            fitting[word] = fitting.get(word, frozenset()).union(map(stem, meanings.split()))
    return fitting


def _phrases(listed: str) -> frozenset[str]:
    """Commas part the phrases, and a bar parts the choices for one word."""
    choices = ([word.split("|") for word in phrase.split()] for phrase in listed.split(","))
    return frozenset(" ".join(words) for phrase in choices for words in product(*phrase))


_WORDS = load("words")

NEGATIONS: frozenset[str] = frozenset(_WORDS["negations"].split())
HEDGES: frozenset[str] = frozenset(_WORDS["hedges"].split())
UNREAL: frozenset[str] = frozenset(_WORDS["unreal"].split())
TIMES: frozenset[str] = frozenset(_WORDS["times"].split())
STRUCTURAL: frozenset[str] = frozenset(_WORDS["structural"].split()) | NEGATIONS | HEDGES
QUESTION_WORDS: frozenset[str] = frozenset(_WORDS["question_words"].split())
DETERMINERS: frozenset[str] = frozenset(_WORDS["determiners"].split())
OPINIONS: frozenset[str] = frozenset(_WORDS["opinions"].split())
NOT_ADVERBS: frozenset[str] = frozenset(_WORDS["not_adverbs"].split())
RETRACTIONS: frozenset[str] = frozenset(_WORDS["retractions"].split())
GREETINGS = _phrases(_WORDS["greetings"])
PLACES: frozenset[str] = frozenset(_WORDS["places"].split())
IDIOMS = _phrases(_WORDS["idioms"])
SECOND_THOUGHTS = _phrases(_WORDS["second_thoughts"])
LEADING_VERBS: frozenset[str] = frozenset(_WORDS["leading_verbs"].split())
STAIRS: frozenset[str] = frozenset(_WORDS["stairs"].split())
NUMBERS: dict[str, int] = {word: n for n, word in enumerate(_WORDS["numbers"].split(), start=1)}
BEARINGS: dict[str, str] = {
    word: way for way, words in _WORDS["directions"].items() for word in words.split()
}
SPELLINGS: dict[str, str] = _WORDS["spellings"]
SYNONYMS = _synonyms(_WORDS["synonyms"])
SAME_VERBS: dict[str, str] = {
    verb: name for name, verbs in _WORDS["same_verbs"].items() for verb in (name, *_phrases(verbs))
}

IT = frozenset({"it", "that", "this", "that one", "this one"})
HIM = frozenset({"him", "her", "his", "its", "their"})
THEM = frozenset({"them", "those", "these", "them all", "them both", "all of them", "both of them"})
ME = frozenset({"me", "myself", "self", "yourself"})
PRONOUNS = IT | HIM | THEM
ALL = frozenset(
    {"all", "everything", "both", "every", "loot", "stuff", "items", "things", "contents", "gear"}
)
