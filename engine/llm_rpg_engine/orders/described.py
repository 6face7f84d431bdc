"""Things that have no entry of their own, though the game's own words name them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from ..english.words import fold, singulars, stems
from ..grammar.vocabulary import PRONOUNS, STRUCTURAL, TIMES
from ..parser.nouns import content_words
from ..parser.scope import Referent
from ..view import view
from .run import Run

_IN_EVERY_ROOM = frozenset(
    stems("wall floor ground ceiling roof corner shadow darkness dark dust dirt air light stone surroundings")
)
_NO_THING = STRUCTURAL | PRONOUNS | (TIMES - {"head", "point", "mark", "signal", "night"})
_BEFORE_A_VERB = frozenset("i you he she we they nobody somebody will would can cannot must".split())
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def is_backdrop(run: Run, phrase: str) -> bool:
    """Whether the words are those of something that is plainly part of the room."""
    room = run.game.world.rooms[run.hero.room]
    return _names(
        _IN_EVERY_ROOM.union(
            *map(_nouns, (room.description, *(each.description for each in run.game.scenery(room.id))))
        ),
        phrase,
    )


def whole_of(run: Run, phrase: str) -> Referent | None:
    """The thing in sight whose description names this: the rack, for "pegs"."""
    return next((each for each in run.in_sight if sentence_about(phrase, [description_of(each)])), None)


def prop_offers(run: Run) -> tuple[str, ...]:
    """What can be done with the prop or the trap that the order in hand has named, if it named one."""
    world = run.game.world
    if not run.target or not run.it or not (run.it[0] in world.props or run.it[0] in world.traps):
        return ()
    actions = view(run.game, run.hero_id).actions
    return tuple(each.command for each in actions if each.group == "prop" and each.target == run.it[0])


def description_of(referent: Referent) -> str:
    return getattr(referent.thing, "description", "")


def heard_of(run: Run, phrase: str) -> str:
    """What the quest, or a tip that has been shown, says of this."""
    quest, shown = view(run.game, run.hero_id).quest, run.game.state.tips
    tips = (tip.text for index, tip in enumerate(run.game.world.tips) if index in shown or tip.when is None)
    return sentence_about(phrase, (quest.description, *(step.description for step in quest.steps), *tips))


def sentence_about(phrase: str, texts: Iterable[str]) -> str:
    sentences = (sentence for text in texts for sentence in _SENTENCE_END.split(text))
    return next((" ".join(each.split()) for each in sentences if _names(_nouns(each), phrase)), "")


def _nouns(text: str) -> set[str]:
    """The words that could name a thing. With no dictionary of verbs, some verbs are among them."""
    pairs = pairwise(["", *fold(text).split()])
    return {form for before, word in pairs if before not in _BEFORE_A_VERB for form in singulars(word)}


def _names(nouns: frozenset[str] | set[str], phrase: str) -> bool:
    words = content_words(phrase)
    if not words or words[-1] in _NO_THING:
        return False
    return all(not nouns.isdisjoint(singulars(word)) for word in words)
