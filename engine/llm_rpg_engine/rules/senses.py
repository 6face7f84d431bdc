"""Who notices what: monsters the party, and heroes their traps and the rooms next door."""

from ..model.events import Heard, Roused, Spotted
from ..model.state import Game
from ..model.world import Direction
from . import statuses
from .turn import Turn

_SOMETHING = "something moving"


def rouse(turn: Turn) -> tuple[str, ...]:
    """Has every monster here notice the party, and returns those that had not."""
    roused = []
    for key in turn.monsters_here():
        foe = turn.state.foes[key]
        for name in statuses.dormant(turn.world, foe):
            statuses.lose(foe, name)
            roused.append(key)
    if roused:
        turn.events.append(Roused(tuple(dict.fromkeys(roused))))
    return tuple(roused)


def sounds(game: Game, room_id: str) -> dict[Direction, str]:
    """What can be heard beyond each exit, where anything can."""
    world, heard = game.world, {}
    for direction, way in world.rooms[room_id].exits.items():
        if foes := game.hostiles(way.to):
            noises = "; ".join(dict.fromkeys(world.monsters[key].sound or _SOMETHING for key in foes))
            count = ("one", "two", "three")[len(foes) - 1] if len(foes) <= 3 else "many"
            alert = not all(statuses.heedless(world, game.state.foes[key]) for key in foes)
            heard[direction] = f"{noises} ({count}, {'alert' if alert else 'off guard'})"
    return heard


def listen(turn: Turn) -> None:
    here = turn.hero.room
    turn.state.heard += () if here in turn.state.heard else (here,)
    turn.events.append(Heard(turn.hero.id, tuple(sounds(turn.game, here).items())))


def traps_in(game: Game, room_id: str) -> list[str]:
    """Those that are still set."""
    world = game.world
    return [key for key in world.traps if world.homes[key] == room_id and key not in game.state.sprung]


def spot_traps(turn: Turn) -> None:
    for key in traps_in(turn.game, turn.hero.room):
        if key not in turn.state.found:
            turn.state.found += (key,)
            turn.events.append(Spotted(turn.hero.id, key))
