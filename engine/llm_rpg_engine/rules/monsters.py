"""The monsters' answer to a hero's action. They strike only the hero who acted."""

from ..model.events import Blow, Faltered, Fed, Fell, Poisoned, Recovered, Sickened, Struck, WoundUp
from ..model.state import Foe
from ..model.world import Monster
from . import odds
from .patrols import patrol, run_for_help, wear_off
from .turn import Turn


def tick(turn: Turn) -> None:
    """Poison bites, the monsters in the room take their move, and once a round the rest patrol."""
    state, hero = turn.state, turn.hero
    if hero.poison:
        _sicken(turn)
    engaged = turn.monsters_here()
    for key in engaged:
        if hero.hp > 0:
            _move(turn, turn.world.monsters[key], state.foes[key])
    if state.acted and hero.id not in state.acted:
        state.acted += (hero.id,)
    else:
        state.acted = (hero.id,)
        patrol(turn, engaged)


def parting_blows(turn: Turn) -> None:
    for key in turn.monsters_here():
        foe = turn.state.foes[key]
        if turn.hero.hp > 0 and not odds.helpless(foe):
            _strike(
                turn, turn.world.monsters[key], foe, "heavy" if foe.winding_at == turn.hero.id else "parting"
            )


def _move(turn: Turn, monster: Monster, foe: Foe) -> None:
    # A stunt that has only just worked still has its whole span, and costs the monster this move.
    reeling = [kind for kind, left in foe.effects.items() if left == turn.balance.stunt_moves[kind]]
    if reeling:
        turn.events.append(Faltered(monster.id, reeling[-1]))
        foe.staggered = False
    elif odds.helpless(foe):
        turn.events.append(Faltered(monster.id, "trip" if "trip" in foe.effects else "staggered"))
        foe.staggered = False
    else:
        _fight(turn, monster, foe)
    if foe.effects:
        turn.events.extend(Recovered(monster.id, kind) for kind in wear_off(foe))


def _fight(turn: Turn, monster: Monster, foe: Foe) -> None:
    if foe.winding_at == turn.hero.id:
        _strike(turn, monster, foe, "heavy")
    elif _ready_to_wind_up(turn, monster, foe):
        foe.winding_at, foe.blows = turn.hero.id, 0
        turn.events.append(WoundUp(monster.id, turn.hero.id))
    elif not (_ready_to_run(monster, foe) and run_for_help(turn, monster, foe)):
        foe.blows += 1
        _strike(turn, monster, foe, "plain")


def _ready_to_wind_up(turn: Turn, monster: Monster, foe: Foe) -> bool:
    if monster.breed not in ("brute", "boss"):
        return False
    # Held for an absent hero, the blow would rob the others of every opening that a wind-up gives.
    if foe.winding_at and turn.connected(turn.game.hero(foe.winding_at)):
        return False
    if "disarm" in foe.effects or "intimidate" in foe.effects:
        return False
    return foe.blows >= turn.balance.wind_up_after - odds.enraged(monster, foe)


def _ready_to_run(monster: Monster, foe: Foe) -> bool:
    hurt = foe.hp * 2 <= monster.max_hp
    return monster.breed == "runner" and hurt and not foe.roused and not foe.effects


def _strike(turn: Turn, monster: Monster, foe: Foe, blow: Blow) -> None:
    balance, hero, heavy = turn.balance, turn.hero, blow == "heavy"
    attack = odds.monster_attack(balance, monster, foe)
    defense = odds.hero_defense(turn.world, hero) + (balance.guard_defense if turn.guarding else 0)
    roll = turn.roll(odds.blow_need(balance, attack, foe, defense, heavy=heavy))
    damage = 0
    if roll.success:
        damage = attack + turn.variance()
        if heavy:
            damage = damage * balance.heavy_damage // 100
        if turn.guarding:
            damage = damage * balance.guarded_damage // 100
        damage = max(1, damage)
        hero.hp = max(0, hero.hp - damage)
    turn.events.append(Struck(monster.id, hero.id, roll, damage, hero.hp, None, blow, turn.guarding))
    if heavy:
        foe.winding_at, foe.staggered = None, turn.guarding
    if hero.hp == 0:
        _fall(turn, monster.id)
    elif damage and "intimidate" not in foe.effects:
        _after_wounding(turn, monster, foe, damage)


def _after_wounding(turn: Turn, monster: Monster, foe: Foe, damage: int) -> None:
    if monster.breed == "stinger" and not turn.hero.poison:
        turn.hero.poison = turn.balance.poison_turns
        turn.events.append(Poisoned(turn.hero.id, monster.id))
    elif monster.breed == "leech" and foe.hp < monster.max_hp:
        healed = min(damage, monster.max_hp - foe.hp)
        foe.hp += healed
        turn.events.append(Fed(monster.id, healed))


def _sicken(turn: Turn) -> None:
    hero = turn.hero
    damage = min(hero.hp, turn.balance.poison_damage)
    hero.hp -= damage
    hero.poison -= 1
    turn.events.append(Sickened(hero.id, damage))
    if hero.hp == 0:
        _fall(turn, None)
    elif hero.poison == 0:
        turn.events.append(Recovered(hero.id, "poison"))


def _fall(turn: Turn, monster_id: str | None) -> None:
    turn.hero.poison = 0
    turn.release_wind_ups()
    turn.events.append(Fell(turn.hero.id, monster_id))
