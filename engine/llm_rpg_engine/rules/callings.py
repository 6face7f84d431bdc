"""A hero's class: its perks, and the abilities that it, they and items give."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from ..model.interactions import Ability, Interaction, Perk
from ..model.state import Game, Hero
from ..model.world import World

UNRESTED = "(unrested)"
"""The flag of a party that a hero has left with abilities spent, until its next rest."""


class Power(NamedTuple):
    """An ability as one hero has it."""

    ability: Ability
    left: int
    uses: int
    item: str = ""
    """What gives it, if an item does."""


def perks_of(world: World, hero: Hero) -> list[Perk]:
    """The class itself, and then what was chosen."""
    calling = world.classes.get(hero.calling)
    if calling is None:
        return []
    return [
        calling,
        *[it for pair in calling.perks[: len(hero.perks)] for it in pair if it.name in hero.perks],
    ]


def choice(world: World, hero: Hero) -> tuple[Perk, ...]:
    """The two perks that are waiting to be chosen between, if any are."""
    calling, chosen = world.classes.get(hero.calling), len(hero.perks)
    return calling.perks[chosen] if calling and chosen < min(hero.level - 1, len(calling.perks)) else ()


def endow(hero: Hero, perk: Perk) -> None:
    hero.max_hp += perk.hp
    hero.hp = max(1, hero.hp + perk.hp)
    for stat, amount in perk.modifiers.items():
        if stat == "attack":
            hero.attack += amount
        elif stat == "defense":
            hero.defense += amount
        else:
            hero.edges = {**hero.edges, stat: hero.edges.get(stat, 0) + amount}


def powers(game: Game, hero: Hero) -> list[Power]:
    world, state, found = game.world, game.state, []
    perks = perks_of(world, hero)
    extra = [perk.uses for perk in perks if perk.uses]
    for perk in perks:
        for ability in perk.abilities:
            uses = ability.uses
            for more in extra:
                uses += more.get(ability.name, 0)
            found.append(Power(ability, max(0, uses - hero.spent.get(ability.name, 0)), uses))
    for key in world.wands:
        item = world.items[key]
        if item.ability and state.places.get(key) == hero.id and (not item.wearable or key in hero.gear):
            found.append(
                Power(item.ability, item.ability.uses - state.charges.get(key, 0), item.ability.uses, key)
            )
    return found


def knacks(world: World, hero: Hero) -> list[Interaction]:
    """The rules of a hero's gear and perks."""
    rules = [rule for key in hero.gear for rule in world.items[key].rules]
    return rules + [rule for perk in perks_of(world, hero) for rule in perk.rules]


def refresh(hero: Hero) -> None:
    """Gives back every use of the class's abilities."""
    hero.spent = {}


def exhaust(world: World, hero: Hero) -> None:
    """Spends every use of the class's abilities, also those that a perk has yet to give."""
    if calling := world.classes.get(hero.calling):
        uses: Counter[str] = Counter()
        for perk in (calling, *chain(*calling.perks)):
            uses.update(perk.uses)
            uses.update({ability.name: ability.uses for ability in perk.abilities})
        hero.spent = dict(uses)
