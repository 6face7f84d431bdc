"""Ending a fight without a kill: a monster gives up, is frightened off, or has its pockets picked."""

from ..model.events import Opened, Received, Routed, Yielded
from ..model.interactions import BEATEN
from ..model.state import Game
from ..model.world import World
from . import progress
from .paths import open_ways
from .turn import Moment, Turn


def may_go(world: World, monster_id: str) -> bool:
    """Whether nothing in the game hangs on how it ends."""
    return not world.monsters[monster_id].boss and monster_id not in world.involved


def give_up(turn: Turn, monster_id: str, keeping: str = "") -> None:
    given = _lay_down(turn, monster_id, keeping)
    turn.events.append(Yielded(monster_id, given))
    progress.get_past(turn, monster_id)


def rout(turn: Turn, monster_id: str) -> bool:
    """It runs to the emptiest room next door, and cowers there. With nowhere to run, it gives up."""
    if not may_go(turn.world, monster_id):
        return False
    foe = turn.state.foes[monster_id]
    if ways := open_ways(turn.game, foe.room):
        direction, room = min(ways, key=lambda way: len(turn.game.hostiles(way[1])))
        turn.events.append(Routed(monster_id, direction, _lay_down(turn, monster_id)))
        foe.room = room
        progress.get_past(turn, monster_id)
    else:
        give_up(turn, monster_id)
    return True


def can_pilfer(game: Game, holder: str) -> bool:
    world = game.world
    if holder in world.monsters:
        return may_go(world, holder) and bool(_pocketable(game, holder))
    return holder in world.features and holder not in world.crucial and game.locked(world.features[holder])


def pilfer(turn: Turn, holder: str) -> None:
    if not can_pilfer(turn.game, holder):
        return
    if holder in turn.world.features:
        turn.state.opened.append(holder)
        turn.events.append(Opened(turn.hero.id, holder, None, turn.spill(holder)))
    for item in _pocketable(turn.game, holder):
        turn.put(item, turn.hero.id)
        turn.events.append(Received(turn.hero.id, item))


def _pocketable(game: Game, holder: str) -> list[str]:
    """What a rule has a say in the taking of stays where it is."""
    triggers = game.world.triggers
    return [
        key for key, place in game.state.places.items() if place == holder and ("take", key) not in triggers
    ]


def _lay_down(turn: Turn, monster_id: str, keeping: str = "") -> tuple[str, ...]:
    foe = turn.state.foes[monster_id]
    foe.stance, foe.winding_at, foe.called_to, foe.yielded, foe.statuses = "peaceful", None, None, True, {}
    given = tuple(item for item in turn.items_at(monster_id) if item != keeping)
    for item in given:
        turn.put(item, foe.room)
    turn.moments.append(Moment(BEATEN, monster_id))
    return given
