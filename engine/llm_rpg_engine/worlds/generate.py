"""Generates "The Escape": a floor plan, stocked with monsters, keys and treasure, and proven winnable."""

from contextlib import suppress
from random import Random
from typing import TypeVar

from ..content.numbers import ESCAPE_XP
from ..model.conditions import Condition, Dead, Has, IsOpen, Visited
from ..model.theme import Breed, ItemRole, Theme, Words
from ..model.world import DIRECTIONS, Exit, Quest, QuestStep, Room, SceneKind, World
from .build import Unproved, build
from .draft import Draft, scenery_of
from .layout import Cell, Layout, lay_out
from .stock import Stock, naming

T = TypeVar("T")

NEAR: tuple[Breed, ...] = ("grunt", "grunt", "runner", "stinger")
FAR: tuple[Breed, ...] = ("armored", "leech", "brute")
EXTRA: tuple[Breed, ...] = ("runner", "stinger", "leech")
STASHED: tuple[ItemRole, ...] = ("potion", "antidote", "bomb")
FURNISHED_ROOMS = 5


def generate(seed: int, theme: Theme) -> World:
    """The same seed gives the same dungeon, in whichever theme's words."""
    rng = Random(seed)
    while True:
        # A theme's lists vary in length, so its words are drawn apart from the layout.
        draft = _Builder(rng, Stock(rng, theme, Random(rng.getrandbits(64))), lay_out(rng)).draft(seed)
        with suppress(Unproved):
            return build(draft)


class _Builder:
    def __init__(self, rng: Random, stock: Stock, layout: Layout) -> None:
        self.rng, self.stock, self.layout, self.theme = rng, stock, layout, stock.theme
        self.ids = {cell: next(stock.ids) for cell in layout.passages}
        special = (layout.entrance, layout.boss, layout.exit, *layout.vaults)
        self.halls = [self.ids[cell] for cell in layout.depths if cell not in special]
        """The ordinary rooms, nearest the entrance first."""
        self.doors: dict[frozenset[Cell], str] = {}

    def draft(self, seed: int) -> Draft:
        stock, layout, words = self.stock, self.layout, self.theme.features
        red, blue, green = stock.item("red_key"), stock.item("blue_key"), stock.item("green_key")
        lair = self.ids[layout.boss]
        boss = stock.monster("boss", lair)
        porch = next(cell for cell in layout.passages[layout.boss].values() if cell != layout.exit)
        boss_door = stock.feature("door", words["boss_door"], self.ids[porch], key=red)
        self.doors[frozenset((porch, layout.boss))] = boss_door
        self.doors[frozenset((layout.boss, layout.exit))] = stock.feature(
            "door", words["exit_door"], lair, seal=boss
        )
        chests = [
            stock.feature("chest", words["weapon_chest"], self.ids[layout.vaults[0]], key=blue),
            stock.feature("chest", words["potion_chest"], self.ids[layout.vaults[1]], key=green),
        ]
        roamers, furniture = self._populate(), self._furnish()
        self._scatter_gear(chests, roamers, furniture)
        self._hide_keys(red, (blue, green), chests, roamers, furniture)
        quest = self._quest(red, boss_door, boss)
        return Draft(
            seed=seed,
            title=self.theme.title,
            voice=self.theme.voice,
            start=self.ids[layout.entrance],
            rooms=_by_id(self._rooms()),
            items=_by_id(stock.items),
            monsters=_by_id(stock.monsters),
            features=_by_id(stock.features),
            places=_by_id(stock.places),
            quest=quest,
        )

    def _populate(self) -> list[str]:
        """One monster to a room, with the stronger breeds deeper in."""
        rng = self.rng
        breeds = [*rng.sample(NEAR, len(NEAR)), rng.choice(EXTRA), *rng.sample(FAR, len(FAR))]
        rooms = [*self.halls[1:], *(self.ids[vault] for vault in self.layout.vaults)]
        depths = {self.ids[cell]: depth for cell, depth in self.layout.depths.items()}
        spawns = sorted(rng.sample(rooms, len(breeds)), key=depths.__getitem__)
        return [
            self.stock.monster(breed, room, namesake=breeds.count(breed) > 1)
            for breed, room in zip(breeds, spawns, strict=True)
        ]

    def _furnish(self) -> list[str]:
        stock = self.stock
        cell, *rooms = self.rng.sample(self.halls, FURNISHED_ROOMS + 1)
        stock.feature("prisoner", self.theme.features["prisoner"], cell)
        rooms += rooms[:2]
        pieces = stock.words_rng.sample(self.theme.furniture, len(rooms))
        return [stock.feature("furniture", words, room) for words, room in zip(pieces, rooms, strict=True)]

    def _scatter_gear(self, chests: list[str], roamers: list[str], furniture: list[str]) -> None:
        rng, stock = self.rng, self.stock
        by_breed = {stock.monsters[key].breed: key for key in roamers}
        starters: list[ItemRole] = ["plain_weapon", "light_weapon"]
        rng.shuffle(starters)
        stock.item(starters[0], self.ids[self.layout.entrance])
        stock.item(starters[1], by_breed["grunt"])
        stock.item("light_armor", rng.choice(self.halls[:3]))
        stock.item("heavy_armor", by_breed["armored"])
        stock.item("heavy_weapon", by_breed["brute"])
        stock.item("fine_weapon", chests[0])
        stock.item("elixir", chests[1])
        stock.item("potion", rng.choice(self.halls[3:]))
        for role, piece in zip(STASHED, rng.sample(furniture, len(STASHED)), strict=True):
            stock.item(role, piece)

    def _hide_keys(
        self, red: str, lesser: tuple[str, str], chests: list[str], roamers: list[str], furniture: list[str]
    ) -> None:
        rng, places = self.rng, self.stock.places
        # Chasing a monster that runs away with a key is no fun.
        carriers = [key for key in roamers if self.stock.monsters[key].breed != "runner"]
        places[red] = rng.choice(rng.choice((chests, carriers[-3:])))
        for key in lesser:
            empty = [piece for piece in furniture if piece not in places.values()]
            places[key] = rng.choice(rng.choice((empty, empty, carriers[:3])))

    def _quest(self, red: str, boss_door: str, boss: str) -> Quest:
        goals: list[tuple[str, Condition]] = [
            ("Find the red key", Has(red)),
            ("Unlock the red door", IsOpen(boss_door)),
            ("Defeat the master of this place", Dead(boss)),
            ("Escape", Visited(self.ids[self.layout.exit])),
        ]
        return Quest(
            title="The Escape",
            description=self.theme.quest,
            steps=tuple(
                QuestStep(id=next(self.stock.ids), description=description, when=(goal,))
                for description, goal in goals
            ),
            reward_xp=ESCAPE_XP,
            reward_items=(self.stock.item("trophy"),),
            victory=self.theme.victory,
            defeat=self.theme.defeat,
        )

    def _rooms(self) -> dict[str, Room]:
        layout, places = self.layout, self.theme.places
        special: dict[Cell, Words] = {
            layout.entrance: places["entrance"],
            layout.boss: places["boss"],
            layout.exit: places["exit"],
            layout.vaults[0]: places["weapon_vault"],
            layout.vaults[1]: places["potion_vault"],
        }
        ordinary = self.stock.words_rng.sample(self.theme.rooms, len(self.halls))
        rooms = {}
        for cell, ways in layout.passages.items():
            words = special.get(cell) or ordinary.pop()
            exits = {
                way: Exit(to=self.ids[ways[way]], door=self.doors.get(frozenset((cell, ways[way]))))
                for way in DIRECTIONS
                if way in ways
            }
            rooms[self.ids[cell]] = Room(
                id=self.ids[cell],
                x=cell[0],
                y=cell[1],
                scene=self._scene(cell),
                biome=self.theme.biome,
                exits=exits,
                scenery=scenery_of(self.ids[cell], words.scenery),
                **naming(words),
            )
        return rooms

    def _scene(self, cell: Cell) -> SceneKind:
        if cell == self.layout.boss:
            return "boss"
        if cell in self.layout.vaults:
            return "treasure"
        room = self.ids[cell]
        kinds = [feature.kind for feature in self.stock.features.values() if feature.room == room]
        if "furniture" in kinds:
            return "furnished"
        return "sparse" if "prisoner" in kinds or room in self.stock.places.values() else "empty"


def _by_id(things: dict[str, T]) -> dict[str, T]:
    """Things are listed in this order, which must not betray the order in which they were made."""
    return dict(sorted(things.items(), key=lambda entry: entry[0]))
