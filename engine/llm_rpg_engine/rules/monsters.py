"""The monsters' answer to a hero's action. They strike only the hero who acted."""

from ..model.events import Afflicted, Faltered, Recovered, WoundUp
from ..model.interactions import TURN
from ..model.state import Foe
from ..model.world import Monster
from . import odds, statuses
from .blows import foe_strikes
from .conditions import hold
from .effects import MOVE
from .intents import Intent, hindrance, intent
from .interactions import run, settle
from .outnumbering import count_heads
from .patrols import patrol, run_for_help
from .senses import rouse
from .turn import Moment, Turn


def tick(turn: Turn) -> None:
    """The hero's statuses work, the monsters here take their move, and once a round the rest patrol."""
    state, hero = turn.state, turn.hero
    _take_stock(turn)
    passing = statuses.passing(hero)
    if hero.statuses or (turn.balance.tactics and turn.monsters_here()):
        _its_turn(turn, hero.id)
    # A released game wears the hero's statuses off first. Since then, they last through the monsters' move.
    if not turn.balance.tactics:
        _wear_off(turn, hero.id, passing)
    engaged = turn.monsters_here()
    for key in engaged:
        if hero.hp > 0 and state.status == "playing":
            _move(turn, turn.world.monsters[key])
    if turn.balance.tactics:
        _wear_off(turn, hero.id, passing)
    if engaged:
        _take_stock(turn)
    if state.acted and hero.id not in state.acted:
        state.acted += (hero.id,)
    else:
        state.acted = (hero.id,)
        patrol(turn, engaged)
    count_heads(turn)


def parting_blows(turn: Turn) -> None:
    for key in turn.monsters_here():
        foe = turn.state.foes[key]
        if turn.hero.hp > 0 and foe.hp > 0 and not odds.helpless(turn.world, foe):
            foe_strikes(turn, key, "heavy" if foe.winding_at == turn.hero.id else "parting")
            settle(turn)


def _take_stock(turn: Turn) -> None:
    """Noise wakes the room, and a status that hangs on how things stand comes or goes."""
    if turn.noisy:
        turn.startled += rouse(turn)
        turn.noisy = False
    for key, borne in turn.world.bearers:
        foe = turn.state.foes[key]
        if foe.room == turn.hero.room and foe.hp > 0 and foe.stance == "hostile":
            due = hold(turn.game, turn.hero, borne.when, key)
            if due and borne.status not in foe.statuses:
                foe.statuses = {**foe.statuses, borne.status: 0}
                turn.events.append(Afflicted(key, borne.status))
            elif not due and foe.statuses.get(borne.status) == 0:
                statuses.lose(foe, borne.status)
                turn.events.append(Recovered(key, borne.status))


def _its_turn(turn: Turn, who: str) -> None:
    turn.moments.append(Moment(TURN, who))
    settle(turn)


def _wear_off(turn: Turn, who: str, names: list[str]) -> None:
    if names:
        turn.events += [Recovered(who, name) for name in statuses.wear_off(turn.creature(who), names)]


def _move(turn: Turn, monster: Monster) -> None:
    world, foe = turn.world, turn.state.foes[monster.id]
    passing = statuses.passing(foe)
    if foe.hp > 0 and (foe.statuses or monster.traits) and (passing or not statuses.heedless(world, foe)):
        _its_turn(turn, monster.id)
    if foe.hp <= 0 or foe.room != turn.hero.room or foe.stance != "hostile" or turn.hero.hp <= 0:
        return
    if cause := hindrance(world, foe):
        if not statuses.heedless(world, foe):
            turn.events.append(Faltered(monster.id, cause))
        if foe.paces and _shown(turn, monster).move:
            foe.paces = 0
    elif monster.id != turn.hushed and monster.id not in turn.startled:
        _carry_out(turn, monster, foe, _shown(turn, monster))
    _wear_off(turn, monster.id, passing)


def _shown(turn: Turn, monster: Monster) -> Intent:
    """What the hero was shown before acting. One that was shown nothing makes no special move."""
    before, hero = turn.before, turn.before.hero(turn.hero.id)
    was = before.state.foes[monster.id]
    if turn.balance.tactics and was.room == hero.room == turn.hero.room and was.stance == "hostile":
        shown = intent(before, monster, hero, turn.online)
        if shown.kind != "unaware":
            return shown
    return intent(turn.game, monster, turn.hero, turn.online, moves=False)


def _carry_out(turn: Turn, monster: Monster, foe: Foe, meant: Intent) -> None:
    if meant.kind == "idle":
        return
    if meant.move:
        foe.paces, foe.made = 0, (*foe.made, meant.move.intent)
        run(turn, meant.move.rule, Moment(MOVE, monster.id), saving=True)
    else:
        foe.paces += bool(turn.balance.tactics)
        if meant.kind == "heavy" and foe.winding_at == turn.hero.id:
            foe_strikes(turn, monster.id, "heavy")
        elif meant.kind == "wind_up":
            foe.winding_at, foe.blows = turn.hero.id, 0
            turn.events.append(WoundUp(monster.id, turn.hero.id))
        elif not (meant.kind == "flee" and run_for_help(turn, monster, foe)):
            foe.blows += 1
            foe_strikes(turn, monster.id, "plain")
    settle(turn)
