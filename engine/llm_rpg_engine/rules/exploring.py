"""Walking, fleeing, opening and searching."""

from ..model.commands import Flee, Go, Open, Refusal, Search, Wait
from ..model.events import Fled, Opened, Searched, Waited
from ..model.state import Game, Hero
from ..model.world import Direction, Feature
from . import odds, senses, statuses, traps
from .conditions import can_open
from .monsters import parting_blows
from .paths import open_ways
from .refusals import NOT_HERE, about, shut
from .turn import Turn


def go(turn: Turn, command: Go) -> Refusal | None:
    if refusal := barred(turn, command.direction):
        return refusal
    if in_the_way(turn.game, turn.hero, command.direction):
        senses.rouse(turn)
    leave_by(turn, command.direction, cleanly=False)
    return None


def in_the_way(game: Game, hero: Hero, direction: Direction) -> list[str]:
    """The monsters here that would notice a hero who walked out this way."""
    foes = game.hostiles(hero.room) if direction != hero.came_from else []
    return foes if any(not game.state.foes[key].passed for key in foes) else []


def flee(turn: Turn, command: Flee) -> Refusal | Flee | Go | None:
    hero = turn.hero
    if not turn.monsters_here():
        return Refusal("There is nothing here to flee from.")
    ways = [direction for direction, _ in open_ways(turn.game, hero.room, with_keys=True)]
    if not ways:
        return Refusal("There is nowhere to run.")
    if (direction := command.direction) is None:
        return Flee(hero.came_from if hero.came_from in ways else ways[0])
    if refusal := barred(turn, direction):
        return refusal
    if all(statuses.heedless(turn.world, turn.state.foes[key]) for key in turn.monsters_here()):
        return Go(direction)
    roll = turn.roll(odds.flee_need(turn.world, hero))
    turn.events.append(Fled(hero.id, roll))
    leave_by(turn, direction, cleanly=roll.success)
    return None


def wait(turn: Turn, _: Wait) -> Refusal | None:
    turn.events.append(Waited(turn.hero.id))
    return None


def open_(turn: Turn, command: Open) -> Refusal | Search | None:
    feature = turn.feature_here(command.feature)
    if feature is None:
        return NOT_HERE
    if feature.kind == "furniture":
        return Search(feature.id)
    if feature.speaks:
        return about(feature, "You cannot open {}. Try talking.")
    if feature.id in turn.state.opened:
        return about(feature, "You find {} already open.")
    if not can_open(turn.game, feature):
        return shut(turn.game, feature)
    _unlock(turn, feature)
    return None


def search(turn: Turn, command: Search) -> Refusal | Open | None:
    opened = turn.state.opened
    if command.feature is None:
        fixtures = turn.game.fixtures(turn.hero.room)
        pieces = [piece for piece in fixtures if piece.kind == "furniture" and piece.id not in opened]
    else:
        feature = turn.feature_here(command.feature)
        if feature is None:
            return NOT_HERE
        if feature.kind == "chest":
            return Open(feature.id)
        if feature.kind != "furniture":
            return about(feature, "There is nothing to find on {}.")
        if feature.id in opened:
            return about(feature, "There is nothing more to find in {}.")
        pieces = [feature]
    opened.extend(piece.id for piece in pieces)
    found = tuple(item for piece in pieces for item in turn.spill(piece.id))
    turn.events.append(Searched(turn.hero.id, command.feature, found))
    senses.spot_traps(turn)
    return None


def barred(turn: Turn, direction: Direction) -> Refusal | None:
    way = turn.world.rooms[turn.hero.room].exits.get(direction)
    if way is None:
        return Refusal(f"There is no way {direction} from here.")
    if status := statuses.pinning(turn.game, turn.hero):
        return Refusal(f"You are {status}, and cannot leave yet.")
    if way.door and not can_open(turn.game, turn.world.features[way.door]):
        return shut(turn.game, turn.world.features[way.door])
    return None


def _unlock(turn: Turn, feature: Feature) -> None:
    key = feature.key if turn.game.locked(feature) else None
    turn.state.opened.append(feature.id)
    turn.events.append(Opened(turn.hero.id, feature.id, key, turn.spill(feature.id)))


def leave_by(turn: Turn, direction: Direction, *, cleanly: bool) -> None:
    if not cleanly:
        parting_blows(turn)
    if direction != turn.hero.came_from:
        traps.tread(turn)
    if turn.hero.hp <= 0:
        return
    way = turn.world.rooms[turn.hero.room].exits[direction]
    if way.door and way.door not in turn.state.opened:
        _unlock(turn, turn.world.features[way.door])
    turn.arrive(way.to, direction)
    turn.noisy = False
