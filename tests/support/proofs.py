"""Holding the solver to the real rules: random small adventures, every state of one, and replayed plans."""

import re
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from llm_rpg_engine.model import commands as c
from llm_rpg_engine.model.events import Roll
from llm_rpg_engine.model.interactions import MOMENTS, TURN
from llm_rpg_engine.rules import begin, perform
from llm_rpg_engine.rules.options import command_for
from llm_rpg_engine.rules.turn import Turn
from llm_rpg_engine.worlds.solver import STEPS, plan
from tests.support.adventures import adventure, entry, thing

ROOMS = ("Hall", "Vault", "Attic", "Cellar")
_CHANCE = 21
"""Marks the roll of an adventure's rule, to tell it from a blow's."""


def random_adventure(seed):
    """Three or four rooms, one of each kind of thing, and a few rules made of any parts at all."""
    rng = Random(seed)
    pick, rooms = rng.choice, ROOMS[: rng.randint(3, 4)]
    exits = [{"east": "Vault", "north": "Attic"}, {}, {}, {}]
    if len(rooms) == 4:
        exits[1], exits[2] = {"north": "Cellar"}, pick([{}, {"east": "Cellar"}])
    parts = [thing("room", name, **ways) for name, ways in zip(rooms, exits, strict=False)]
    places = [*rooms, *rooms, "box", "rat", "monk"]
    lock = pick([{}, {}, {"key": "key"}, {"key": "key"}, {"seal": "rat"}, {"locked": True}])
    gem = pick(
        [{"kind": "thing"}] * 4 + [{"kind": "consumable", "hp": 3}, {"kind": "consumable", "damage": 3}]
    )
    parts += [
        thing("door", "gate", between=["Hall", "Vault"], **lock),
        thing("item", "key", kind="key", in_=pick(places)),
        thing("item", "gem", **gem, **pick([{"in_": pick(places)}] * 4 + [{}])),
        thing("chest", "box", in_=pick(rooms), **pick([{}, {}, {"key": "key"}])),
        thing("monster", "rat", in_=pick(rooms), hp=1, leash=pick([0, 0, 2]), peaceful=rng.random() < 0.3),
        thing("prisoner", "monk", in_=pick(rooms)),
        thing("furniture", "lever", in_=pick(rooms)),
        entry("ending", name="doom", text="All is lost.", won=False),
    ]
    items, locks, flags = ("key", "gem"), ("gate", "gate", "box"), ("a", "b")

    def condition():
        return pick(["", "", "not "]) + pick([
            f"has {pick(items)}", f"has {pick(items)}", f"in {pick(rooms)}", f"visited {pick(rooms[1:])}",
            f"open {pick(locks)}", f"flag {pick(flags)}", f"flag {pick(flags)}", "dead rat", "class rogue",
        ])  # fmt: skip

    def effect():
        return pick([
            f"give {pick(items)}", f"spend {pick(items)}", f"open {pick(locks)}", f"close {pick(locks)}",
            f"set {pick(flags)}", f"set {pick(flags)}", f"clear {pick(flags)}", f"move hero to {pick(rooms)}",
            f"move {pick([*items, 'rat', 'box', 'lever', 'monk'])} to {pick(rooms)}",
            pick(["end doom", "calm rat", "anger rat", "xp 1", "hurt 9999"]),
        ])  # fmt: skip

    def trigger():
        return pick([
            "pull lever", "pull lever", f"enter {pick(rooms)}", f"enter {pick(rooms)}", "say echo",
            "death rat",
            f"{pick(['take', 'drop', 'rub', 'use'])} {pick(items)}", f"open {pick(locks)}", "go gate",
            f"use {pick(items)} on lever", f"give {pick(items)} to monk", "talk to monk",
            pick(["attack rat", "examine rat", f"turn {rng.randint(2, 6)}"]),
        ])  # fmt: skip

    rules = []
    for _ in range(rng.randint(2, 5)):
        rule = {
            "on": trigger(),
            "if": [condition() for _ in range(pick([0, 1, 1, 2]))],
            "text": "So it goes.",
        }
        rule |= {"do": [effect() for _ in range(pick([0, 1, 1, 2, 2, 3]))], "once": rng.random() < 0.3}
        rule |= {"else": "No."} if rng.random() < 0.3 else {}
        rule |= {"roll": 11, "fail": [effect() for _ in range(pick([0, 1]))]} if rng.random() < 0.2 else {}
        rules.append(entry("rule", **rule))
    if rng.random() < 0.4:
        parts.append(entry("ending", name="home", text="All is well."))
        rules.append(entry("rule", on=trigger(), if_=[condition(), condition()], do=["end home"]))
    elif rng.random() < 0.5:
        parts.append(entry("quest.step", description="And this", when=[condition()]))
    goal = ["visited Vault", *(condition() for _ in range(pick([0, 1, 1])))]
    text = adventure(*parts, *rules, goal=goal)
    unset = [flag for flag in flags if re.search(f"(flag|clear) {flag}", text) and f"set {flag}" not in text]
    return text + "".join(entry("rule", on=f"say {flag}gain", do=[f"set {flag}"]) for flag in unset)


def mighty(world, calling="", seed=0):
    """A game whose hero wins every fight with one blow, and whose rules' rolls `outcomes` can tell."""
    levels = tuple(replace(level, max_hp=9000, attack=600) for level in world.balance.levels)
    rules = tuple(replace(rule, roll=_CHANCE) if rule.roll else rule for rule in world.rules)
    game = begin(replace(world, balance=replace(world.balance, levels=levels), rules=rules), "Ann", seed)
    game.state.heroes[0].calling = calling
    return game


_faces, _asked = [], []


@contextmanager
def loaded_dice():
    """Every roll succeeds, but for a rule's, which falls as `outcomes` has it."""

    def roll(turn, need):
        if need != _CHANCE:
            return Roll(20, need)
        _asked.append(_faces.pop(0) if _faces else _CHANCE)
        return Roll(_asked[-1], need)

    with patch.object(Turn, "roll", roll):
        yield


def outcomes(game, hero_id, command):
    """The games that a command leads to, for each way that its rules' rolls can fall."""
    found, scripts = [], [[]]
    for script in scripts:
        _faces[:], _asked[:] = script, []
        step = perform(game, hero_id, command)
        if isinstance(step, c.Step):
            found.append(step.game)
        scripts += [[*_asked[:count], 1] for count in range(len(script), min(len(_asked), 4))]
    return found


def scripted_commands(world):
    return [command_for(it) for rule in world.rules for it in rule.on if it.verb not in MOMENTS]


def _commands(game):
    hero, world, places = game.state.heroes[0], game.world, game.state.places
    foes = [key for key, foe in game.state.foes.items() if foe.room == hero.room and foe.hp > 0]
    found = [c.Wait(), *map(c.Go, world.rooms[hero.room].exits), *map(c.Attack, foes)]
    for key, place in ((key, place) for key, place in places.items() if key in world.involved):
        found += [c.Take(key)] if place == hero.room else []
        found += [c.Drop(key), c.Use(key), *(c.Throw(key, foe) for foe in foes)] if place == hero.id else []
    for each in game.fixtures(hero.room):
        found += [c.Talk(each.id), c.Talk(each.id, "weather")] if each.speaks else [c.Open(each.id)]
    return found + scripted_commands(world)


def essence(game):
    """What sets a state apart, leaving out hit points, dice and the passing of idle turns."""
    state = game.state
    last = max((int(key) for verb, key in game.world.triggers if verb == TURN), default=0)
    named = game.world.involved | {key for key, it in game.world.features.items() if it.lock}
    seen = named.intersection((*state.opened, *state.visited))
    lists = (seen, state.done, state.used, state.flags, state.barred)
    foes = tuple((foe.room, foe.hp > 0) for foe in state.foes.values())
    sets = map(frozenset, (*lists, state.places.items(), state.moved.items()))
    return state.status, state.heroes[0].room, min(state.turn, last), foes, *sets


def explore(game, most):
    """Every state that a lone hero can reach, and those that can still be won. None if there are too many."""
    games, sources = {essence(game): game}, {}
    order = list(games)
    for key in order:
        if len(order) > most:
            return None
        here = games[key]
        here.state.heroes[0].hp = 5000
        for command in _commands(here) if here.state.status == "playing" else ():
            for after in outcomes(here, here.hero_ids[0], command):
                sources.setdefault(reached := essence(after), []).append(key)
                if reached not in games:
                    games[reached] = after
                    order.append(reached)
    winnable = [key for key in order if key[0] == "won"]
    known = set(winnable)
    for key in winnable:
        winnable += [each for each in set(sources.get(key, ())) if each not in known]
        known.update(sources.get(key, ()))
    return games, known


def followed(game, hero_id, moves):
    """The games that these moves can lead to, through the real rules."""
    games = [game]
    for move in moves:
        reached = {}
        for each in games:
            for after in _made(each, hero_id, move) if each.state.status == "playing" else [each]:
                reached[essence(after)] = after
        games = list(reached.values())
    return games


def _made(game, hero_id, move):
    if not move.at_turn:
        return outcomes(game, hero_id, move.command)
    if game.state.turn >= move.at_turn or game.state.status != "playing":
        return [game]
    return [end for after in outcomes(game, hero_id, c.Wait()) for end in _made(after, hero_id, move)]


def still(game):
    """The same game, with every monster keeping to where it is."""
    monsters = {key: replace(it, leash=0, traits=()) for key, it in game.world.monsters.items()}
    spawned = {key: replace(it, spawn=game.state.foes[key].room) for key, it in monsters.items()}
    return replace(game, world=replace(game.world, monsters=spawned))


def plan_wins(game, hero_id):
    way = plan(game, hero_id, STEPS)
    return way is not None and any(each.state.status == "won" for each in followed(still(game), hero_id, way))
