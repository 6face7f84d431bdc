"""What a hero can do to a monster: strike it, throw something, try a stunt, or stand guard."""

from ..model.balance import StuntKind
from ..model.commands import Attack, Defend, Refusal, Stunt, Throw
from ..model.events import Blow, Defended, Died, Enraged, Roll, Struck, Stunted, Unsealed
from ..model.state import Foe
from . import odds
from .progress import award
from .refusals import NOT_CARRIED, NOT_HERE, about
from .turn import Turn

CONDITIONS: dict[StuntKind, str] = {
    "trip": "prone",
    "blind": "blinded",
    "disarm": "disarmed",
    "intimidate": "cowed",
}


def attack(turn: Turn, command: Attack) -> Refusal | None:
    if refusal := _engage(turn, command.monster):
        return refusal
    power = odds.hero_attack(turn.world, turn.hero)
    roll = turn.roll(odds.to_hit(power, _defense(turn, command.monster)))
    _land(turn, command.monster, roll, power, turn.hero.weapon, "plain")
    return None


def throw(turn: Turn, command: Throw) -> Refusal | None:
    if not turn.carries(command.item):
        return NOT_CARRIED
    if refusal := _engage(turn, command.monster):
        return refusal
    hero, item = turn.hero, turn.world.items[command.item]
    roll = turn.roll(odds.throw_need(turn.world, hero, item, _defense(turn, command.monster)))
    if bursts := "damage" in item.modifiers:
        power = item.modifiers["damage"]
    elif item.kind == "weapon":
        power = hero.attack + item.modifiers.get("attack", 0) + turn.balance.throw_damage
    else:
        power = 1
    spent = bursts and roll.success and item.id not in turn.world.keys
    turn.part_with(item.id, None if spent else hero.room)
    _land(turn, command.monster, roll, power, item.id, "thrown")
    return None


def stunt(turn: Turn, command: Stunt) -> Refusal | None:
    if refusal := _engage(turn, command.monster):
        return refusal
    kind, monster, foe = command.stunt, turn.world.monsters[command.monster], turn.state.foes[command.monster]
    if kind == "disarm" and not monster.armed:
        return about(monster, "There is no weapon to knock away from {}.")
    if kind in foe.effects:
        return about(monster, "You already have {} " + CONDITIONS[kind] + ".")
    knack = odds.gear_bonus(turn.world, turn.hero, "stunt")
    roll = turn.roll(odds.stunt_need(turn.balance, monster, foe, kind, knack))
    interrupted = roll.success and foe.winding_at is not None
    turn.events.append(Stunted(turn.hero.id, monster.id, kind, roll, interrupted, wary=kind in foe.tricks))
    foe.tricks += (kind,)
    if roll.success:
        foe.effects = {**foe.effects, kind: turn.balance.stunt_moves[kind]}
        foe.winding_at = None
    return None


def defend(turn: Turn, _: Defend) -> Refusal | None:
    turn.guarding = True
    turn.events.append(Defended(turn.hero.id))
    return None


def _engage(turn: Turn, monster_id: str) -> Refusal | None:
    foe = turn.state.foes.get(monster_id)
    if foe is None or foe.room != turn.hero.room:
        return NOT_HERE
    if foe.hp <= 0:
        return about(turn.world.monsters[monster_id], "You find {} already dead.")
    turn.hero.fighting = monster_id
    return None


def _defense(turn: Turn, monster_id: str) -> int:
    return odds.monster_defense(turn.balance, turn.world.monsters[monster_id], turn.state.foes[monster_id])


def _allies(turn: Turn, monster_id: str) -> int:
    """Friends who went for this monster since the hero last acted. One who stops counts no longer."""
    hero = turn.hero
    return sum(
        other.fighting == monster_id
        and other.acted_on > hero.acted_on
        and other.room == hero.room
        and other.hp > 0
        and turn.connected(other)
        for other in turn.state.heroes
    )


def _land(turn: Turn, monster_id: str, roll: Roll, power: int, weapon: str | None, blow: Blow) -> None:
    monster, foe = turn.world.monsters[monster_id], turn.state.foes[monster_id]
    damage, allies = 0, _allies(turn, monster_id)
    if roll.success:
        share = turn.balance.damage_shares[allies]
        damage = max(1, ((power + turn.variance()) * share + 50) // 100)
        foe.hp = max(0, foe.hp - damage)
    turn.events.append(
        Struck(turn.hero.id, monster_id, roll, damage, foe.hp, weapon, blow, shared=allies > 0)
    )
    if foe.hp == 0:
        _slay(turn, monster_id)
    elif monster.breed == "boss" and not foe.roused and foe.hp * 2 <= monster.max_hp:
        foe.roused = True
        turn.events.append(Enraged(monster_id))


def _slay(turn: Turn, monster_id: str) -> None:
    world, state = turn.world, turn.state
    state.foes[monster_id] = Foe(turn.hero.room, 0)
    xp = world.monsters[monster_id].xp
    turn.events.append(Died(monster_id, turn.hero.id, xp, turn.spill(monster_id)))
    for door in world.features.values():
        if door.seal == monster_id and door.id not in state.opened:
            state.opened.append(door.id)
            if any(door in world.fixtures[room] for room in state.visited):
                turn.events.append(Unsealed(door.id))
    award(turn, xp)
