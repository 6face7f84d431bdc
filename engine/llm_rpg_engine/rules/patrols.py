"""Monsters on the move: patrolling within their leash, running for help, and answering the alarm."""

from ..model.events import Arrived, Left
from ..model.state import Foe, Game
from ..model.world import OPPOSITE, Direction, Monster
from . import dice, statuses
from .paths import open_ways, paths_from
from .turn import Turn

CROWD = 2
"""An alarm fills a room no further than this."""


def patrol(turn: Turn, engaged: list[str]) -> None:
    """Moves every monster that has not just had its move and has no connected hero to watch."""
    state, world = turn.state, turn.world
    rooms, beats, fences = world.rooms, world.beats, world.fences
    occupied = [hero.room for hero in state.heroes]
    watched = [hero.room for hero in state.heroes if turn.connected(hero)] if len(occupied) > 1 else occupied
    crowds: dict[str, int] = {}
    for foe in state.foes.values():
        if foe.hp > 0:
            crowds[foe.room] = crowds.get(foe.room, 0) + 1
    refuge = world.start if state.turn <= turn.balance.head_start else None
    whims = dice.whims(state.dice_seed, state.turn, len(state.foes))
    for whim, (key, foe) in zip(whims, state.foes.items(), strict=False):
        here = foe.room
        if foe.hp <= 0 or here in watched or key in engaged:
            continue
        if foe.statuses and (passing := statuses.passing(foe)):
            statuses.wear_off(foe, passing)
            continue
        if foe.stance != "hostile" or key in state.moved or statuses.heedless(world, foe):
            continue
        beat, exits, ways = beats[key], rooms[here].exits, []
        if foe.called_to:
            ways = [way for way in _way_to_alarm(turn, foe, beat) if crowds.get(exits[way].to, 0) < CROWD]
        elif whim % 4:
            for direction, way in exits.items():
                vacant = way.to in beat and way.to != refuge and not crowds.get(way.to)
                if vacant and not (way.door and turn.game.locked(world.features[way.door])):
                    ways.append(direction)
        if fences or state.secured:
            ways = [
                way for way in ways if exits[way].door not in fences and exits[way].to not in state.secured
            ]
        if not ways:
            continue
        direction = ways[whim // 4 % len(ways)]
        there = exits[direction].to
        crowds[here] -= 1
        crowds[there] = crowds.get(there, 0) + 1
        foe.room, foe.winding_at = there, None
        if here in occupied or there in occupied:
            _witness(turn, key, here, direction, fleeing=False)


def run_for_help(turn: Turn, runner: Monster, foe: Foe) -> bool:
    """Sends it towards the nearest monster that could come, which sets out. False if it is cornered."""
    here, beats = foe.room, turn.world.beats
    ways = ways_out(turn.game, runner.id)
    if not ways:
        return False
    paths = paths_from(turn.game, here)
    within_call = [
        other
        for key, other in turn.state.foes.items()
        if other.hp > 0 and other.stance == "hostile" and here in beats[key] and paths.get(other.room)
    ]
    direction = next(iter(ways))
    if within_call:
        ally = min(within_call, key=lambda other: len(paths[other.room]))
        ally.called_to = here
        if paths[ally.room][0] in ways:
            direction = paths[ally.room][0]
    foe.ran = True
    step_out(turn, runner.id, direction)
    return True


def ways_out(game: Game, monster_id: str) -> dict[Direction, str]:
    """Where it could run to."""
    world, here = game.world, game.state.foes[monster_id].room
    return {
        way: room
        for way, room in open_ways(game, here)
        if room in world.beats[monster_id] and world.rooms[here].exits[way].door not in world.fences
    }


def step_out(turn: Turn, monster_id: str, direction: Direction) -> None:
    foe = turn.state.foes[monster_id]
    here = foe.room
    foe.room, foe.winding_at = turn.world.rooms[here].exits[direction].to, None
    _witness(turn, monster_id, here, direction, fleeing=True)


def _way_to_alarm(turn: Turn, foe: Foe, beat: tuple[str, ...]) -> list[Direction]:
    path = paths_from(turn.game, foe.room, within=beat).get(foe.called_to or foe.room, ())
    if len(path) <= 1:
        foe.called_to = None
    return list(path[:1])


def _witness(turn: Turn, key: str, origin: str, direction: Direction, *, fleeing: bool) -> None:
    """Tells of a monster's step only as far as a hero stood by to see it."""
    occupied = [hero.room for hero in turn.state.heroes]
    room = turn.state.foes[key].room
    if origin in occupied:
        turn.events.append(Left(key, direction, fleeing))
    if room in occupied:
        turn.events.append(Arrived(key, room, OPPOSITE[direction]))
