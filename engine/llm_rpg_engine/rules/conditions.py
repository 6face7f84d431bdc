"""Whether a condition holds."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from ..model import conditions as c
from ..model.events import Event
from ..model.state import Game, Hero
from ..model.world import Feature


def hold(
    game: Game, hero: Hero, conditions: Iterable[c.Condition], it: str = "", events: Sequence[Event] = ()
) -> bool:
    """`it` is the creature in question, and `events` are this turn's so far."""
    return not conditions or all(_is_so(game, hero, each, it, events) != each.negated for each in conditions)


def can_open(game: Game, feature: Feature) -> bool:
    """Whether the party may pass it or open it. A lock is the same for every hero."""
    if not game.locked(feature):
        return True
    if feature.lock is None or feature.id in game.state.barred:
        return False
    return hold(game, game.state.heroes[0], (feature.lock,))


def _is_so(game: Game, hero: Hero, condition: c.Condition, it: str, events: Sequence[Event]) -> bool:
    state = game.state
    match condition:
        case c.Has():
            return game.holds(condition.item)
        case c.IsOpen():
            return condition.lock in state.opened
        case c.Dead():
            return state.foes[condition.monster].hp <= 0
        case c.Beaten():
            return state.foes[condition.monster].hp <= 0 or state.foes[condition.monster].yielded
        case c.Visited():
            return condition.room in state.visited
        case c.In():
            return hero.room == condition.room
        case c.Flag():
            return condition.flag in state.flags
        case c.IsClass():
            return hero.calling == condition.calling
        case c.Fleeting():
            return _stands(game, hero, condition, it)
        case c.Happened():
            return any(_concerns(event, condition) for event in events)
        case _:
            assert_never(condition)


def _stands(game: Game, hero: Hero, condition: c.OfTheFight, it: str) -> bool:
    foes, monsters = game.state.foes, game.world.monsters
    foe = foes.get(it)
    match condition:
        case c.HalfBeaten() if foe:
            return foe.hp * 2 <= monsters[it].max_hp
        case c.HalfBeaten() | c.HeroHurt():
            return hero.hp * 2 <= hero.max_hp
        case c.Alone():
            return all(key == it for key in game.hostiles(hero.room))
        case c.AllyHurt():
            return any(key != it and foes[key].hp < monsters[key].max_hp for key in game.hostiles(hero.room))
        case c.AllyDead():
            return any(key != it and each.room == hero.room and each.hp <= 0 for key, each in foes.items())
        case c.Bears():
            return condition.status in (foe or hero).statuses
        case c.HeroBears():
            return condition.status in hero.statuses
        case c.Tagged():
            return it in monsters and condition.label in monsters[it].tags
        case c.Known():
            return foe is not None and foe.known
        case c.Foes():
            return bool(game.hostiles(hero.room))
        case _:
            assert_never(condition)


def _concerns(event: Event, condition: c.Happened) -> bool:
    if event.__struct_config__.tag != condition.event:
        return False
    # The room that a hero has just left is not what a move is about.
    values = [getattr(event, field) for field in event.__struct_fields__ if field != "origin"]
    named = [each for value in values for each in (value if isinstance(value, tuple) else (value,))]
    return all(subject in named for subject in condition.about)
