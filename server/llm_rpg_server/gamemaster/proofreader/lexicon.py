"""The word lists in `words/`, with every inflection worked out."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from importlib.resources import files

from msgspec import Struct

from .inflection import Form, plurals, verb_forms

Words = tuple[str, ...]
Tags = frozenset[str]
NO_TAGS: Tags = frozenset()


def read_lists(name: str) -> dict[str, list[str]]:
    text = (files(__package__) / "words" / f"{name}.toml").read_text(encoding="utf-8")
    return {
        key: [" ".join(entry.split()) for entry in entries.split(",") if entry.strip()]
        for key, entries in tomllib.loads(text).items()
    }


def by_opening(entries: Iterable[Words]) -> dict[Words, list[Words]]:
    """The entries of several words, by their first two."""
    phrases = defaultdict(list)
    for words in entries:
        if len(words) > 1:
            phrases[words[:2]].append(words)
    return dict(phrases)


class Verb(Struct, frozen=True):
    lemma: str
    form: Form | None
    """None for an adjective, such as "dead"."""


class Lexicon:
    def __init__(self) -> None:
        grammar = read_lists("grammar")
        irregular = {forms[0]: forms[1:] for forms in map(str.split, grammar.pop("irregular"))}
        self.grammar = _invert((word, role) for role, words in grammar.items() for word in words)
        """The roles of the small words. A fixed phrase, such as "out of", counts as one word."""
        self.modifiers = _invert((w, tag) for tag, words in read_lists("modifiers").items() for w in words)

        nouns = [(noun, tag) for tag, words in read_lists("nouns").items() for noun in words]
        self.singulars = {many: noun for noun, _ in nouns for many in plurals(noun)}
        self.nouns = _invert(nouns + [(many, tag) for noun, tag in nouns for many in plurals(noun)])

        self.verbs: dict[str, Verb] = {}
        self.senses: dict[str, list[tuple[tuple[str, ...], Tags]]] = defaultdict(list)
        """For each verb, the words that may follow it and what it then means, the longest first."""
        self._add_predicates("verbs", irregular)
        self._add_predicates("states", None)

        self.phrases = by_opening(
            tuple(entry.split()) for entry in {*self.grammar, *self.nouns, *self.modifiers}
        )
        self.known = frozenset({*self.grammar, *self.nouns, *self.verbs, *self.modifiers})

    def _add_predicates(self, name: str, irregular: dict[str, list[str]] | None) -> None:
        entries = _invert((entry, sense) for sense, entries in read_lists(name).items() for entry in entries)
        for entry, senses in entries.items():
            lemma, *rest = entry.split()
            self.senses[lemma].append((tuple(rest), senses))
            self.senses[lemma].sort(key=lambda pattern: -len(pattern[0]))
            if irregular is None:
                self.verbs[lemma] = Verb(lemma, None)
                continue
            for word, form in verb_forms(lemma, irregular):
                if word not in self.verbs or (form == "base" and self.verbs[word].lemma != lemma):
                    self.verbs[word] = Verb(lemma, form)


def _invert(pairs: Iterable[tuple[str, str]]) -> dict[str, Tags]:
    found: dict[str, set[str]] = defaultdict(set)
    for word, tag in pairs:
        found[word].add(tag)
    return {word: frozenset(tags) for word, tags in found.items()}


LEXICON = Lexicon()
