"""What follows when a hero or a monster has lost hit points."""

from ..model.events import Died, Fell, Recovered
from ..model.interactions import ALLY_DEATH, BEATEN, DEATH, KILLS, WOUNDED
from ..model.state import Foe, Hero
from . import statuses
from .turn import Moment, Turn


def after_wounding_foe(turn: Turn, monster_id: str) -> None:
    foe = turn.state.foes[monster_id]
    turn.noisy = True
    if foe.hp > 0:
        for name in [name for name in foe.statuses if turn.world.statuses[name].fragile]:
            statuses.lose(foe, name)
            turn.events.append(Recovered(monster_id, name))
            turn.startled += (monster_id,)
        turn.moments.append(Moment(WOUNDED, monster_id))
        return
    turn.state.foes[monster_id] = Foe(foe.room, 0, passed=foe.passed)
    xp = 0 if foe.passed else turn.world.monsters[monster_id].xp
    turn.events.append(Died(monster_id, turn.hero.id, xp, turn.spill(monster_id, foe.room)))
    if not foe.yielded:
        turn.moments.append(Moment(BEATEN, monster_id))
    turn.moments.append(Moment(DEATH, monster_id))
    turn.moments.append(Moment(KILLS, turn.hero.id, other=monster_id))
    turn.moments += [Moment(ALLY_DEATH, key) for key in turn.game.hostiles(foe.room)]


def fall(turn: Turn, hero: Hero, monster_id: str | None, status: str = "") -> None:
    hero.statuses = {}
    turn.release_wind_ups(hero)
    turn.events.append(Fell(hero.id, monster_id, status))
