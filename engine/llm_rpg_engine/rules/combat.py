"""What a hero can do to a monster: strike it, throw something, try a stunt, or stand guard."""

from ..model.balance import StuntKind
from ..model.commands import Attack, Defend, Refusal, Stunt, Throw
from ..model.events import Blow, Defended, Roll, Struck, Stunted
from ..model.state import Foe
from ..model.world import Monster, World
from . import odds, statuses
from .effects import take_stance
from .refusals import NOT_CARRIED, NOT_HERE, about, kept
from .turn import Turn
from .wounds import after_wounding_foe


def attack(turn: Turn, command: Attack) -> Refusal | None:
    if refusal := engage(turn, command.monster):
        return refusal
    roll = turn.roll(odds.attack_need(turn.world, turn.hero, _defense(turn, command.monster)))
    _land(turn, command.monster, roll, odds.hero_attack(turn.world, turn.hero), turn.hero.weapon, "plain")
    return None


def throw(turn: Turn, command: Throw) -> Refusal | None:
    if not turn.carries(command.item):
        return NOT_CARRIED
    hero, item = turn.hero, turn.world.items[command.item]
    if refusal := kept(item) or engage(turn, command.monster):
        return refusal
    roll = turn.roll(odds.throw_need(turn.world, hero, item, _defense(turn, command.monster)))
    power = item.damage or 1
    if item.kind == "weapon":
        power = hero.attack + item.modifiers.get("attack", 0) + turn.balance.throw_damage
    spent = item.damage and roll.success and item.id not in turn.world.keys
    turn.put(item.id, None if spent else hero.room)
    _land(turn, command.monster, roll, power, item.id, "thrown")
    return None


def stunt(turn: Turn, command: Stunt) -> Refusal | None:
    if refusal := engage(turn, command.monster):
        return refusal
    kind, monster, foe = command.stunt, turn.world.monsters[command.monster], turn.state.foes[command.monster]
    if obstacle := stunt_obstacle(turn.world, monster, foe, kind):
        return about(monster, obstacle)
    roll = turn.roll(odds.stunt_need(turn.world, turn.hero, monster, foe, kind))
    interrupted = roll.success and foe.winding_at is not None
    turn.events.append(Stunted(turn.hero.id, monster.id, kind, roll, interrupted, wary=kind in foe.tricks))
    foe.tricks += (kind,)
    if roll.success:
        statuses.gain(turn.world, foe, turn.balance.stunts[kind])
    return None


def stunt_obstacle(world: World, monster: Monster, foe: Foe, kind: StuntKind) -> str | None:
    """Why this stunt cannot be tried on it, with `{}` for its name."""
    name = world.balance.stunts[kind]
    if not monster.armed and "weapon" in world.statuses[name].forbids:
        return "There is no weapon to knock away from {}."
    return "You already have {} " + name + "." if name in foe.statuses else None


def defend(turn: Turn, _: Defend) -> Refusal | None:
    turn.guarding = True
    turn.events.append(Defended(turn.hero.id))
    return None


def engage(turn: Turn, monster_id: str) -> Refusal | None:
    """Has the hero go for a monster, which ends any peace with it."""
    foe = turn.state.foes.get(monster_id)
    if foe is None or foe.room != turn.hero.room:
        return NOT_HERE
    if foe.hp <= 0:
        return about(turn.world.monsters[monster_id], "You find {} already dead.")
    if status := statuses.forbidding(turn.world, turn.hero, "strike"):
        return Refusal(f"You are {status}, and cannot attack this turn. You can defend, wait or flee.")
    take_stance(turn, monster_id, "hostile")
    turn.hero.fighting = monster_id
    return None


def _defense(turn: Turn, monster_id: str) -> int:
    return odds.monster_defense(turn.world, turn.world.monsters[monster_id], turn.state.foes[monster_id])


def allies_against(turn: Turn, monster_id: str) -> int:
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
    foe = turn.state.foes[monster_id]
    damage, allies = 0, allies_against(turn, monster_id)
    if roll.success:
        share = turn.balance.damage_shares[allies]
        damage = max(1, ((power + turn.variance()) * share + 50) // 100)
        foe.hp = max(0, foe.hp - damage)
    turn.events.append(
        Struck(turn.hero.id, monster_id, roll, damage, foe.hp, weapon, blow, shared=allies > 0)
    )
    if damage:
        after_wounding_foe(turn, monster_id)
