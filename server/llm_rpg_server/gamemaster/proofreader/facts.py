"""What is true of a scene, in the terms in which a passage's claims are made."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple, assert_never

from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.state import Game

from ..scene import Scene
from .cast import Cast, Ids

Deed = Literal[
    "attack", "hit", "miss", "only hit", "caught", "hurt", "wounded", "bleeding", "heal",
    "kill", "dead", "down", "alive", "died", "revive",
    "move", "head", "enter", "be in", "exit", "flee", "arrive", "leave", "meet",
    "open", "opened", "shut", "search", "reveal",
    "hold", "keep", "take", "drop", "wear", "remove", "use", "throw", "give",
    "trip", "blind", "disarm", "intimidate", "tricked",
    "wind up", "defend", "poison", "enrage", "talk", "join", "desert",
    "level", "win", "lose", "invented",
    "grapple", "touch", "use door", "fight ends", "pass", "rummage", "on guard", "over", "triumph",
    "scathed", "floored",
]  # fmt: skip
Fact = tuple[Deed, str, str]
"""A deed, who did it, and to whom or what. Either may be empty."""

# Looser claims, and the deeds of which any will bear them out.
_LOOSE: dict[Deed, tuple[Deed, ...]] = {
    "down": ("dead", "trip"),
    "touch": ("hit", "grapple"),
    "fight ends": ("died", "move", "leave"),
    "use door": ("move", "open"),
    "pass": ("arrive", "leave"),
    "rummage": ("search", "open", "take"),
    "on guard": ("defend", "attack"),
    "over": ("win", "lose"),
    "triumph": ("win", "kill"),
}


class Claim(NamedTuple):
    deed: Deed
    doers: Ids | None = None
    targets: Ids | None = None
    """The claim holds if it does for any of these. None stands for anybody."""
    denied: bool = False


INVENTED = Claim("invented")
"""Nothing ever bears this out."""


class Facts:
    def __init__(self, scene: Scene, cast: Cast) -> None:
        self._known: dict[Deed, list[tuple[str, str]]] = defaultdict(list)
        told = [fact for event in scene.events for fact in facts_of(event)]
        for deed, doer, target in (*told, *_standing_facts(scene, cast)):
            self._known[deed].append((doer, target))
        missed = self._known["miss"]
        # One may fairly be said to dodge, or another to miss, when only some of the blows landed.
        struck = self._known["hit"]
        self._known["only hit"] = [pair for pair in struck if pair not in missed]
        self._known["caught"] = [pair for pair in struck if all(pair[1] != other for _, other in missed)]
        # A blow that is guarded against may be told as parried, but it still hurts.
        spared = {e.target for e in scene.events if isinstance(e, ev.Struck) and not e.roll.success}
        self._known["scathed"] = [pair for pair in struck if pair[1] not in spared]
        risen = {e.who for e in scene.events if isinstance(e, ev.Recovered)}
        self._known["floored"] = [pair for pair in self._known["trip"] if pair[1] not in risen]
        for loose, deeds in _LOOSE.items():
            self._known[loose] = [pair for deed in deeds for pair in self._known[deed]]

    def allow(self, claim: Claim) -> bool:
        doers, targets = claim.doers, claim.targets
        found = any(
            (doers is None or doer in doers) and (targets is None or target in targets)
            for doer, target in self._known[claim.deed]
        )
        return found != claim.denied


def facts_of(event: ev.Event) -> list[Fact]:
    """What an event lets a narrator say. The type checker fails here when an event is left out."""
    match event:
        case ev.Moved(hero=hero):
            ways: list[Fact] = [("head", hero, event.direction), ("enter", hero, event.room)]
            ways += [("meet", hero, monster) for monster in event.monsters]
            return [("move", hero, event.origin), *ways, *(("alive", m, "") for m in event.monsters)]
        case ev.Took(hero=hero, item=item):
            return [("take", hero, item), ("hold", hero, item), ("keep", hero, item)]
        case ev.Dropped():
            return [("drop", event.hero, event.item)]
        case ev.Equipped():
            return [("wear", event.hero, event.item)]
        case ev.Unequipped():
            return [("remove", event.hero, event.item)]
        case ev.Consumed(hero=hero, item=item):
            return [("use", hero, item), ("keep", hero, item), ("drop", hero, item), ("heal", "", hero)]
        case ev.Opened(hero=hero):
            used: list[Fact] = [("use", hero, event.key), ("hold", hero, event.key)] if event.key else []
            return [("open", hero, event.feature), *used, *_revealed(hero, event.items)]
        case ev.Unsealed():
            return [("open", "", event.feature)]
        case ev.Searched():
            return [("search", event.hero, event.feature or ""), *_revealed(event.hero, event.items)]
        case ev.Defended():
            return [("defend", event.hero, "")]
        case ev.Fled():
            return [("flee", event.hero, "")]
        case ev.Struck():
            return list(_blow(event))
        case ev.Stunted(hero=hero, monster=monster):
            if not event.roll.success:
                return [("attack", hero, monster), ("miss", hero, monster), ("grapple", hero, monster)]
            worked: list[Fact] = [(event.stunt, hero, monster), ("tricked", event.stunt, monster)]
            return [("attack", hero, monster), ("hit", hero, monster), *worked]
        case ev.Faltered(monster=who, cause=cause) | ev.Recovered(who=who, cause=cause):
            if cause == "poison":
                return [("poison", "", who), ("heal", "", who)]
            return [("attack", who, ""), ("trip" if cause == "staggered" else cause, "", who)]
        case ev.WoundUp():
            return [("wind up", event.monster, event.hero), ("attack", event.monster, event.hero)]
        case ev.Poisoned():
            return [("poison", event.monster, event.hero)]
        case ev.Sickened():
            return [("poison", "", event.hero), ("hurt", "", event.hero)]
        case ev.Fed():
            return [("heal", "", event.monster)]
        case ev.Enraged():
            return [("enrage", event.monster, "")]
        case ev.Arrived(monster=monster):
            return [("arrive", monster, event.direction), ("attack", monster, "")]
        case ev.Left():
            return [("leave", event.monster, event.direction)]
        case ev.Died(monster=monster):
            loot: list[Fact] = [("reveal", event.hero, item) for item in event.items]
            # A monster may fairly be said to die in mid-lunge, its weapon dropping.
            last: list[Fact] = [("attack", monster, ""), ("disarm", "", monster)]
            return [("kill", event.hero, monster), ("died", "", monster), *last, *loot]
        case ev.Fell():
            return [("kill", event.monster or "", event.hero), ("died", "", event.hero)]
        case ev.Revived():
            return [("revive", event.hero, event.friend), ("heal", "", event.friend)]
        case ev.Gave(hero=hero, item=item, friend=friend):
            return [
                ("give", hero, item),
                ("give", hero, friend),
                ("take", friend, item),
                ("drop", hero, item),
                ("throw", hero, item),
                ("keep", friend, item),
            ]
        case ev.Talked():
            return [("talk", event.hero, event.listener)]
        case ev.Levelled():
            return [("level", event.hero, ""), ("heal", "", event.hero)]
        case ev.Won():
            return [("win", "", "")]
        case ev.Lost():
            return [("lose", "", "")]
        case ev.Joined():
            return [("join", event.hero, ""), ("move", event.hero, "")]
        case ev.Departed():
            return [("desert", "", ""), ("move", "", "")]
        case ev.Waited() | ev.Said() | ev.StepDone():
            return []
        case _:
            assert_never(event)


def _revealed(hero: str, items: tuple[str, ...]) -> list[Fact]:
    """Finding a thing may fairly be told as pulling it out, though not as keeping it."""
    return [(deed, hero, item) for item in items for deed in ("reveal", "hold")]


def _blow(blow: ev.Struck) -> Iterator[Fact]:
    attacker, target = blow.attacker, blow.target
    yield "attack", attacker, target
    if blow.roll.success:
        yield "hit", attacker, target
        yield "hurt", attacker, target
        yield "bleeding", "", target
        yield "wounded", "", target
    if blow.guarded or not blow.roll.success:
        yield "miss", attacker, target
    if blow.blow == "heavy":
        yield "wind up", attacker, target
    if blow.blow == "thrown" and blow.weapon:
        for deed in ("throw", "use", "drop", "keep", "hold"):
            yield deed, attacker, blow.weapon


def _standing_facts(scene: Scene, cast: Cast) -> Iterator[Fact]:
    """What was so before the update or is so after it, since a passage tells of both."""
    world = scene.after.world
    for game in (scene.before, scene.after):
        yield from _heroes(game)
        for key in cast.monsters:
            hp = game.state.foes[key].hp
            yield ("alive", key, "") if hp > 0 else ("dead", "", key)
            if hp < world.monsters[key].max_hp:
                yield "wounded", "", key
                yield "bleeding", "", key
            if game.state.foes[key].winding_at:
                yield "wind up", key, ""
            if world.monsters[key].breed == "boss" and hp * 2 <= world.monsters[key].max_hp:
                yield "enrage", key, ""
        for key in cast.features("door", "chest", "furniture"):
            yield "opened" if key in game.state.opened else "shut", "", key
        yield from (
            ("hold", place, item) for item, place in game.state.places.items() if place in cast.heroes
        )
    yield from (
        ("keep", place, item) for item, place in scene.after.state.places.items() if place in cast.heroes
    )
    yield from (("exit", "", way) for room in cast.rooms for way in world.rooms[room].exits)
    for hero in scene.after.state.heroes:
        yield from (("wear", hero.id, item) for item in (hero.weapon, hero.armor) if item)


def _heroes(game: Game) -> Iterator[Fact]:
    for hero in game.state.heroes:
        yield "be in", hero.id, hero.room
        yield ("alive", hero.id, "") if hero.hp > 0 else ("dead", "", hero.id)
        if hero.hp < hero.max_hp:
            yield "wounded", "", hero.id
        # The hurt that a hero starts the game with is old, and does not bleed.
        if hero.hp < hero.max_hp - game.world.wounds:
            yield "bleeding", "", hero.id
        if hero.poison:
            yield "poison", "", hero.id
