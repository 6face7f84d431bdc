"""Rooms, and who comes and goes."""

from msgspec.structs import replace

from llm_rpg_engine.english.names import a, capital, is_plural, listing, the
from llm_rpg_engine.model.events import Arrived, Followed, Left, Moved, Opened, Shut, Unsealed
from llm_rpg_engine.model.world import Monster, Room
from llm_rpg_engine.view.sight import sight

from .teller import Teller


def moved(teller: Teller, event: Moved) -> None:
    rooms, hero = teller.world.rooms, event.hero
    passed = []
    while not (event.first or event.monsters) and (
        onward := teller.take_if(
            Moved, lambda step: step.hero == hero and not step.first and step.direction is not None
        )
    ):
        passed.append(the(rooms[event.room]))
        event = onward

    room = rooms[event.room]
    teller.pace("explored", len(teller.before.state.visited))
    if passed:
        teller.say("travelled", hero, room=the(room), rooms=listing(dict.fromkeys(passed)))
    elif event.direction is None:
        teller.say("carried_to", hero, room=the(room))
    elif event.direction in ("up", "down"):
        teller.say("climbed", hero, room=the(room), direction=event.direction)
    else:
        teller.say("explored" if event.first else "returned", hero, room=the(room), direction=event.direction)
    if event.first:
        _setting(teller, room)
    else:
        _people(teller, room, known=True)
    teller.say_of_all("littered", teller.items(event.items))
    if event.first and not _ends_here(teller, room):
        _exits(teller, room)
    # Danger comes last, where the eye and a screen reader both end up.
    monsters = [teller.world.monsters[monster] for monster in event.monsters]
    if event.first and monsters:
        teller.new_line()
    teller.say_of_all(
        "unnoticed" if event.unnoticed else "occupied", monsters, hero, _all_known(teller, monsters)
    )
    if len(monsters) == 1:
        teller.met.add(monsters[0].id)
    for monster in monsters:
        if _is_new(teller, monster):
            if len(monsters) > 1:
                teller.new_line()
                teller.sentences.append(f"{capital(monster.name)}: {monster.description}")
                teller.new_line()
            else:
                teller.sentences.append(monster.description)
    for monster in monsters if event.unnoticed else ():
        if teller.before.has_key(monster.id):
            teller.say_of_foe("has_key", monster.id)


def arrived(teller: Teller, event: Arrived) -> None:
    monster, room = teller.world.monsters[event.monster], teller.world.rooms[event.room]
    foe = the(monster) if _all_known(teller, [monster]) else a(monster)
    key = "arrived_in" if teller.party else "arrived"
    teller.say(key, "", is_plural(monster), foe=foe, direction=_side(event.direction), room=the(room))
    if _is_new(teller, monster):
        teller.sentences.append(monster.description)


def left(teller: Teller, event: Left) -> None:
    direction = event.direction if event.fleeing else _side(event.direction)
    teller.say_of_foe("ran" if event.fleeing else "left", event.monster, direction=direction)


def followed(teller: Teller, event: Followed) -> None:
    teller.say("followed", event.hero, room=the(teller.world.rooms[event.room]))


def _side(direction: str) -> str:
    """What follows "to the" or "from the"."""
    return {"up": "level above", "down": "level below"}.get(direction, direction)


def survey(teller: Teller, hero_id: str) -> None:
    """Everything that a hero can see."""
    seen = sight(teller.after, hero_id)
    teller.sentences.append(f"{capital(seen.room.name)}.")
    _setting(teller, seen.room)
    teller.say_of_all("littered", seen.items)
    teller.say_of_all("corpses", seen.corpses, "", True)
    _exits(teller, seen.room)
    teller.say_of_all("present", [friend for friend in seen.companions if friend.hp > 0])
    teller.say_of_all("fallen_friends", [friend for friend in seen.companions if friend.hp <= 0])
    teller.say_of_all("present", seen.monsters)
    for monster in seen.monsters:
        if target := teller.after.state.foes[monster.id].winding_at:
            teller.say_of_foe("wound_up", monster.id, target)


def _setting(teller: Teller, room: Room) -> None:
    teller.sentences.append(room.description)
    teller.new_line()
    features, opened = teller.after.fixtures(room.id), _opened(teller)
    standing = [
        replace(each, name=f"locked {each.name}", proper=False)
        if (each.key or each.id in teller.after.state.barred) and each.id not in opened
        else each
        for each in features
        if each.kind in ("furniture", "chest")
    ]
    teller.say_of_all("furnished", standing)
    for captive in features:
        if captive.kind == "prisoner":
            teller.say("captive", "", is_plural(captive), thing=a(captive))
    _people(teller, room, known=False)


def _people(teller: Teller, room: Room, *, known: bool) -> None:
    people = [each for each in teller.after.fixtures(room.id) if each.kind == "person"]
    at_peace = [
        teller.world.monsters[key]
        for key, foe in teller.after.state.foes.items()
        if foe.room == room.id and foe.hp > 0 and foe.stance != "hostile"
    ]
    teller.say_of_all("present", [*people, *at_peace], "", known or any(it.boss for it in at_peace))


def _exits(teller: Teller, room: Room) -> None:
    teller.say("exits" if len(room.exits) > 1 else "one_exit", directions=listing(room.exits))
    for direction, way in room.exits.items():
        if way.door and way.door not in _opened(teller):
            door = teller.world.features[way.door]
            state = "locked" if door.key or door.id in teller.after.state.barred else "closed"
            teller.say_of_thing(
                "door_shut", door, direction=_side(direction), state="sealed" if door.keeper else state
            )


def _opened(teller: Teller) -> set[str]:
    """What is open at this point in the story, which later commands of the same line may change."""
    opened = set(teller.before.state.opened)
    for event in teller.told():
        if isinstance(event, Opened | Unsealed):
            opened.add(event.feature)
        elif isinstance(event, Shut):
            opened.discard(event.feature)
    return opened


def _ends_here(teller: Teller, room: Room) -> bool:
    state = teller.after.state
    return state.status == "won" and any(hero.room == room.id for hero in state.heroes)


def _all_known(teller: Teller, monsters: list[Monster]) -> bool:
    """Only a hero wounds a monster, so a wounded one is an old acquaintance. There is only one boss."""
    foes = teller.before.state.foes
    return all(
        monster.boss or foes[monster.id].hp < monster.max_hp or foes[monster.id].passed
        for monster in monsters
    )


def _is_new(teller: Teller, monster: Monster) -> bool:
    """A kind of monster is described, and so how it fights, until the party has fought or faced one."""
    rooms = [hero.room for hero in teller.before.state.heroes]
    for other, foe in teller.before.state.foes.items():
        kin = teller.world.monsters[other]
        if kin.description == monster.description and (
            foe.hp < kin.max_hp or foe.paces or foe.passed or foe.room in rooms
        ):
            return False
    return not any(sentence.endswith(monster.description) for sentence in teller.sentences)
