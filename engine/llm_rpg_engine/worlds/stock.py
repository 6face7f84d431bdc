"""Makes a dungeon's things from a theme's words and the game's numbers, and remembers where they are."""

from random import Random
from typing import TypedDict

from msgspec.structs import asdict, replace

from ..content.kinds import GEAR, MONSTERS
from ..content.numbers import BOSS_WEAKNESS
from ..model.balance import STUNTS
from ..model.conditions import Dead, Has
from ..model.theme import Breed, ItemRole, Theme, Words
from ..model.world import Feature, FeatureKind, Item, Monster
from .ids import fresh_ids


class Naming(TypedDict):
    name: str
    description: str
    aliases: tuple[str, ...]
    proper: bool


def naming(words: Words, *aliases: str) -> Naming:
    """The fields that every thing takes from its words."""
    extra = tuple(alias for alias in aliases if alias not in (*words.aliases, words.name.lower()))
    return Naming(
        name=words.name, description=words.description, aliases=words.aliases + extra, proper=words.proper
    )


class Stock:
    def __init__(self, rng: Random, theme: Theme, words_rng: Random) -> None:
        self.rng, self.theme, self.words_rng = rng, theme, words_rng
        self.ids = fresh_ids(rng)
        self.adjectives = words_rng.sample(theme.adjectives, len(theme.adjectives))
        self.items: dict[str, Item] = {}
        self.monsters: dict[str, Monster] = {}
        self.features: dict[str, Feature] = {}
        self.places: dict[str, str] = {}

    def item(self, role: ItemRole, place: str | None = None) -> str:
        color = GEAR[role].color
        names = naming(self.theme.items[role], *([f"{color} key"] if color else []))
        item = Item(id=next(self.ids), **asdict(GEAR[role]), **names)
        self.items[item.id] = item
        if place:
            self.places[item.id] = place
        return item.id

    def monster(self, breed: Breed, room: str, *, namesake: bool = False) -> str:
        words, stats = self.theme.monsters[breed], MONSTERS[breed]
        names, stunts = naming(words), stats.stunts
        if namesake:
            names["name"] = f"{self.adjectives.pop()} {words.name}"
            names["proper"] = False
        if breed == "boss":
            names, stunts = naming(words, "boss"), {**stunts, self.rng.choice(STUNTS): BOSS_WEAKNESS}
        kind = asdict(replace(stats, stunts=stunts))
        monster = Monster(id=next(self.ids), breed=breed, spawn=room, figure=words.figure, **kind, **names)
        self.monsters[monster.id] = monster
        return monster.id

    def feature(
        self, kind: FeatureKind, words: Words, room: str, *, key: str | None = None, seal: str | None = None
    ) -> str:
        color = self.items[key].color if key else ""
        speech = self.theme.greeting if kind == "prisoner" else ""
        names = naming(words, *([f"{color} {kind}"] if color else []))
        lock = Has(key) if key else Dead(seal) if seal else None
        feature = Feature(
            id=next(self.ids), kind=kind, room=room, lock=lock, speech=speech, rumours=bool(speech), **names
        )
        self.features[feature.id] = feature
        return feature.id
