"""What an item or an ability does, in a few words."""

from collections.abc import Iterable

from ..english.names import listing
from ..model import effects as fx
from ..model.interactions import KILLS, TURN, WOUNDED, WOUNDS, Ability
from ..model.state import Game, Hero
from ..model.world import Item
from ..rules import odds

_EFFECTS = {
    "attack": "{:+} attack",
    "defense": "{:+} defense",
    "stunt": "{:+} on stunts and fleeing",
    "aim": "{:+} to hit",
    "persuade": "{:+} on appeals",
    "sneak": "{:+} on sneaking",
    "notice": "sees traps, and {:+} to disarm them",
    "power": "{:+} to spells and healing abilities",
    "hp": "restores up to {} hit points",
    "cure": "cures poison",
    "damage": "does {} damage when thrown",
}
_WHOM: dict[fx.Whom, str] = {
    "hero": "you",
    "it": "the foe",
    "foe": "the strongest foe",
    "foes": "every foe",
    "ally": "another foe",
    "allies": "the other foes",
    "party": "the party",
}
_OCCASIONS = {
    WOUNDS: "on a hit",
    WOUNDED: "when you are hit",
    KILLS: "on a kill",
    TURN: "each turn of a fight",
}


def effects(item: Item) -> str:
    """All that is known of what it does."""
    told = [_EFFECTS[stat].format(amount) for stat, amount in item.summary.items() if stat in _EFFECTS]
    return ", ".join([*told, *of_item(item), *([f"gives {item.ability.name}"] if item.ability else [])])


def of_item(item: Item) -> list[str]:
    told = [f"counts as {item.element}"] if item.element else []
    if burst := _gist(item.burst):
        told.append(burst if item.damage else f"{burst} when thrown")
    for rule in item.rules:
        if gist := _gist(rule.do):
            told.append(f"{'sometimes ' * bool(rule.roll)}{gist} {_OCCASIONS[rule.on[0].verb]}")
    return told


def of_ability(game: Game, hero: Hero, ability: Ability) -> str:
    """Its description, and how much it hurts or heals in this hero's hands."""
    amounts = [
        f"{'Heals' if isinstance(it, fx.Heal) else 'Damage'}: {it.amount + odds.power(game.world, hero)}."
        for it in ability.rule.do
        if isinstance(it, fx.Hurt | fx.Heal)
    ]
    return " ".join([ability.description, *amounts])


def _gist(effects: Iterable[fx.Effect]) -> str:
    told = []
    for effect in effects:
        match effect:
            case fx.Inflict():
                told.append(f"leaves {_WHOM[effect.whom]} {effect.status}")
            case fx.Hurt():
                told.append(f"does {effect.amount} damage to {_WHOM[effect.whom]}")
            case fx.Heal():
                told.append(f"heals {effect.amount}")
    return listing(told)
