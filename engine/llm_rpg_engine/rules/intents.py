"""What a monster means to do on its next move. The view shows this, and the monster keeps to it."""

from typing import NamedTuple

from ..model.interactions import IntentKind, Move
from ..model.state import Foe, Game, Hero
from ..model.world import Monster, World
from . import statuses
from .conditions import hold
from .patrols import ways_out


class Intent(NamedTuple):
    kind: IntentKind
    move: Move | None = None


ATTACK = Intent("attack")


def intent(
    game: Game, monster: Monster, hero: Hero, online: frozenset[str] | None = None, *, moves: bool = True
) -> Intent:
    """Towards this hero, should they be the next to act."""
    world, foe = game.world, game.state.foes[monster.id]
    if foe.statuses and hindrance(world, foe):
        return Intent("unaware" if statuses.heedless(world, foe) else "idle")
    if foe.winding_at == hero.id:
        return Intent("heavy")
    if not monster.traits:
        return ATTACK
    if moves and (move := _ready_move(game, monster, foe, hero)):
        return Intent(move.kind, move)
    if _ready_to_wind_up(world, monster, foe, online):
        return Intent("wind_up")
    return Intent("flee") if _ready_to_run(game, monster, foe) else ATTACK


def hindrance(world: World, foe: Foe) -> str | None:
    """The status that will cost it its move. One that has only just come still has its whole span."""
    for name, left in reversed(foe.statuses.items()):
        if left and world.statuses[name].reels and left == world.statuses[name].turns:
            return name
    return statuses.forbidding(world, foe, "strike")


def _ready_move(game: Game, monster: Monster, foe: Foe, hero: Hero) -> Move | None:
    """Of several, the one that it has made least."""
    ready = [
        move
        for name in monster.traits
        for move in game.world.traits[name].moves
        if foe.paces + 1 >= move.every or (move.opens and not foe.made)
        if not 0 < move.rule.uses <= foe.made.count(move.intent)
        if hold(game, hero, move.rule.when, monster.id)
    ]
    if not ready or statuses.forbidding(game.world, foe, "special"):
        return None
    return min(ready, key=lambda move: foe.made.count(move.intent))


def _ready_to_wind_up(world: World, monster: Monster, foe: Foe, online: frozenset[str] | None) -> bool:
    after = max([world.traits[name].winds_up for name in monster.traits])
    if not after or statuses.forbidding(world, foe, "wind_up"):
        return False
    # Held for an absent hero, the blow would rob the others of every opening that a wind-up gives.
    if foe.winding_at and (online is None or foe.winding_at in online):
        return False
    return foe.blows >= after - statuses.bonus(world, foe, "haste")


def _ready_to_run(game: Game, monster: Monster, foe: Foe) -> bool:
    if foe.ran or foe.hp * 2 > monster.max_hp or monster.id in game.state.moved:
        return False
    runs = any(game.world.traits[name].runs for name in monster.traits)
    return runs and not statuses.forbidding(game.world, foe, "run") and bool(ways_out(game, monster.id))
