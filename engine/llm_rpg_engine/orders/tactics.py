"""Abilities and perks, listening and sneaking, traps and rest."""

from msgspec.structs import replace

from ..english.names import listing
from ..english.words import fold
from ..grammar.vocabulary import ALL, BEARINGS, THEM
from ..model.commands import Choose, Invoke, Listen, Rest, Sneak, Tamper
from ..model.effects import Heal
from ..model.interactions import Ability
from ..model.lines import Order
from ..parser.nouns import bare, named
from ..parser.scope import Referent, scope
from ..rules import abilities, callings, stealth, traps
from ..rules.paths import open_ways
from ..rules.wording import wording
from . import walking
from .gestures import gesture
from .resolve import choose, is_monster
from .run import Run, Stop


def ability_named(run: Run, phrase: str) -> Ability | None:
    names = (fold(phrase), bare(fold(phrase)))
    owned = callings.powers(run.game, run.hero)
    return next((power.ability for power in owned if fold(power.ability.name) in names), None)


def invoke(run: Run, order: Order, ability: Ability) -> Stop | None:
    game, hero, target = run.game, run.hero, ""
    run.target, run.attempt = "", f"use {ability.name.lower()}"
    if ability.target == "friend" and not order.other:
        target = hero.id
    elif ability.target != "none":
        power = callings.Power(ability, 1, 1)
        aimed = abilities.targets(game, hero, ability)
        apt = [
            key for key in aimed if ability.target == "foe" or not abilities.obstacle(game, hero, power, key)
        ]
        # With nothing better, a lock that will not give is still what was meant, and the refusal says why.
        apt = apt or [it.id for it in game.fixtures(hero.room) if it.id in aimed and game.locked(it)]
        none = f"There is nothing here to use {ability.name} on."
        found = choose(run, order, lambda each: each.thing.id in apt, blank="other", none=none)
        if isinstance(found, Stop):
            return found
        target, run.it = found.thing.id, (found.thing.id,)
    elif order.other and fold(order.other) not in ALL | THEM:
        # It falls on everyone alike, but is never spent on a name that means nobody.
        found = choose(run, order, is_monster, blank="other")
        if isinstance(found, Stop) and not found.blank:
            return found
        if isinstance(found, Referent) and not found.is_creature:
            return Stop(f"{ability.name} is of no use on that.", (run.attempt,))
    command = Invoke(ability.name, target)
    run.attempt = wording(game, command)
    return run.do(command)


def thefts_from(run: Run, holder: Referent) -> list[str]:
    """The commands by which the hero could take what it carries."""
    return [
        wording(run.game, Invoke(power.ability.name, holder.thing.id))
        for power in callings.powers(run.game, run.hero)
        if power.ability.target == "holder"
        and not abilities.obstacle(run.game, run.hero, power, holder.thing.id)
    ]


def heal(run: Run) -> Stop | None:
    """ "Heal", from a hero who carries no remedy."""
    for ability, *_ in callings.powers(run.game, run.hero):
        if any(isinstance(effect, Heal) for effect in ability.rule.do):
            return invoke(run, Order("use", ability.name), ability)
    return Stop("You are carrying nothing that heals.")


def choose_perk(run: Run, order: Order) -> Stop | None:
    offered, words = callings.choice(run.game.world, run.hero), set(fold(order.target).split())
    meant = [perk for perk in offered if words and words <= set(fold(perk.name).split())]
    if len(meant) != 1:
        text = listing((f"{perk.name} ({perk.description.rstrip('.')})" for perk in offered), "or")
        commands = tuple(f"choose {perk.name.lower()}" for perk in offered)
        return Stop(
            f"You can choose {text}." if offered else "You have no perk to choose just now.", commands
        )
    run.attempt = wording(run.game, Choose(meant[0].name))
    return run.do(Choose(meant[0].name))


def listen(run: Run, _: Order) -> Stop | None:
    if not run.game.world.balance.tactics or run.game.state.status != "playing":
        return gesture(run, Order("gesture", manner="listen"), aside=False)
    return run.do(Listen())


def rest(run: Run, _: Order) -> Stop | None:
    return run.do(Rest())


def sneak(run: Run, order: Order) -> Stop | None:
    game, hero, bearing = run.game, run.hero, fold(order.target)
    if not bearing:
        ways = [way for way, _ in open_ways(game, hero.room, with_keys=True)]
        ways = [way for way in ways if way != hero.came_from] or ways
        if len(ways) != 1:
            return Stop("Which way?", tuple(f"sneak {way}" for way in ways))
        bearing = ways[0]
    direction = walking.heading(run, BEARINGS.get(bearing, bearing))
    if isinstance(direction, Stop):
        return direction
    plain = direction not in game.world.rooms[hero.room].exits or not game.world.balance.tactics
    if plain or (stealth.unnoticed(game, hero.room) and not stealth.to_elude(game, hero, direction)):
        return walking.go(run, Order("go", direction))
    run.attempt = f"sneak {direction}"
    return run.do(Sneak(direction))


def trap_named(run: Run, phrase: str) -> Referent | None:
    known = traps.known_traps(run.game, run.hero.room)
    pieces = [each for each in scope(run.game, run.hero_id) if each.thing.id in known] if known else []
    if not phrase:
        return next(iter(pieces), None)
    return next(iter(named(fold(phrase), pieces, lambda _: True)), None)


def disarm(run: Run, trap: Referent) -> Stop | None:
    run.intend("disarm", run.mean(trap))
    return run.do(Tamper(trap.thing.id))


def spring(run: Run, order: Order) -> Stop | None:
    trap = trap_named(run, order.target)
    if trap is None:
        return Stop("You know of no such trap here.")
    none = "There is nobody here to spring it on."
    foe = choose(run, replace(order, target=trap.label), is_monster, blank="other", none=none)
    if isinstance(foe, Stop):
        return foe
    run.intend("spring", trap, foe)
    return run.do(Tamper(trap.thing.id, foe.thing.id))
