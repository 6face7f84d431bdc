"""The game's balance: the rules' numbers, each breed's stats and each kind of gear.

`llm-rpg simulate` measures what a change here does.
"""

from msgspec import Struct

from ..model.balance import Balance, Level, StuntKind
from ..model.theme import ItemRole
from ..model.world import Breed, ItemKind

BALANCE = Balance(
    levels=(
        Level(xp=0, max_hp=40, attack=3, defense=2),
        Level(xp=20, max_hp=44, attack=4, defense=2),
        Level(xp=55, max_hp=48, attack=4, defense=3),
        Level(xp=115, max_hp=52, attack=5, defense=3),
        Level(xp=220, max_hp=56, attack=5, defense=4),
        Level(xp=360, max_hp=60, attack=6, defense=4),
    ),
    level_healing=100,
    head_start=12,
    wind_up_after=2,
    heavy_aim=2,
    heavy_damage=175,
    guard_defense=2,
    guarded_damage=50,
    rage_attack=2,
    poison_turns=4,
    poison_damage=1,
    flee_need=7,
    throw_damage=3,
    bomb_aim=5,
    stunt_need=14,
    wariness=3,
    stunt_moves={"trip": 3, "blind": 6, "disarm": 6, "intimidate": 6},
    prone_defense=4,
    blind_aim=8,
    cowed_stats=3,
    revives=2,
    revive_health=35,
    damage_shares=(100, 50, 45, 42),
)


class Stats(Struct, frozen=True, kw_only=True):
    """What a monster of one breed is like, unless its adventure says otherwise."""

    max_hp: int
    attack: int
    defense: int
    xp: int
    leash: int
    armed: bool
    stunts: dict[StuntKind, int]
    trait: str


BREEDS: dict[Breed, Stats] = {
    "grunt": Stats(
        max_hp=13, attack=2, defense=1, xp=10, leash=3, armed=True,
        stunts={"trip": 12, "blind": 13, "disarm": 11, "intimidate": 7},
        trait="Fights plainly, and scares easily",
    ),
    "runner": Stats(
        max_hp=16, attack=2, defense=1, xp=10, leash=3, armed=False,
        stunts={"trip": 4, "blind": 16, "disarm": 16, "intimidate": 12},
        trait="Runs for help when hurt, unless a stunt holds it",
    ),
    "stinger": Stats(
        max_hp=14, attack=2, defense=2, xp=15, leash=3, armed=False,
        stunts={"trip": 18, "blind": 4, "disarm": 18, "intimidate": 16},
        trait="Poisons with its blows, and is easily blinded",
    ),
    "armored": Stats(
        max_hp=18, attack=3, defense=8, xp=20, leash=2, armed=True,
        stunts={"trip": 4, "blind": 18, "disarm": 15, "intimidate": 17},
        trait="Hard to hit, until it is on its back",
    ),
    "brute": Stats(
        max_hp=30, attack=5, defense=1, xp=30, leash=2, armed=True,
        stunts={"trip": 18, "blind": 14, "disarm": 4, "intimidate": 18},
        trait="Winds up heavy blows, which a guard or a stunt answers",
    ),
    "leech": Stats(
        max_hp=20, attack=2, defense=2, xp=20, leash=2, armed=False,
        stunts={"trip": 17, "blind": 17, "disarm": 17, "intimidate": 4},
        trait="Heals on the wounds that it deals, unless cowed",
    ),
    "boss": Stats(
        max_hp=60, attack=8, defense=8, xp=80, leash=0, armed=True,
        stunts={"trip": 16, "blind": 16, "disarm": 16, "intimidate": 16},
        trait="Winds up heavy blows, and rages at half health",
    ),
}  # fmt: skip

BOSS_WEAKNESS = 3
"""What one stunt, drawn for each generated dungeon, needs against its boss."""

ESCAPE_XP = 100


class Gear(Struct, frozen=True):
    kind: ItemKind
    modifiers: dict[str, int]
    color: str = ""


GEAR: dict[ItemRole, Gear] = {
    "red_key": Gear("key", {}, "red"),
    "blue_key": Gear("key", {}, "blue"),
    "green_key": Gear("key", {}, "green"),
    "light_weapon": Gear("weapon", {"attack": 2, "stunt": 2}),
    "plain_weapon": Gear("weapon", {"attack": 3}),
    "heavy_weapon": Gear("weapon", {"attack": 4, "defense": -1, "stunt": -2}),
    "fine_weapon": Gear("weapon", {"attack": 4, "stunt": 1}),
    "light_armor": Gear("armor", {"defense": 2}),
    "heavy_armor": Gear("armor", {"defense": 4, "stunt": -2}),
    "potion": Gear("consumable", {"hp": 10}),
    "elixir": Gear("consumable", {"hp": 16, "cure": 1}),
    "antidote": Gear("consumable", {"hp": 3, "cure": 1}),
    "bomb": Gear("consumable", {"damage": 12}),
    "trophy": Gear("key", {}),
}
