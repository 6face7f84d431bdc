"""Props, shrines and traps: scenery that does something, each named in its room's description."""

from msgspec.structs import replace

from ...content.catalog import PROPS, TRAPS, PropSort
from ...english.names import a
from ...grammar import sense_of
from ...model.interactions import Prop, Trap, Trigger
from ...model.theme import Words
from ...model.world import Thing
from .floor import Floor
from .stock import Stock, naming, numbers

TRAPS_A_FLOOR = 2
QUIET: tuple[PropSort, ...] = ("shrine", "prop", "refuge")


def set_props(stock: Stock, floor: Floor) -> None:
    """A prop wherever a group or a boss waits. Quiet rooms get one more, a shrine, traps, maybe a refuge."""
    spawns = [each.spawn for each in stock.monsters.values() if not each.leash]
    dressed = {piece.id: room.id for room in stock.rooms.values() for piece in room.scenery}
    ready = {dressed[key] for key in stock.props}
    for room in dict.fromkeys(spawns):
        if room not in ready:
            prop(stock, _draw(stock, "prop"), room)
    quiet = [room for room in floor.halls if room not in spawns]
    stock.rng.shuffle(quiet)
    # A trap springs on whoever crosses its room, so a dead end would waste one.
    crossed = [room for room in quiet if len(stock.rooms[room].exits) > 1][:TRAPS_A_FLOOR]
    for room in crossed:
        trap(stock, stock.draw({key: TRAPS[key] for key in stock.theme.traps}, floor.depth), room)
    sorts = QUIET[: stock.rng.choice((2, 3))]
    for sort, room in zip(sorts, [room for room in quiet if room not in crossed], strict=False):
        prop(stock, _draw(stock, sort), room)


def prop(stock: Stock, kind: str, room: str) -> str:
    usual = PROPS[kind]
    key = _mention(stock, stock.theme.props[kind], usual.look, room)
    stock.props[key] = Prop(
        sort="shrine" if usual.sort == "shrine" else "prop", figure=usual.figure, promise=usual.promise
    )
    triggers = tuple(Trigger(sense_of(verb), key, typed=verb) for verb in usual.verbs)
    stock.rules.append(replace(usual.rule, on=triggers))
    return key


def trap(stock: Stock, kind: str, room: str) -> str:
    usual = TRAPS[kind]
    key = _mention(stock, stock.theme.traps[kind], usual.found, room)
    stock.traps[key] = Trap(name=usual.trap, figure=usual.figure, **numbers(usual, Trap))
    return key


def _draw(stock: Stock, sort: PropSort) -> str:
    return stock.draw({key: PROPS[key] for key in stock.theme.props if PROPS[key].sort == sort}, 1)


def _mention(stock: Stock, words: Words, look: str, room_id: str) -> str:
    """Adds a piece of scenery to a room, and its sentence to the room's description."""
    room, sentence = stock.rooms[room_id], words.description
    piece = Thing(id=next(stock.ids), **naming(replace(words, description=look)))
    if words.name.lower() not in sentence.lower():
        sentence = f"You notice {a(piece)}. {sentence}"
    stock.rooms[room_id] = replace(
        room, description=f"{room.description} {sentence}", scenery=(*room.scenery, piece)
    )
    return piece.id
