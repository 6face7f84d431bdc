"""What a prisoner knows: a true fact about the game as it stands."""

from ..english.names import capital, the
from ..model.balance import StuntKind
from ..model.state import Game
from ..model.world import Item, Monster, Room
from .turn import Turn

WEAKNESSES: dict[StuntKind, str] = {
    "trip": "is unsteady, and easy to trip",
    "blind": "has weak eyes, and is easy to blind",
    "disarm": "has a poor grip, and is easy to disarm",
    "intimidate": "is a coward at heart, and easy to intimidate",
}
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def confide(turn: Turn) -> str:
    """A rumour, which leaves the party knowing the boss's secret."""
    if (boss := _boss(turn.game)) and (boss.secret or boss.weakness):
        turn.state.foes[boss.id].known = True
    return rumour(turn.game, turn.hero.room)


def rumour(game: Game, room_id: str) -> str:
    """Where a missing key is, and how to beat the boss."""
    facts = f"{_key_rumour(game, game.world.rooms[room_id])} {_boss_rumour(game)}"
    return facts.strip() or _head_count(game)


def _key_rumour(game: Game, here: Room) -> str:
    world = game.world
    keys = [world.items[lock.key] for lock in world.features.values() if lock.key and game.locked(lock)]
    missing = [key for key in keys if key.id in game.state.places and not game.holds(key.id)]
    if not missing:
        return ""
    key = min(missing, key=lambda key: key.color != "red")
    return f"{capital(the(key))} {_whereabouts(game, key, here)}."


def _whereabouts(game: Game, key: Item, here: Room) -> str:
    world, place = game.world, game.state.places[key.id]
    if place in world.monsters:
        return f"is on a monster, which is now {_bearing(here, world.rooms[game.state.foes[place].room])}"
    if place in world.features:
        holder = world.features[place]
        how = {"chest": "is shut in a chest", "prisoner": "is with a prisoner"}.get(holder.kind, "is hidden")
        return f"{how} {_bearing(here, world.rooms[game.state.moved.get(place, holder.room)])}"
    return f"is lying {_bearing(here, world.rooms[place])}"


def _bearing(here: Room, there: Room) -> str:
    south, east = there.y - here.y, there.x - here.x
    legs = [(abs(south), "south" if south > 0 else "north"), (abs(east), "east" if east > 0 else "west")]
    told = [f"{_count(steps, 'room')} {direction}" for steps, direction in legs if steps]
    if there.z != here.z:
        return f"{_count(abs(there.z - here.z), 'level')} {'above' if there.z > here.z else 'below'} us"
    return f"{' and '.join(told)} of here" if told else "in this very room"


def _boss(game: Game) -> Monster | None:
    return next(
        (it for it in game.world.monsters.values() if it.boss and game.state.foes[it.id].hp > 0), None
    )


def _boss_rumour(game: Game) -> str:
    boss = _boss(game)
    if boss is None:
        return ""
    needs = {kind: need for kind, need in boss.stunts.items() if boss.armed or kind != "disarm"}
    uneven = len(set(needs.values())) > 1 and not boss.secret
    weakness = boss.weakness or (min(needs, key=needs.__getitem__) if uneven else None)
    told = f"The master of this place {WEAKNESSES[weakness]}." if weakness else ""
    return f"{boss.secret} {told}".strip() or "The master of this place grows fiercer when half beaten."


def _head_count(game: Game) -> str:
    living = sum(foe.hp > 0 for foe in game.state.foes.values())
    return f"By my count, this place holds {_count(living, 'living monster')}."


def _count(number: int, noun: str) -> str:
    return f"{NUMBERS[number] if number < len(NUMBERS) else number} {noun}{'' if number == 1 else 's'}"
