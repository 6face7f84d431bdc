"""Keeping a party where a lone hero could be, so that what was proved for one holds for several."""

from ..model.events import Followed
from ..model.state import Game
from .interactions import is_spent
from .turn import Turn


def within_stroll(game: Game, start: str) -> list[str]:
    """The rooms to which a hero could walk from here, and back, without changing anything."""
    live = {key for key, rules in game.world.thresholds.items() if not all(is_spent(game, n) for n in rules)}
    rooms = [start]
    for room in rooms if start not in live else ():
        for way in game.world.rooms[room].exits.values():
            clear = way.door is None or (way.door in game.state.opened and way.door not in live)
            if clear and way.to not in live and way.to not in rooms:
                rooms.append(way.to)
    return rooms


def keep_together(turn: Turn) -> None:
    """Brings along whoever the acting hero has just left behind a threshold."""
    if not turn.world.one_way:
        return
    leader = turn.hero
    near = within_stroll(turn.game, leader.room)
    for hero in turn.state.heroes:
        if hero.room not in near:
            turn.release_wind_ups(hero)
            hero.room, hero.facing, hero.came_from = leader.room, leader.facing, leader.came_from
            turn.events.append(Followed(hero.id, leader.room))
