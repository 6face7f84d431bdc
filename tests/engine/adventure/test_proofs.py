"""The solver's verdicts on random adventures, held to the real rules. Set ADVENTURES to try more."""

import os
from collections import Counter
from random import Random

import pytest

from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.model.commands import Wait
from llm_rpg_engine.rules import join, leave, options
from llm_rpg_engine.worlds.adventure.load import read_draft
from llm_rpg_engine.worlds.adventure.mistakes import Mistakes
from llm_rpg_engine.worlds.build import Unproved, build
from tests.support import proofs
from tests.support.chaos import blunder

ADVENTURES = int(os.environ.get("ADVENTURES", "60"))


@pytest.fixture(autouse=True)
def loaded_dice():
    with proofs.loaded_dice():
        yield


def judged(seeds, *, without):
    """Each seed's world, and its verdict if it did not pass."""
    for seed in seeds:
        text = proofs.random_adventure(seed)
        if not without(text):
            try:
                yield seed, build(read_draft(text, Mistakes(""))[0]), None
            except Unproved as problem:
                yield seed, problem.world, problem.verdict


def has_a_deadline(text):
    return '"turn ' in text and ("end doom" in text or "hurt" in text)


def test_no_party_can_blunder_its_way_out_of_a_win():
    checked = 0
    for seed, world, verdict in judged(range(ADVENTURES * 3), without=has_a_deadline):
        rng = Random(seed)
        game = proofs.mighty(world, rng.choice(list(CLASSES)), seed)
        for name in ("Bo", "Cy")[: seed % 3]:
            game = join(game, name).game
            game.state.heroes[-1].calling = rng.choice(list(CLASSES))
        for _ in range(0 if verdict else 8):
            for *_, step in blunder(game, rng, 5, party=True):
                game = step.game
            for _ in range(3):
                hero = rng.choice(game.state.heroes)
                offered = [each.command for each in options(game, hero)]
                command = rng.choice([*offered, *proofs.scripted_commands(world), Wait()])
                game = rng.choice(proofs.outcomes(game, hero.id, command) or [game])
            if game.state.status == "playing":
                checked += 1
                assert _is_won_by_a_survivor(game, rng), f"Adventure {seed}: {game.state}"
    print(checked, "states")
    assert checked > ADVENTURES


def _is_won_by_a_survivor(game, rng):
    hero = rng.choice([hero for hero in game.state.heroes if hero.hp > 0])
    for friend in game.state.heroes:
        # A friend who is standing would put down what is in the way. One who leaves does the same.
        if friend is not hero and friend.hp > 0:
            game = leave(game, friend.id).game
    return proofs.plan_wins(game, hero.id)


def test_the_verdict_is_the_one_that_trying_every_command_in_every_state_gives():
    found = Counter()
    # The proof lets a turn come at any time, and lets a party outlive a hero, so it may refuse more there.
    for seed, world, verdict in judged(range(ADVENTURES), without=lambda it: '"turn ' in it or "hurt" in it):
        if verdict and (verdict.locks or verdict.steps or verdict.helped):
            continue
        game = proofs.still(proofs.mighty(world, (verdict and verdict.calling) or ""))
        if not (explored := proofs.explore(game, 250)):
            continue
        games, winnable = explored
        dead = {key for key, each in games.items() if each.state.status == "playing"} - winnable
        if verdict is None:
            found["passed"] += 1
            assert not dead, seed
        elif verdict.plan is None:
            found["no win"] += 1
            assert not winnable, seed
        else:
            found["dead end"] += 1
            assert dead & set(
                map(proofs.essence, proofs.followed(game, game.hero_ids[0], verdict.dead_end))
            ), seed
    print(dict(found))
    assert len(found) == 3
