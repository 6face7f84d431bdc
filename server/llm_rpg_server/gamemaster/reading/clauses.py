"""Cuts a line into clauses, and finds those in which the player says what they do."""

import re

from msgspec import Struct

from llm_rpg_engine.english.words import APOSTROPHES, flatten, fold
from llm_rpg_engine.grammar.vocabulary import NOT_ADVERBS, SPELLINGS, STRUCTURAL
from llm_rpg_engine.model.world import DIRECTIONS

from .cues import BODY, CUE_VERBS, DOUBTS, FILLERS, FLOURISHES, OPENERS, SPEECH

OWNS = "ownz"
"""Stands for the "'s" that folding would lose."""
BEARINGS = frozenset({*DIRECTIONS, "left", "right", "forward", "back"})
SUBJECTS = frozenset({"i", "we", "ill", "im"})
LINKS = STRUCTURAL | {"like"}
OTHER_OPENINGS = LINKS - {"down", "back", "open"} | {"the", "a", "an", "my", "it", "his", "her"}
"""A clause that opens with one of these is not the player acting."""

_POSSESSIVE = re.compile(rf"(?<!\blet)(?<=\w)[{APOSTROPHES}]s\b", re.I)
_QUOTED = re.compile(r"""["“„«][^"”“»]*["”“»]?|(?<!\w)['‘].*?['’](?!\w)""")
_BREAK = re.compile(r"([.!;:…\n]+|[,()—–]| - |\b(?:and|then|but|where|so|(?:as|while)(?= i\b))\b)")
_FLOURISH = re.compile("|".join(rf"\b{phrase}\b" for phrase in FLOURISHES))
_QUESTION_OR_CODE = re.compile(r"[?¿؟{}<>\[\]=]")


class Phrase(Struct, frozen=True):
    links: tuple[str, ...]
    """The prepositions before it."""
    words: tuple[str, ...]


class Clause(Struct, frozen=True):
    verb: str
    """Empty unless this is the player acting, now."""
    words: tuple[str, ...]
    """Those after the verb."""

    @property
    def phrases(self) -> list[Phrase]:
        phrases: list[Phrase] = []
        links: list[str] = []
        words: list[str] = []
        for word in (*self.words, "and"):
            if (
                word in LINKS
                or _is_adverb(word)
                or (words and word in ("my", "the", "a") and words[-1] != "of")
            ):
                if words:
                    phrases.append(Phrase(tuple(links), tuple(words)))
                    links, words = [], []
                if word in LINKS:
                    links.append(word)
                if word not in ("my", "the", "a"):
                    continue
            words.append(word)
        return phrases


def is_question_or_code(line: str) -> bool:
    return _QUESTION_OR_CODE.search(flatten(line).lstrip("> ")) is not None


def is_doubtful(line: str) -> bool:
    """Whether anything in it negates, wishes, supposes or puts off."""
    return not DOUBTS.isdisjoint(_FLOURISH.sub(" ", fold(_QUOTED.sub(" ", line))).split())


def clauses_of(line: str) -> list[Clause]:
    text = flatten(_POSSESSIVE.sub(f" {OWNS}", _QUOTED.sub(" words ", line)))
    clauses: list[Clause] = []
    acting, speaking = True, False
    for part in _BREAK.split(text):
        if _BREAK.fullmatch(part):
            speaking = speaking and part not in ("and", "then")
            continue
        words = [each for word in fold(part).split() for each in SPELLINGS.get(word, word).split()]
        while words and (words[0] in FILLERS - SUBJECTS or _is_adverb(words[0])):
            words.pop(0)
        if words and words[0] in OPENERS:
            subject = next((at for at, word in enumerate(words) if word in SUBJECTS), len(words))
            clauses.append(Clause("", tuple(words[:subject])))
            words = words[subject:]
        if not words:
            continue
        if len(words) > 2 and words[0] == "my" and words[1] in BODY:
            # "My feet carry me east" is the player walking. Such a subject takes a verb in -s, or none.
            verb = words[2] if words[2] in CUE_VERBS else words[2].removesuffix("s")
            words[:3] = ["i", verb] if verb in CUE_VERBS else words[:3]
        # A clause without a subject has that of the one before: "the goblins turn and flee".
        # A line that opens with neither a subject nor a known verb may address someone: "Tobin, attack".
        carries_on = acting and words[0] not in OTHER_OPENINGS if clauses else words[0] in CUE_VERBS
        acting = not speaking and (words[0] in SUBJECTS or carries_on)
        while acting and words and (words[0] in FILLERS | SUBJECTS or _is_adverb(words[0])):
            words.pop(0)
        clauses.append(Clause(words[0], tuple(words[1:])) if acting and words else Clause("", tuple(words)))
        speaking = speaking or not SPEECH.isdisjoint(words[:2])
    return clauses


def _is_adverb(word: str) -> bool:
    return len(word) > 4 and word.endswith("ly") and word not in NOT_ADVERBS
