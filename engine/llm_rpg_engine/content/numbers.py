"""The rules' numbers. Those of monsters, items and statuses are in the TOML files beside this one.

`llm-rpg simulate` measures what a change here does.
"""

from msgspec.structs import replace

from ..model.balance import Balance, Level, Tactics
from ..model.rulings import Bargaining

_TACTICS = Tactics(
    sneak_need=11,
    unaware="unaware",
    exposed="exposed",
    weakness_need=3,
    rest_healing=35,
    rest_prices=("forewarned", "dug in"),
    ability_shares=(100, 55, 45, 40),
)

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
    heavy_aim=2,
    heavy_damage=175,
    guard_defense=2,
    guarded_damage=50,
    stagger="staggered",
    flee_need=7,
    throw_damage=3,
    bomb_aim=5,
    stunt_need=14,
    wariness=3,
    stunts={"trip": "prone", "blind": "blinded", "disarm": "disarmed", "intimidate": "cowed"},
    revives=2,
    revive_health=35,
    damage_shares=(100, 50, 45, 42),
    bargaining=Bargaining(want=4, losing=2, gift=2),
    tactics=_TACTICS,
)

_DUNGEON_TACTICS = replace(_TACTICS, boss_wariness=3)
"""A boss cannot be kept on its back. An adventure's stays as hard as its author made it."""
ESCAPE_BALANCE = replace(BALANCE, tactics=_DUNGEON_TACTICS)

BOSS_WEAKNESS = 3
"""What one stunt, drawn for each generated dungeon, needs against its boss."""

ESCAPE_XP = 100

DESCENT_XP = 400
_DESCENT_SHARES = (100, 50, 40, 35)
DESCENT_BALANCE = replace(
    BALANCE,
    revives=1,
    damage_shares=_DESCENT_SHARES,
    tactics=replace(_DUNGEON_TACTICS, ability_shares=_DESCENT_SHARES, outnumbered="riled"),
    levels=(
        *BALANCE.levels,
        Level(xp=560, max_hp=65, attack=6, defense=5),
        Level(xp=820, max_hp=70, attack=7, defense=5),
        Level(xp=1150, max_hp=75, attack=7, defense=6),
        Level(xp=1550, max_hp=80, attack=8, defense=6),
    ),
)
TRAINING_XP = 40
"""For a night at a camp, and each floor above it."""

PRICES = {"weapon": 14, "armor": 13, "healing": 6, "trick": 7, "strange": 4, "charm": 15}
"""What a trader asks for each rank of an item from each pool, and once more."""
HONING = (("choice", 1), ("superb", 1), ("peerless", 2))
"""The word for a trader's weapons and armor at each camp, and what they have over others of their kind."""
HONING_PRICE = 20
BID_SHARE = 20
"""What a trader pays, in percent of the price."""

FLOOR_ATTACK = (-1, 1, 2, 2)
"""What each floor adds to its monsters' attack, beyond their depth's. The first has few fights to grow on."""

FLOOR_BOSS_ATTACK = (-3, 0, 0, 0)
"""The same for a boss, whom a party may meet at the first level."""

FLOOR_SPELLS = (2, 7, 12, 17)
"""What each floor adds to what a spell hurts or heals."""

DEEPER_SNEAKING = 2
"""What each floor below the first adds to the face that sneaking needs."""

LOOT_RANKS = (1, 1, 2, 3)
"""How good the loot of each floor is."""

RACE_ROUNDS = 11
RACE_ROUNDS_PER_ROOM = 2
"""A race allows the first, and the second for each room on the shortest way."""
