"""Taking, dropping, wearing, using and giving things."""

from ..english.names import the
from ..model.commands import Drop, Equip, Give, Invoke, Open, Refusal, Take, Throw, Unequip, Use
from ..model.events import Consumed, Dropped, Equipped, Gave, Took, Unequipped
from ..model.interactions import Interaction
from ..model.state import Game, Hero
from ..model.world import Item
from . import effects
from .abilities import targets
from .interactions import run
from .refusals import NO_FRIEND, NOT_CARRIED, NOT_HERE, about, kept
from .turn import Moment, Turn

CLAIMS_KEPT = 6


def take(turn: Turn, command: Take) -> Refusal | None:
    hero, state = turn.hero, turn.state
    if state.places.get(command.item) != hero.room:
        return _not_lying_here(turn, command.item)
    state.places[command.item] = hero.id
    turn.events.append(Took(hero.id, command.item))
    if len(state.heroes) > 1:
        earlier = [claim for claim in state.claims if claim[0] != command.item]
        state.claims = (*earlier, (command.item, hero.room, hero.id))[-CLAIMS_KEPT:]
    if {"weapon": hero.weapon, "charm": hero.charm}.get(turn.world.items[command.item].kind, "") is None:
        return equip(turn, Equip(command.item))
    return None


def drop(turn: Turn, command: Drop) -> Refusal | None:
    if not turn.carries(command.item):
        return NOT_CARRIED
    if refusal := kept(turn.world.items[command.item]):
        return refusal
    turn.put(command.item, turn.hero.room)
    turn.events.append(Dropped(turn.hero.id, command.item))
    return None


def equip(turn: Turn, command: Equip) -> Refusal | None:
    if not turn.carries(command.item):
        return _not_in_hand(turn, command.item)
    hero, item = turn.hero, turn.world.items[command.item]
    if item.id in hero.gear:
        return about(item, "You already have {} equipped.")
    if item.kind == "weapon":
        hero.weapon = item.id
    elif item.kind == "armor":
        hero.armor = item.id
    elif item.kind == "charm":
        hero.charm = item.id
    else:
        return about(item, "You can neither wield nor wear {}.")
    turn.events.append(Equipped(hero.id, item.id))
    return None


def unequip(turn: Turn, command: Unequip) -> Refusal | None:
    hero = turn.hero
    if not turn.carries(command.item):
        return NOT_CARRIED
    if command.item not in hero.gear:
        return about(turn.world.items[command.item], "You do not have {} equipped.")
    turn.put(command.item, hero.id)
    turn.events.append(Unequipped(hero.id, command.item))
    return None


def use(turn: Turn, command: Use) -> Refusal | Open | Equip | Throw | Invoke | None:
    """Does what the item is for."""
    if not turn.carries(command.item):
        return _not_in_hand(turn, command.item)
    item = turn.world.items[command.item]
    for feature in turn.game.fixtures(turn.hero.room):
        if feature.key == item.id and feature.id not in turn.state.opened:
            return Open(feature.id)
    if item.ability and (not item.wearable or item.id in turn.hero.gear):
        aimed = targets(turn.game, turn.hero, item.ability)
        if len(aimed) > 1 and item.ability.target != "friend":
            return about(item, "Say what to use {} on.")
        return Invoke(item.ability.name, turn.hero.id if turn.hero.id in aimed else next(iter(aimed), ""))
    if item.wearable:
        return Equip(item.id)
    if item.kind == "key" or item.id in turn.world.keys:
        return about(item, "There is no lock here for {}.")
    if item.bursts:
        foes = turn.monsters_here()
        if len(foes) == 1:
            return Throw(item.id, foes[0])
        return about(item, "Say which monster to throw {} at." if foes else "Save {} to throw at a monster.")
    return _consume(turn, item) if item.use else about(item, "You see no use for {} here.")


def give(turn: Turn, command: Give) -> Refusal | None:
    if not turn.carries(command.item):
        return NOT_CARRIED
    friend = turn.friend_here(command.hero)
    if friend is None:
        return NO_FRIEND
    if friend.hp <= 0:
        return Refusal(f"{friend.name} has fallen, and can take nothing until revived.")
    turn.put(command.item, friend.id)
    turn.events.append(Gave(turn.hero.id, command.item, friend.id))
    return None


def claimed(game: Game, hero_id: str) -> list[tuple[Item, Hero]]:
    """What lay in this hero's room until a friend took it just now, and who that was."""
    here, places = game.hero(hero_id).room, game.state.places
    friends = {hero.id: hero for hero in game.state.heroes if hero.id != hero_id}
    return [
        (game.world.items[item], friends[taker])
        for item, room, taker in game.state.claims
        if room == here and taker in friends and places.get(item) not in (here, hero_id)
    ]


def _consume(turn: Turn, item: Item) -> Refusal | None:
    if not item.strange and not effects.would_help(turn.game, turn.hero, item.use):
        unhurt = "hp" in item.summary
        return about(item, "You are unhurt, so you save {}." if unhurt else "You have no need of {} now.")
    turn.put(item.id, None)
    turn.events.append(Consumed(turn.hero.id, item.id))
    gamble = Interaction(
        on=(),
        do=item.use,
        text=item.text,
        roll=item.roll,
        fail=item.fail,
        fail_text=item.fail_text,
        phrased=True,
    )
    run(turn, gamble, Moment("use", turn.hero.id), thing=item.id)
    return None


def _not_lying_here(turn: Turn, item_id: str) -> Refusal:
    if turn.carries(item_id):
        return about(turn.world.items[item_id], "You already have {}.")
    for item, friend in claimed(turn.game, turn.hero.id):
        if item.id == item_id:
            return Refusal(f"{friend.name} took {the(item)} first.")
    return NOT_HERE


def _not_in_hand(turn: Turn, item_id: str) -> Refusal:
    if turn.state.places.get(item_id) == turn.hero.room:
        return about(turn.world.items[item_id], "Take {} first.")
    return NOT_CARRIED
