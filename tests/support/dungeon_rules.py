"""What must hold of every generated dungeon, checked without the generator's own machinery."""

from llm_rpg_engine.model.world import OFFSETS, OPPOSITE, World
from llm_rpg_engine.worlds.solver.relevance import subject


def depths(world: World, barred: frozenset[str] = frozenset()) -> dict[str, int]:
    found, frontier = {world.start: 0}, [world.start]
    for room in frontier:
        for way in world.rooms[room].exits.values():
            if way.to not in found and way.door not in barred:
                found[way.to] = found[room] + 1
                frontier.append(way.to)
    return found


def broken_rules(world: World) -> list[str]:
    rooms, depth = world.rooms, depths(world)
    start = rooms[world.start]
    (boss,) = [monster for monster in world.monsters.values() if monster.breed == "boss"]
    lair, way_out = rooms[boss.spawn], subject(world.quest.steps[-1].when[0])
    doors = {way.to: world.features[way.door] for way in lair.exits.values() if way.door}
    keys = {item.color: item.id for item in world.items.values() if item.color}
    chests = {feature.key: feature for feature in world.features.values() if feature.kind == "chest"}
    outside = depths(world, frozenset(door.id for door in doors.values()))
    roamers = {key for key, monster in world.monsters.items() if monster.spawn in outside}
    furniture = {key for key, it in world.features.items() if it.kind == "furniture" and it.room in outside}
    things = [*rooms.values(), *world.monsters.values(), *world.features.values()]
    ids = [*world.items, *(thing.id for thing in things)]
    rules = {
        "about 15 rooms": 14 <= len(rooms) <= 16,
        "one room to a cell of the grid": len(rooms)
        == len({(room.x, room.y) for room in rooms.values() if 0 <= room.x < 10 and 0 <= room.y < 10}),
        "the entrance is on an edge": bool({start.x, start.y} & {0, 9}),
        "no islands": len(depth) == len(rooms),
        "exits join neighbours both ways": all(
            (rooms[way.to].x - room.x, rooms[way.to].y - room.y, 0) == OFFSETS[direction]
            and rooms[way.to].exits[OPPOSITE[direction]].to == room.id
            and rooms[way.to].exits[OPPOSITE[direction]].door == way.door
            for room in rooms.values()
            for direction, way in room.exits.items()
        ),
        "some loops remain": sum(len(room.exits) for room in rooms.values()) // 2 >= len(rooms),
        "the boss room is the furthest": depth[lair.id] > max(depth[room] for room in outside),
        "only the boss and the exit lie behind doors": set(rooms) - set(outside) == {lair.id, way_out},
        "the boss room has one way in, by the red key": len(lair.exits) == 2
        and [door.key for room, door in doors.items() if room != way_out] == [keys["red"]],
        "the exit opens when the boss dies": doors[way_out].keeper == boss.id
        and len(rooms[way_out].exits) == 1,
        "the boss keeps its room": boss.leash == 0,
        "blue and green chests": set(chests) == {keys["blue"], keys["green"]},
        "the chests are in two dead ends": len(
            {it.room for it in chests.values() if len(rooms[it.room].exits) == 1} & set(outside) - {start.id}
        )
        == 2,
        "the red key is in a chest or on a roamer": world.places[keys["red"]]
        in roamers | {chest.id for chest in chests.values()},
        "the other keys are in furniture or on roamers": {
            world.places[keys["blue"]],
            world.places[keys["green"]],
        }
        <= roamers | furniture,
        "nothing spawns at the entrance": all(
            monster.spawn != start.id for monster in world.monsters.values()
        ),
        "some fight is against two or more": len({it.spawn for it in world.monsters.values()})
        < len(world.monsters),
        "every fight that stays put has a prop": {it.spawn for it in world.monsters.values() if not it.leash}
        <= {world.homes[key] for key in world.props},
        "a room's description names its props and tells": all(
            piece.name.lower() in rooms[room].description.lower()
            for piece, room in [(world.thing(key), world.homes[key]) for key in (*world.props, *world.traps)]
        ),
        "no trap lies at the entrance": start.id not in {world.homes[key] for key in world.traps},
        "the scenes vary": len({room.scene for room in rooms.values()}) >= 4,
        "ids are unique and alike": len(set(ids)) == len(ids) and {len(key) for key in ids} == {3},
        "only items share a name": len({thing.name.lower() for thing in things}) == len(things),
    }
    return [rule for rule, holds in rules.items() if not holds]
