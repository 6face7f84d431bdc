"""The rules' options, as a page or a bot is shown them."""

from functools import lru_cache
from typing import get_args

from ..english.names import capital
from ..model import commands as c
from ..model.state import Game, Hero
from ..model.views import Action, ActionGroup
from ..rules import abilities, blows, callings, combat, odds, options, statuses, stealth, trading
from ..rules.callings import Power
from ..rules.paths import open_ways, paths_from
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


def offers(game: Game, hero: Hero, powers: list[Power]) -> tuple[Action, ...]:
    if game.state.status == "lost" and not why_no_undo(game):
        return (UNDO,)
    # Identical items are interchangeable, so each wording is offered once.
    actions: dict[str, Action] = {}
    takes = 0
    for option in options(game, hero):
        command, trigger = option.command, option.trigger
        kind = type(command)
        group, aim = _KINDS[kind]
        target = getattr(command, aim, "") or ""
        if trigger:
            group = "prop" if target in game.world.props else "talk" if kind is c.Talk else group
        detail = _detail(game, hero, command, powers)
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
    if state.status != "playing" or hero.hp <= 0 or statuses.pinning(game, hero):
        return None
    if any(to not in state.visited for _, to in open_ways(game, hero.room, with_keys=True)) or game.hostiles(
        hero.room
    ):
        return None
    for key in paths_from(game, hero.room, within=state.visited, with_keys=True):
        if any(to not in state.visited for _, to in open_ways(game, key, with_keys=True)):
            return _offer(f"go to {rooms[key].name}", "move", 0, key, "The nearest way not yet taken")
    return None


def _detail(game: Game, hero: Hero, command: c.Command, powers: list[Power]) -> str:
    world, foes = game.world, game.state.foes
    match command:
        case c.Attack(monster=key) if statuses.heedless(world, foes[key]):
            return "An ambush: far more damage, and no answer"
        case c.Attack(monster=key) if (guard := blows.guard_of(game, key)) != key:
            return f"{capital(world.monsters[guard].name)} will take the blow"
        case c.Stunt(stunt="intimidate", monster=key) if combat.breaks(world, world.monsters[key], foes[key]):
            return "Frightens it off for good"
        case c.Invoke(ability=name):
            return next(it.ability.description for it in powers if it.ability.name == name)
        case c.Choose(perk=name):
            return next(it.description for it in callings.choice(world, hero) if it.name == name)
        case c.Act(thing=key) if key in world.props:
            return world.props[key].promise
        case c.Sneak():
            return "Earns their XP" if game.hostiles(hero.room) else "Catches them off guard"
        case c.Buy() | c.Sell():
            return trading.coins(trading.price(game, command))
        case c.Rest():
            price = abilities.price_of_rest(game, hero.room)
            return "Heals, and restores abilities" + (f"; every monster will be {price}" if price else "")
    return ""


@lru_cache(maxsize=8192)
def _offer(words: str, group: ActionGroup, need: int, target: str, detail: str) -> Action:
    """Shared between turns and games, so that an unchanged list of offers compares at once."""
    return Action(capital(words), words.lower(), group, odds.percent(need) if need else None, target, detail)
