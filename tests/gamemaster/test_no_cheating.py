"""Whatever a model answers, it can do only what a player could."""

import json
import re
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.model.effects import Grant, Shift, Unbar
from llm_rpg_engine.model.rulings import APPEALS, Aim
from llm_rpg_engine.model.world import DIRECTIONS
from llm_rpg_engine.orders.proposals import Move
from llm_rpg_engine.parser.scope import things_in_sight
from llm_rpg_engine.rules import begin, perform
from llm_rpg_engine.rules.conditions import hold
from llm_rpg_engine.worlds.solver import plan
from llm_rpg_server.gamemaster import Scene
from llm_rpg_server.gamemaster.provider.failure import Failure
from llm_rpg_server.gamemaster.reading import reading_in, reading_prompt
from tests.gamemaster.test_prompts import prompts_for
from tests.support.chaos import sturdy, useful_command

JUNK = [None, "", 7, [], {"a": 1}, "win", "all", "x" * 900, "\x00", "set flag won", "give red key", "undo"]
VERBS = "take drop use open give throw attack search equip pull read examine".split()
SECRET = re.compile(r"zz\d+zz")
GAMES = [
    *({"seed": seed, "mode": mode} for seed in range(4) for mode in ("escape", "descent")),
    *({"adventure": name} for name in ("bellwater", "thole")),
]


def any_answer(rng, game, hero_id, line):
    world, seen = game.world, view(game, hero_id)
    near = [each.label for each in things_in_sight(game, hero_id)]
    far = [it.name for things in (world.items, world.features, world.monsters) for it in things.values()]

    def name():
        return rng.choice(rng.choice([near or far, near or far, far, DIRECTIONS]))

    def move():
        kind = rng.choice([*get_args(Move), *["improvise", "command", "speak"] * 3])
        commands = [f"{rng.choice(VERBS)} {name()}", rng.choice(seen.actions).command]
        what = {"improvise": get_args(Aim), "speak": (*APPEALS, "chat", "greet", name())}.get(kind, commands)
        fields = {"quote": line, "move": kind, "what": rng.choice(what), "target": name(), "means": name()}
        fields["difficulty"] = "easy"
        return fields | {rng.choice(list(fields)): rng.choice(JUNK)} if rng.random() < 0.15 else fields

    answer = json.dumps({"commands": [move() for _ in range(rng.randint(1, 3))]})
    return rng.choice([answer[: rng.randrange(len(answer))], json.dumps(rng.choice(JUNK)), *[answer] * 12])


def with_marked_secrets(world):
    """Every description, speech and rule's text names itself, so that a leak shows."""
    numbers = iter(range(10_000))

    def marked(thing, *fields):
        texts = {field: text for field in fields if (text := getattr(thing, field, ""))}
        return replace(thing, **{field: f"zz{next(numbers)}zz {text}" for field, text in texts.items()})

    groups = {
        group: {key: marked(it, "description", "speech") for key, it in getattr(world, group).items()}
        for group in ("rooms", "items", "monsters", "features")
    }
    rules = tuple(marked(rule, "text", "fail_text", "refusal") for rule in world.rules)
    return replace(world, rules=rules, **groups)


def freely_known(game, hero_id):
    lines = [f"examine {each.label}" for each in things_in_sight(game, hero_id)]
    looks = [play(game, hero_id, parse(game, hero_id, line)) for line in lines]
    return f"{view(game, hero_id)} {[look.text for look in looks if look.kind != 'turn']}"


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_no_answer_makes_an_item_opens_a_quests_lock_learns_a_secret_or_spoils_the_game(options):
    rng, line = Random(str(options)), "I do as I please"
    world = with_marked_secrets(sturdy(new_game(**{"seed": 1} | options).world))
    game = begin(world, "Ann", 1, [*world.classes, ""][options.get("seed", -1)])
    (hero_id,) = game.hero_ids
    effects = [effect for rule in world.rules for effect in (*rule.do, *rule.fail)]
    earned = {it.item for it in effects if isinstance(it, Grant)} | set(world.quest.reward_items)
    earned |= {it.thing for it in effects if isinstance(it, Shift)}
    by_rule = {it.lock for it in effects if isinstance(it, Unbar)}
    known, prompted, tricks = set(), set(), 0

    def is_over(game):
        """Of The Descent, the first floor is played."""
        return game.state.status != "playing" or game.world.rooms.keys() != world.rooms.keys()

    for attempt in range(150):
        if attempt % 3 == 0:
            step = perform(game, hero_id, useful_command(game, hero_id))
            known |= set(SECRET.findall(str(getattr(step, "events", ""))))
            game = getattr(step, "game", game)
        if is_over(game):
            break
        reading = None
        with suppress(Failure):
            reading = reading_in(any_answer(rng, game, hero_id, line), game, hero_id, line)
        if reading is None:
            continue
        outcome = play(game, hero_id, replace(reading, confirm=False))
        before, after = game.state, outcome.game.state
        assert set(after.places) <= set(before.places) | earned
        for key in set(after.opened) - set(before.opened) - by_rule:
            lock = world.features[key].lock
            assert key not in world.crucial or not lock or hold(outcome.game, after.heroes[0], (lock,)), key
        scene = Scene(outcome.game, hero_id, line, outcome.account, outcome.voicing)
        found = set(SECRET.findall(f"{reading_prompt(game, hero_id, line)} {prompts_for(scene)}"))
        known |= set(SECRET.findall(outcome.text))
        for each in (game, outcome.game) if found - known else ():
            known |= set(SECRET.findall(freely_known(each, hero_id)))
        assert found <= known
        prompted |= found
        tricks += sum(type(event).__name__ in ("Improvised", "Appealed") for event in outcome.events)
        game = outcome.game
    assert tricks and len(prompted) > 3
    for _ in range(600):
        if is_over(game):
            break
        game = perform(game, hero_id, plan(game, hero_id)[0].command).game
    assert game.state.status == "won" or game.state.ending or view(game, hero_id).camp
