"""The small part of a game that changes. It is stored with every update.

These Structs are saved as arrays, so a new field goes last and has a default.
"""

from typing import Literal

from msgspec import Struct

from .world import Direction, World

Status = Literal["playing", "won", "lost"]
StuntKind = Literal["trip", "blind", "disarm", "intimidate"]

MAX_HEROES = 4


class Saved(Struct, array_like=True, omit_defaults=True, gc=False):
    """A piece of the state. Rules change a copy, never one that they were given."""


class Hero(Saved):
    id: str
    name: str
    room: str
    facing: Direction
    hp: int
    max_hp: int
    attack: int
    """Before gear."""
    defense: int
    """Before gear."""
    level: int = 1
    xp: int = 0
    weapon: str | None = None
    armor: str | None = None
    came_from: Direction | None = None
    """The exit that leads back."""
    poison: int = 0
    """How many more of this hero's actions the poison lasts."""


class Foe(Saved):
    """A monster as it is now. The dead keep their room, as corpses."""

    room: str
    hp: int
    winding_at: str | None = None
    """The hero at whom a heavy blow is raised."""


class State(Saved):
    dice_seed: int
    rolls: int
    turn: int
    status: Status
    heroes: list[Hero]
    foes: dict[str, Foe]
    places: dict[str, str]
    """Where each item is: the id of a room, a feature, a monster or a hero. Spent items have no place."""
    visited: list[str]
    opened: list[str]
    """Doors and chests that are open, furniture that was searched, and prisoners who have spoken."""
    done: list[str]
    """The finished quest steps."""


class Game(Struct, frozen=True, gc=False):
    """One moment of one game. Treat it as a value: playing returns a new one."""

    world: World
    state: State

    def hero(self, hero_id: str) -> Hero:
        for hero in self.state.heroes:
            if hero.id == hero_id:
                return hero
        raise KeyError(f"There is no hero with the id {hero_id!r} in this game.")
