"""Gathers from a game the names that one hero knows."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..english.words import fold, stems
from ..grammar import own_verbs
from ..grammar.known import KnownNames, one_word
from ..grammar.tokens import SEPARATORS
from ..grammar.vocabulary import DETERMINERS, LEADING_VERBS, ME, PRONOUNS, STRUCTURAL
from ..model.state import Game
from ..rules.callings import powers
from .nouns import naming_words
from .scope import Referent, scope, visited_rooms

_AWKWARD = STRUCTURAL | DETERMINERS | LEADING_VERBS | SEPARATORS | PRONOUNS | ME


def known_names(game: Game, hero_id: str) -> KnownNames:
    referents = scope(game, hero_id)
    present = [ref for ref in referents if ref.place not in ("scenery", "room")]
    heroes = {hero.id: fold(hero.name) for hero in game.state.heroes}
    names = [name for ref in (*referents, *visited_rooms(game)) for name in (ref.thing.name, *ref.aliases)]
    abilities = [power.ability.name for power in powers(game, game.hero(hero_id))]
    names += abilities
    bound = {fold(name) for name in names if _is_awkward(name)} | {n for n in heroes.values() if " " in n}
    words = {word for ref in present for name in (ref.thing.name, *ref.aliases) for word in stems(name)}
    words.update(word for name in abilities for word in stems(name))
    return KnownNames(
        words=frozenset(words.union(map(one_word, bound))),
        bound=tuple(sorted(bound, key=lambda name: (-len(name), name))),
        armor=_meanings(ref for ref in present if ":armor" in ref.kinds),
        keys=_meanings(ref for ref in present if ":key" in ref.kinds) - {":item"},
        foes=_meanings(ref for ref in present if ref.place == "monster"),
        verbs=own_verbs(each.typed for rule in game.world.rules for each in rule.on),
        speaker=one_word(heroes.pop(hero_id)),
        friends=frozenset(word for name in heroes.values() for word in (one_word(name), *name.split())),
    )


def _meanings(referents: Iterable[Referent]) -> frozenset[str]:
    return frozenset(word for ref in referents for word in (*naming_words(ref), *ref.kinds))


@lru_cache(maxsize=4096)
def _is_awkward(name: str) -> bool:
    words = fold(name).split()
    punctuated = re.search(r"[^\w\s'’-]", name) is not None
    return len(words) > 1 and (punctuated or not _AWKWARD.isdisjoint(words))
