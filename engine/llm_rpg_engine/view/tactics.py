"""The parts of a view that a player plans by: abilities, perks, props, and what each foe means to do."""

from ..model import effects as fx
from ..model.interactions import Perk
from ..model.state import Game, Hero
from ..model.views import AbilityView, Action, IntentView, PerkView, PropView
from ..model.world import Monster
from ..rules import callings, odds
from ..rules.intents import intent
from ..rules.interactions import is_spent
from . import gist

_INTENTS = {
    "attack": "Means to attack",
    "heavy": "Means to land a heavy blow",
    "wind_up": "Means to wind up",
    "flee": "Means to run for help",
    "idle": "Will lose a move",
    "unaware": "Has not noticed you",
}


def abilities(
    game: Game, hero: Hero, powers: list[callings.Power], actions: tuple[Action, ...]
) -> tuple[AbilityView, ...]:
    shown, offered = [], [it.command.partition(" on ")[0] for it in actions if it.group == "ability"]
    for ability, left, uses, item in powers:
        command, need = f"use {ability.name.lower()}", odds.rule_need(game.world, hero, ability.rule)
        ready = command in offered
        chance = odds.percent(need) if need else None
        described = gist.of_ability(game, hero, ability)
        shown.append(AbilityView(ability.name, described, left, uses, command, ready, chance, item or None))
    return tuple(shown)


def perk(it: Perk) -> PerkView:
    return PerkView(it.name, it.description, f"choose {it.name.lower()}")


def intent_of(game: Game, monster: Monster, hero: Hero) -> IntentView | None:
    world = game.world
    if not world.balance.tactics:
        return None
    kind, move = intent(game, monster, hero)
    attack = odds.monster_attack(world, monster, game.state.foes[monster.id])
    if move is None:
        share = {"attack": 100, "heavy": world.balance.heavy_damage}.get(kind, 0)
        return IntentView(kind, _INTENTS[kind], max(1, attack * share // 100) if share else 0)
    damage = sum(
        each.amount if isinstance(each, fx.Hurt) else attack * each.amount // 100
        for each in move.rule.do
        if isinstance(each, fx.Hurt | fx.Strike) and each.whom in ("hero", "party")
    )
    return IntentView(kind, f"Means to {move.intent}", damage)


def props(game: Game, room_id: str) -> tuple[PropView, ...]:
    world, state, shown = game.world, game.state, []
    for piece in world.rooms[room_id].scenery if world.props or world.traps else ():
        if prop := world.props.get(piece.id):
            spent = all(is_spent(game, n) for n, it in world.deeds.get(room_id, ()) if it.thing == piece.id)
            shown.append(PropView(piece.id, piece.name, prop.sort, prop.figure, prop.promise, spent))
        elif piece.id in state.found:
            trap = world.traps[piece.id]
            shown.append(PropView(piece.id, trap.name, "trap", trap.figure, "", piece.id in state.sprung))
    return tuple(shown)
