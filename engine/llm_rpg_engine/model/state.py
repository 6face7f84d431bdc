"""The small part of a game that changes. It is stored with every update.

These Structs are saved as arrays. A change to one after a release needs a new format: see `saves/`.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from .balance import StuntKind as StuntKind
from .interactions import Stat
from .packing import unpacked
from .world import Compass, Direction, Feature, Stance, Thing, World

Phase = Literal["playing", "won", "lost"]

MAX_HEROES = 4


class Saved(Struct, array_like=True, omit_defaults=True, gc=False):
    """A piece of the state. Rules change a copy, never one that they were given."""


class Hero(Saved):
    id: str
    name: str
    room: str
    facing: Compass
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
    statuses: dict[str, int] = {}
    """How many more of this hero's actions each lasts. Copies share it: replace it, never change it."""
    acted_on: int = 0
    """The turn of this hero's latest action."""
    fighting: str | None = None
    """The monster that the latest action, other than defending, was aimed at."""
    calling: str = ""
    """The hero's class, if any."""
    backstory: str = ""
    charm: str | None = None
    perks: tuple[str, ...] = ()
    """By name, one for each level from the second. Their numbers are in the hero's own."""
    edges: dict[Stat, int] = {}
    """What class and perks add to the stats that have no field here. Replace it, never change it."""
    spent: dict[str, int] = {}
    """The uses of each ability since the last rest. Replace it, never change it."""

    @property
    def gear(self) -> list[str]:
        return [key for key in (self.weapon, self.armor, self.charm) if key]


class Foe(Saved):
    """A monster as it is now. The dead keep their room, as corpses."""

    room: str
    hp: int
    winding_at: str | None = None
    """The hero at whom a heavy blow is raised."""
    blows: int = 0
    """Plain blows since it last wound up."""
    tricks: tuple[str, ...] = ()
    """Every stunt, trick and appeal that was tried on it."""
    statuses: dict[str, int] = {}
    """As a hero's. One that lasts for good counts 0."""
    stance: Stance = "hostile"
    ran: bool = False
    called_to: str | None = None
    """The room in which a runner raised the alarm."""
    swayed: int = 0
    vexed: int = 0
    """How far appeals have worked on it, and how far they have tried its patience."""
    passed: bool = False
    """The party has got past it without a kill, and has had its XP."""
    yielded: bool = False
    paces: int = 0
    """Its moves since its last special one."""
    made: tuple[str, ...] = ()
    """The intents of the special moves that it has made."""
    known: bool = False
    """The party has learnt its secret."""


class Journey(Saved):
    """All that The Descent keeps of the stages left behind. Copies share it: replace it, never change it."""

    path: tuple[int, ...]
    brought: tuple[str, ...] = ()
    coins: int = 0
    memories: tuple[str, ...] = ()
    """The flags that carry on."""
    rooms: int = 0
    kills: int = 0
    steps: int = 0
    rounds: int = 0
    """On the present stage, if it has a clock."""


class State(Saved):
    dice_seed: int
    rolls: int
    turn: int
    status: Phase
    heroes: list[Hero]
    foes: dict[str, Foe]
    places: dict[str, str]
    """Where each item is: the id of a room, a feature, a monster or a hero. Spent items have no place."""
    visited: list[str]
    opened: list[str]
    """Doors and chests that are open, furniture that was searched, and prisoners who have spoken."""
    done: list[str]
    """The finished quest steps."""
    acted: tuple[str, ...] = ()
    """The heroes who have acted in this round."""
    joined: int = 1
    """How many heroes have ever been in the party."""
    tips: tuple[int, ...] = ()
    """The world's tips that have been shown, by position."""
    revives: int = 0
    """How many have been spent."""
    claims: tuple[tuple[str, str, str], ...] = ()
    """The latest things picked up in a party, as (item, room, hero), to tell a slower friend who won."""
    vacated: tuple[int, ...] = ()
    """The hit points that departed heroes had, which newcomers inherit."""
    used: tuple[int, ...] = ()
    """The position of a world's rule, once for each time that it has run, if its uses are limited."""
    flags: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """Doors and chests that, while shut, only an interaction opens."""
    moved: dict[str, str] = {}
    """Where an interaction last moved a feature, a monster or scenery. Replace it, never change it."""
    ending: str = ""
    worn: tuple[str, ...] = ()
    """The things in rooms that have been the means of a trick."""
    found: tuple[str, ...] = ()
    sprung: tuple[str, ...] = ()
    """The traps that are known, and those that are harmless now."""
    heard: tuple[str, ...] = ()
    """The rooms that have been listened to."""
    secured: tuple[str, ...] = ()
    rests: int = 0
    charges: dict[str, int] = {}
    """How often each item's ability has been used. Replace it, never change it."""
    journey: Journey | None = None


class Game(Struct, frozen=True, gc=False):
    """One moment of one game. Treat it as a value: playing returns a new one."""

    world: World
    state: State

    def __post_init__(self) -> None:
        """In The Descent, `world` may be any of the stages, and becomes the one that the party is in."""
        journey, stage = self.state.journey, self.world.stage
        if journey and stage and (journey.path != stage.path or journey.brought != stage.brought):
            force_setattr(self, "world", unpacked(self.world, journey.path, journey.brought))

    @property
    def hero_ids(self) -> tuple[str, ...]:
        """The party, in the order of joining."""
        return tuple(hero.id for hero in self.state.heroes)

    def hero(self, hero_id: str) -> Hero:
        for hero in self.state.heroes:
            if hero.id == hero_id:
                return hero
        raise KeyError(f"There is no hero with the id {hero_id!r} in this game.")

    def locked(self, feature: Feature) -> bool:
        state = self.state
        return (feature.lock is not None or feature.id in state.barred) and feature.id not in state.opened

    def holds(self, item_id: str | None) -> bool:
        """Whether anyone in the party carries it, be they far away, fallen or absent."""
        place = self.state.places.get(item_id) if item_id else None
        return place in [hero.id for hero in self.state.heroes]

    def fixtures(self, room_id: str) -> tuple[Feature, ...]:
        """The features that can be seen from a room, doors last."""
        features, moved = self.world.features, self.state.moved
        if not moved:
            return self.world.fixtures[room_id]
        come = [features[key] for key, room in moved.items() if room == room_id and key in features]
        return (*come, *[each for each in self.world.fixtures[room_id] if each.id not in moved])

    def scenery(self, room_id: str) -> tuple[Thing, ...]:
        pieces, moved = self.world.rooms[room_id].scenery, self.state.moved
        if not moved:
            return pieces
        world = self.world
        come = [world.thing(key) for key, room in moved.items() if room == room_id and key in world.homes]
        return (*come, *[piece for piece in pieces if piece.id not in moved])

    def has_key(self, monster_id: str) -> bool:
        """It shows, so that nobody sneaks past what they need without knowing."""
        places = self.state.places
        return bool(self.world.balance.tactics) and any(
            places.get(key) == monster_id for key in self.world.keys
        )

    def hostiles(self, room_id: str) -> list[str]:
        """The monsters in a room that fight the party."""
        foes = self.state.foes.items()
        return [key for key, foe in foes if foe.room == room_id and foe.hp > 0 and foe.stance == "hostile"]
