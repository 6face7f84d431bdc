"""The part of a game that never changes. It is stored once, with every number that play depends on."""

from functools import cached_property
from typing import Any, Literal

from msgspec.structs import astuple

from .balance import Balance, StuntKind
from .conditions import Beaten, Condition, Dead, Has
from .effects import HERO, Bar, Cure, Effect, Heal, Shift
from .fixed import Fixed
from .interactions import (
    ENTER,
    MOMENTS,
    Ability,
    Borne,
    Calling,
    Interaction,
    Prop,
    Stat,
    Status,
    Trait,
    Trap,
    Trigger,
)
from .rulings import Temper
from .stages import Stage

Compass = Literal["north", "east", "south", "west"]
Direction = Literal["north", "east", "south", "west", "up", "down"]
ItemKind = Literal["weapon", "armor", "consumable", "key", "thing", "charm"]
FeatureKind = Literal["furniture", "chest", "door", "prisoner", "person"]
SceneKind = Literal["empty", "sparse", "furnished", "treasure", "boss"]
Biome = Literal["dungeon", "crypt", "wreck", "station"]
"""A look: the pictures of a room, and the page's accent and heading face while the hero is in it."""
Stance = Literal["hostile", "wary", "peaceful"]
"""Only the hostile fight. A wary one has stood aside for now, and has not made its peace."""

COMPASS: tuple[Compass, ...] = ("north", "east", "south", "west")
DIRECTIONS: tuple[Direction, ...] = (*COMPASS, "up", "down")
OPPOSITE: dict[Direction, Direction] = {
    "north": "south", "south": "north", "east": "west", "west": "east", "up": "down", "down": "up",
}  # fmt: skip
OFFSETS: dict[Direction, tuple[int, int, int]] = {
    "north": (0, -1, 0),
    "east": (1, 0, 0),
    "south": (0, 1, 0),
    "west": (-1, 0, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}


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
    modifiers: dict[Stat, int] = {}
    """While it is equipped."""
    use: tuple[Effect, ...] = ()
    """What using it up does."""
    damage: int = 0
    """What it deals when thrown, bursting as it does."""
    color: str = ""
    """`red`, `blue` or `green` for a key whose lock shows the same colour."""
    kept: bool = False
    """It cannot be left behind, because the proof that the game can be won counts on it."""
    element: str = ""
    """What its blows or its burst count as."""
    rules: tuple[Interaction, ...] = ()
    """While it is equipped."""
    burst: tuple[Effect, ...] = ()
    """What it does when it is thrown and hits."""
    ability: Ability | None = None
    strange: bool = False
    """Nobody knows what it does."""
    roll: int = 0
    """The face that `use` needs. Below it, `fail` happens."""
    fail: tuple[Effect, ...] = ()
    text: str = ""
    fail_text: str = ""
    worth: int = 0

    @property
    def bursts(self) -> bool:
        return bool(self.damage or self.burst)

    @property
    def wearable(self) -> bool:
        return self.kind in ("weapon", "armor", "charm")

    @property
    def summary(self) -> dict[str, int]:
        """Its numbers, as a player is shown them."""
        numbers: dict[str, int] = dict(self.modifiers.items())
        for effect in () if self.strange else self.use:
            if isinstance(effect, Heal):
                numbers["hp"] = effect.amount
            elif isinstance(effect, Cure):
                numbers["cure"] = 1
        return numbers | {"damage": self.damage} if self.damage else numbers


class Monster(Thing, frozen=True, kw_only=True):
    breed: str
    """The kind that it was made from. No rule asks for it."""
    max_hp: int
    attack: int
    defense: int
    xp: int
    spawn: str
    leash: int
    """How many rooms it may stray from its spawn; 0 keeps it there."""
    traits: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """What it is, as against what it does: `boss`, `armored`."""
    manner: str = ""
    """How it fights, in a few words."""
    figure: str = ""
    """Which picture the page draws for it."""
    armed: bool = False
    """Whether it holds something that can be knocked from its grip."""
    stunts: dict[StuntKind, int] = {}
    """The d20 face that each stunt needs against it, where that is not the balance's usual one."""
    stance: Stance = "hostile"
    persona: str = ""
    """Guides a model's voice for it, and holds no secret."""
    temper: Temper | None = None
    """There is no reasoning with a monster that has none."""
    starts: tuple[str, ...] = ()
    """The statuses that it begins with."""
    secret: str = ""
    """What a prisoner can tell of it."""
    weakness: StuntKind | None = None
    """This stunt is easy, once the party knows."""
    sound: str = ""
    """What it sounds like from the next room."""

    @property
    def boss(self) -> bool:
        return "boss" in self.tags


class Feature(Thing, frozen=True, kw_only=True):
    """Something or someone that stands in a room."""

    kind: FeatureKind
    room: str
    """Where it starts. A door is also visible from its other side."""
    lock: Condition | None = None
    """What must hold for it to open."""
    barred: bool = False
    """It starts locked, and only an interaction opens it."""
    speech: str = ""
    """A prisoner's first words."""
    rumours: bool = False
    """A prisoner adds a true fact that the engine chooses."""
    persona: str = ""
    figure: str = ""
    """Which picture the page draws for a person."""

    @property
    def key(self) -> str | None:
        return self.lock.item if isinstance(self.lock, Has) else None

    @property
    def keeper(self) -> str | None:
        """The monster whose defeat opens it."""
        return self.lock.monster if isinstance(self.lock, Dead | Beaten) else None

    @property
    def speaks(self) -> bool:
        return self.kind in ("prisoner", "person")


class Exit(Fixed, frozen=True, kw_only=True):
    to: str
    door: str | None = None


class Room(Thing, frozen=True, kw_only=True):
    x: int
    y: int
    z: int = 0
    scene: SceneKind
    exits: dict[Direction, Exit]
    scenery: tuple[Thing, ...] = ()
    """What the description names."""
    biome: Biome = "dungeon"


class QuestStep(Fixed, frozen=True, kw_only=True):
    id: str
    description: str
    when: tuple[Condition, ...]


class Ending(Fixed, frozen=True, kw_only=True):
    text: str
    won: bool = True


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
    endings: dict[str, Ending] = {}

    @property
    def decisive(self) -> tuple[str, ...]:
        """The steps that together win. There are none if an ending is the way to win."""
        if any(ending.won for ending in self.endings.values()):
            return ()
        return tuple([step.id for step in self.steps if self.win in ("ALL_STEPS", step.id)])


class Tip(Fixed, frozen=True, kw_only=True):
    """A line of teaching, shown once. With no condition, it is shown at the start."""

    text: str
    when: Condition | None = None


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
    """Where each item starts: the id of a room, a feature or a monster. Some have no place yet."""
    quest: Quest
    balance: Balance
    rules: tuple[Interaction, ...] = ()
    statuses: dict[str, Status] = {}
    traits: dict[str, Trait] = {}
    tips: tuple[Tip, ...] = ()
    wounds: int = 0
    """How many hit points down a hero starts."""
    ranked: bool = False
    """Played for a score: no undo, no hints, and the seed stays secret."""
    setting: str = ""
    """A line or two on what the place is, for a narrator."""
    language: str = ""
    """What a model narrates and speaks in, if not English."""
    classes: dict[str, Calling] = {}
    props: dict[str, Prop] = {}
    traps: dict[str, Trap] = {}
    """Both are by the id of their scenery."""
    stage: Stage | None = None
    """Its place in The Descent, if it is a floor or a camp of that."""

    def has(self, key: str) -> bool:
        return any(key in kind for kind in (self.items, self.features, self.monsters, self.rooms, self.homes))

    def thing(self, key: str) -> Thing:
        found = self.items.get(key) or self.features.get(key) or self.monsters.get(key) or self.rooms.get(key)
        return found or next(piece for piece in self.rooms[self.homes[key]].scenery if piece.id == key)

    @cached_property
    def derived(self) -> dict[object, dict[str, Any]]:
        """For `per_world`."""
        return {}

    @cached_property
    def homes(self) -> dict[str, str]:
        """The room where each piece of scenery starts."""
        return {piece.id: room.id for room in self.rooms.values() for piece in room.scenery}

    @cached_property
    def fixtures(self) -> dict[str, tuple[Feature, ...]]:
        """The features that can be seen from each room at the start, doors last."""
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
    def involved(self) -> frozenset[str]:
        """Whatever a lock, a quest step or a rule names."""
        parts: list[Fixed] = [each.lock for each in self.features.values() if each.lock]
        parts += [each for step in self.quest.steps for each in step.when]
        parts += [each for rule in self.rules for each in (*rule.on, *rule.when, *rule.do, *rule.fail)]
        return frozenset(it for part in parts for it in astuple(part) if isinstance(it, str) and self.has(it))

    @cached_property
    def crucial(self) -> frozenset[str]:
        """The locks that only their keys and the world's rules may open: all but chests of mere loot."""
        holders = {place for item, place in self.places.items() if item in self.involved}
        features = self.features.values()
        return frozenset(it.id for it in features if it.kind != "chest" or it.id in holders | self.involved)

    @cached_property
    def _ways_in(self) -> tuple[tuple[int, Trigger], ...]:
        """Each trigger with its rule's position. The two indexes share these pairs."""
        return tuple((number, trigger) for number, rule in enumerate(self.rules) for trigger in rule.on)

    @cached_property
    def triggers(self) -> dict[tuple[str, str], tuple[tuple[int, Trigger], ...]]:
        """The rules, by their positions, that each verb and thing may set off."""
        index: dict[tuple[str, str], list[tuple[int, Trigger]]] = {}
        for pair in self._ways_in:
            index.setdefault((pair[1].verb, pair[1].thing), []).append(pair)
        return {key: tuple(found) for key, found in index.items()}

    @cached_property
    def deeds(self) -> dict[str, tuple[tuple[int, Trigger], ...]]:
        """The triggers that are commands, by the room of the prop that they concern, or else by ""."""
        index: dict[str, list[tuple[int, Trigger]]] = {}
        for pair in self._ways_in:
            if (trigger := pair[1]).verb not in MOMENTS:
                room = self.homes[trigger.thing] if trigger.thing in self.props else ""
                index.setdefault(room, []).append(pair)
        return {room: tuple(found) for room, found in index.items()}

    @cached_property
    def wands(self) -> list[str]:
        """The items that give an ability."""
        return [key for key, item in self.items.items() if item.ability]

    @cached_property
    def bearers(self) -> list[tuple[str, Borne]]:
        """The monsters that have a status while something holds."""
        traits = ((key, self.traits[name]) for key, it in self.monsters.items() for name in it.traits)
        return [(key, trait.bears) for key, trait in traits if trait.bears]

    @cached_property
    def thresholds(self) -> dict[str, list[int]]:
        """The rooms and doors whose passing may change the game, each with the rules that make it so."""
        found: dict[str, list[int]] = {}
        for number, rule in enumerate(self.rules):
            for trigger in rule.on:
                door = trigger.thing in self.features and self.features[trigger.thing].kind == "door"
                if (trigger.verb == ENTER and rule.lasting) or (door and trigger.verb == "go"):
                    found.setdefault(trigger.thing, []).append(number)
        return found

    @cached_property
    def fences(self) -> frozenset[str]:
        """The rooms and doors that no monster passes, so that none is ever cut off with what it carries."""
        shut = [each.lock for rule in self.rules for each in (*rule.do, *rule.fail) if isinstance(each, Bar)]
        guarded = [thing for verb, thing in self.triggers if verb == "open"]
        doors = [
            key for key in (*shut, *guarded) if key in self.features and self.features[key].kind == "door"
        ]
        return frozenset((*self.thresholds, *doors))

    @cached_property
    def one_way(self) -> bool:
        """Whether a hero may be unable to walk back to where they have been."""
        effects = (effect for rule in self.rules for effect in (*rule.do, *rule.fail))
        return bool(self.fences) or any(isinstance(each, Shift) and each.thing == HERO for each in effects)

    @cached_property
    def beats(self) -> dict[str, tuple[str, ...]]:
        """The rooms within each monster's leash."""
        beats, fences = {}, self.fences.union(self.stage.onward if self.stage else ())
        for monster in self.monsters.values():
            rooms = {monster.spawn}
            for _ in range(0 if monster.spawn in fences else min(monster.leash, len(self.rooms))):
                ways = [way for room in rooms for way in self.rooms[room].exits.values()]
                rooms.update(way.to for way in ways if way.to not in fences and way.door not in fences)
            beats[monster.id] = tuple(sorted(rooms))
        return beats
