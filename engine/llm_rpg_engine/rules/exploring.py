"""Walking, fleeing, opening, searching and talking."""

from ..model.commands import Flee, Go, Open, Refusal, Search, Talk, Wait
from ..model.events import Fled, Moved, Opened, Searched, Talked, Waited
from ..model.world import OPPOSITE, Direction, Feature
from . import odds
from .monsters import parting_blows
from .paths import open_ways
from .refusals import NOT_HERE, about, shut
from .rumours import rumour
from .turn import Turn


def go(turn: Turn, command: Go) -> Refusal | None:
    if refusal := _barred(turn, command.direction):
        return refusal
    parting_blows(turn)
    _walk(turn, command.direction)
    return None


def flee(turn: Turn, command: Flee) -> Refusal | None:
    hero = turn.hero
    if not turn.monsters_here():
        return Refusal("There is nothing here to flee from.")
    ways = [direction for direction, _ in open_ways(turn.game, hero.room, with_keys=True)]
    if not ways:
        return Refusal("There is nowhere to run.")
    direction = command.direction or (hero.came_from if hero.came_from in ways else ways[0])
    if refusal := _barred(turn, direction):
        return refusal
    roll = turn.roll(odds.flee_need(turn.world, hero))
    turn.events.append(Fled(hero.id, roll))
    if not roll.success:
        parting_blows(turn)
    _walk(turn, direction)
    return None


def wait(turn: Turn, _: Wait) -> Refusal | None:
    turn.events.append(Waited(turn.hero.id))
    return None


def open_(turn: Turn, command: Open) -> Refusal | None:
    feature = _feature_here(turn, command.feature)
    if feature is None:
        return NOT_HERE
    if feature.kind == "furniture":
        return search(turn, Search(feature.id))
    if feature.kind == "prisoner":
        return about(feature, "You cannot open {}. Try talking.")
    if feature.id in turn.state.opened:
        return about(feature, "You find {} already open.")
    if not turn.game.can_open(feature):
        return shut(turn.world, feature)
    _unlock(turn, feature)
    return None


def search(turn: Turn, command: Search) -> Refusal | None:
    opened = turn.state.opened
    if command.feature is None:
        fixtures = turn.world.fixtures[turn.hero.room]
        pieces = [piece for piece in fixtures if piece.kind == "furniture" and piece.id not in opened]
    else:
        feature = _feature_here(turn, command.feature)
        if feature is None:
            return NOT_HERE
        if feature.kind == "chest":
            return open_(turn, Open(feature.id))
        if feature.kind != "furniture":
            return about(feature, "There is nothing to find on {}.")
        if feature.id in opened:
            return about(feature, "There is nothing more to find in {}.")
        pieces = [feature]
    opened.extend(piece.id for piece in pieces)
    found = tuple(item for piece in pieces for item in turn.spill(piece.id))
    turn.events.append(Searched(turn.hero.id, command.feature, found))
    return None


def talk(turn: Turn, command: Talk) -> Refusal | None:
    if command.listener in turn.monsters_here():
        return about(
            turn.world.monsters[command.listener], "Talk is wasted on {}. A threat might work: intimidate."
        )
    if friend := turn.friend_here(command.listener):
        return Refusal(f'To speak to {friend.name}, type "say" and your words.')
    prisoner = _feature_here(turn, command.listener)
    if prisoner is None:
        return NOT_HERE
    if prisoner.kind != "prisoner":
        return about(prisoner, "You get no answer from {}.")
    met = prisoner.id in turn.state.opened
    if not met:
        turn.state.opened.append(prisoner.id)
    gifts = turn.spill(prisoner.id)
    speech = f"{'' if met else prisoner.speech} {rumour(turn.game, turn.hero.room)}".strip()
    turn.events.append(Talked(turn.hero.id, prisoner.id, speech, gifts))
    return None


def _feature_here(turn: Turn, feature_id: str) -> Feature | None:
    return next(
        (feature for feature in turn.world.fixtures[turn.hero.room] if feature.id == feature_id), None
    )


def _barred(turn: Turn, direction: Direction) -> Refusal | None:
    way = turn.world.rooms[turn.hero.room].exits.get(direction)
    if way is None:
        return Refusal(f"There is no way {direction} from here.")
    if way.door and not turn.game.can_open(turn.world.features[way.door]):
        return shut(turn.world, turn.world.features[way.door])
    return None


def _unlock(turn: Turn, feature: Feature) -> None:
    key = feature.key if turn.game.locked(feature) else None
    turn.state.opened.append(feature.id)
    turn.events.append(Opened(turn.hero.id, feature.id, key, turn.spill(feature.id)))


def _walk(turn: Turn, direction: Direction) -> None:
    hero, state = turn.hero, turn.state
    if hero.hp <= 0:
        return
    origin = hero.room
    way = turn.world.rooms[origin].exits[direction]
    if way.door and way.door not in state.opened:
        _unlock(turn, turn.world.features[way.door])
    turn.release_wind_ups()
    hero.room, hero.facing, hero.came_from = way.to, direction, OPPOSITE[direction]
    first = way.to not in state.visited
    if first:
        state.visited.append(way.to)
    monsters = tuple(turn.monsters_here())
    turn.events.append(Moved(hero.id, direction, origin, way.to, first, monsters, turn.items_at(way.to)))
