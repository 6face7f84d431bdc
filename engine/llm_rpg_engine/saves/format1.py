"""Format 1, exactly as it was stored. Nothing here may change."""

from typing import Literal

from msgspec import Struct, field

Direction = Literal["north", "east", "south", "west"]
StuntKind = Literal["trip", "blind", "disarm", "intimidate"]


class Level(Struct):
    xp: int
    max_hp: int
    attack: int
    defense: int


class Balance(Struct):
    levels: tuple[Level, ...]
    level_healing: int
    head_start: int
    wind_up_after: int
    heavy_aim: int
    heavy_damage: int
    guard_defense: int
    guarded_damage: int
    rage_attack: int
    poison_turns: int
    poison_damage: int
    flee_need: int
    throw_damage: int
    bomb_aim: int
    stunt_need: int
    wariness: int
    stunt_moves: dict[StuntKind, int]
    prone_defense: int
    blind_aim: int
    cowed_stats: int
    revives: int
    revive_health: int
    damage_shares: tuple[int, ...]


class Thing(Struct, kw_only=True):
    id: str
    name: str
    description: str
    aliases: tuple[str, ...] = ()
    proper: bool = False


class Item(Thing, kw_only=True):
    kind: Literal["weapon", "armor", "consumable", "key"]
    modifiers: dict[str, int] = field(default_factory=dict)
    color: str = ""


class Monster(Thing, kw_only=True):
    breed: Literal["grunt", "runner", "stinger", "armored", "brute", "leech", "boss"]
    max_hp: int
    attack: int
    defense: int
    xp: int
    spawn: str
    leash: int
    figure: str = ""
    armed: bool = False
    stunts: dict[StuntKind, int] = field(default_factory=dict)


class Feature(Thing, kw_only=True):
    kind: Literal["furniture", "chest", "door", "prisoner"]
    room: str
    key: str | None = None
    seal: str | None = None
    speech: str = ""


class Exit(Struct):
    to: str
    door: str | None = None


class Room(Thing, kw_only=True):
    x: int
    y: int
    scene: Literal["empty", "sparse", "furnished", "treasure", "boss"]
    exits: dict[Direction, Exit]
    scenery: dict[str, str] = field(default_factory=dict)


class QuestStep(Struct):
    id: str
    description: str
    kind: Literal["FIND_ITEM", "KILL_ENTITY", "UNLOCK_DOOR", "REACH_ROOM"]
    target: str


class Quest(Struct):
    title: str
    description: str
    steps: tuple[QuestStep, ...]
    reward_xp: int = 0
    reward_items: tuple[str, ...] = ()
    win: str = "ALL_STEPS"
    victory: str = ""
    defeat: str = ""


class Tip(Struct):
    text: str
    when: str
    about: str | None = None


class World(Struct):
    seed: int
    title: str
    voice: str
    start: str
    rooms: dict[str, Room]
    items: dict[str, Item]
    monsters: dict[str, Monster]
    features: dict[str, Feature]
    places: dict[str, str]
    quest: Quest
    balance: Balance
    tips: tuple[Tip, ...] = ()
    wounds: int = 0
    ranked: bool = False


class Hero(Struct, array_like=True):
    id: str
    name: str
    room: str
    facing: Direction
    hp: int
    max_hp: int
    attack: int
    defense: int
    level: int = 1
    xp: int = 0
    weapon: str | None = None
    armor: str | None = None
    came_from: Direction | None = None
    poison: int = 0
    acted_on: int = 0
    fighting: str | None = None


class Foe(Struct, array_like=True):
    room: str
    hp: int
    winding_at: str | None = None
    blows: int = 0
    tricks: tuple[StuntKind, ...] = ()
    effects: dict[StuntKind, int] = field(default_factory=dict)
    staggered: bool = False
    roused: bool = False
    """A boss is in its second phase, or a runner has already run."""
    called_to: str | None = None


class State(Struct, array_like=True):
    dice_seed: int
    rolls: int
    turn: int
    status: Literal["playing", "won", "lost"]
    heroes: list[Hero]
    foes: dict[str, Foe]
    places: dict[str, str]
    visited: list[str]
    opened: list[str]
    done: list[str]
    acted: tuple[str, ...] = ()
    joined: int = 1
    tips: tuple[int, ...] = ()
    revives: int = 0
    claims: tuple[tuple[str, str, str], ...] = ()
    vacated: tuple[int, ...] = ()
