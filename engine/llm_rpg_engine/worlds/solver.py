"""Walks the keys and locks. It proves a world winnable before play, and finds the next step during it.

Play only ever opens locks and never destroys a key, so whatever is within reach at the start stays so.
"""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec import Struct

from ..model.state import Game
from ..model.world import Feature, QuestStep, Thing, World

Errand = Literal["go", "take", "search", "open", "talk", "attack"]

ERRANDS: dict[str, Errand] = {"furniture": "search", "chest": "open", "door": "open", "prisoner": "talk"}


class Task(Struct, frozen=True):
    """Something that can be done now, by walking to its room."""

    verb: Errand
    thing: Thing
    room: str


class Solution(Struct, frozen=True):
    """Whether the quest can be won, and the ids of everything that is out of reach."""

    winnable: bool
    steps: tuple[str, ...]
    keys: tuple[str, ...]
    """The keys of the locks that a hero can walk up to and never open. These are the causes."""
    locks: tuple[str, ...]
    """Those locks."""
    rooms: tuple[str, ...]
    items: tuple[str, ...]
    monsters: tuple[str, ...]


def solve(world: World) -> Solution:
    lairs = {monster.id: monster.spawn for monster in world.monsters.values()}
    reach = _Survey(world, world.start, world.places, (), lairs).leads
    locks = {
        feature.id: feature
        for room in world.rooms
        if room in reach
        for feature in world.fixtures[room]
        if feature.id not in reach
    }
    return Solution(
        winnable=all(step.target in reach for step in _needed(world)),
        steps=tuple(step.id for step in world.quest.steps if step.target not in reach),
        keys=tuple(dict.fromkeys(lock.key for lock in locks.values() if lock.key)),
        locks=tuple(locks),
        rooms=tuple(room for room in world.rooms if room not in reach),
        items=tuple(item for item in world.places if item not in reach),
        monsters=tuple(monster for monster in world.monsters if monster not in reach),
    )


def next_task(game: Game, room_id: str) -> Task | None:
    """What a hero in this room should do next, to finish the first step that the win still needs."""
    world, state = game.world, game.state
    lairs = {key: foe.room for key, foe in state.foes.items() if foe.hp > 0}
    leads = _Survey(world, room_id, state.places, state.opened, lairs).leads
    for step in _needed(world):
        if step.id in state.done or step.target not in leads:
            continue
        if task := leads[step.target]:
            return task
        if step.kind == "REACH_ROOM" and step.target != room_id:
            return Task("go", world.rooms[step.target], step.target)
        if step.kind == "UNLOCK_DOOR" and step.target not in state.opened:
            door = world.features[step.target]
            side = next(room for room in leads if door in world.fixtures.get(room, ()))
            return Task("open", door, side)
    return None


def _needed(world: World) -> list[QuestStep]:
    return [step for step in world.quest.steps if world.quest.win in ("ALL_STEPS", step.id)]


class _Survey:
    """Spreads out from one room until nothing more can be reached.

    `leads` has an entry for each room that can be entered, feature opened, monster killed and item held:
    the first task on the way to it, or None if it takes no more than walking.
    """

    def __init__(
        self,
        world: World,
        start: str,
        places: Mapping[str, str],
        opened: Collection[str],
        lairs: Mapping[str, str],
    ) -> None:
        self.world, self.places, self.lairs = world, places, lairs
        self.leads: dict[str, Task | None] = dict.fromkeys([start, *opened])
        self.leads.update({monster: None for monster in world.monsters if monster not in lairs})
        for item, place in places.items():
            if not (place in world.rooms or place in world.features or place in world.monsters):
                self.leads[item] = None
        known = 0
        while known < len(self.leads):
            known = len(self.leads)
            self._walk()
            self._gather()

    def _walk(self) -> None:
        leads = self.leads
        rooms = [room for room in leads if room in self.world.rooms]
        for room in rooms:
            for feature in self.world.fixtures[room]:
                if feature.id not in leads:
                    self._try_lock(feature, room)
            for way in self.world.rooms[room].exits.values():
                if way.to not in leads and (way.door is None or way.door in leads):
                    leads[way.to] = leads[room] or (leads[way.door] if way.door else None)
                    rooms.append(way.to)

    def _try_lock(self, feature: Feature, room: str) -> None:
        leads = self.leads
        openers = [opener for opener in (feature.key, feature.seal) if opener]
        ready = [leads[opener] for opener in openers if opener in leads]
        if openers and not ready:
            return
        first = (ready[0] if ready and all(ready) else None) or leads[room]
        # Walking into a door opens it, so that is no task of its own.
        own = None if feature.kind == "door" else Task(ERRANDS[feature.kind], feature, room)
        leads[feature.id] = first or own

    def _gather(self) -> None:
        world, leads = self.world, self.leads
        for monster, room in self.lairs.items():
            if monster not in leads and room in leads:
                leads[monster] = leads[room] or Task("attack", world.monsters[monster], room)
        for item, place in self.places.items():
            if item not in leads and place in leads:
                leads[item] = leads[place] or Task("take", world.items[item], place)
