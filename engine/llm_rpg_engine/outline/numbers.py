"""The numbers that stand for an outline's words. `strength` is 1 until the fights have to be eased."""

from random import Random

from ..content.catalog import MONSTERS
from .parts import Danger, Monster, Risk

DANGERS: dict[Danger, float] = {"easy": 0.75, "fair": 1.0, "hard": 1.3}
BOSS_SHARE = 0.65
"""A breed's numbers suit a dungeon, whose heroes meet the boss with more levels behind them."""
ROLLS: dict[Risk, int] = {"none": 0, "easy": 6, "fair": 10, "hard": 14}
HURT, HEAL, XP = 4, 15, 20
ITEMS: dict[str, dict[str, object]] = {
    "thing": {"kind": "thing"},
    "key": {"kind": "key"},
    "weapon": {"kind": "weapon", "attack": 3},
    "fine_weapon": {"kind": "weapon", "attack": 4, "stunt": 1},
    "armor": {"kind": "armor", "defense": 2},
    "potion": {"kind": "consumable", "hp": 12, "cure": True},
    "bomb": {"kind": "consumable", "damage": 12},
}


def monster_numbers(monster: Monster, strength: float) -> dict[str, object]:
    usual = MONSTERS.get(monster.breed)
    if usual is None:
        return {}  # The checker names the mistake.
    boss = "boss" in usual.tags
    share = DANGERS[monster.danger] * strength * (BOSS_SHARE if boss else 1)
    return {
        "hp": max(1, round(usual.max_hp * share)),
        "attack": max(1, round(usual.attack * share)),
        "defense": round(usual.defense * min(share, 1)),
        "weakness": Random(monster.name).choice(("trip", "blind", "intimidate")) if boss else None,
        # The story has put it in its room, and says so.
        "leash": 0,
    }


def with_amount(effect: str, strength: float) -> str:
    """Gives "hurt", "heal" and "xp" their amounts, in place of any that was written."""
    keyword = effect.strip().partition(" ")[0].casefold()
    amount = {"hurt": max(1, round(HURT * strength)), "heal": HEAL, "xp": XP}.get(keyword)
    return f"{keyword} {amount}" if amount else effect
