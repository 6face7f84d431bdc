"""Who and what a scene has, and the words by which a passage may name them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from msgspec import structs

from llm_rpg_engine.model.events import Departed, StepDone, Struck, Stunted, WoundUp
from llm_rpg_engine.model.world import Thing
from llm_rpg_engine.sight import features_in

from ..scene import Scene
from .lexicon import LEXICON
from .tokens import tokens_of, words_of

Kind = Literal["hero", "monster", "folk", "item", "feature", "room", "other"]
Ids = frozenset[str]
NOBODY: Ids = frozenset()

_BY_RANK: tuple[Kind, ...] = ("hero", "monster", "folk", "item", "feature", "room")


class Cast:
    def __init__(self, scene: Scene) -> None:
        world = self.world = scene.after.world
        states = (scene.before.state, scene.after.state)
        names = {hero.id: hero.name for state in states for hero in state.heroes}
        for event in scene.events:
            if isinstance(event, Departed) and event.name not in names.values():
                names[event.name] = event.name
        self.heroes = frozenset(names)
        self.actor = frozenset({scene.hero_id})

        involved = {value for event in scene.events for value in _strings(structs.astuple(event))}
        self.rooms = frozenset(
            {hero.room for state in states for hero in state.heroes if hero.id == scene.hero_id}
            | involved & world.rooms.keys()
        )
        here = involved | self.rooms | self.heroes
        present = set(here)
        for state in states:
            present.update(item for item, place in state.places.items() if place in self.rooms | self.heroes)
            present.update(monster for monster, foe in state.foes.items() if foe.room in self.rooms)
        present.update(f.id for room in self.rooms for f in features_in(scene.after, world.rooms[room]))
        self.present = frozenset(present)
        """The ids of everything that the party can see or that the events name."""
        self.monsters = self.present.intersection(world.monsters)
        self.folk = frozenset(f.id for f in world.features.values() if f.kind == "prisoner") & self.present
        blows = [event for event in scene.events if isinstance(event, Struck)]
        self.fighters = frozenset(
            [blow.attacker for blow in blows] + [e.hero for e in scene.events if isinstance(e, Stunted)]
        )
        self.stepped = any(isinstance(event, StepDone) for event in scene.events)
        self.winding = any(isinstance(event, WoundUp) for event in scene.events)
        self.gained = not involved.isdisjoint(world.items)
        visited = scene.after.state.visited
        self.met = frozenset(
            [key for key, foe in scene.after.state.foes.items() if foe.room in visited]
            + [f.id for f in world.features.values() if f.room in visited]
        )
        """The monsters and features that the party may remember."""
        thrown = [world.items[blow.weapon] for blow in blows if blow.blow == "thrown" and blow.weapon]
        self.thrown = {word for item in thrown for word in _short_names(_name_words(item.name), False)}
        """The names of what was thrown, which is a weapon for this scene."""

        self.things: dict[str, Thing] = {**world.rooms, **world.features, **world.items, **world.monsters}
        self.named: dict[str, set[str]] = {}
        """For a whole name, or the word at its heart, the ids that it could mean."""
        self.phrases: dict[str, list[tuple[str, ...]]] = {}
        """Names of several words, by their first word."""
        for thing in self.things.values():
            for name in (thing.name, *thing.aliases):
                self._learn(name, thing.id, thing.proper or thing.id in world.monsters)
        self._learn_phrase(_name_words(world.title))
        self._learn_heroes(names)

        shown = [self.things[key] for key in self.present if key in self.things]
        texts = [scene.account, *(thing.name for thing in shown), *(thing.description for thing in shown)]
        texts += [text for room in self.rooms for pair in world.rooms[room].scenery.items() for text in pair]
        self.described = frozenset().union(*map(vocabulary, texts))
        """Every word that the game itself uses about this scene."""

    def kind_of(self, key: str) -> Kind:
        world = self.world
        if key in self.heroes:
            return "hero"
        if key in world.features:
            return "folk" if world.features[key].kind == "prisoner" else "feature"
        return "monster" if key in world.monsters else "item" if key in world.items else "room"

    def meaning(self, name: str) -> tuple[Kind, Ids]:
        """What a name means here. Something present comes before its namesakes elsewhere."""
        keys = self.named.get(name) or self.named.get(LEXICON.singulars.get(name, name.removesuffix("s")))
        if not keys:
            return "other", NOBODY
        keys = keys & self.present or keys
        kind = min(map(self.kind_of, keys), key=_BY_RANK.index)
        return kind, frozenset(key for key in keys if self.kind_of(key) == kind)

    def words_for(self, key: str) -> frozenset[str]:
        thing = self.things[key]
        return vocabulary(" ".join((thing.name, thing.description, *thing.aliases)))

    def items(self, kind: str) -> Ids:
        items = self.world.items
        return frozenset(key for key in self.present if key in items and items[key].kind == kind)

    def features(self, *kinds: str) -> Ids:
        features = self.world.features
        return frozenset(key for key in self.present if key in features and features[key].kind in kinds)

    def mark_heroes(self, sentence: str) -> str:
        """Swaps each hero's name for a word that means nothing else, as "Will" or "Pierce" does."""
        return self._hero_names.sub(lambda match: self._marks[match[0]], sentence)

    def _learn(self, name: str, key: str, being: bool) -> None:
        words = _name_words(name)
        self._learn_phrase(words)
        for word in _short_names(words, being):
            self.named.setdefault(word, set()).add(key)

    def _learn_phrase(self, words: tuple[str, ...]) -> None:
        if len(words) > 1:
            self.phrases.setdefault(words[0], []).append(words)

    def _learn_heroes(self, names: dict[str, str]) -> None:
        self._marks: dict[str, str] = {}
        for number, (key, name) in enumerate(names.items()):
            self.named[f"hero{number}"] = {key}
            for part in name.split():
                if part.istitle() and part.lower() not in LEXICON.known:
                    self._marks.setdefault(part, f"hero{number}")
            if "pronoun" not in LEXICON.grammar.get(name.lower(), ()):
                self._marks[name] = self._marks[name[:1].upper() + name[1:]] = f"hero{number}"
        spellings = "|".join(map(re.escape, sorted(self._marks, key=len, reverse=True))) or "(?!)"
        self._hero_names = re.compile(rf"(?<!\w)(?:{spellings})(?!\w)")
        self.hero_words = frozenset(word for name in names.values() for word in words_of(name))


def _strings(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from _strings(value)


@lru_cache(maxsize=4096)
def vocabulary(text: str) -> frozenset[str]:
    words = {part for word in tokens_of(text) for part in (word, *word.split("-"))}
    return frozenset(words | {LEXICON.singulars.get(word, word) for word in words})


@lru_cache(maxsize=4096)
def _name_words(name: str) -> tuple[str, ...]:
    words = tuple(tokens_of(name))
    return words[1:] if len(words) > 1 and words[0] in ("the", "a", "an") else words


@lru_cache(maxsize=4096)
def _short_names(words: tuple[str, ...], being: bool) -> frozenset[str]:
    """ "Goblin guard" is also "goblin" and "guard", and "flask of oil" is also "flask"."""
    if not words:
        return frozenset()
    ends = [at for at, word in enumerate(words) if at and word in ("of", "the", ",")]
    short = {" ".join(words), words[ends[0] - 1 if ends else -1]}
    if being:
        short.update(word for word in words if "creature" in LEXICON.nouns.get(word, ()))
        short.update(word for word in words if "vermin" in LEXICON.nouns.get(word, ()))
        short.update(words[-1:])
        short.difference_update(word for word in words[:-1] if word in LEXICON.modifiers)
    return frozenset(word for word in short if word not in LEXICON.grammar)
