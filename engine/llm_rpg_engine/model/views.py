"""What one viewer may know. These Structs go over the wire as they are, so fields are only ever added."""

from typing import Literal

from msgspec import Struct, field

from .interactions import IntentKind
from .stages import Mode
from .state import Phase
from .world import Biome, Compass, Direction, ItemKind, Stance

Side = Literal["left", "middle", "right", "back", "up", "down"]
ActionGroup = Literal[
    "fight", "stunt", "move", "item", "explore", "talk", "party", "meta",
    "ability", "prop", "sneak", "perk", "trade",
]  # fmt: skip


class Shown(Struct, frozen=True, gc=False): ...


class AbilityView(Shown, frozen=True):
    name: str
    description: str
    left: int
    uses: int
    command: str
    """Without a target. `actions` has it with each that it can be used on now."""
    ready: bool
    chance: int | None
    item: str | None
    """The id of the item that gives it."""


class PerkView(Shown, frozen=True):
    name: str
    description: str
    command: str
    """What chooses it, while it is on offer."""


class HeroView(Shown, frozen=True):
    id: str
    name: str
    hp: int
    max_hp: int
    attack: int
    defense: int
    level: int
    xp: int
    facing: Compass
    level_xp: int
    """The total XP at which this level began."""
    next_xp: int
    """The total XP at which the next begins."""
    conditions: tuple[str, ...]
    revives: int
    """How many more times the party can revive a fallen friend."""
    calling: str | None = field(name="class")
    class_name: str
    backstory: str
    abilities: tuple[AbilityView, ...]
    perks: tuple[PerkView, ...]
    choice: tuple[PerkView, ...]
    """The two perks that wait to be chosen between, or none."""
    rests: int
    """How many more times the party can rest."""
    ailments: tuple[str, ...]
    """Those of its conditions that do it harm."""


class ItemView(Shown, frozen=True):
    id: str
    name: str
    kind: Literal["weapon", "armor", "consumable", "key"]
    modifiers: dict[str, int]
    description: str
    equipped: bool
    color: str
    """`red`, `blue` or `green` for those keys, else empty."""
    sort: ItemKind
    """Finer than `kind`, which calls anything that is merely carried a key."""
    effects: str
    """What it does, in words."""


class ExitView(Shown, frozen=True):
    direction: Direction
    locked: bool
    side: Side
    door: str | None
    """The name of the door in it."""
    leads_to: str | None
    """The name of the room beyond, once visited."""
    heard: str | None
    """What is to be heard beyond it, once a hero has listened here. It is empty if all is quiet."""


class IntentView(Shown, frozen=True):
    """What a monster will do if this hero acts next, unless it is stopped."""

    kind: IntentKind
    text: str
    damage: int
    """The least that it does if it lands. A blow may do a little more."""


class MonsterView(Shown, frozen=True):
    id: str
    name: str
    hp: int
    max_hp: int
    winding_up: bool
    winding_at: str | None
    description: str
    breed: str
    figure: str
    trait: str
    """How it fights, in a few words."""
    hit_chance: int
    """The hero's chance to hit it, in percent."""
    threat: int
    """Its chance to hit the hero, in percent."""
    conditions: tuple[str, ...]
    attack: int
    defense: int
    intent: IntentView | None
    """None in a game that was begun before foes showed theirs."""
    has_key: bool


class PropView(Shown, frozen=True):
    """A prop, a shrine, or a trap that has been found. The `actions` with this `target` use it."""

    id: str
    name: str
    sort: Literal["prop", "shrine", "trap"]
    figure: str
    promise: str
    spent: bool


class FeatureView(Shown, frozen=True):
    id: str
    name: str
    kind: Literal["furniture", "chest", "door", "prisoner"]
    locked: bool
    done: bool
    """Opened, searched or spoken to."""
    color: str


class PersonView(Shown, frozen=True):
    """Someone who is not fighting the party."""

    id: str
    name: str
    description: str
    figure: str
    stance: Stance
    has_key: bool = False


class CorpseView(Shown, frozen=True):
    id: str
    name: str


class RoomView(Shown, frozen=True):
    id: str
    name: str
    description: str
    image: str
    """The path of its scene, such as `/assets/images/rooms/dungeon_sparse_lr.png`."""
    exits: tuple[ExitView, ...]
    items: tuple[ItemView, ...]
    monsters: tuple[MonsterView, ...]
    features: tuple[FeatureView, ...]
    corpses: tuple[CorpseView, ...]
    people: tuple[PersonView, ...]
    props: tuple[PropView, ...]
    scenery: tuple[str, ...]
    """The names in the description that can be examined."""
    biome: Biome


class MapExit(Shown, frozen=True):
    direction: Direction
    locked: bool


class MapRoom(Shown, frozen=True):
    id: str
    name: str
    x: int
    y: int
    """North is up: y falls as a hero walks north."""
    exits: tuple[MapExit, ...]
    z: int
    """Its level of the map, which rises as a hero goes up."""


class StepView(Shown, frozen=True):
    description: str
    done: bool


class QuestView(Shown, frozen=True):
    title: str
    description: str
    steps: tuple[StepView, ...]


class Companion(Shown, frozen=True):
    id: str
    name: str
    hp: int
    max_hp: int
    room_id: str
    level: int
    calling: str | None = field(name="class")


class Action(Shown, frozen=True):
    label: str
    command: str
    group: ActionGroup
    chance: int | None = None
    """The odds in percent, where a die is rolled."""
    target: str = ""
    """The id of the monster, person, friend, prop, feature or item that it is aimed at, or a direction."""
    detail: str = ""
    """What comes of it, in a few words, where the label does not say."""


class Deal(Shown, frozen=True):
    item: ItemView
    price: int
    command: str | None
    """None if the purse is too light, or the trader is in another room."""


class WayDown(Shown, frozen=True):
    name: str
    description: str
    """What is known of the floor that it leads to."""
    command: str
    """The next step towards it."""
    final: bool
    """That step takes the whole party down, for good."""


class CampView(Shown, frozen=True):
    trader: str
    wares: tuple[Deal, ...]
    bids: tuple[Deal, ...]
    """What the trader would pay for the things that this hero can spare."""
    ways: tuple[WayDown, ...]


class Recap(Shown, frozen=True):
    text: str
    seed: int | None
    """Withheld in a ranked game."""
    score: int
    rooms: int
    kills: int
    ending: str | None
    """The name of an adventure's ending."""


class View(Shown, frozen=True):
    title: str
    turn: int
    status: Phase
    hero: HeroView
    inventory: tuple[ItemView, ...]
    room: RoomView
    map: tuple[MapRoom, ...]
    quest: QuestView
    party: tuple[Companion, ...]
    actions: tuple[Action, ...]
    recap: Recap | None
    """Set once the game has ended."""
    mode: Mode
    """An adventure counts as `escape`."""
    floor: int
    """From 1. In a camp, the floor above it."""
    floors: int
    coins: int | None
    """The party's purse, in The Descent."""
    camp: CampView | None
    language: str
    """What a model narrates in, if not English."""


class Die(Shown, frozen=True):
    """A roll as the player sees it."""

    label: str
    die: int
    need: int
    success: bool
    damage: int = 0
    stakes: str = ""
    """What a ruling put at stake, before the roll."""
