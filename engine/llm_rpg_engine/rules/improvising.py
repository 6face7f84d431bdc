"""Tricks that no command covers. A game master says what kind each is; every number is set here.

A trick sets no flag, opens no lock that matters, and neither makes an item nor destroys one.
"""

from typing import NamedTuple

from msgspec.structs import replace

from ..model import commands as c
from ..model.balance import STUNTS, StuntKind
from ..model.commands import Improvise, Refusal
from ..model.effects import Hurt, Inflict
from ..model.events import Improvised, Opened, Roll, Scouted, Shielded
from ..model.world import DIRECTIONS
from . import blows, combat, effects, exploring, odds, statuses, stealth, traps
from .interactions import answer
from .refusals import NOT_HERE, about
from .turn import Moment, Turn

TRICK = "improvise"


class Stakes(NamedTuple):
    need: int
    damage: int = 0


def improvise(turn: Turn, command: Improvise) -> Refusal | c.Go | None:
    numbers, hero = turn.balance.improvising, turn.hero
    if command.means and not (_is_in_the_room(turn, command.means) or turn.carries(command.means)):
        return NOT_HERE
    fresh = _is_in_the_room(turn, command.means) and command.means not in turn.state.worn
    if command.aim == "harm" and not fresh and command.target in turn.monsters_here():
        guard = blows.guard_of(turn.game, command.target)
        if guard != command.target:
            turn.events.append(Shielded(guard, command.target))
            command = replace(command, target=guard)
    stakes = _stakes(turn, command, fresh=fresh)
    if not isinstance(stakes, Stakes):
        return stakes
    roll = turn.roll(odds.bounded(max(stakes.need, getattr(numbers, command.difficulty))))
    clean = min(20, roll.need + numbers.close)
    turn.events.append(
        Improvised(hero.id, command.aim, command.target, command.means, roll, clean, stakes.damage)
    )
    if fresh:
        turn.state.worn += (command.means,)
    if roll.success and roll.die < clean and hero.hp > 1:
        effects.apply(turn, [Hurt(min(numbers.cost, hero.hp - 1))], Moment("", ""))
    if command.target in turn.state.foes:
        turn.state.foes[command.target].tricks += (TRICK, command.aim)
    _carry_out(turn, command, roll, stakes)
    if command.aim == "force":
        traps.tread(turn)
        stealth.risk_noise(turn)
    return None


def _stakes(turn: Turn, command: Improvise, *, fresh: bool) -> Stakes | Refusal | c.Go:
    """What it needs at the least, whatever the ruling, or why it cannot be tried."""
    match command.aim:
        case "advantage" | "scout" if command.target:
            return Refusal("That trick is done to nobody.")
        case "advantage" | "scout":
            return Stakes(0)
        case "slip":
            direction = next((way for way in DIRECTIONS if way == command.target), None)
            if direction is None:
                return Refusal("Say which way to slip.")
            if not turn.monsters_here() or answer(turn.game, turn.hero, c.Go(direction)) is not None:
                return c.Go(direction)
            return exploring.barred(turn, direction) or Stakes(odds.flee_need(turn.world, turn.hero))
        case "force":
            lock = turn.feature_here(command.target)
            if lock is None or not turn.game.locked(lock):
                return Refusal("There is no lock there to force.")
            if lock.id in turn.world.crucial:
                return about(lock, "No force of yours will open {}.")
            return Stakes(turn.balance.improvising.force_need)
    return combat.engage(turn, command.target) or _against_a_foe(turn, command, fresh=fresh)


def _against_a_foe(turn: Turn, command: Improvise, *, fresh: bool) -> Stakes | Refusal:
    """With no means, a trick is no better than a blow or a stunt. And a monster learns from every one."""
    world, hero, numbers = turn.world, turn.hero, turn.balance.improvising
    monster, foe = world.monsters[command.target], turn.state.foes[command.target]
    learnt = turn.balance.wariness * foe.tricks.count(TRICK)
    if stunt := _stunt_of(command):
        if obstacle := combat.stunt_obstacle(world, monster, foe, stunt):
            return about(monster, obstacle)
        return Stakes(odds.stunt_need(world, hero, monster, foe, stunt) + learnt - numbers.means_ease * fresh)
    need = odds.attack_need(world, hero, odds.monster_defense(world, monster, foe))
    blow = odds.hero_attack(world, hero) + 1
    share = turn.balance.damage_shares[blows.allies_against(turn, monster.id)]
    return Stakes(need + learnt, max(1, blow * (numbers.means_damage if fresh else 100) * share // 10_000))


def _carry_out(turn: Turn, command: Improvise, roll: Roll, stakes: Stakes) -> None:
    target = Moment("", command.target)
    if direction := next((way for way in DIRECTIONS if way == command.target), None):
        exploring.leave_by(turn, direction, cleanly=roll.success)
    elif not roll.success:
        return
    elif stunt := _stunt_of(command):
        effects.apply(turn, [Inflict(turn.balance.stunts[stunt], whom="it")], target)
    elif command.aim == "harm":
        effects.apply(turn, [Hurt(stakes.damage, whom="it")], target)
    elif command.aim == "advantage":
        statuses.lose(turn.hero, turn.balance.improvising.advantage)
        effects.apply(turn, [Inflict(turn.balance.improvising.advantage)], target)
    elif command.aim == "force":
        turn.state.opened.append(command.target)
        turn.events.append(Opened(turn.hero.id, command.target, None, turn.spill(command.target)))
    else:
        game, here = turn.game, turn.hero.room
        ways = [way for way, to in turn.world.rooms[here].exits.items() if game.hostiles(to.to)]
        pieces = [each for each in game.fixtures(here) if each.kind == "furniture" and turn.items_at(each.id)]
        turn.events.append(Scouted(turn.hero.id, tuple(ways), tuple(piece.id for piece in pieces)))


def _stunt_of(command: Improvise) -> StuntKind | None:
    return next((stunt for stunt in STUNTS if stunt == command.aim), None)


def _is_in_the_room(turn: Turn, key: str) -> bool:
    here = turn.hero.room
    fixtures = [each for each in turn.game.fixtures(here) if not each.speaks]
    return any(each.id == key for each in (*fixtures, *turn.game.scenery(here))) or key in turn.items_at(here)
