"""What a hint advises at a camp, before the way down."""

from ...model import commands as c
from ...model.effects import Grant, Heal
from ...model.state import Game, Hero
from ...rules.interactions import answer
from ...rules.options import Option, worth

_WEARY = 0.6
"""At this share of health, sleep is worth more than training."""


def at_camp(game: Game, hero: Hero, offered: list[Option]) -> tuple[str, Option] | None:
    """A nudge and the deed: gifts, the night, and then the trader."""
    weary = any(each.hp <= each.max_hp * _WEARY for each in game.state.heroes)
    for option in offered:
        number = answer(game, hero, option.command)
        effects = {type(each) for each in game.world.rules[number].do} if isinstance(number, int) else set()
        if Grant in effects:
            return "Somebody here is glad to see you.", option
        if effects and (Heal in effects) == weary:
            return "There is a night to spend here.", option
    for option in offered:
        if isinstance(option.command, c.Equip):
            return "You are carrying better gear than you are using.", option
    for option in offered:
        if isinstance(option.command, c.Sell) and _is_spare(game, option.command.item):
            return "The trader would pay for what you are not using.", option
    wares = {
        each: _gain(game, hero, each.command.item) for each in offered if isinstance(each.command, c.Buy)
    }
    best = max(wares, key=wares.__getitem__, default=None)
    return ("The trader has something that you could do with.", best) if best and wares[best] > 0 else None


def _is_spare(game: Game, key: str) -> bool:
    item = game.world.items[key]
    return item.kind != "consumable" and not item.ability


def _gain(game: Game, hero: Hero, key: str) -> float:
    """Any better gear comes before any remedy."""
    items = game.world.items
    if items[key].kind not in ("weapon", "armor"):
        return items[key].summary.get("hp", 0) / 100
    worn = [worth(items[each].summary) for each in hero.gear if items[each].kind == items[key].kind]
    return worth(items[key].summary) - sum(worn)
