"""One command in progress: a private copy of the state for the rules to change, and the events so far."""

from msgspec.structs import replace

from ..model.events import Event, Roll
from ..model.state import Game, Hero, State
from . import dice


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
    __slots__ = ("balance", "events", "game", "guarding", "hero", "online", "state", "world")

    def __init__(self, game: Game, hero_id: str, online: frozenset[str] | None = None) -> None:
        self.world = game.world
        self.balance = game.world.balance
        self.state = copied(game.state)
        self.game = Game(self.world, self.state)
        self.hero = self.game.hero(hero_id)
        self.online = online
        self.guarding = False
        self.events: list[Event] = []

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
        here = self.hero.room
        return [key for key, foe in self.state.foes.items() if foe.room == here and foe.hp > 0]

    def friend_here(self, hero_id: str) -> Hero | None:
        for other in self.state.heroes:
            if other.id == hero_id and other is not self.hero and other.room == self.hero.room:
                return other
        return None

    def carries(self, item_id: str) -> bool:
        return self.state.places.get(item_id) == self.hero.id

    def items_at(self, place: str) -> tuple[str, ...]:
        return tuple([item for item, where in self.state.places.items() if where == place])

    def spill(self, holder: str) -> tuple[str, ...]:
        """Moves whatever a feature, monster or hero holds to the floor of the acting hero's room."""
        items = self.items_at(holder)
        for item in items:
            self.state.places[item] = self.hero.room
        return items

    def part_with(self, item_id: str, place: str | None) -> None:
        """Moves an item out of the acting hero's hands; with no place, it is spent."""
        if self.hero.weapon == item_id:
            self.hero.weapon = None
        if self.hero.armor == item_id:
            self.hero.armor = None
        if place is None:
            del self.state.places[item_id]
        else:
            self.state.places[item_id] = place

    def release_wind_ups(self) -> None:
        """Monsters lower the blows that they had raised at the acting hero."""
        for foe in self.state.foes.values():
            if foe.winding_at == self.hero.id:
                foe.winding_at = None
