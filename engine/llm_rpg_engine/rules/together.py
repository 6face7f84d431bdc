"""Keeping a party where a lone hero could be, so that what was proved for one holds for several."""

from ..model.conditions import Has
from ..model.events import Dropped, Followed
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
            if clear and way.to in game.state.visited and way.to not in live and way.to not in rooms:
                rooms.append(way.to)
    return rooms


def keep_together(turn: Turn) -> None:
    """Brings along whoever the acting hero has just left behind a threshold."""
    _unburden_the_fallen(turn)
    if not turn.world.one_way:
        return
    leader = turn.hero
    near = within_stroll(turn.game, leader.room)
    for hero in turn.state.heroes:
        if hero.room not in near:
            turn.release_wind_ups(hero)
            hero.room, hero.facing, hero.came_from = leader.room, leader.facing, leader.came_from
            turn.events.append(Followed(hero.id, leader.room))


def _unburden_the_fallen(turn: Turn) -> None:
    """A rule may want an item put down, and a fallen hero cannot do that. So it slips from their hands."""
    world = turn.world
    for hero in (hero for hero in turn.state.heroes if hero.hp <= 0):
        asked = [each for rule in world.rules for each in rule.when]
        asked += [each for step in world.quest.steps for each in step.when if each.negated]
        named = {each.item for each in asked if isinstance(each, Has)}
        for item in turn.items_at(hero.id):
            if item in named and not world.items[item].kept:
                turn.put(item, hero.room)
                turn.events.append(Dropped(hero.id, item))
