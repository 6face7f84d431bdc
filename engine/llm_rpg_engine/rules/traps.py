"""Traps: setting one off, finding it, disarming it and springing it on a monster."""

from ..model.commands import Notice, Refusal, Tamper
from ..model.events import Disarmed, Dodged, Earned, Spotted, Voiced
from ..model.state import Game, Hero
from . import effects, odds, progress
from .combat import engage
from .refusals import NOT_HERE
from .senses import traps_in
from .turn import Moment, Turn


def tread(turn: Turn) -> None:
    """The hero has crossed the room, or reached for something in it."""
    for key in traps_in(turn.game, turn.hero.room):
        if key not in turn.state.found and turn.hero.hp > 0:
            _go_off(turn, key)


def notice(turn: Turn, command: Notice) -> Refusal | None:
    if command.trap not in traps_in(turn.game, turn.hero.room) or command.trap in turn.state.found:
        return NOT_HERE
    turn.state.found += (command.trap,)
    turn.events.append(Spotted(turn.hero.id, command.trap))
    turn.free = True
    return None


def tamper(turn: Turn, command: Tamper) -> Refusal | None:
    key, hero = command.trap, turn.hero
    if key not in known_traps(turn.game, hero.room):
        return NOT_HERE
    trap = turn.world.traps[key]
    if command.monster:
        if refusal := engage(turn, command.monster):
            return refusal
        turn.state.sprung += (key,)
        turn.events.append(Voiced(trap.turned, hero.id, command.monster, key, deed=True))
        effects.apply(turn, trap.do, Moment("trap", command.monster))
        return None
    roll = turn.roll(disarm_need(turn.game, hero, key))
    turn.events.append(Disarmed(hero.id, key, roll))
    if not roll.success:
        _go_off(turn, key)
        return None
    turn.state.sprung += (key,)
    if trap.xp:
        turn.events.append(Earned(hero.id, trap.xp))
        progress.award(turn, trap.xp)
    return None


def known_traps(game: Game, room_id: str) -> list[str]:
    return [key for key in traps_in(game, room_id) if key in game.state.found] if game.state.found else []


def disarm_need(game: Game, hero: Hero, key: str) -> int:
    return odds.bounded(game.world.traps[key].disarm - odds.edge(game.world, hero, "notice"))


def _go_off(turn: Turn, key: str) -> None:
    trap, hero = turn.world.traps[key], turn.hero
    turn.state.sprung += (key,)
    turn.state.found += () if key in turn.state.found else (key,)
    turn.noisy = True
    roll = turn.roll(odds.bounded(trap.dodge - odds.edge(turn.world, hero, "stunt")))
    turn.events += [Voiced(trap.sprung, hero.id, "", key), Dodged(hero.id, roll)]
    if not roll.success:
        effects.apply(turn, trap.do, Moment("trap", hero.id))
