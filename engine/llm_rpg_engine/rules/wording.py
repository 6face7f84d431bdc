"""A command as a player would type it in full: the text of an offer, a hint or a plan."""

from functools import partial
from typing import get_args

from ..model import commands as c
from ..model.interactions import Trigger
from ..model.state import Game

_VERBS = {kind: str(kind.__struct_config__.tag) for kind in get_args(c.Command)}
_OBJECTS: dict[type, str] = {
    **dict.fromkeys((c.Take, c.Drop, c.Equip, c.Unequip, c.Use, c.Buy, c.Sell), "item"),
    c.Attack: "monster",
    c.Revive: "hero",
}
"""The commands that are a verb and one name, with the field that holds its id."""


def label(game: Game, command: c.Command, trigger: Trigger | None = None) -> str:
    """With names as they are written. `trigger` has an author's own verb."""

    kind, name = type(command), partial(_name, game)
    if field := _OBJECTS.get(kind):
        return f"{_VERBS[kind]} {name(getattr(command, field))}"
    match command:
        case c.Go():
            return f"go {command.direction}"
        case c.Stunt():
            return f"{command.stunt} {name(command.monster)}"
        case c.Open() | c.Search() if command.feature:
            return f"{_VERBS[kind]} {name(command.feature)}"
        case c.Throw():
            return f"throw {name(command.item)} at {name(command.monster)}"
        case c.Give():
            return f"give {name(command.item)} to {name(command.hero)}"
        case c.Talk(listener=listener, topic=topic):
            return f"ask {name(listener)} about {topic}" if topic else f"talk to {name(listener)}"
        case c.Parley(offer=offer):
            return f"{command.appeal} {name(command.monster)}" + (f" with {name(offer)}" if offer else "")
        case c.Say():
            return f"say {command.text}"
        case c.Act():
            link = {"give": "to"}.get(command.verb, "on")
            other = f" {link} {name(command.other)}" if command.other else ""
            return (
                f"{trigger.typed if trigger and trigger.typed else command.verb} {name(command.thing)}{other}"
            )
        case c.Invoke(target=target):
            return f"use {command.ability}" + (f" on {name(target)}" if target else "")
        case c.Choose():
            return f"choose {command.perk}"
        case c.Sneak():
            return f"sneak {command.direction}"
        case c.Notice():
            return f"examine {name(command.trap)}"
        case c.Tamper(trap=trap, monster=monster):
            device = game.world.traps[trap].name
            return f"spring {device} on {name(monster)}" if monster else f"disarm {device}"
        case c.GiveUp():
            return "give up"
    return _VERBS[kind]


def _name(game: Game, key: str) -> str:
    try:
        return game.world.thing(key).name
    except KeyError:
        return game.hero(key).name


def wording(game: Game, command: c.Command, trigger: Trigger | None = None) -> str:
    return label(game, command, trigger).lower()
