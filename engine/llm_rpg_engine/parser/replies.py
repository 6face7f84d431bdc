"""A line that answers the question just put to the player, or corrects the line before."""

import re

from msgspec.structs import replace

from ..english.words import fold
from ..grammar.vocabulary import ALL, PRONOUNS
from ..model.lines import Memory, Question, Reading
from ..model.state import Game
from .nouns import named
from .scope import scope, visited_rooms

_YES = frozenset(
    (
        "y ye yes yea yeah yep yup ya yah aye sure ok okay k alright correct exactly indeed confirm "
        "absolutely definitely"
    ).split()
)
_YES_PHRASES = frozenset(
    {"do it", "go ahead", "go for it", "i do", "i did", "of course", "thats right", "that"}
)
_NO = frozenset({"n", "no", "nope", "nah", "cancel", "nevermind", "never mind", "neither", "none", "nothing"})
_MISREAD = "not what i meant"
"""In answer to a question it is a no, and takes back no earlier turn."""
_CORRECTION = re.compile(r"(?:(?:oops|oop|whoops|o|sorry|i meant?) )+(.+)")
_MANNERS = frozenset({"please", "pls", "thanks", "oh", "um", "uh", "the", "one"})
_PLACES = {
    "first": 0,
    "1st": 0,
    "former": 0,
    "second": 1,
    "2nd": 1,
    "third": 2,
    "3rd": 2,
    "last": -1,
    "latter": -1,
}
_PLACES |= {str(number): number - 1 for number in range(1, 10)} | {"either": 0, "any": 0}


def reply_to(question: Question, line: str) -> Reading | None:
    """A yes, a no, or a choice by its place in the list."""
    words = [word for word in fold(line).split() if word not in _MANNERS]
    said = " ".join(words)
    if said.endswith(_MISREAD) or (said in _NO and (said != "n" or question.blank is None)):
        return Reading(answer="Very well. What do you do?")
    if "?" in line or not words:
        return None
    rest = " ".join(word for word in words if word not in _YES)
    agreed = not rest or rest in _YES_PHRASES
    if question.blank is None:
        return Reading(question.orders, line=question.line) if agreed else None
    if agreed and len(question.choices) == 1:
        return _filled(question, question.choices[0])
    if said in _PLACES and question.choices and _PLACES[said] < len(question.choices):
        return _filled(question, question.choices[_PLACES[said]])
    return None


def name_for(question: Question, game: Game, hero_id: str, line: str, *, offered: bool) -> Reading | None:
    """A line that is only a name. With `offered`, it must be one of the question's choices."""
    if question.blank is None or "?" in line:
        return None
    phrase = " ".join(word for word in fold(line).split() if word not in _MANNERS) or fold(line)
    referents = [*scope(game, hero_id), *visited_rooms(game)]
    if offered:
        referents = [referent for referent in referents if referent.label in question.choices]
    labels = {referent.label for referent in named(phrase, referents, lambda _: True)}
    if len(labels) == 1 and offered:
        return _filled(question, labels.pop())
    return _filled(question, phrase) if not offered and (labels or phrase in ALL | PRONOUNS) else None


def correction(game: Game, hero_id: str, line: str, memory: Memory) -> Reading | None:
    """ "Oops potion" puts right the name that the last line got wrong."""
    found = _CORRECTION.fullmatch(fold(line))
    if not (found and memory.last and memory.missed) or "?" in line:
        return None
    if not named(found[1], scope(game, hero_id), lambda _: True):
        return None
    return Reading((replace(memory.last, **{memory.missed: found[1]}),))


def _filled(question: Question, name: str) -> Reading:
    first, *rest = question.orders
    return Reading((replace(first, **{question.blank or "target": name}), *rest), line=question.line)
