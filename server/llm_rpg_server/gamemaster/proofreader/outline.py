"""A sentence as a row of labelled words, and patterns to look for in it.

A pattern needs no parse, so it finds the set phrases and odd constructions that `clauses` cannot read.
`words/sayings.toml` explains how one is written.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .cast import NOBODY, Ids
from .lexicon import LEXICON, NO_TAGS, Tags
from .mentions import Mention
from .referents import Referents

_DOUBTING = frozenset({"negation", "hedge", "supposing", "likeness", "earlier", "distant"})
_DENIALS = ("no", "nothing", "nobody", "no one", "none", "neither", "nor")
_ENDING = frozenset({"contrast", "subordinate", "joining"})
_FILLING = frozenset({"article", "adverb", "auxiliary"})
_ADJECTIVE_ENDINGS = ("y", "ed", "ing", "ful", "ous", "less", "ish")
_CLASS_NAMES = frozenset({"#foe", "#potion", "#drink", "#lock", "#chest", "leather", "leathers"})
_AUXILIARIES = {"has": "have", "having": "have", "does": "do", "did": "do"}
_GAPS = ("..", "...")
_LONGEST_GAP = 9


class Word(NamedTuple):
    text: str
    labels: Tags
    ids: Ids = NOBODY


class Term(NamedTuple):
    labels: Tags
    gap: str
    """What may stand before it: "" for fillers only, or one of the gaps."""


Pattern = tuple[Term, ...]


def read_pattern(text: str, groups: dict[str, list[str]]) -> Pattern:
    terms, gap = [], ""
    for term in text.split():
        if term not in _GAPS:
            choices = (each for choice in term.split("|") for each in groups.get(choice, [choice]))
            terms.append(Term(frozenset(choices), gap))
        gap = term if term in _GAPS else ""
    return tuple(terms)


class Outline:
    def __init__(self, words: list[str], mentions: Sequence[Mention], refs: Referents) -> None:
        self._words = [Word("", frozenset({"^"}))]
        self._asserted = [True]
        """Whether nothing earlier in each word's clause denies it or makes it a wish or a simile."""
        pronouns = (mention for mention in mentions if mention.pronoun)
        asserted, named = True, refs.cast.named
        for at, (word, following) in enumerate(pairwise([*words, "."])):
            compares = word == "as" and following in ("a", "an") and not _has_verb(words[at + 3 : at + 5])
            for part in _parts(word, compares or (word == "to" and _is_plain_verb(following))):
                labels, role, ids = part.labels, "", NOBODY
                if "<pronoun>" in labels and (pronoun := next(pronouns, None)):
                    role, ids = _pronoun_role(pronoun, refs)
                elif word in named or word[:-1] in named or not labels.isdisjoint(_CLASS_NAMES):
                    role, ids = _name_role(word, refs)
                if role:
                    owns = following == "'s" or "<possessive>" in labels
                    part = Word(word, labels | {role + "'s" * owns}, ids)
                self._words.append(part)
                asserted = asserted or ("<stop>" in labels and words[at - 1] != "not")
                self._asserted.append(asserted)
                asserted = asserted and "<doubt>" not in labels
        self._words.append(Word("", frozenset({"$"})))
        self._asserted.append(False)
        self.labels = NO_TAGS.union(*[word.labels for word in self._words])

    def find(self, pattern: Pattern) -> list[Word] | None:
        """The words that fit the pattern's terms, where it is first asserted."""
        for term in pattern:
            if self.labels.isdisjoint(term.labels):
                return None
        for at, word in enumerate(self._words):
            starts = self._asserted[at] and not word.labels.isdisjoint(pattern[0].labels)
            if starts and (rest := self._follow(pattern[1:], at + 1)) is not None:
                return [word, *rest]
        return None

    def _follow(self, pattern: Pattern, start: int) -> list[Word] | None:
        if not pattern:
            return []
        term = pattern[0]
        for at, word in enumerate(self._words[start : start + _LONGEST_GAP + 1], start):
            fits = not word.labels.isdisjoint(term.labels)
            if fits and (rest := self._follow(pattern[1:], at + 1)) is not None:
                return [word, *rest]
            passable = {"": "<filler>" in word.labels, "..": "$" not in word.labels, "...": True}[term.gap]
            if "<doubt>" in word.labels or not passable:
                break
        return None


def _has_verb(words: list[str]) -> bool:
    return any(
        word.endswith("s") and word not in LEXICON.nouns and word not in LEXICON.grammar for word in words
    )


def _is_plain_verb(word: str) -> bool:
    verb = LEXICON.verbs.get(word)
    return verb is not None and verb.form == "base" and word not in LEXICON.nouns


@lru_cache(maxsize=8192)
def _parts(word: str, supposes: bool) -> tuple[Word, ...]:
    """What a word is in any scene. A phrase of small words, such as "out of", comes apart again."""
    roles = LEXICON.grammar.get(word, NO_TAGS)
    parts = word.split() if roles and roles.isdisjoint(("idiom", "pronoun")) else [word]
    first, *rest = ({*_meanings(part)} for part in parts)
    mark = not word[0].isalnum() and word != "'s"
    wishes = "@intend" in first and word not in ("aim", "fear", "dread", "long")
    if roles & _DOUBTING or word in _DENIALS or wishes or supposes:
        first.add("<doubt>")
    if mark or roles & _ENDING:
        first.add("$")
    if mark or "contrast" in roles:
        first.add("<stop>")
    if roles & {"possessive", "pronoun"}:
        first |= {"<pronoun>", *(f"<{role}>" for role in roles)}
    return tuple(Word(word, frozenset(labels)) for labels in (first, *rest))


def _meanings(word: str) -> Iterator[str]:
    yield f"'{word}'"
    yield word
    roles = LEXICON.grammar.get(word, NO_TAGS)
    tags = NO_TAGS if " " in word and roles else LEXICON.nouns.get(word.rpartition(" ")[2], NO_TAGS)
    yield from (f"#{tag}" for tag in tags)
    yield from ["be"] if "copula" in roles else []
    yield from [_AUXILIARIES[word]] if word in _AUXILIARIES else []
    if word in LEXICON.singulars:
        yield LEXICON.singulars[word]
    if verb := LEXICON.verbs.get(word):
        yield verb.lemma
        plain = (senses for rest, senses in LEXICON.senses[verb.lemma] if not rest)
        yield from (f"@{sense}" for senses in plain for sense in senses)
    elif not tags and not roles:
        yield from ["<unlisted>"] if word.isalpha() and word not in LEXICON.modifiers else []
        yield from (word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing"))
    describes = not (tags or roles) and (word.endswith(_ADJECTIVE_ENDINGS) or "-" in word)
    if roles & _FILLING or word == "'s" or word in LEXICON.modifiers or describes:
        yield "<filler>"


def _pronoun_role(pronoun: Mention, refs: Referents) -> tuple[str, Ids]:
    who = refs.being(pronoun)
    if who and who <= refs.cast.heroes:
        return "HERO", who
    if who and who <= refs.cast.monsters:
        return "FOE", who
    thing = refs.thing(pronoun)
    return _item_role(thing.ids, refs) if thing and thing.kind == "item" else ("", NOBODY)


def _name_role(word: str, refs: Referents) -> tuple[str, Ids]:
    cast = refs.cast
    kind, ids = cast.meaning(word)
    tags = LEXICON.nouns.get(word, NO_TAGS)
    if kind == "hero":
        return "HERO", ids
    if foes := (ids if kind == "monster" else cast.monsters if "foe" in tags else NOBODY) & cast.present:
        return "FOE", foes
    if kind == "item" and ids & cast.present:
        return _item_role(ids, refs)
    if tags & {"potion", "drink"} or word in ("leather", "leathers"):
        return _item_role(cast.items("consumable" if tags & {"potion", "drink"} else "armor"), refs)
    if kind == "feature" and (locks := ids & cast.features("door", "chest")):
        return "LOCK", locks
    if tags & {"lock", "chest"} and (locks := cast.features("door", "chest")):
        return "LOCK", locks
    return "FIXTURE" if kind == "feature" and ids & cast.present and "body" not in tags else "", NOBODY


def _item_role(ids: Ids, refs: Referents) -> tuple[str, Ids]:
    if not (here := ids & refs.cast.present):
        return "", NOBODY
    kind = refs.cast.world.items[min(here)].kind
    return {"consumable": "POTION", "armor": "ARMOR", "weapon": "WEAPON"}.get(kind, "THING"), here
