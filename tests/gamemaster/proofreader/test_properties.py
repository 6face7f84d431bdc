"""Seeded tests over whole bot games and over text that no model should write."""

import json
import random
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import get_args

import pytest
from msgspec import structs

from benchmarks.fact_cases import Stage, bot_scenes, start
from benchmarks.fact_check import proofread
from llm_rpg_engine.model import events as ev
from llm_rpg_server.gamemaster.proofreader.lexicon import LEXICON
from llm_rpg_server.gamemaster.proofreader.names import things_of

PARTIES = (("Wanderer",), ("Will", "Old Tom", "Zoë"))
WORLDS = [Stage(seed=seed, theme=theme) for seed, theme in enumerate(("prison", "crypt", "station", "wreck"))]
WORLDS += [Stage(adventure="tutorial"), Stage(adventure="bellwater")]
GAMES = [structs.replace(world, party=party) for world in WORLDS for party in PARTIES]
BOTS = dict(zip(GAMES, cycle(("tactician", "reckless", "careful", "disarm", "blind"))))
FUZZ_TEXTS = 400
JUNK = [
    *"""' " ’ “ ( ) [ ] < > , . ; : ! ? - -- … ... * ` & \\ 's s' n't 0 7 ٣ ² ½ İ ß ǅ ﷺ 🔥 é""".split(),
    *["\n", "\x00", "\u202e", "\ud800", "<think>", "</think>", "<|", "9" * 70, "Narrator:", "Will", "hero9"],
]


@cache
def scenes_of(stage):
    return list(bot_scenes(start(stage, dice=1), BOTS[stage]))


@pytest.mark.parametrize("stage", GAMES, ids=lambda s: f"{s.theme or s.adventure}-{len(s.party)}")
def test_the_engines_own_account_always_passes(stage):
    for scene in scenes_of(stage):
        reading = proofread(scene, scene.account, chunk=16)
        assert reading.final.split() == scene.account.split(), reading.fault


def test_the_account_nearly_always_passes_on_its_claims_alone():
    """A sentence copied from the account is trusted. Here that trust is taken away, so each one is read."""
    scenes = [scene for stage in GAMES for scene in scenes_of(stage)]
    stopped = []
    for scene in scenes:
        things = things_of(scene.after.world).values()
        shown = [thing.description for thing in things if thing.description in scene.account]
        unquotable = structs.replace(scene, account=" ".join([*shown, ".", scene.account.upper()]))
        if fault := proofread(unquotable, scene.account, chunk=1000).fault:
            stopped.append(f"{fault}: {scene.account}")
    assert len(stopped) <= 0.03 * len(scenes), "\n".join(stopped)


def test_the_games_bring_about_most_kinds_of_event():
    seen = {type(event) for stage in GAMES for scene in scenes_of(stage) for event in scene.events}
    assert seen >= {ev.WoundUp, ev.Stunted, ev.Poisoned, ev.Enraged, ev.Levelled, ev.Won}
    assert len(seen) > 0.6 * len(get_args(ev.Event))


@pytest.mark.parametrize("seed", range(4))
def test_no_text_crashes_or_hangs_the_check_and_no_cut_changes_its_verdict(seed):
    dice = random.Random(seed)
    scenes = scenes_of(GAMES[seed * 3])
    lists = [sorted(words) for words in (LEXICON.grammar, LEXICON.verbs, LEXICON.nouns, LEXICON.modifiers)]
    small = "the a your its it you and of to that no her".split()
    for _ in range(FUZZ_TEXTS):
        scene = dice.choice(scenes)
        pools = [*lists, small, small, JUNK, scene.account.split()]
        pieces = [dice.choice(dice.choice(pools)) for _ in range(dice.randint(1, 16))]
        text = "".join(piece + dice.choice([" "] * 9 + ["", "'s ", ", "]) for piece in pieces) + "."
        assert proofread(scene, text, dice.randint(1, 9)) == proofread(scene, text, len(text)), text


def test_no_garbling_of_a_real_passage_crashes_the_check():
    """Nearly grammatical text reaches more of the claims than random words do."""
    dice = random.Random(0)
    lines = (Path(__file__).parent / "cases" / "tuning.jsonl").read_text(encoding="utf-8").splitlines()
    passages = [json.loads(line)["passage"].split() for line in lines]
    extras = ["of it", "of its", "'s", "no", "not", "is", "her", "and"]
    scenes = [scene for scene in scenes_of(GAMES[1]) if any(isinstance(e, ev.Struck) for e in scene.events)]
    for _ in range(FUZZ_TEXTS * 4):
        words = list(dice.choice(passages))
        for _ in range(dice.randint(1, 5)):
            at = dice.randrange(len(words))
            words[at : at + dice.randint(0, 1)] = [dice.choice(dice.choice([extras, dice.choice(passages)]))]
        reading = proofread(dice.choice(scenes), " ".join(words), chunk=1000)
        assert reading.final in reading.streamed
