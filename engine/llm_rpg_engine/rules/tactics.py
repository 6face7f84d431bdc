"""What a monster can do besides striking: feed, steal, bolt, call for help and raise its dead."""

from ..model.events import Arrived, Fed, Rose, Stole
from ..model.state import Foe
from . import statuses
from .paths import paths_from
from .patrols import step_out, ways_out
from .turn import Turn
from .yielding import may_go

EARSHOT = 2
"""In rooms."""


def feed(turn: Turn, monster_id: str, damage: int) -> None:
    foe = turn.state.foes[monster_id]
    if healed := min(damage, turn.world.monsters[monster_id].max_hp - foe.hp):
        foe.hp += healed
        turn.events.append(Fed(monster_id, healed))


def steal(turn: Turn, monster_id: str) -> None:
    world = turn.world
    pack = [key for key in turn.items_at(turn.hero.id) if world.items[key].kind == "consumable"]
    if spare := [key for key in pack if key not in world.involved]:
        item = spare[turn.die(len(spare)) - 1]
        turn.put(item, monster_id)
        turn.events.append(Stole(monster_id, turn.hero.id, item))


def bolt(turn: Turn, monster_id: str) -> None:
    if ways := ways_out(turn.game, monster_id):
        step_out(turn, monster_id, next(iter(ways)))


def call(turn: Turn) -> None:
    """The nearest monster that is free to come does so at once, and loses its move in coming."""
    world, here = turn.world, turn.hero.room
    if here in turn.state.secured or world.fences:
        return
    for room, path in paths_from(turn.game, here).items():
        for key in turn.game.hostiles(room) if 0 < len(path) <= EARSHOT and not turn.witnessed(room) else ():
            if may_go(world, key) and not world.involved.intersection(turn.items_at(key)):
                foe = turn.state.foes[key]
                for name in statuses.dormant(world, foe):
                    statuses.lose(foe, name)
                foe.room = here
                turn.events.append(Arrived(key, here, path[0]))
                return


def raise_dead(turn: Turn) -> None:
    for key, foe in turn.state.foes.items():
        if foe.room == turn.hero.room and foe.hp <= 0 and may_go(turn.world, key):
            turn.state.foes[key] = Foe(foe.room, max(1, turn.world.monsters[key].max_hp // 2), passed=True)
            turn.events.append(Rose(key))
            return
