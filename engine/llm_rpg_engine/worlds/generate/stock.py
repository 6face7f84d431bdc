"""A dungeon in the making: its things, made from the kinds' numbers and a theme's words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, TypedDict, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ...content.catalog import GEAR, MONSTERS, Kind, Pool
from ...english.names import capital, the
from ...model.conditions import Beaten, Has
from ...model.interactions import Interaction, Prop, Trap
from ...model.theme import Theme, Words
from ...model.world import OPPOSITE, Direction, Exit, Feature, FeatureKind, Item, Monster, Quest, Room
from ..draft import Draft, scenery_of
from ..ids import fresh_ids

T = TypeVar("T")

LUCK = 1.9
REPEAT = 2.5
"""A draw takes the kind that is fewest ranks off the mark, give or take `LUCK`. Each time that a kind has
been drawn counts as `REPEAT` ranks."""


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
    def __init__(self, rng: Random, theme: Theme, above: "Stock | None" = None) -> None:
        """It shares no id with the floor `above`, and repeats as few of its kinds and rooms as it can."""
        self.rng, self.theme = rng, theme
        # A theme's lists vary in length, so its words are drawn apart from everything else.
        self.words_rng = Random(rng.getrandbits(64))
        self.ids: Iterator[str] = above.ids if above else fresh_ids(rng)
        self.rooms: dict[str, Room] = {}
        self.items: dict[str, Item] = {}
        self.monsters: dict[str, Monster] = {}
        self.features: dict[str, Feature] = {}
        self.places: dict[str, str] = {}
        self.rules: list[Interaction] = []
        self.props: dict[str, Prop] = {}
        self.traps: dict[str, Trap] = {}
        self.kinds: dict[str, str] = {}
        """The kind that each monster and item was made from."""
        self._drawn: Counter[str] = Counter(above._drawn if above else ())
        self._worded: Counter[str] = Counter(above._worded if above else ())

    def draw(self, kinds: Mapping[str, Kind], rank: int) -> str:
        """One of about this rank, and if possible one that has not been drawn yet."""

        def miss(key: str) -> float:
            return abs(kinds[key].rank - rank) + REPEAT * self._drawn[key] + LUCK * self.rng.random()

        key = min(kinds, key=miss)
        self._drawn[key] += 1
        return key

    def words(self, choices: Sequence[Words]) -> Words:
        """One of those that have been used least."""
        least = min(self._worded[each.name] for each in choices)
        words = self.words_rng.choice([each for each in choices if self._worded[each.name] == least])
        self._worded[words.name] += 1
        return words

    def room(self, words: Words, x: int, y: int, z: int = 0) -> str:
        key = next(self.ids)
        self.rooms[key] = Room(
            id=key,
            x=x,
            y=y,
            z=z,
            scene="empty",
            biome=self.theme.biome,
            exits={},
            scenery=scenery_of(key, words.scenery),
            **naming(words),
        )
        return key

    def join(self, here: str, direction: Direction, there: str, door: str | None = None) -> None:
        self.rooms[here].exits[direction] = Exit(to=there, door=door)
        self.rooms[there].exits[OPPOSITE[direction]] = Exit(to=here, door=door)

    def door(self, words: Words, here: str, there: str, *, key: str = "", seal: str = "") -> str:
        """Hangs one in the passage between two rooms."""
        door = self.feature("door", words, here, key=key, seal=seal)
        direction = next(way for way, beyond in self.rooms[here].exits.items() if beyond.to == there)
        self.join(here, direction, there, door)
        return door

    def feature(self, kind: FeatureKind, words: Words, room: str, *, key: str = "", seal: str = "") -> str:
        """`key` is the item that opens it, and `seal` the monster whose defeat does."""
        color = self.items[key].color if key else ""
        speech = self.theme.greeting if kind == "prisoner" else ""
        names = naming(words, *([f"{color} {kind}"] if color else []))
        lock = Has(key) if key else Beaten(seal) if seal else None
        feature = Feature(
            id=next(self.ids), kind=kind, room=room, lock=lock, speech=speech, rumours=bool(speech), **names
        )
        self.features[feature.id] = feature
        return feature.id

    def item(self, kind: str, place: str = "") -> str:
        gear = GEAR[kind]
        names = naming(self.theme.items[kind], *([f"{gear.color} key"] if gear.color else []))
        item = Item(id=next(self.ids), **numbers(gear, Item), **names)
        self.items[item.id], self.kinds[item.id] = item, kind
        if place:
            self.places[item.id] = place
        return item.id

    def loot(self, pool: Pool, rank: int, place: str = "") -> str:
        """An item drawn from a pool."""
        kinds = {key: GEAR[key] for key in self.theme.items if GEAR[key].pool == pool}
        return self.item(self.draw(kinds, rank), place)

    def monster(self, kind: str, room: str, **changes: Any) -> str:
        words, stats = self.theme.monsters[kind], MONSTERS[kind]
        names = naming(words, *["boss"] * (stats.role == "boss"))
        if any(each.name == words.name for each in self.monsters.values()):
            adjectives = [Words(name=word, description="") for word in self.theme.adjectives]
            names["name"], names["proper"] = f"{self.words(adjectives).name} {words.name}", False
        monster = Monster(
            id=next(self.ids), spawn=room, figure=words.figure, **numbers(stats, Monster) | changes, **names
        )
        self.monsters[monster.id], self.kinds[monster.id] = monster, kind
        if secret := words.secret or stats.secret:
            self.monsters[monster.id] = replace(monster, secret=self.about(secret, monster.id))
        return monster.id

    def about(self, text: str, boss: str) -> str:
        """One of the theme's sentences, with the boss's name in it."""
        name = the(self.monsters[boss])
        return text.replace("{boss}", name).replace("{Boss}", capital(name))

    def draft(self, seed: int, start: str, quest: Quest) -> Draft:
        furnished = {each.room for each in self.features.values() if each.kind == "furniture"}
        littered = {*self.places.values(), *(each.room for each in self.features.values() if each.speaks)}
        rooms = dict(self.rooms)
        for key, room in self.rooms.items():
            if room.scene == "empty" and (key in furnished or key in littered):
                rooms[key] = replace(room, scene="furnished" if key in furnished else "sparse")
        return Draft(
            seed=seed,
            title=self.theme.title,
            voice=self.theme.voice,
            setting=self.theme.setting,
            start=start,
            rooms=_by_id(rooms),
            items=_by_id(self.items),
            monsters=_by_id(self.monsters),
            features=_by_id(self.features),
            places=_by_id(self.places),
            rules=self.rules,
            props=_by_id(self.props),
            traps=_by_id(self.traps),
            quest=quest,
        )


def numbers(kind: Kind, thing: type[Struct]) -> dict[str, Any]:
    """All but its words, of what a kind says about the things that are made from it."""
    return {field: getattr(kind, field) for field in _shared(kind.__struct_fields__, thing.__struct_fields__)}


@cache
def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> list[str]:
    return [field for field in first if field in second and field not in Words.__struct_fields__]


def _by_id(things: dict[str, T]) -> dict[str, T]:
    """Things are listed in this order, which must not betray the order in which they were made."""
    return dict(sorted(things.items(), key=lambda entry: entry[0]))
