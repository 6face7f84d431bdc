"""The rules' options, as a page or a bot is shown them."""

from collections.abc import Callable
from typing import Any, get_args

from ..english.names import capital
from ..model import commands as c
from ..model.state import Game, Hero
from ..model.views import Action, ActionGroup
from ..model.world import Item
from ..rules import abilities, blows, callings, combat, odds, statuses, stealth, trading
from ..rules.callings import Power
from ..rules.options import options_with
from ..rules.paths import open_ways, outwards
from ..rules.progress import why_no_undo
from ..rules.wording import label

UNDO = Action("Undo", "undo", "meta")
TAKE_ALL = Action("Take all", "take all", "item")

_GROUPS: dict[type, ActionGroup] = {
    **dict.fromkeys((c.Attack, c.Defend, c.Flee), "fight"),
    **dict.fromkeys((c.Take, c.Use, c.Equip, c.Throw), "item"),
    **dict.fromkeys((c.Sneak, c.Listen), "sneak"),
    **dict.fromkeys((c.Buy, c.Sell), "trade"),
    c.Stunt: "stunt",
    c.Parley: "talk",
    c.Go: "move",
    c.Revive: "party",
    c.Invoke: "ability",
    c.Choose: "perk",
    c.Tamper: "prop",
}
_AIMS = ("trap", "monster", "target", "listener", "thing", "feature", "hero", "item", "direction")
_KINDS: dict[type, tuple[ActionGroup, str]] = {
    kind: (_GROUPS.get(kind, "explore"), next((name for name in _AIMS if name in kind.__struct_fields__), ""))
    for kind in get_args(c.Command)
}
"""Each command's group, and the field that names what it is aimed at."""


def offers(game: Game, hero: Hero, powers: list[Power], pack: list[Item]) -> tuple[Action, ...]:
    if game.state.status == "lost" and not why_no_undo(game):
        return (UNDO,)
    # Identical items are interchangeable, so each wording is offered once.
    actions: dict[str, Action] = {}
    takes = 0
    for option in options_with(game, hero, powers, pack):
        command, trigger = option.command, option.trigger
        kind = type(command)
        group, aim = _KINDS[kind]
        target = getattr(command, aim, "") or ""
        if trigger:
            group = "prop" if target in game.world.props else "talk" if kind is c.Talk else group
        detail = _DETAILS[kind](game, hero, command, powers) if kind in _DETAILS else ""
        action = _offer(label(game, command, trigger), group, option.need, target, detail)
        actions.setdefault(action.command, action)
        takes += kind is c.Take
        if takes == 2 and stealth.unnoticed(game, hero.room):
            actions[TAKE_ALL.command] = TAKE_ALL
    if onward := _way_on(game, hero):
        actions[onward.command] = onward
    return tuple(actions.values())


def _way_on(game: Game, hero: Hero) -> Action | None:
    """From a dead end, the walk back to the nearest way that has not been taken."""
    state, rooms = game.state, game.world.rooms
    if state.status != "playing" or hero.hp <= 0 or game.hostiles(hero.room):
        return None
    for key, path in outwards(game, hero.room, within=state.visited, with_keys=True):
        if any(to not in state.visited for _, to in open_ways(game, key, with_keys=True)):
            words = f"go to {rooms[key].name}"
            return _offer(words, "move", 0, key, "The nearest way not yet taken") if path else None
    return None


def _of_attack(game: Game, hero: Hero, command: c.Attack, powers: list[Power]) -> str:
    world, key = game.world, command.monster
    if statuses.heedless(world, game.state.foes[key]):
        return "An ambush: far more damage, and no answer"
    guard = blows.guard_of(game, key)
    return "" if guard == key else f"{capital(world.monsters[guard].name)} will take the blow"


def _of_stunt(game: Game, hero: Hero, command: c.Stunt, powers: list[Power]) -> str:
    world, key = game.world, command.monster
    routs = command.stunt == "intimidate" and combat.breaks(world, world.monsters[key], game.state.foes[key])
    return "Frightens it off for good" if routs else ""


def _of_ability(game: Game, hero: Hero, command: c.Invoke, powers: list[Power]) -> str:
    return next(it.ability.description for it in powers if it.ability.name == command.ability)


def _of_perk(game: Game, hero: Hero, command: c.Choose, powers: list[Power]) -> str:
    return next(it.description for it in callings.choice(game.world, hero) if it.name == command.perk)


def _of_act(game: Game, hero: Hero, command: c.Act, powers: list[Power]) -> str:
    prop = game.world.props.get(command.thing)
    return prop.promise if prop else ""


def _of_sneak(game: Game, hero: Hero, command: c.Sneak, powers: list[Power]) -> str:
    return "Earns their XP" if game.hostiles(hero.room) else "Catches them off guard"


def _of_trade(game: Game, hero: Hero, command: c.Buy | c.Sell, powers: list[Power]) -> str:
    return trading.coins(trading.price(game, command))


def _of_rest(game: Game, hero: Hero, command: c.Rest, powers: list[Power]) -> str:
    price = abilities.price_of_rest(game, hero.room)
    return "Heals, and restores abilities" + (f"; every monster will be {price}" if price else "")


_DETAILS: dict[type, Callable[[Game, Hero, Any, list[Power]], str]] = {
    c.Attack: _of_attack,
    c.Stunt: _of_stunt,
    c.Invoke: _of_ability,
    c.Choose: _of_perk,
    c.Act: _of_act,
    c.Sneak: _of_sneak,
    c.Buy: _of_trade,
    c.Sell: _of_trade,
    c.Rest: _of_rest,
}
"""What comes of a command, where its label does not say."""


def _offer(words: str, group: ActionGroup, need: int, target: str, detail: str) -> Action:
    return Action(capital(words), words.lower(), group, odds.percent(need) if need else None, target, detail)
