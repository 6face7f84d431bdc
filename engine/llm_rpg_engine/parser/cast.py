"""The names that the speaker knows, as far as the grammar needs them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from ..english.words import fold, stems
from ..model.state import Game
from .nouns import naming_words
from .scope import Referent, scope, visited_rooms
from .tokens import SEPARATORS
from .vocabulary import DETERMINERS, LEADING_VERBS, ME, PRONOUNS, STRUCTURAL

_AWKWARD = STRUCTURAL | DETERMINERS | LEADING_VERBS | SEPARATORS | PRONOUNS | ME


class Cast(Struct, frozen=True, gc=False):
    words: frozenset[str] = frozenset()
    """The words of every name in sight."""
    bound: tuple[str, ...] = ()
    """Names that the grammar would cut in two, such as "ball and chain", longest first."""
    speaker: str | None = None
    friends: frozenset[str] = frozenset()
    armor: frozenset[str] = frozenset()
    foes: frozenset[str] = frozenset()
    """The words and kinds of the armor, and of the living monsters, in sight."""

    def bind_names(self, text: str) -> str:
        """Makes one word of each such name in flattened text."""
        for name in self.bound:
            if name.partition(" ")[0] in text:
                text = _spellings(name).sub(_one_word(name), text)
        return text


def cast_of(game: Game, hero_id: str) -> Cast:
    referents = scope(game, hero_id)
    present = [ref for ref in referents if ref.place not in ("scenery", "room")]
    heroes = {hero.id: fold(hero.name) for hero in game.state.heroes}
    names = [name for ref in (*referents, *visited_rooms(game)) for name in (ref.thing.name, *ref.aliases)]
    bound = {fold(name) for name in names if _is_awkward(name)} | {n for n in heroes.values() if " " in n}
    words = {word for ref in present for name in (ref.thing.name, *ref.aliases) for word in stems(name)}
    return Cast(
        words=frozenset(words.union(map(_one_word, bound))),
        bound=tuple(sorted(bound, key=lambda name: (-len(name), name))),
        armor=_senses(ref for ref in present if ":armor" in ref.kinds),
        foes=_senses(ref for ref in present if ref.place == "monster"),
        speaker=_one_word(heroes.pop(hero_id)),
        friends=frozenset(word for name in heroes.values() for word in (_one_word(name), *name.split())),
    )


def _senses(referents: Iterable[Referent]) -> frozenset[str]:
    return frozenset(word for ref in referents for word in (*naming_words(ref), *ref.kinds))


@lru_cache(maxsize=4096)
def _is_awkward(name: str) -> bool:
    words = fold(name).split()
    punctuated = re.search(r"[^\w\s'’-]", name) is not None
    return len(words) > 1 and (punctuated or not _AWKWARD.isdisjoint(words))


@lru_cache(maxsize=256)
def _spellings(name: str) -> re.Pattern[str]:
    return re.compile(r"\b" + r"\W{1,3}".join(map(re.escape, name.split())) + r"\b")


def _one_word(name: str) -> str:
    return name.replace(" ", "_")
