"""A bot's sense of place: what it has noticed, and where to walk next."""

from ..model.views import MapRoom, View
from ..model.world import OFFSETS, Direction

Cell = tuple[int, int, int]


class Scout:
    def __init__(self) -> None:
        self._last_seen: dict[str, int] = {}
        self._keys: dict[str, str] = {}
        """The colour of every key that it has laid eyes on, by id."""
        self._locks: dict[str, dict[str, str]] = {}
        """For each room, the colour of its locked chests, by id."""
        self._tried: dict[str, int] = {}
        """How much the party had found when the bot last stood in each room."""
        self.combing = False
        """It has been everywhere, and still lacks something."""

    def notice(self, view: View) -> None:
        room = view.room
        self._last_seen[room.id] = view.turn
        self._keys.update(
            {item.id: item.color for item in (*room.items, *view.inventory) if item.kind == "key"}
        )
        self._locks[room.id] = {it.id: it.color for it in room.features if it.locked and it.kind == "chest"}
        self._tried[room.id] = self._findings(view)

    def next_step(self, view: View, offered: set[str]) -> tuple[Direction | None, bool]:
        """Which way to walk, and whether that is through a locked door. Doors wait until all else is done."""
        self.combing = False
        leader = next(friend for friend in view.party if friend.hp > 0)
        if leader.id != view.hero.id:
            return self._follow(view, leader.room_id)
        rooms = {(room.x, room.y, room.z): room for room in view.map}
        paths = _paths(rooms, view.room.id)
        for cell, path in paths.items():
            room = rooms[cell]
            if path and (room.id not in self._last_seen or self._chest_may_open(view, room)):
                return path[0], False
            for way in room.exits:
                if not way.locked and _beyond(cell, way.direction) not in rooms:
                    return (*path, way.direction)[0], False
        for door in view.room.exits:
            if door.locked and f"go {door.direction}" in offered:
                return door.direction, True
        for cell, path in paths.items():
            if path and any(way.locked for way in rooms[cell].exits) and self._news_since(view, rooms[cell]):
                return path[0], False
        # Whatever is missing is on a roaming monster, so comb the rooms, longest unseen first.
        self.combing = True
        stalest = min(paths, key=lambda cell: self._last_seen[rooms[cell].id])
        return next(iter(paths[stalest]), None), False

    def step_towards(self, view: View, room_id: str) -> Direction | None:
        rooms = {(room.x, room.y, room.z): room for room in view.map}
        paths = _paths(rooms, view.room.id)
        return next((path[0] for cell, path in paths.items() if path and rooms[cell].id == room_id), None)

    def _follow(self, view: View, room_id: str) -> tuple[Direction | None, bool]:
        """A party keeps together, behind the first of it who is standing."""
        direction = self.step_towards(view, room_id)
        door = any(way.door for way in view.room.exits if way.direction == direction)
        return direction, door and room_id not in self._last_seen

    def _findings(self, view: View) -> int:
        # A friend's keys do not show in the view, but the experience from the fight for them does.
        fights = view.hero.xp if len(view.party) > 1 else 0
        return len(self._keys) + sum(step.done for step in view.quest.steps) + fights

    def _news_since(self, view: View, room: MapRoom) -> bool:
        return self._findings(view) > self._tried[room.id]

    def _chest_may_open(self, view: View, room: MapRoom) -> bool:
        colors = self._locks[room.id].values()
        return any(color in self._keys.values() for color in colors) and self._news_since(view, room)


def _beyond(cell: Cell, direction: Direction) -> Cell:
    east, south, up = OFFSETS[direction]
    return cell[0] + east, cell[1] + south, cell[2] + up


def _paths(rooms: dict[Cell, MapRoom], start: str) -> dict[Cell, tuple[Direction, ...]]:
    frontier = [cell for cell, room in rooms.items() if room.id == start]
    paths: dict[Cell, tuple[Direction, ...]] = {frontier[0]: ()}
    for cell in frontier:
        for way in rooms[cell].exits:
            beyond = _beyond(cell, way.direction)
            if not way.locked and beyond in rooms and beyond not in paths:
                paths[beyond] = (*paths[cell], way.direction)
                frontier.append(beyond)
    return paths
