"""Carrying out effects."""

from collections.abc import Iterable
from typing import assert_never

from ..model import effects as fx
from ..model import events as ev
from ..model.state import Game, Hero
from ..model.world import Stance
from . import blows, callings, odds, progress, senses, statuses, tactics, yielding
from .rumours import confide
from .turn import Moment, Turn
from .wounds import after_wounding_foe, fall

INVOKE, MOVE = "invoke", "move"
"""In place of a moment's verb: a hero's ability, or a monster's special move."""


def apply(turn: Turn, effects: Iterable[fx.Effect], about: Moment) -> None:
    """`about` says who `it` is, and what set the effects off."""
    for effect in effects:
        if turn.state.status == "playing":
            _apply(turn, effect, about)


def would_help(game: Game, hero: Hero, effects: Iterable[fx.Effect]) -> bool:
    """Whether they would do anything at all for this hero now."""
    return any(_would_help(game, hero, effect) for effect in effects)


def _would_help(game: Game, hero: Hero, effect: fx.Effect) -> bool:
    match effect:
        case fx.OnCreature(whom="foes" | "foe"):
            return bool(game.hostiles(hero.room))
        case fx.Heal(whom="hero" | "it"):
            return hero.hp < hero.max_hp
        case fx.Cure():
            return effect.status in hero.statuses
        case fx.Cleanse():
            return any(game.world.statuses[name].harmful for name in hero.statuses)
        case fx.Refresh():
            return bool(hero.spent)
    return True


def take_stance(turn: Turn, monster_id: str, stance: Stance) -> None:
    foe = turn.state.foes[monster_id]
    if foe.hp > 0 and foe.stance != stance:
        foe.stance, foe.winding_at, foe.called_to = stance, None, None
        if turn.witnessed(foe.room):
            turn.events.append(ev.Turned(monster_id, stance))


def _apply(turn: Turn, effect: fx.Effect, about: Moment) -> None:
    state = turn.state
    match effect:
        case fx.Pilfer() if about.subject in turn.world.features:
            yielding.pilfer(turn, about.subject)
        case fx.OnCreature():
            for who in _creatures(turn, effect.whom, about):
                if turn.creature(who).hp > 0:
                    _affect(turn, effect, who, about)
        case fx.Tactic():
            if about.subject in state.foes:
                _tactic(turn, effect, about)
        case fx.Refresh():
            callings.refresh(turn.hero)
            turn.events.append(ev.Refreshed(turn.hero.id))
        case fx.Reveal():
            turn.events.append(ev.Told(confide(turn)))
        case fx.Scout():
            senses.listen(turn)
            senses.spot_traps(turn)
        case fx.Secure():
            state.secured += (turn.hero.room,)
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


def _tactic(turn: Turn, effect: fx.Tactic, about: Moment) -> None:
    alive = turn.state.foes[about.subject].hp > 0
    match effect:
        case fx.Feed() if alive:
            tactics.feed(turn, about.subject, about.damage)
        case fx.Steal() if alive:
            tactics.steal(turn, about.subject)
        case fx.Bolt() if alive:
            tactics.bolt(turn, about.subject)
        case fx.Call():
            tactics.call(turn)
        case fx.Raise():
            tactics.raise_dead(turn)


def _creatures(turn: Turn, whom: fx.Whom, about: Moment) -> list[str]:
    it, foes = about.subject, turn.state.foes
    match whom:
        case "hero":
            return [turn.hero.id]
        case "it":
            return [it] if it in foes or it in turn.game.hero_ids else []
        case "foes":
            return turn.monsters_here()
        case "foe":
            return sorted(turn.monsters_here(), key=lambda key: -foes[key].hp)[:1]
        case "allies" | "ally":
            allies = [key for key in turn.monsters_here() if key != it]
            by_wounds = sorted(allies, key=lambda key: foes[key].hp - turn.world.monsters[key].max_hp)
            return allies if whom == "allies" else by_wounds[:1]
        case "party":
            # A monster only ever troubles the hero who acted.
            friends = [turn.hero] if it in foes and about.verb != INVOKE else turn.state.heroes
            return [hero.id for hero in friends if hero.room == turn.hero.room]


def _affect(turn: Turn, effect: fx.OnCreature, who: str, about: Moment) -> None:
    world, creature = turn.world, turn.creature(who)
    power = odds.power(world, turn.hero) if about.verb == INVOKE else 0
    if not isinstance(creature, Hero) and creature.yielded and creature.stance != "hostile":
        return
    match effect:
        case fx.Hurt():
            _hurt(turn, who, effect.amount + power, effect.element, about)
        case fx.Heal():
            most = creature.max_hp if isinstance(creature, Hero) else world.monsters[who].max_hp
            if healed := min(effect.amount + power, most - creature.hp):
                creature.hp += healed
                turn.events.append(ev.Healed(who, healed))
        case fx.Inflict() if statuses.immune(world, who, effect.status):
            turn.events.append(ev.Resisted(who))
        case fx.Inflict() if effect.status not in creature.statuses:
            statuses.gain(world, creature, effect.status)
            turn.events.append(ev.Afflicted(who, effect.status, about.subject if about.damage else ""))
        case fx.Cure() | fx.Cleanse():
            for name in creature.statuses:
                if name == effect.status if isinstance(effect, fx.Cure) else world.statuses[name].harmful:
                    statuses.lose(creature, name)
                    turn.events.append(ev.Recovered(who, name, cured=True))
        case fx.Strike() if who in world.monsters:
            blows.hero_strikes(turn, who, effect.amount)
        case fx.Strike() if about.subject in world.monsters and creature is turn.hero:
            blows.foe_strikes(turn, about.subject, "plain", effect.amount)
        case fx.Subdue() if who in world.monsters and yielding.may_go(world, who):
            yielding.give_up(turn, who)
        case fx.Rout() if who in world.monsters:
            yielding.rout(turn, who)
        case fx.Pilfer():
            yielding.pilfer(turn, who)


def _hurt(turn: Turn, who: str, amount: int, element: str, about: Moment) -> None:
    creature, numbers = turn.creature(who), turn.balance.tactics
    share = statuses.share_taken(turn.world, who, creature, element)
    if about.verb == MOVE and turn.guarding and creature is turn.hero:
        share = share * turn.balance.guarded_damage // 100
    elif about.verb == INVOKE and numbers and who in turn.state.foes:
        present = sum(
            it.room == creature.room and it.hp > 0 and turn.connected(it) for it in turn.state.heroes
        )
        share = share * numbers.ability_shares[max(0, present - 1)] // 100
    # A monster that a rule may shield from a blow dies only by a blow.
    damage = min(statuses.scaled(amount, share), creature.hp - (("attack", who) in turn.world.triggers))
    if not share or (not damage and who in turn.state.foes):
        turn.events += [ev.Resisted(who)] if who in turn.state.foes and not about.status else []
        return
    creature.hp -= damage
    turn.events.append(ev.Harmed(who, damage, about.status))
    if not isinstance(creature, Hero):
        # Poison and the like work quietly, so they give nobody away.
        noisy = turn.noisy or not about.status
        after_wounding_foe(turn, who)
        turn.noisy = noisy
    elif creature.hp == 0:
        fall(turn, creature, about.subject if about.subject in turn.state.foes else None, about.status)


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
