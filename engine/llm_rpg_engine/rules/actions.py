"""The one door into the rules: a game and a command go in, and a refusal or the next game comes out."""

from collections.abc import Callable
from typing import Any

from ..model import commands
from ..model.commands import Command, GiveUp, Refusal, Say, Step
from ..model.events import Said
from ..model.state import Game
from . import combat, exploring, items, monsters, party
from .progress import advance_quest, lose_if_all_fell
from .refusals import GAME_OVER
from .tips import note_tips
from .turn import Turn

RULES: dict[type[Command], Callable[[Turn, Any], Refusal | None]] = {
    commands.Go: exploring.go,
    commands.Flee: exploring.flee,
    commands.Wait: exploring.wait,
    commands.Open: exploring.open_,
    commands.Search: exploring.search,
    commands.Talk: exploring.talk,
    commands.Take: items.take,
    commands.Drop: items.drop,
    commands.Equip: items.equip,
    commands.Unequip: items.unequip,
    commands.Use: items.use,
    commands.Give: items.give,
    commands.Attack: combat.attack,
    commands.Throw: combat.throw,
    commands.Stunt: combat.stunt,
    commands.Defend: combat.defend,
    commands.Revive: party.revive,
}


def perform(
    game: Game, hero_id: str, command: Command, online: frozenset[str] | None = None
) -> Step | Refusal:
    """Runs one command and the monsters' answer. `online` holds the connected heroes; None means all."""
    fallen = game.hero(hero_id).hp <= 0
    if isinstance(command, Say):
        return Step(game, (Said(hero_id, command.text),)) if command.text.strip() else Refusal("Say what?")
    if game.state.status != "playing":
        return GAME_OVER
    if isinstance(command, GiveUp):
        return party.give_up(game, hero_id, online)
    if fallen:
        return Refusal("You have fallen. You can still speak, and a friend may revive you.")

    turn = Turn(game, hero_id, online)
    state, hero = turn.state, turn.hero
    if not isinstance(command, commands.Defend):
        hero.fighting = None
    if refusal := RULES[type(command)](turn, command):
        return refusal
    state.turn += 1
    hero.acted_on = state.turn
    advance_quest(turn)
    if state.status == "playing":
        monsters.tick(turn)
        if hero.hp <= 0:
            lose_if_all_fell(turn)
    if turn.world.tips:
        note_tips(turn)
    return Step(turn.game, tuple(turn.events))
