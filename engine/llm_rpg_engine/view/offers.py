"""The commands that make sense now. The rules accept every one, and a game can be won from them alone."""

from functools import lru_cache

from ..model.balance import STUNTS
from ..model.state import Game, Hero
from ..model.views import Action, ActionGroup, ItemView, RoomView
from ..model.world import DIRECTIONS
from ..rules import odds
from ..rules.items import benefit

GO = {direction: Action(f"Go {direction}", f"go {direction}", "move") for direction in DIRECTIONS}
DEFEND = Action("Defend", "defend", "fight")
SEARCH = Action("Search", "search", "explore")
WAIT = Action("Wait", "wait", "explore")
UNDO = Action("Undo", "undo", "meta")


def offers(game: Game, hero: Hero, room: RoomView, inventory: tuple[ItemView, ...]) -> tuple[Action, ...]:
    state = game.state
    if state.status != "playing" or hero.hp <= 0:
        can_undo = state.status == "lost" and state.joined == 1 and not game.world.ranked
        return (UNDO,) if can_undo else ()
    moves = _moves(game, room)
    actions = _fighting(game, hero, room, inventory, can_flee=bool(moves)) if room.monsters else []
    if len(state.heroes) > 1:
        actions += _revivals(game, hero)
    actions += _belongings(game, hero, room, inventory)
    if room.features:
        actions += _features(game, room)
    return (*actions, *moves, WAIT)


@lru_cache(maxsize=8192)
def _offer(verb: str, names: str, group: ActionGroup, chance: int | None = None) -> Action:
    """Shared between turns and games, so that an unchanged list of offers compares at once."""
    return Action(f"{verb.capitalize()} {names}", f"{verb} {names.lower()}", group, chance)


def _moves(game: Game, room: RoomView) -> list[Action]:
    ways, doors = game.world.rooms[room.id].exits, game.world.features
    return [
        GO[way.direction]
        for way in room.exits
        if not way.locked or game.can_open(doors[ways[way.direction].door or ""])
    ]


def _fighting(
    game: Game, hero: Hero, room: RoomView, inventory: tuple[ItemView, ...], *, can_flee: bool
) -> list[Action]:
    world = game.world
    knack = odds.gear_bonus(world, hero, "stunt")
    missiles = {
        item.name: world.items[item.id]
        for item in inventory
        if "damage" in item.modifiers or (item.kind == "weapon" and not item.equipped)
    }
    attacks, stunts, throws = [], [], []
    for seen in room.monsters:
        monster, foe = world.monsters[seen.id], game.state.foes[seen.id]
        attacks.append(_offer("attack", seen.name, "fight", seen.hit_chance))
        for stunt in STUNTS:
            if stunt not in foe.effects and (monster.armed or stunt != "disarm"):
                chance = odds.percent(odds.stunt_need(world.balance, monster, foe, stunt, knack))
                stunts.append(_offer(stunt, seen.name, "stunt", chance))
        for item in missiles.values():
            chance = odds.percent(odds.throw_need(world, hero, item, seen.defense))
            throws.append(_offer("throw", f"{item.name} at {seen.name}", "item", chance))
    attacks.append(DEFEND)
    if can_flee:
        attacks.append(Action("Flee", "flee", "fight", odds.percent(odds.flee_need(world, hero))))
    return attacks + stunts + throws


def _revivals(game: Game, hero: Hero) -> list[Action]:
    if game.state.revives >= game.world.balance.revives:
        return []
    return [
        _offer("revive", friend.name, "party")
        for friend in game.state.heroes
        if friend.hp <= 0 and friend.room == hero.room
    ]


def _belongings(game: Game, hero: Hero, room: RoomView, inventory: tuple[ItemView, ...]) -> list[Action]:
    items = game.world.items
    deeds = [("take", item.name) for item in room.items]
    for item in inventory:
        if item.equipped or item.kind == "key":
            continue
        if item.kind == "consumable":
            usable = "damage" not in item.modifiers and item.id not in game.world.keys
            if usable and benefit(hero, item.modifiers) != (0, False):
                deeds.append(("use", item.name))
        else:
            worn = hero.weapon if item.kind == "weapon" else hero.armor
            if worn is None or worth(item.modifiers) > worth(items[worn].modifiers):
                deeds.append(("equip", item.name))
    # Identical items are interchangeable, so each name is offered once.
    return [_offer(verb, name, "item") for verb, name in dict.fromkeys(deeds)]


def worth(modifiers: dict[str, int]) -> int:
    """One scale for gear, so that following the offers never swaps back and forth.

    Attack counts twice, as it adds to both the odds and the damage.
    """
    return 2 * modifiers.get("attack", 0) + modifiers.get("defense", 0)


def _features(game: Game, room: RoomView) -> list[Action]:
    actions = []
    for feature in room.features:
        if feature.done:
            continue
        if feature.kind == "prisoner":
            actions.append(_offer("talk to", feature.name, "explore"))
        elif feature.kind == "furniture":
            if SEARCH not in actions:
                actions.append(SEARCH)
        elif game.can_open(game.world.features[feature.id]):
            actions.append(_offer("open", feature.name, "explore"))
    return actions
