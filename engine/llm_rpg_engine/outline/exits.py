"""From the names that an outline's rooms and doors give, to each room's exits."""

from ..english.names import listing
from ..model.world import DIRECTIONS, Direction
from ..worlds.adventure.catalog import identity
from ..worlds.adventure.mistakes import nearest, quoted
from .floorplan import Join, lay_out, reach
from .parts import Outline

Exits = list[dict[Direction, str]]
"""For each room. The way back is left implied."""


def exits_of(outline: Outline) -> tuple[Exits, list[str]]:
    """The exits, and what is wrong with the map. A door joins its rooms, whether or not they say so."""
    names = [room.name for room in outline.rooms]
    positions = {identity(name): at for at, name in reversed(list(enumerate(names)))}
    flaws = []

    def joining(where: str, *pair: str) -> list[Join]:
        found = []
        for name in pair:
            # The likeliest room stands in, so that one slip does not hide the rest of the mistakes.
            meant = name if identity(name) in positions else nearest(name, names)
            if meant != name:
                advice = f" Did you mean {quoted(meant)}?" if meant else ""
                flaws.append(f"{where}: There is no room named {quoted(name)}.{advice}")
            found += [positions[identity(meant)]] if meant else []
        return [(min(found), max(found))] if len(set(found)) == 2 else []

    doors = [
        join
        for door in outline.doors
        if len(door.between) == 2
        for join in joining(f"doors {quoted(door.name)}, between", *door.between)
    ]
    passages = [
        join
        for room in outline.rooms
        for other in room.joins
        for join in joining(f"rooms {quoted(room.name)}, joins", room.name, other)
        if join not in doors
    ]
    doors, passages = list(dict.fromkeys(doors)), list(dict.fromkeys(passages))
    walked = reach(0, [*doors, *passages])
    if apart := [quoted(name) for at, name in enumerate(names) if at not in walked]:
        return [], [*flaws, f"rooms: No chain of joins leads from the first room to {listing(apart, 'or')}."]
    ways = lay_out([room.floor for room in outline.rooms], doors, passages, outline.title)
    if ways is None:
        cause = (
            f"The map does not fit on a grid. No room can join more than {len(DIRECTIONS)} others, and a "
            "ring of rooms with a door in it needs an even number of rooms. Take away a join or a door."
        )
        return [], [*flaws, f"rooms: {cause}"]
    exits: Exits = [{} for _ in names]
    for (near, far), way in ways.items():
        exits[near][way] = names[far]
    return exits, flaws
