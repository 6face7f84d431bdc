"""The monsters' answer to a hero's action. They strike only the hero who acted."""

from ..model.events import Afflicted, Blow, Faltered, Recovered, Struck, WoundUp
from ..model.interactions import TURN, WOUNDS
from ..model.state import Foe
from ..model.world import Monster
from . import odds, statuses
from .interactions import settle
from .patrols import patrol, run_for_help
from .turn import Moment, Turn
from .wounds import fall


def tick(turn: Turn) -> None:
    """The hero's statuses work, the monsters here take their move, and once a round the rest patrol."""
    state, hero = turn.state, turn.hero
    if hero.statuses:
        _its_turn(turn, hero.id)
        _wear_off(turn, hero.id, statuses.passing(hero))
    engaged = turn.monsters_here()
    for key in engaged:
        if hero.hp > 0 and state.status == "playing":
            _move(turn, turn.world.monsters[key])
    if state.acted and hero.id not in state.acted:
        state.acted += (hero.id,)
    else:
        state.acted = (hero.id,)
        patrol(turn, engaged)


def parting_blows(turn: Turn) -> None:
    for key in turn.monsters_here():
        foe = turn.state.foes[key]
        if turn.hero.hp > 0 and not odds.helpless(turn.world, foe):
            blow: Blow = "heavy" if foe.winding_at == turn.hero.id else "parting"
            _strike(turn, turn.world.monsters[key], foe, blow)


def _its_turn(turn: Turn, who: str) -> None:
    turn.moments.append(Moment(TURN, who))
    settle(turn)


def _wear_off(turn: Turn, who: str, names: list[str]) -> None:
    if names:
        turn.events += [Recovered(who, name) for name in statuses.wear_off(turn.creature(who), names)]


def _move(turn: Turn, monster: Monster) -> None:
    world, foe = turn.world, turn.state.foes[monster.id]
    passing = statuses.passing(foe)
    if foe.hp > 0 and (foe.statuses or monster.traits):
        _its_turn(turn, monster.id)
    if foe.hp <= 0 or foe.room != turn.hero.room or foe.stance != "hostile" or turn.hero.hp <= 0:
        return
    # A status that has only just come still has its whole span.
    fresh = [name for name in passing if foe.statuses.get(name) == world.statuses[name].turns]
    reeling = [name for name in fresh if world.statuses[name].reels]
    if cause := reeling[-1] if reeling else statuses.forbidding(world, foe, "strike"):
        turn.events.append(Faltered(monster.id, cause))
    elif monster.id != turn.hushed:
        _fight(turn, monster, foe)
    _wear_off(turn, monster.id, passing)


def _fight(turn: Turn, monster: Monster, foe: Foe) -> None:
    if foe.winding_at == turn.hero.id:
        _strike(turn, monster, foe, "heavy")
    elif _ready_to_wind_up(turn, monster, foe):
        foe.winding_at, foe.blows = turn.hero.id, 0
        turn.events.append(WoundUp(monster.id, turn.hero.id))
    elif not (_ready_to_run(turn, monster, foe) and run_for_help(turn, monster, foe)):
        foe.blows += 1
        _strike(turn, monster, foe, "plain")


def _ready_to_wind_up(turn: Turn, monster: Monster, foe: Foe) -> bool:
    world = turn.world
    after = max([world.traits[name].winds_up for name in monster.traits], default=0)
    if not after or statuses.forbidding(world, foe, "wind_up"):
        return False
    # Held for an absent hero, the blow would rob the others of every opening that a wind-up gives.
    if foe.winding_at and turn.connected(turn.game.hero(foe.winding_at)):
        return False
    return foe.blows >= after - statuses.bonus(world, foe, "haste")


def _ready_to_run(turn: Turn, monster: Monster, foe: Foe) -> bool:
    if foe.ran or foe.hp * 2 > monster.max_hp or monster.id in turn.state.moved:
        return False
    runs = any(turn.world.traits[name].runs for name in monster.traits)
    return runs and not statuses.forbidding(turn.world, foe, "run")


def _strike(turn: Turn, monster: Monster, foe: Foe, blow: Blow) -> None:
    world, balance, hero, heavy = turn.world, turn.balance, turn.hero, blow == "heavy"
    attack = odds.monster_attack(world, monster, foe)
    defense = odds.hero_defense(world, hero) + (balance.guard_defense if turn.guarding else 0)
    roll = turn.roll(odds.blow_need(world, attack, foe, defense, heavy=heavy))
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
        foe.winding_at = None
        if turn.guarding:
            statuses.gain(world, foe, balance.stagger)
            turn.events += [Afflicted(monster.id, balance.stagger)] if hero.hp else []
    if hero.hp == 0:
        fall(turn, hero, monster.id)
    elif damage:
        turn.moments.append(Moment(WOUNDS, monster.id, damage))
        settle(turn)
