"""Carrying out effects."""

from collections.abc import Iterable
from typing import assert_never

from ..model import effects as fx
from ..model import events as ev
from ..model.state import Game, Hero
from ..model.world import Stance
from . import progress, statuses
from .turn import Moment, Turn
from .wounds import after_wounding_foe, fall


def apply(turn: Turn, effects: Iterable[fx.Effect], about: Moment) -> None:
    """`about` says who `it` is, and what set the effects off."""
    for effect in effects:
        if turn.state.status == "playing":
            _apply(turn, effect, about)


def would_help(game: Game, hero: Hero, effects: Iterable[fx.Effect]) -> bool:
    """Whether they would do anything at all for this hero now."""
    for effect in effects:
        if isinstance(effect, fx.Heal) and effect.whom == "hero":
            if hero.hp < hero.max_hp:
                return True
        elif not isinstance(effect, fx.Cure) or effect.status in hero.statuses:
            return True
    return False


def take_stance(turn: Turn, monster_id: str, stance: Stance) -> None:
    foe = turn.state.foes[monster_id]
    if foe.hp > 0 and foe.stance != stance:
        foe.stance, foe.winding_at, foe.called_to = stance, None, None
        if turn.witnessed(foe.room):
            turn.events.append(ev.Turned(monster_id, stance))


def _apply(turn: Turn, effect: fx.Effect, about: Moment) -> None:
    state = turn.state
    match effect:
        case fx.Hurt() | fx.Heal() | fx.Inflict() | fx.Cure():
            for who in _creatures(turn, effect.whom, about.subject):
                if turn.creature(who).hp > 0:
                    _affect(turn, effect, who, about)
        case fx.Feed():
            foe = state.foes[about.subject]
            if healed := min(about.damage, turn.world.monsters[about.subject].max_hp - foe.hp):
                foe.hp += healed
                turn.events.append(ev.Fed(about.subject, healed))
        case fx.Grant():
            if state.places.get(effect.item) != turn.hero.id:
                turn.put(effect.item, turn.hero.id)
                turn.events.append(ev.Received(turn.hero.id, effect.item))
        case fx.Spend():
            if turn.game.holds(effect.item):
                turn.events.append(ev.Spent(state.places[effect.item], effect.item))
            turn.put(effect.item, None)
        case fx.Shift():
            _shift(turn, effect.thing, effect.room)
        case fx.Unbar():
            _unbar(turn, effect.lock)
        case fx.Bar():
            _bar(turn, effect.lock)
        case fx.Set():
            state.flags += () if effect.flag in state.flags else (effect.flag,)
        case fx.Clear():
            state.flags = tuple(flag for flag in state.flags if flag != effect.flag)
        case fx.Calm():
            take_stance(turn, effect.monster, "peaceful")
        case fx.Anger():
            take_stance(turn, effect.monster, "hostile")
        case fx.Earn():
            turn.events.append(ev.Earned(turn.hero.id, effect.amount))
            progress.award(turn, effect.amount)
        case fx.End():
            progress.end(turn, effect.ending)
        case _:
            assert_never(effect)


def _creatures(turn: Turn, whom: fx.Whom, it: str) -> list[str]:
    match whom:
        case "hero":
            return [turn.hero.id]
        case "it":
            return [it] if it else []
        case "foes":
            return turn.monsters_here()
        case "party":
            return [hero.id for hero in turn.state.heroes if hero.room == turn.hero.room]


def _affect(turn: Turn, effect: fx.Hurt | fx.Heal | fx.Inflict | fx.Cure, who: str, about: Moment) -> None:
    creature = turn.creature(who)
    match effect:
        case fx.Hurt():
            damage = min(effect.amount, creature.hp)
            creature.hp -= damage
            turn.events.append(ev.Harmed(who, damage, about.status))
            if not isinstance(creature, Hero):
                after_wounding_foe(turn, who)
            elif creature.hp == 0:
                fall(turn, creature, None, about.status)
        case fx.Heal():
            most = creature.max_hp if isinstance(creature, Hero) else turn.world.monsters[who].max_hp
            if healed := min(effect.amount, most - creature.hp):
                creature.hp += healed
                turn.events.append(ev.Healed(who, healed))
        case fx.Inflict() if effect.status not in creature.statuses:
            statuses.gain(turn.world, creature, effect.status)
            turn.events.append(ev.Afflicted(who, effect.status, about.subject if about.damage else ""))
        case fx.Cure() if effect.status in creature.statuses:
            statuses.lose(creature, effect.status)
            turn.events.append(ev.Recovered(who, effect.status, cured=True))


def _shift(turn: Turn, thing: str, room: str) -> None:
    world, state = turn.world, turn.state
    if thing == fx.HERO:
        if turn.hero.room != room:
            turn.arrive(room, None)
        return
    if thing in world.items:
        origin = state.places.get(thing, "")
        if turn.game.holds(thing):
            turn.events.append(ev.Spent(origin, thing))
        turn.put(thing, room)
    else:
        origin = turn.room_of(thing)
        if foe := state.foes.get(thing):
            if foe.hp <= 0:
                return
            foe.room, foe.winding_at, foe.called_to = room, None, None
        state.moved = {**state.moved, thing: room}
    if origin != room:
        turn.events += [ev.Shifted(thing, at == room) for at in (origin, room) if turn.witnessed(at)]


def _unbar(turn: Turn, lock: str) -> None:
    if lock not in turn.state.opened:
        turn.state.opened.append(lock)
        room = turn.room_of(lock)
        items = turn.spill(lock, room)
        if _is_known(turn, lock):
            turn.events.append(ev.Unsealed(lock, items if turn.witnessed(room) else ()))


def _bar(turn: Turn, lock: str) -> None:
    state = turn.state
    if lock in state.opened:
        state.opened.remove(lock)
        if _is_known(turn, lock):
            turn.events.append(ev.Shut(lock))
    if not turn.world.features[lock].key and lock not in state.barred:
        state.barred += (lock,)


def _is_known(turn: Turn, feature_id: str) -> bool:
    return any(each.id == feature_id for room in turn.state.visited for each in turn.game.fixtures(room))
