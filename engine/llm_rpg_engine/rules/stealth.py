"""Listening at the doors, creeping up on monsters, and sneaking past those that have not noticed."""

from ..model.commands import Go, Listen, Refusal, Sneak
from ..model.effects import Inflict
from ..model.events import Sneaked
from ..model.state import Game, Hero
from ..model.world import Direction
from . import effects, exploring, odds, progress, senses, statuses
from .interactions import answer
from .turn import Moment, Turn

CREPT = "sneak"


def listen(turn: Turn, _: Listen) -> Refusal | None:
    if not unnoticed(turn.game, turn.hero.room):
        return Refusal("You can hear nothing over the fight.")
    senses.listen(turn)
    turn.free = True
    return None


def sneak(turn: Turn, command: Sneak) -> Refusal | Go | None:
    game, hero, direction = turn.game, turn.hero, command.direction
    if refusal := exploring.barred(turn, direction):
        return refusal
    if not unnoticed(game, hero.room):
        return Refusal("You have been seen. You can still flee.")
    foes = to_elude(game, hero, direction)
    if not foes or answer(game, hero, Go(direction)) is not None:
        return Go(direction)
    assert turn.balance.tactics
    leaving = turn.state.foes[foes[0]].room == hero.room
    roll = turn.roll(need(game, hero, foes))
    turn.events.append(Sneaked(hero.id, roll, leaving))
    if not roll.success:
        effects.apply(turn, [Inflict(turn.balance.tactics.exposed)], Moment("", ""))
    if leaving and not roll.success:
        senses.rouse(turn)
        return None
    for key in () if leaving else foes:
        turn.state.foes[key].tricks += (CREPT,)
        if roll.success:
            statuses.gain(turn.world, turn.state.foes[key], turn.balance.tactics.unaware)
    if leaving:
        progress.get_past(turn, *foes)
    exploring.leave_by(turn, direction, cleanly=True)
    return None


def risk_noise(turn: Turn) -> None:
    """Handling something under their noses is a roll, too."""
    foes = turn.monsters_here()
    if any(statuses.dormant(turn.world, turn.state.foes[key]) for key in foes) and turn.hero.hp > 0:
        roll = turn.roll(need(turn.game, turn.hero, foes, ease=4))
        turn.events.append(Sneaked(turn.hero.id, roll, leaving=False, staying=True))
        if not roll.success:
            senses.rouse(turn)


def unnoticed(game: Game, room_id: str) -> bool:
    """It is so in an empty room as well."""
    return all(statuses.heedless(game.world, game.state.foes[key]) for key in game.hostiles(room_id))


def to_elude(game: Game, hero: Hero, direction: Direction) -> list[str]:
    """Those here that have yet to be got past, or else those beyond that have yet to meet the party."""
    world, foes = game.world, game.state.foes
    if not world.balance.tactics:
        return []
    if here := exploring.in_the_way(game, hero, direction):
        return here
    beyond = game.hostiles(world.rooms[hero.room].exits[direction].to)
    met = any(
        foes[key].paces or foes[key].made or foes[key].tricks or world.monsters[key].boss for key in beyond
    )
    return [] if met else [key for key in beyond if not statuses.heedless(world, foes[key])]


def need(game: Game, hero: Hero, foes: list[str], ease: int = 0) -> int:
    """Each one after the first makes it harder by 1."""
    world = game.world
    assert world.balance.tactics
    keenest = max(statuses.bonus(world, game.state.foes[key], "notice") for key in foes)
    return odds.bounded(
        world.balance.tactics.sneak_need + len(foes) - 1 + keenest - ease - odds.edge(world, hero, "sneak")
    )
