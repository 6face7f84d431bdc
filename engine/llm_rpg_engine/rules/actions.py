"""The one door into the rules: a game and a command go in, and a refusal or the next game comes out."""

from collections.abc import Callable
from typing import Any

from ..model import commands
from ..model.commands import Command, GiveUp, Refusal, Say, Step
from ..model.events import Said
from ..model.interactions import TURN
from ..model.state import Game
from . import (
    abilities,
    combat,
    exploring,
    improvising,
    interactions,
    items,
    monsters,
    odds,
    parley,
    party,
    senses,
    stealth,
    talking,
    trading,
    traps,
)
from .journey import descend, keep_time
from .progress import advance_quest, lose_if_all_fell
from .refusals import GAME_OVER
from .tips import note_tips
from .together import keep_together
from .turn import Moment, Turn

RULES: dict[type[Command], Callable[[Turn, Any], Refusal | Command | None]] = {
    commands.Go: exploring.go,
    commands.Flee: exploring.flee,
    commands.Wait: exploring.wait,
    commands.Open: exploring.open_,
    commands.Search: exploring.search,
    commands.Talk: talking.talk,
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
    commands.Parley: parley.parley,
    commands.Improvise: improvising.improvise,
    commands.Invoke: abilities.invoke,
    commands.Choose: abilities.choose,
    commands.Rest: abilities.rest,
    commands.Listen: stealth.listen,
    commands.Sneak: stealth.sneak,
    commands.Notice: traps.notice,
    commands.Tamper: traps.tamper,
    commands.Buy: trading.buy,
    commands.Sell: trading.sell,
    commands.Act: lambda *_: Refusal("Nothing comes of that."),
}
"""Each command's usual meaning. A rule may answer with the command that this one comes to."""


def perform(
    game: Game, hero_id: str, command: Command, online: frozenset[str] | None = None
) -> Step | Refusal:
    """Runs one command and the monsters' answer. `online` holds the connected heroes; None means all."""
    hero, playing = game.hero(hero_id), game.state.status == "playing"
    if isinstance(command, Say):
        if not command.text.strip():
            return Refusal("Say what?")
        if not playing or hero.hp <= 0 or interactions.answer(game, hero, command) is None:
            return Step(game, (Said(hero_id, command.text),))
    if not playing:
        return GAME_OVER
    if isinstance(command, GiveUp):
        return party.give_up(game, hero_id, online)
    if hero.hp <= 0:
        return Refusal("You have fallen. You can still speak, and a friend may revive you.")

    turn = Turn(game, hero_id, online)
    if not isinstance(command, commands.Defend):
        turn.hero.fighting = None
    if isinstance(command, Say):
        turn.events.append(Said(hero_id, command.text))
    if refusal := _carry_out(turn, command):
        return refusal
    if turn.world.stage and turn.hero.room in turn.world.stage.onward:
        return descend(game, hero_id, turn.hero.room)
    if turn.free:
        turn.hero.fighting = hero.fighting
    else:
        _let_time_pass(turn)
    if turn.world.tips:
        note_tips(turn)
    return Step(turn.game, tuple(turn.events))


def _carry_out(turn: Turn, command: Command) -> Refusal | None:
    found = interactions.answer(turn.game, turn.hero, command)
    if isinstance(found, int):
        turn.free = not turn.world.rules[found].takes_turn
        prop = turn.world.props.get(turn.world.rules[found].on[0].thing)
        turn.noisy = prop is not None and prop.sort == "prop"
        interactions.run_rule(turn, found, Moment("", ""))
        return None
    result = found or RULES[type(command)](turn, command)
    if result is None and isinstance(command, commands.Take | commands.Open | commands.Search):
        traps.tread(turn)
        stealth.risk_noise(turn)
    return result if result is None or isinstance(result, Refusal) else _carry_out(turn, result)


def _let_time_pass(turn: Turn) -> None:
    state = turn.state
    state.turn += 1
    turn.hero.acted_on = state.turn
    interactions.settle(turn)
    advance_quest(turn)
    if turn.world.traps and turn.hero.hp > 0 and odds.edge(turn.world, turn.hero, "notice") > 0:
        senses.spot_traps(turn)
    known = len(turn.events)
    if (TURN, str(state.turn)) in turn.world.triggers:
        turn.moments.append(Moment(TURN, str(state.turn)))
        interactions.settle(turn)
        advance_quest(turn)
    if state.status == "playing":
        monsters.tick(turn)
        if turn.beat_since(known):
            advance_quest(turn)
        lose_if_all_fell(turn)
        keep_time(turn)
    if len(state.heroes) > 1 and state.status == "playing":
        keep_together(turn)
