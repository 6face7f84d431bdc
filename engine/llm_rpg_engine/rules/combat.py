"""What a hero can do to a monster: strike it, throw something, try a stunt, or stand guard."""

from ..model.balance import StuntKind
from ..model.commands import Attack, Defend, Refusal, Stunt, Throw
from ..model.events import Defended, Learnt, Shielded, Struck, Stunted
from ..model.state import Foe
from ..model.world import Monster, World
from . import blows, effects, odds, statuses, yielding
from .effects import take_stance
from .refusals import NOT_CARRIED, NOT_HERE, about, kept
from .turn import Moment, Turn


def attack(turn: Turn, command: Attack) -> Refusal | None:
    if refusal := engage(turn, command.monster):
        return refusal
    target = blows.guard_of(turn.game, command.monster)
    if target != command.monster:
        turn.events.append(Shielded(target, command.monster))
    blows.hero_strikes(turn, target)
    return None


def throw(turn: Turn, command: Throw) -> Refusal | None:
    if not turn.carries(command.item):
        return NOT_CARRIED
    hero, item, target = turn.hero, turn.world.items[command.item], command.monster
    if refusal := kept(item) or engage(turn, target):
        return refusal
    roll = turn.roll(odds.throw_need(turn.world, hero, item, blows.defense_of(turn.game, target)))
    power = item.damage or 1
    if item.kind == "weapon":
        power = hero.attack + item.modifiers.get("attack", 0) + turn.balance.throw_damage
    spent = item.bursts and roll.success and item.id not in turn.world.keys
    turn.put(item.id, None if spent else hero.room)
    if item.burst and not item.damage:
        turn.events.append(Struck(hero.id, target, roll, 0, turn.state.foes[target].hp, item.id, "thrown"))
    else:
        blows.land(turn, target, roll, power, item.id, "thrown")
    if roll.success:
        effects.apply(turn, item.burst, Moment("throw", target))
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
    if kind == monster.weakness and not foe.known:
        foe.known = True
        turn.events.append(Learnt(monster.id, kind))
    if roll.success and not (
        kind == "intimidate" and breaks(turn.world, monster, foe) and yielding.rout(turn, monster.id)
    ):
        statuses.gain(turn.world, foe, turn.balance.stunts[kind])
    return None


def breaks(world: World, monster: Monster, foe: Foe) -> bool:
    """Whether a threat that works will frighten it off for good."""
    return bool(world.balance.tactics) and foe.hp * 2 <= monster.max_hp and yielding.may_go(world, monster.id)


def stunt_obstacle(world: World, monster: Monster, foe: Foe, kind: StuntKind) -> str | None:
    """Why this stunt cannot be tried on it, with `{}` for its name."""
    name = world.balance.stunts[kind]
    if not monster.armed and "weapon" in world.statuses[name].forbids:
        return "There is no weapon to knock away from {}."
    if statuses.immune(world, monster.id, name):
        return "Nothing will get {} " + name + "."
    again = name in foe.statuses and not (kind == "intimidate" and breaks(world, monster, foe))
    return "You already have {} " + name + "." if again else None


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
    turn.hero.fighting, turn.noisy = monster_id, True
    return None
