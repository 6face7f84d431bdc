"""One blow, by a hero or by a monster: its roll, its damage, and the moments that it makes."""

from ..model.events import Afflicted, Blow, Roll, Struck
from ..model.interactions import MISSED, STRUCK, WOUNDED, WOUNDS
from ..model.state import Game
from . import odds, statuses
from .turn import Moment, Turn
from .wounds import after_wounding_foe, fall


def guard_of(game: Game, monster_id: str) -> str:
    """The monster that a blow at this one lands on."""
    world, foes = game.world, game.state.foes
    if foes[monster_id].stance != "hostile":
        return monster_id
    guards = [
        key
        for key in game.hostiles(foes[monster_id].room)
        if any(world.traits[name].guards for name in world.monsters[key].traits)
        and not odds.helpless(world, foes[key])
        and ("attack", key) not in world.triggers
    ]
    return guards[0] if guards and monster_id not in guards else monster_id


def defense_of(game: Game, monster_id: str) -> int:
    return odds.monster_defense(game.world, game.world.monsters[monster_id], game.state.foes[monster_id])


def allies_against(turn: Turn, monster_id: str) -> int:
    """Friends who went for this monster, or one beside it, since the hero last acted."""
    hero = turn.hero
    return sum(
        (other.fighting == monster_id or bool(other.fighting and turn.balance.tactics))
        and other.acted_on > hero.acted_on
        and other.room == hero.room
        and other.hp > 0
        and turn.connected(other)
        for other in turn.state.heroes
    )


def hero_strikes(turn: Turn, monster_id: str, percent: int = 100) -> None:
    world, hero = turn.world, turn.hero
    roll = turn.roll(odds.attack_need(world, hero, defense_of(turn.game, monster_id)))
    damage = land(
        turn, monster_id, roll, odds.hero_attack(world, hero) * percent // 100, hero.weapon, "plain"
    )
    if turn.state.foes[monster_id].hp > 0:
        turn.moments.append(Moment(STRUCK if roll.success else MISSED, monster_id))
        if damage:
            turn.moments.append(Moment(WOUNDS, hero.id, damage, other=monster_id))


def land(turn: Turn, monster_id: str, roll: Roll, power: int, weapon: str | None, blow: Blow) -> int:
    """Returns the damage."""
    world, foe = turn.world, turn.state.foes[monster_id]
    damage, allies = 0, allies_against(turn, monster_id)
    turn.noisy = True
    if roll.success:
        element = world.items[weapon].element if weapon else ""
        taken = statuses.share_taken(
            world, monster_id, foe, "thrown" if blow == "thrown" else "blow", element
        )
        damage = max(
            1, statuses.scaled(power + turn.variance(), turn.balance.damage_shares[allies] * taken // 100)
        )
        foe.hp = max(0, foe.hp - damage)
    turn.events.append(
        Struck(turn.hero.id, monster_id, roll, damage, foe.hp, weapon, blow, shared=allies > 0)
    )
    if damage:
        after_wounding_foe(turn, monster_id)
    return damage


def foe_strikes(turn: Turn, monster_id: str, blow: Blow, percent: int = 100) -> None:
    world, balance, hero, heavy = turn.world, turn.balance, turn.hero, blow == "heavy"
    foe = turn.state.foes[monster_id]
    attack = odds.monster_attack(world, world.monsters[monster_id], foe)
    defense = odds.hero_defense(world, hero) + (balance.guard_defense if turn.guarding else 0)
    roll = turn.roll(odds.blow_need(world, attack, foe, defense, heavy=heavy))
    damage = 0
    if roll.success:
        damage = (attack + turn.variance()) * (balance.heavy_damage if heavy else percent) // 100
        if turn.guarding:
            damage = damage * balance.guarded_damage // 100
        damage = max(1, statuses.scaled(damage, statuses.share_taken(world, hero.id, hero, "blow")))
        hero.hp = max(0, hero.hp - damage)
    turn.events.append(Struck(monster_id, hero.id, roll, damage, hero.hp, None, blow, turn.guarding))
    if heavy:
        foe.winding_at = None
        if turn.guarding:
            statuses.gain(world, foe, balance.stagger)
            turn.events += [Afflicted(monster_id, balance.stagger)] if hero.hp else []
    if hero.hp == 0:
        fall(turn, hero, monster_id)
    elif damage:
        turn.moments += [
            Moment(WOUNDS, monster_id, damage),
            Moment(WOUNDED, hero.id, damage, other=monster_id),
        ]
