"""Going and fleeing, by a direction, a door or the name of a room."""

from ..english.names import listing
from ..english.words import fold
from ..grammar.vocabulary import BEARINGS, IT
from ..model.commands import Flee, Go, Search
from ..model.lines import Order
from ..model.world import DIRECTIONS, Direction
from ..parser.nouns import bare, content_words, named
from ..parser.scope import Referent, scope, visited_rooms
from ..rules import route
from ..view.sections import SIDES
from .described import heard_of
from .resolve import anything
from .run import Run, Stop, remark

_WAYS = frozenset(
    (
        "door doorway exit passage passageway corridor hall hallway tunnel archway arch opening path way "
        "open next room"
    ).split()
)


def go(run: Run, order: Order) -> Stop | None:
    phrase = fold(order.target)
    bearing = BEARINGS.get(phrase) or (order.manner if order.manner in BEARINGS.values() else phrase)
    if bearing in BEARINGS.values():
        run.attempt = f"go {bearing}"
        if bearing == "back":
            return _back(run)
        direction = heading(run, bearing)
        return direction if isinstance(direction, Stop) else _step(run, direction)
    run.attempt = f"go to {bare(phrase)}" if phrase else "go"
    return _towards(run, order, phrase) if phrase else _only_way(run, order)


def flee(run: Run, order: Order) -> Stop | None:
    run.attempt = "flee"
    bearing = fold(order.target)
    direction = heading(run, BEARINGS.get(bearing, bearing)) if bearing else None
    if isinstance(direction, str) and not run.placed("monster"):
        return _step(run, direction)
    stop = direction if isinstance(direction, Stop) else run.do(Flee(direction))
    return Stop(stop.text, _moves(run)) if stop and not run.placed("monster") else stop


def heading(run: Run, bearing: str) -> Direction | Stop:
    """The compass point that a bearing stands for, as this hero is facing."""
    hero = run.hero
    if bearing in DIRECTIONS:
        return bearing
    if bearing == "back" and hero.came_from:
        return hero.came_from
    side = "middle" if bearing == "forward" else bearing
    for direction in _exits(run):
        if SIDES[hero.facing][direction] == side:
            return direction
    where = f"to the {bearing}" if bearing in ("left", "right") else bearing
    return Stop(f"There is no way {where} from here. {_ways_on(run)}", _moves(run))


def direction_of(run: Run, door: Referent) -> Direction | None:
    exits = run.game.world.rooms[run.hero.room].exits
    return next((direction for direction, way in exits.items() if way.door == door.thing.id), None)


def _back(run: Run) -> Stop | None:
    """A second "back" in one line goes on along the trail, and does not turn round again."""
    exits = run.game.world.rooms[run.hero.room].exits
    trail = run.trail if run.retracing is None else run.retracing
    earlier = next((direction for direction, way in exits.items() if (way.to,) == trail[-1:]), None)
    direction = heading(run, "back") if run.retracing is None else earlier
    if direction is None:
        return Stop(f"You remember no further back than this. {_ways_on(run)}", _moves(run))
    if isinstance(direction, Stop):
        return direction
    here, stop = run.hero.room, _step(run, direction)
    if run.hero.room != here:
        run.retracing = trail[:-1] if direction == earlier else ()
    return stop


def _step(run: Run, direction: Direction) -> Stop | None:
    if run.finished:
        return None
    if run.met and run.placed("monster"):
        run.waylaid = True
        return None
    run.attempt = f"go {direction}"
    stop = run.do(Go(direction))
    if stop and direction not in _exits(run) and run.game.state.status == "playing":
        return Stop(f"{stop.text} {_ways_on(run)}", _moves(run))
    return stop


def _towards(run: Run, order: Order, phrase: str) -> Stop | None:
    nearby = [referent for referent in scope(run.game, run.hero_id) if referent.place != "room"]
    if phrase in IT:
        found = [referent for referent in nearby if referent.thing.id in run.it[:1]]
    else:
        found = named(phrase, [*visited_rooms(run.game), *_foretold(run), *nearby], _leads_somewhere)
    if not any(map(_leads_somewhere, found)) and _WAYS.issuperset(content_words(phrase)):
        return _only_way(run, order)
    if len({referent.label for referent in found}) > 1:
        options = [referent.label for referent in found]
        commands = tuple(f"go to {option}" for option in options)
        return Stop(f"Which do you mean: {listing(options, 'or')}?", commands, "target", tuple(options))
    if not found:
        alike = named(phrase, visited_rooms(run.game), anything, loosely=True)
        commands = tuple(f"go to {room.label}" for room in alike[:2]) or _moves(run)
        return Stop(f"You know of no such place. {_ways_on(run)}", commands)
    return _reach(run, order, found[0])


def _reach(run: Run, order: Order, goal: Referent) -> Stop | None:
    run.attempt = f"go to {goal.label}"
    if order.manner == "out" and goal.place == "room":
        # "Leave the ship" is no order to walk to the Ship's Chapel.
        return _only_way(run, order)
    if goal.thing.id == run.hero.room:
        return remark(goal.thing, "You are in {} already.")
    if order.manner == "out" and ":door" not in goal.kinds:
        if goal.place == "carried":
            return remark(goal.thing, "To leave {} behind, drop it.", f"drop {goal.label}")
        return remark(goal.thing, "You leave {} be.")
    if order.manner == "through" and not {":furniture", ":chest"}.isdisjoint(goal.kinds):
        run.intend("search", goal)
        return run.do(Search(goal.thing.id))
    if order.manner and (direction := direction_of(run, goal)):
        return _step(run, direction)
    room = run.game.hero(goal.thing.id).room if goal.place == "friend" else goal.thing.id
    if room == run.hero.room or room not in run.game.world.rooms:
        # "Go to the chest and open it": everything in a room is within reach.
        run.it = (goal.thing.id,)
        run.needless = remark(goal.thing, "You are within reach of {}.", f"examine {goal.label}")
        return None
    exits = run.game.world.rooms[run.hero.room].exits
    path = route(run.game, run.hero_id, room)
    if room not in run.game.state.visited:
        path = tuple(direction for direction, way in exits.items() if way.to == room)[:1]
    if path is None:
        return remark(goal.thing, "You know of no open way to {}.")
    for direction in path:
        if stop := _step(run, direction):
            return stop
    return None


def _foretold(run: Run) -> list[Referent]:
    """The rooms next door that nobody has entered, but that the quest or a tip has named."""
    rooms = run.game.world.rooms
    beyond = (rooms[way.to] for way in rooms[run.hero.room].exits.values())
    fresh = (room for room in beyond if room.id not in run.game.state.visited)
    return [Referent(room, "room") for room in fresh if heard_of(run, room.name)]


def _only_way(run: Run, order: Order) -> Stop | None:
    exits = _exits(run)
    if len(exits) == 1 and order.manner != "anywhere":
        return _step(run, exits[0])
    return Stop(f"Which way? {_ways_on(run)}", _moves(run))


def _leads_somewhere(referent: Referent) -> bool:
    return referent.place == "room" or ":door" in referent.kinds


def _exits(run: Run) -> list[Direction]:
    return list(run.game.world.rooms[run.hero.room].exits)


def _ways_on(run: Run) -> str:
    return f"You can go {listing(_exits(run), 'or')}." if _exits(run) else ""


def _moves(run: Run) -> tuple[str, ...]:
    return tuple(f"go {direction}" for direction in _exits(run))
