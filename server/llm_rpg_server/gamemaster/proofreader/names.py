"""The words by which a passage may name the things of a world."""

from functools import lru_cache
from typing import NamedTuple

from llm_rpg_engine.model.world import Thing, World

from .lexicon import LEXICON, Words, by_opening
from .tokens import tokens_of


class Names(NamedTuple):
    ids: dict[str, frozenset[str]]
    """For a whole name, or the word at its heart, the ids that it could mean."""
    phrases: dict[Words, list[Words]]


def things_of(world: World) -> dict[str, Thing]:
    return {**world.rooms, **world.features, **world.items, **world.monsters}


def names_of(world: World) -> Names:
    things = things_of(world).values()
    return _index(
        world.title, tuple((t.id, t.name, t.aliases, t.proper or t.id in world.monsters) for t in things)
    )


@lru_cache(maxsize=4096)
def vocabulary(text: str) -> frozenset[str]:
    words = {part for word in tokens_of(text) for part in (word, *word.split("-"))}
    return frozenset(words | {LEXICON.singulars.get(word, word) for word in words})


def short_names(name: str, being: bool) -> frozenset[str]:
    """A "goblin guard" is also a "goblin" and a "guard", and a "flask of oil" is also a "flask"."""
    words = _name_words(name)
    if not words:
        return frozenset()
    ends = [at for at, word in enumerate(words) if at and word in ("of", "the", ",")]
    short = {" ".join(words), words[ends[0] - 1 if ends else -1]}
    if being:
        short.update(word for word in words if {"creature", "vermin"} & LEXICON.nouns.get(word, set()))
        short.update(word for word in words if word not in LEXICON.known and word.title() in name)
        short.update(words[-1:])
        short.difference_update(word for word in words[:-1] if _is_adjective(word))
    return frozenset(word for word in short if word not in LEXICON.grammar)


def _is_adjective(word: str) -> bool:
    return word in LEXICON.modifiers and word != "skeleton"


@lru_cache(maxsize=128)
def _index(title: str, things: tuple[tuple[str, str, tuple[str, ...], bool], ...]) -> Names:
    ids: dict[str, frozenset[str]] = {}
    spellings = [_name_words(title)]
    for key, name, aliases, being in things:
        for each in (name, *aliases):
            spellings.append(_name_words(each))
            for word in short_names(each, being):
                ids[word] = ids.get(word, frozenset()) | {key}
    return Names(ids, by_opening(spellings))


@lru_cache(maxsize=4096)
def _name_words(name: str) -> tuple[str, ...]:
    words = tuple(tokens_of(name))
    return words[1:] if len(words) > 1 and words[0] in ("the", "a", "an") else words
