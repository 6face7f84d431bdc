"""Using an ability, choosing a perk, and resting to get the uses back."""

from ..model import effects as fx
from ..model.commands import Choose, Invoke, Refusal, Rest
from ..model.events import Chose, Rested
from ..model.interactions import Ability
from ..model.state import Game, Hero
from . import callings, effects, statuses, yielding
from .callings import Power
from .combat import engage
from .conditions import hold
from .interactions import run
from .refusals import NO_FRIEND, NOT_HERE, about
from .turn import Moment, Turn


def invoke(turn: Turn, command: Invoke) -> Refusal | None:
    hero, target = turn.hero, command.target
    named = [each for each in callings.powers(turn.game, hero) if each.ability.name == command.ability]
    if not named:
        return Refusal("You have no such ability.")
    power = max(named, key=lambda each: each.left)
    ability = power.ability
    if refusal := obstacle(turn.game, hero, power, target):
        return refusal
    if ability.target == "foe":
        if refusal := engage(turn, target):
            return refusal
        # It is whatever it does that may be heard.
        turn.noisy = not _lulls(turn.game, ability)
    if power.item:
        turn.state.charges = {**turn.state.charges, power.item: power.uses - power.left + 1}
    else:
        hero.spent = {**hero.spent, ability.name: power.uses - power.left + 1}
    hero.fighting = hero.fighting or next(iter(turn.monsters_here()), None)
    run(turn, ability.rule, Moment(effects.INVOKE, target), thing=power.item)
    return None


def targets(game: Game, hero: Hero, ability: Ability) -> list[str]:
    """Whom it could be aimed at here, sensibly or not."""
    match ability.target:
        case "none":
            return [""]
        case "foe":
            return game.hostiles(hero.room)
        case "friend":
            return [each.id for each in game.state.heroes if each.room == hero.room]
        case "holder":
            foes = [key for key, foe in game.state.foes.items() if foe.room == hero.room and foe.hp > 0]
            return [*foes, *[each.id for each in game.fixtures(hero.room)]]


def obstacle(game: Game, hero: Hero, power: Power, target: str) -> Refusal | None:
    world, ability = game.world, power.ability
    if power.left <= 0:
        again = "" if power.item else " A rest brings it back."
        return Refusal(f"{ability.name} is used up.{again}")
    hostile = ability.target == "foe" or any(isinstance(each, fx.Strike) for each in ability.rule.do)
    if status := statuses.forbidding(world, hero, "special") or (
        hostile and statuses.forbidding(world, hero, "strike")
    ):
        return Refusal(f"You are {status}, and cannot use {ability.name} yet.")
    foe = game.state.foes.get(target)
    if ability.target == "foe":
        if foe is None or foe.room != hero.room or foe.hp <= 0:
            return NOT_HERE
    elif target not in targets(game, hero, ability):
        if ability.target == "friend" and world.has(target):
            return Refusal(f"{ability.name} works only on one of the party.")
        return NO_FRIEND if ability.target == "friend" else NOT_HERE
    if ability.target == "holder" and not yielding.can_pilfer(game, target):
        if foe:
            return about(world.thing(target), "You see nothing to be had from {}.")
        locked = game.locked(world.features[target])
        why = "The lock on {} is beyond any pick." if locked else "There is no lock to pick on {}."
        return about(world.thing(target), why)
    if ability.target == "friend":
        friend = game.hero(target)
        if friend.hp <= 0:
            return Refusal(f"{friend.name} has fallen, and must be revived first.")
        if not effects.would_help(game, friend, ability.rule.do):
            return Refusal(f"There is no need of {ability.name} just now.")
    if not hold(game, hero, ability.rule.when, target):
        return Refusal(ability.rule.refusal or f"This is no time for {ability.name}.")
    return None


def choose(turn: Turn, command: Choose) -> Refusal | None:
    offered = callings.choice(turn.world, turn.hero)
    perk = next((each for each in offered if each.name == command.perk), None)
    if perk is None:
        names = " or ".join(each.name for each in offered)
        return Refusal(f"Choose {names}." if names else "You have no perk to choose just now.")
    turn.hero.perks += (perk.name,)
    callings.endow(turn.hero, perk)
    turn.events.append(Chose(turn.hero.id, perk.name))
    turn.free = True
    return None


def rest(turn: Turn, _: Rest) -> Refusal | None:
    """Everyone here recovers, and every monster uses the time."""
    tactics, state, here = turn.balance.tactics, turn.state, turn.hero.room
    if tactics is None:
        return Refusal("Nobody rests here. Wounds mend with potions, and wait lets time pass.")
    if refusal := no_rest(turn.game, turn.hero):
        return refusal
    price = price_of_rest(turn.game, here)
    state.rests += 1
    state.flags = tuple(flag for flag in state.flags if flag != callings.UNRESTED)
    for foe in state.foes.values():
        if price and foe.hp > 0 and not foe.yielded:
            statuses.gain(turn.world, foe, price)
    turn.events.append(Rested(turn.hero.id, price))
    for hero in state.heroes:
        if hero.room == here and hero.hp > 0:
            healing = fx.Heal(hero.max_hp * tactics.rest_healing // 100, whom="it")
            effects.apply(turn, [healing], Moment("", hero.id))
            callings.refresh(hero)
    return None


def rests_left(game: Game) -> int:
    """A camp has its own rule for the night."""
    tactics = game.world.balance.tactics
    in_camp = game.world.stage and game.world.stage.market
    return max(0, len(tactics.rest_prices) - game.state.rests) if tactics and not in_camp else 0


def price_of_rest(game: Game, room_id: str) -> str:
    tactics = game.world.balance.tactics
    return tactics.rest_prices[game.state.rests] if tactics and room_id not in game.state.secured else ""


def no_rest(game: Game, hero: Hero) -> Refusal | None:
    if game.hostiles(hero.room):
        return Refusal("You cannot rest with an enemy in the room.")
    if not rests_left(game):
        return Refusal("You have had all the rest that this place will allow.")
    if not any(it.room == hero.room and (0 < it.hp < it.max_hp or it.spent) for it in game.state.heroes):
        return Refusal("You are as rested as you will ever be.")
    return None


def _lulls(game: Game, ability: Ability) -> bool:
    statuses = game.world.statuses
    return all(
        isinstance(it, fx.Inflict) and "notice" in statuses[it.status].forbids for it in ability.rule.do
    )
