"""Lesser monsters hit a party harder, since it has so many more words and abilities to end their fights."""

from ..model.events import Afflicted, Recovered
from . import statuses
from .turn import Turn

IDLE_AFTER = 12
"""A hero who has not acted in this many turns no longer counts."""


def count_heads(turn: Turn) -> None:
    """It follows the monsters' move, so that they strike as was shown. Splitting up does not avoid it."""
    world, state, tactics = turn.world, turn.state, turn.balance.tactics
    if state.joined == 1 or not tactics or not tactics.outnumbered:
        return
    name, here, since = tactics.outnumbered, turn.monsters_here(), max(0, state.turn - IDLE_AFTER)
    heads = sum(hero.hp > 0 and hero.acted_on > since and turn.connected(hero) for hero in state.heroes)
    due = heads > 1 and not any(world.monsters[key].boss for key in here)
    for key in here:
        foe = state.foes[key]
        if due and name not in foe.statuses and not statuses.heedless(world, foe):
            statuses.gain(world, foe, name)
            turn.events.append(Afflicted(key, name))
        elif not due and name in foe.statuses:
            statuses.lose(foe, name)
            turn.events.append(Recovered(key, name))
