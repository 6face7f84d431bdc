"""Stats and the faces that rolls need. The rules roll against the very numbers that the view shows."""

from ..model.balance import StuntKind
from ..model.interactions import Interaction, Stat
from ..model.state import Foe, Hero
from ..model.world import Item, Monster, World
from . import statuses

EVEN = 50
"""In percent: below these odds, a stunt is seldom worth the turn."""


def bounded(need: int) -> int:
    """A natural 1 always fails and a natural 20 always succeeds."""
    return 2 if need < 2 else 20 if need > 20 else need


def to_hit(attack: int, defense: int) -> int:
    return bounded(10 + defense - attack)


def percent(need: int) -> int:
    return (21 - need) * 5


def gear_bonus(world: World, hero: Hero, stat: Stat) -> int:
    bonus = 0
    for key in (hero.weapon, hero.armor, hero.charm):
        if key:
            bonus += world.items[key].modifiers.get(stat, 0)
    return bonus


def hero_attack(world: World, hero: Hero) -> int:
    return statuses.attack(world, hero, hero.attack + gear_bonus(world, hero, "attack"))


def hero_defense(world: World, hero: Hero) -> int:
    return hero.defense + edge(world, hero, "defense")


def helpless(world: World, foe: Foe) -> bool:
    """Whether it will lose its next move."""
    return statuses.forbidding(world, foe, "strike") is not None


def monster_attack(world: World, monster: Monster, foe: Foe) -> int:
    return statuses.attack(world, foe, monster.attack)


def monster_defense(world: World, monster: Monster, foe: Foe) -> int:
    return monster.defense + statuses.bonus(world, foe, "defense")


def blow_need(world: World, attack: int, foe: Foe, defense: int, *, heavy: bool) -> int:
    """What a monster needs to hit a hero."""
    aim = statuses.bonus(world, foe, "aim") + (world.balance.heavy_aim if heavy else 0)
    return to_hit(attack + aim, defense)


def attack_need(world: World, hero: Hero, defense: int) -> int:
    return to_hit(hero_attack(world, hero) + edge(world, hero, "aim"), defense)


def throw_need(world: World, hero: Hero, item: Item, defense: int) -> int:
    weight = item.modifiers.get("attack", 0) if item.kind == "weapon" else 0
    aim = world.balance.bomb_aim if item.bursts else weight
    return to_hit(hero.attack + aim + edge(world, hero, "aim"), defense)


def stunt_need(world: World, hero: Hero, monster: Monster, foe: Foe, stunt: StuntKind) -> int:
    need, wariness = monster.stunts.get(stunt, world.balance.stunt_need), world.balance.wariness
    if tactics := world.balance.tactics:
        if foe.known and stunt == monster.weakness:
            need = tactics.weakness_need
        if tactics.boss_wariness and monster.boss:
            wariness += tactics.boss_wariness
    return bounded(need + wariness * foe.tricks.count(stunt) - edge(world, hero, "stunt"))


def flee_need(world: World, hero: Hero) -> int:
    return bounded(world.balance.flee_need - edge(world, hero, "stunt"))


def edge(world: World, hero: Hero, stat: Stat) -> int:
    return gear_bonus(world, hero, stat) + statuses.bonus(world, hero, stat) + hero.edges.get(stat, 0)


def power(world: World, hero: Hero) -> int:
    """What is added to the damage or the healing of an ability."""
    return edge(world, hero, "power") + (world.stage.spells if world.stage else 0)


def rule_need(world: World, hero: Hero, rule: Interaction) -> int:
    """0 if it has no roll."""
    return bounded(rule.roll - edge(world, hero, rule.stat)) if rule.roll and rule.stat else rule.roll
