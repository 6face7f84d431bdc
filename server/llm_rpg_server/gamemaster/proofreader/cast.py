"""Who and what a scene has."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import structs

from llm_rpg_engine.model.events import (
    Consumed,
    Departed,
    Opened,
    Searched,
    StepDone,
    Struck,
    Stunted,
    Talked,
    WoundUp,
)
from llm_rpg_engine.view.sight import features_in

from ..scene import Scene
from .lexicon import LEXICON
from .names import names_of, short_names, things_of, vocabulary
from .tokens import words_of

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
        at_hand = self.rooms | self.heroes
        present = involved | at_hand
        for state in states:
            present.update(item for item, place in state.places.items() if place in at_hand)
            present.update(monster for monster, foe in state.foes.items() if foe.room in self.rooms)
        present.update(f.id for room in self.rooms for f in features_in(scene.after, world.rooms[room]))
        self.present = frozenset(present)
        """The ids of everything that the party can see or that the events name."""
        self.monsters = self.present.intersection(world.monsters)
        self.living = frozenset(key for key in self.monsters if scene.before.state.foes[key].hp > 0)
        self.folk = frozenset(f.id for f in world.features.values() if f.kind == "prisoner") & self.present
        blows = [event for event in scene.events if isinstance(event, Struck)]
        self.stunts = [event for event in scene.events if isinstance(event, Stunted)]
        self.fighters = frozenset([blow.attacker for blow in blows] + [stunt.hero for stunt in self.stunts])
        self.stepped = any(isinstance(event, StepDone) for event in scene.events)
        self.rummaged = any(isinstance(event, Searched | Opened) for event in scene.events)
        self.drinking = any(isinstance(event, Consumed) for event in scene.events)
        self.winding = any(isinstance(event, WoundUp) for event in scene.events)
        self.news = vocabulary(" ".join(e.speech for e in scene.events if isinstance(e, Talked)))
        """The words of what a prisoner said."""
        self.handled = frozenset(involved.intersection(world.items))
        """The items that the events name."""
        visited = scene.after.state.visited
        self.met = frozenset(
            [key for key, foe in scene.after.state.foes.items() if foe.room in visited]
            + [f.id for f in world.features.values() if f.room in visited]
        )
        """The monsters and features that the party may remember."""
        thrown = [world.items[blow.weapon] for blow in blows if blow.blow == "thrown" and blow.weapon]
        self.thrown = {word for item in thrown for word in short_names(item.name, False)}
        """The names of what was thrown, which is a weapon for this scene."""

        self.things = things_of(world)
        known = names_of(world)
        self.named, self.phrases = dict(known.ids), known.phrases
        self._meanings: dict[str, tuple[Kind, Ids]] = {}
        self._learn_heroes(names)
        self._account = scene.account

    @cached_property
    def announced(self) -> frozenset[str]:
        """The words that the narrator was given to retell."""
        rooms = (vocabulary(self.world.rooms[room].description) for room in self.rooms)
        return vocabulary(self._account).union(*rooms)

    @cached_property
    def described(self) -> frozenset[str]:
        """Every word that the game itself uses about this scene."""
        world = self.world
        shown = [self.things[key] for key in self.present if key in self.things]
        texts = [self._account, world.title, *(text for t in shown for text in (t.name, t.description))]
        texts += [text for room in self.rooms for pair in world.rooms[room].scenery.items() for text in pair]
        return self.hero_words.union(*map(vocabulary, texts))

    def kind_of(self, key: str) -> Kind:
        world = self.world
        if key in self.heroes:
            return "hero"
        if key in world.features:
            return "folk" if world.features[key].kind == "prisoner" else "feature"
        return "monster" if key in world.monsters else "item" if key in world.items else "room"

    def meaning(self, name: str) -> tuple[Kind, Ids]:
        """What a name means here. Something present comes before its namesakes elsewhere."""
        if name not in self._meanings:
            self._meanings[name] = self._meaning(name)
        return self._meanings[name]

    def _meaning(self, name: str) -> tuple[Kind, Ids]:
        keys = self.named.get(name) or self.named.get(LEXICON.singulars.get(name, name.removesuffix("s")))
        if not keys:
            return "other", NOBODY
        keys = keys & self.present or keys
        kind = min(map(self.kind_of, keys), key=_BY_RANK.index)
        return kind, frozenset(key for key in keys if self.kind_of(key) == kind)

    def describes(self, name: str) -> bool:
        return self.described.issuperset(name.split())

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

    def _learn_heroes(self, names: dict[str, str]) -> None:
        self._marks: dict[str, str] = {}
        for number, (key, name) in enumerate(names.items()):
            self.named[f"hero{number}"] = frozenset({key})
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
