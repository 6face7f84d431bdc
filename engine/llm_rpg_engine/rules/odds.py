"""Stats and the faces that rolls need. The rules roll against the very numbers that the view shows."""

from ..model.balance import Balance, StuntKind
from ..model.state import Foe, Hero
from ..model.world import Item, Monster, World

EVEN = 50
"""In percent: below these odds, a stunt is seldom worth the turn."""


def bounded(need: int) -> int:
    """A natural 1 always fails and a natural 20 always succeeds."""
    return 2 if need < 2 else 20 if need > 20 else need


def to_hit(attack: int, defense: int) -> int:
    return bounded(10 + defense - attack)


def percent(need: int) -> int:
    return (21 - need) * 5


def gear_bonus(world: World, hero: Hero, stat: str) -> int:
    bonus = world.items[hero.weapon].modifiers.get(stat, 0) if hero.weapon else 0
    return bonus + world.items[hero.armor].modifiers.get(stat, 0) if hero.armor else bonus


def hero_attack(world: World, hero: Hero) -> int:
    return hero.attack + gear_bonus(world, hero, "attack")


def hero_defense(world: World, hero: Hero) -> int:
    return hero.defense + gear_bonus(world, hero, "defense")


def enraged(monster: Monster, foe: Foe) -> bool:
    return foe.roused and monster.breed == "boss"


def helpless(foe: Foe) -> bool:
    """Whether it will lose its next move."""
    return foe.staggered or "trip" in foe.effects


def monster_attack(balance: Balance, monster: Monster, foe: Foe) -> int:
    attack = monster.attack + balance.rage_attack if enraged(monster, foe) else monster.attack
    if "disarm" in foe.effects:
        attack //= 2
    if "intimidate" in foe.effects:
        attack = max(0, attack - balance.cowed_stats)
    return attack


def monster_defense(balance: Balance, monster: Monster, foe: Foe) -> int:
    defense = monster.defense
    if "trip" in foe.effects:
        defense -= balance.prone_defense
    if "intimidate" in foe.effects:
        defense -= balance.cowed_stats
    return defense


def blow_need(balance: Balance, attack: int, foe: Foe, defense: int, *, heavy: bool) -> int:
    """What a monster needs to hit a hero."""
    aim = balance.heavy_aim if heavy else 0
    if "blind" in foe.effects:
        aim -= balance.blind_aim
    return to_hit(attack + aim, defense)


def throw_need(world: World, hero: Hero, item: Item, defense: int) -> int:
    if "damage" in item.modifiers:
        return to_hit(hero.attack + world.balance.bomb_aim, defense)
    return to_hit(hero.attack + (item.modifiers.get("attack", 0) if item.kind == "weapon" else 0), defense)


def stunt_need(balance: Balance, monster: Monster, foe: Foe, stunt: StuntKind, knack: int) -> int:
    """`knack` is the hero's `stunt` bonus from gear."""
    need = monster.stunts.get(stunt, balance.stunt_need)
    return bounded(need + balance.wariness * foe.tricks.count(stunt) - knack)


def flee_need(world: World, hero: Hero) -> int:
    return bounded(world.balance.flee_need - gear_bonus(world, hero, "stunt"))
