"""The commands that make sense now. The rules accept every one, and a game can be won from them alone."""

from .model.balance import STUNTS
from .model.state import Game, Hero
from .model.views import Action, ItemView, RoomView
from .model.world import DIRECTIONS
from .rules import odds
from .rules.items import benefit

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
        name, typed = seen.name, seen.name.lower()
        monster, foe = world.monsters[seen.id], game.state.foes[seen.id]
        attacks.append(Action(f"Attack {name}", f"attack {typed}", "fight", seen.hit_chance))
        for stunt in STUNTS:
            if stunt not in foe.effects and (monster.armed or stunt != "disarm"):
                chance = odds.percent(odds.stunt_need(world.balance, monster, foe, stunt, knack))
                stunts.append(Action(f"{stunt.title()} {name}", f"{stunt} {typed}", "stunt", chance))
        for item in missiles.values():
            chance = odds.percent(odds.throw_need(world, hero, item, seen.defense))
            command = f"throw {item.name.lower()} at {typed}"
            throws.append(Action(f"Throw {item.name} at {name}", command, "item", chance))
    attacks.append(DEFEND)
    if can_flee:
        attacks.append(Action("Flee", "flee", "fight", odds.percent(odds.flee_need(world, hero))))
    return attacks + stunts + throws


def _revivals(game: Game, hero: Hero) -> list[Action]:
    if game.state.revives >= game.world.balance.revives:
        return []
    return [
        Action(f"Revive {friend.name}", f"revive {friend.name.lower()}", "party")
        for friend in game.state.heroes
        if friend.hp <= 0 and friend.room == hero.room
    ]


def _belongings(game: Game, hero: Hero, room: RoomView, inventory: tuple[ItemView, ...]) -> list[Action]:
    items = game.world.items
    labels = [f"Take {item.name}" for item in room.items]
    for item in inventory:
        if item.equipped or item.kind == "key":
            continue
        if item.kind == "consumable":
            usable = "damage" not in item.modifiers and item.id not in game.world.keys
            if usable and benefit(hero, item.modifiers) != (0, False):
                labels.append(f"Use {item.name}")
        else:
            worn = hero.weapon if item.kind == "weapon" else hero.armor
            if worn is None or worth(item.modifiers) > worth(items[worn].modifiers):
                labels.append(f"Equip {item.name}")
    # Identical items are interchangeable, so each name is offered once.
    return [Action(label, label.lower(), "item") for label in dict.fromkeys(labels)]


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
            actions.append(Action(f"Talk to {feature.name}", f"talk to {feature.name.lower()}", "explore"))
        elif feature.kind == "furniture":
            if SEARCH not in actions:
                actions.append(SEARCH)
        elif game.can_open(game.world.features[feature.id]):
            actions.append(Action(f"Open {feature.name}", f"open {feature.name.lower()}", "explore"))
    return actions
