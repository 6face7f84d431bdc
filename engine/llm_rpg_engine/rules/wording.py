"""A command as a player would type it in full: the text of an offer, a hint or a plan."""

from collections.abc import Callable
from typing import Any, get_args

from ..model import commands as c
from ..model.interactions import Trigger
from ..model.state import Game

_VERBS = {kind: str(kind.__struct_config__.tag) for kind in get_args(c.Command)}


def label(game: Game, command: c.Command, trigger: Trigger | None = None) -> str:
    """With names as they are written. `trigger` has an author's own verb."""
    kind = type(command)
    if isinstance(command, c.Act):
        verb, link = (trigger and trigger.typed) or command.verb, "to" if command.verb == "give" else "on"
        return f"{verb} {_name(game, command.thing)}{_and(game, link, command.other)}"
    return _LABELS[kind](game, command) if kind in _LABELS else _VERBS[kind]


def _with_item(game: Game, command: c.Take) -> str:
    return f"{_VERBS[type(command)]} {_name(game, command.item)}"


def _with_feature(game: Game, command: c.Open | c.Search) -> str:
    verb = _VERBS[type(command)]
    return f"{verb} {_name(game, command.feature)}" if command.feature else verb


def _talk(game: Game, command: c.Talk) -> str:
    listener = _name(game, command.listener)
    return f"ask {listener} about {command.topic}" if command.topic else f"talk to {listener}"


def _tamper(game: Game, command: c.Tamper) -> str:
    device = game.world.traps[command.trap].name
    return f"spring {device} on {_name(game, command.monster)}" if command.monster else f"disarm {device}"


_LABELS: dict[type, Callable[[Game, Any], str]] = {
    **dict.fromkeys((c.Take, c.Drop, c.Equip, c.Unequip, c.Use, c.Buy, c.Sell), _with_item),
    **dict.fromkeys((c.Open, c.Search), _with_feature),
    c.Talk: _talk,
    c.Tamper: _tamper,
    c.Go: lambda _, it: f"go {it.direction}",
    c.Sneak: lambda _, it: f"sneak {it.direction}",
    c.Attack: lambda game, it: f"attack {_name(game, it.monster)}",
    c.Stunt: lambda game, it: f"{it.stunt} {_name(game, it.monster)}",
    c.Throw: lambda game, it: f"throw {_name(game, it.item)} at {_name(game, it.monster)}",
    c.Give: lambda game, it: f"give {_name(game, it.item)} to {_name(game, it.hero)}",
    c.Revive: lambda game, it: f"revive {_name(game, it.hero)}",
    c.Parley: lambda game, it: f"{it.appeal} {_name(game, it.monster)}{_and(game, 'with', it.offer)}",
    c.Invoke: lambda game, it: f"use {it.ability}{_and(game, 'on', it.target)}",
    c.Notice: lambda game, it: f"examine {_name(game, it.trap)}",
    c.Choose: lambda _, it: f"choose {it.perk}",
    c.Say: lambda _, it: f"say {it.text}",
    c.GiveUp: lambda *_: "give up",
}
"""Any other command is its verb alone."""


def _and(game: Game, link: str, key: str) -> str:
    return f" {link} {_name(game, key)}" if key else ""


def _name(game: Game, key: str) -> str:
    try:
        return game.world.thing(key).name
    except KeyError:
        return game.hero(key).name


def wording(game: Game, command: c.Command, trigger: Trigger | None = None) -> str:
    return label(game, command, trigger).lower()
