"""The part of a game that never changes. It is stored once, with every number that play depends on."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from .balance import Balance, StuntKind

Direction = Literal["north", "east", "south", "west"]
ItemKind = Literal["weapon", "armor", "consumable", "key"]
FeatureKind = Literal["furniture", "chest", "door", "prisoner"]
SceneKind = Literal["empty", "sparse", "furnished", "treasure", "boss"]
StepKind = Literal["FIND_ITEM", "KILL_ENTITY", "UNLOCK_DOOR", "REACH_ROOM"]
Breed = Literal["grunt", "runner", "stinger", "armored", "brute", "leech", "boss"]

DIRECTIONS: tuple[Direction, ...] = ("north", "east", "south", "west")
OPPOSITE: dict[Direction, Direction] = {"north": "south", "south": "north", "east": "west", "west": "east"}
OFFSETS: dict[Direction, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}


class Fixed(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A piece of the world. Nothing in it refers back to its holder, so the collector can skip it."""


class Thing(Fixed, frozen=True, kw_only=True):
    """Something that a player can name. Ids are unique across all kinds of thing, rooms and heroes."""

    id: str
    name: str
    description: str
    aliases: tuple[str, ...] = ()
    """Other names that always work, such as "red key" or "boss"."""
    proper: bool = False
    """A personal name, which takes no article."""


class Item(Thing, frozen=True, kw_only=True):
    kind: ItemKind
    modifiers: dict[str, int] = {}
    """`attack`, `defense` and `stunt` while equipped; `hp`, `cure` and `damage` (thrown) once."""
    color: str = ""
    """`red`, `blue` or `green` for a key whose lock shows the same colour."""


class Monster(Thing, frozen=True, kw_only=True):
    breed: Breed
    max_hp: int
    attack: int
    defense: int
    xp: int
    spawn: str
    leash: int
    """How many rooms it may stray from its spawn; 0 keeps it there."""
    figure: str = ""
    """Which picture the page draws for it."""
    armed: bool = False
    """Whether it holds something that can be knocked from its grip."""
    stunts: dict[StuntKind, int] = {}
    """The d20 face that each stunt needs against it, where that is not the balance's usual one."""


class Feature(Thing, frozen=True, kw_only=True):
    kind: FeatureKind
    room: str
    """Where it stands. A door is also visible from its other side."""
    key: str | None = None
    seal: str | None = None
    """A monster whose death opens this door."""
    speech: str = ""
    """What a prisoner says before the fact that the engine chooses."""


class Exit(Fixed, frozen=True, kw_only=True):
    to: str
    door: str | None = None


class Room(Thing, frozen=True, kw_only=True):
    x: int
    y: int
    scene: SceneKind
    exits: dict[Direction, Exit]
    scenery: dict[str, str] = {}
    """What the description names, and what examining it says. A key lists its names with "|" between."""


class QuestStep(Fixed, frozen=True, kw_only=True):
    id: str
    description: str
    kind: StepKind
    target: str


class Quest(Fixed, frozen=True, kw_only=True):
    title: str
    description: str
    steps: tuple[QuestStep, ...]
    reward_xp: int = 0
    reward_items: tuple[str, ...] = ()
    win: str = "ALL_STEPS"
    """`ALL_STEPS`, or the id of the one step that wins."""
    victory: str = ""
    defeat: str = ""


class Tip(Fixed, frozen=True, kw_only=True):
    """A line of teaching, shown once."""

    text: str
    when: str
    """`start`, or the tag of the event that brings it up."""
    about: str | None = None
    """The room or thing that the event must concern."""


class World(Fixed, frozen=True, kw_only=True, gc=True, dict=True):
    seed: int
    title: str
    voice: str
    """The built-in theme whose turns of phrase the engine's account uses."""
    start: str
    rooms: dict[str, Room]
    items: dict[str, Item]
    monsters: dict[str, Monster]
    features: dict[str, Feature]
    places: dict[str, str]
    """Where each item starts: the id of a room, a feature or a monster. Quest rewards have no place."""
    quest: Quest
    balance: Balance
    tips: tuple[Tip, ...] = ()
    wounds: int = 0
    """How many hit points down a hero starts."""
    ranked: bool = False
    """Played for a score: no undo, no hints, and the seed stays secret."""

    @cached_property
    def fixtures(self) -> dict[str, tuple[Feature, ...]]:
        """The features that can be seen from each room, doors last."""
        standing: dict[str, list[Feature]] = {room: [] for room in self.rooms}
        for feature in self.features.values():
            if feature.kind != "door":
                standing[feature.room].append(feature)
        return {
            room.id: (
                *standing[room.id],
                *(self.features[way.door] for way in room.exits.values() if way.door),
            )
            for room in self.rooms.values()
        }

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The items that open a lock. No use of one ever spends it."""
        return tuple(feature.key for feature in self.features.values() if feature.key)

    @cached_property
    def beats(self) -> dict[str, frozenset[str]]:
        """The rooms within each monster's leash."""
        beats = {}
        for monster in self.monsters.values():
            rooms = {monster.spawn}
            for _ in range(min(monster.leash, len(self.rooms))):
                rooms |= {way.to for room in rooms for way in self.rooms[room].exits.values()}
            beats[monster.id] = frozenset(rooms)
        return beats
