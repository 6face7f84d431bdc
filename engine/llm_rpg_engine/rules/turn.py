"""One command in progress: a private copy of the state for the rules to change, and the events so far."""

from typing import NamedTuple

from msgspec.structs import replace

from ..model.events import Died, Event, Moved, Roll, Yielded
from ..model.interactions import ENTER
from ..model.state import Foe, Game, Hero, State
from ..model.world import COMPASS, OPPOSITE, Direction, Feature
from . import dice
from .statuses import heedless


class Moment(NamedTuple):
    """Something that has happened, and that interactions may be waiting for."""

    verb: str
    subject: str
    """A room, a creature, or a turn's number."""
    damage: int = 0
    """The wound that a monster dealt."""
    status: str = ""
    """The status whose interaction is answering."""
    other: str = ""
    """The monster at the other end of a hero's wound."""


def copied(state: State) -> State:
    """A copy that shares nothing which the rules change in place. They never change the dead."""
    twin = replace(state)
    twin.heroes = [replace(hero) for hero in state.heroes]
    twin.foes = {key: replace(foe) if foe.hp > 0 else foe for key, foe in state.foes.items()}
    twin.places = state.places.copy()
    twin.visited = state.visited.copy()
    twin.opened = state.opened.copy()
    twin.done = state.done.copy()
    return twin


class Turn:
    __slots__ = (
        "balance",
        "before",
        "events",
        "free",
        "game",
        "guarding",
        "hero",
        "hushed",
        "moments",
        "noisy",
        "online",
        "startled",
        "state",
        "world",
    )

    def __init__(self, game: Game, hero_id: str, online: frozenset[str] | None = None) -> None:
        self.before = game
        self.world = game.world
        self.balance = game.world.balance
        self.state = copied(game.state)
        self.game = Game(self.world, self.state)
        self.hero = self.game.hero(hero_id)
        self.online = online
        self.guarding = False
        self.hushed = ""
        """A monster that spends its move listening."""
        self.noisy = False
        """Whatever has not noticed the party will now."""
        self.startled: tuple[str, ...] = ()
        """The monsters that were taken by surprise, and lose their move."""
        self.free = False
        """What was done takes no time."""
        self.events: list[Event] = []
        self.moments: list[Moment] = []
        """Those that have yet to be answered."""

    def die(self, sides: int) -> int:
        self.state.rolls += 1
        return dice.face(self.state.dice_seed, self.state.rolls, sides)

    def roll(self, need: int) -> Roll:
        return Roll(self.die(20), need)

    def variance(self) -> int:
        return self.die(3) - 1

    def connected(self, hero: Hero) -> bool:
        return self.online is None or hero is self.hero or hero.id in self.online

    def monsters_here(self) -> list[str]:
        return self.game.hostiles(self.hero.room)

    def creature(self, key: str) -> Hero | Foe:
        return self.state.foes.get(key) or self.game.hero(key)

    def feature_here(self, feature_id: str) -> Feature | None:
        return next((each for each in self.game.fixtures(self.hero.room) if each.id == feature_id), None)

    def room_of(self, key: str) -> str:
        """Where a monster, a feature or a piece of scenery is."""
        if key in self.state.foes:
            return self.state.foes[key].room
        features = self.world.features
        return self.state.moved.get(key) or (features[key].room if key in features else self.world.homes[key])

    def witnessed(self, room_id: str) -> bool:
        return any(hero.room == room_id for hero in self.state.heroes)

    def beat_since(self, count: int) -> bool:
        return any(isinstance(event, Died | Yielded) for event in self.events[count:])

    def friend_here(self, hero_id: str) -> Hero | None:
        for other in self.state.heroes:
            if other.id == hero_id and other is not self.hero and other.room == self.hero.room:
                return other
        return None

    def carries(self, item_id: str) -> bool:
        return self.state.places.get(item_id) == self.hero.id

    def items_at(self, place: str) -> tuple[str, ...]:
        return tuple([item for item, where in self.state.places.items() if where == place])

    def spill(self, holder: str, room_id: str = "") -> tuple[str, ...]:
        """Moves whatever a feature, monster or hero holds to a floor: by default, the acting hero's."""
        items = self.items_at(holder)
        for item in items:
            self.state.places[item] = room_id or self.hero.room
        return items

    def put(self, item_id: str, place: str | None) -> None:
        """Moves an item, out of whoever's hands it is in. With no place, it is spent."""
        for hero in self.state.heroes:
            if hero.weapon == item_id:
                hero.weapon = None
            if hero.armor == item_id:
                hero.armor = None
            if hero.charm == item_id:
                hero.charm = None
        if place is None:
            self.state.places.pop(item_id, None)
        else:
            self.state.places[item_id] = place

    def arrive(self, room_id: str, direction: Direction | None) -> None:
        """Puts the acting hero in another room."""
        hero, origin, first = self.hero, self.hero.room, room_id not in self.state.visited
        self.release_wind_ups(hero)
        hero.room, hero.came_from = room_id, direction and OPPOSITE[direction]
        hero.facing = next((point for point in COMPASS if point == direction), hero.facing)
        if first:
            self.state.visited.append(room_id)
        monsters = tuple(self.monsters_here())
        unnoticed = bool(monsters) and all(heedless(self.world, self.state.foes[key]) for key in monsters)
        self.events.append(
            Moved(hero.id, direction, origin, room_id, first, monsters, self.items_at(room_id), unnoticed)
        )
        self.moments.append(Moment(ENTER, room_id))

    def release_wind_ups(self, hero: Hero) -> None:
        """Monsters lower the blows that they had raised at this hero."""
        for foe in self.state.foes.values():
            if foe.winding_at == hero.id:
                foe.winding_at = None
