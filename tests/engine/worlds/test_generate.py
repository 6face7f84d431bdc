import subprocess
import sys
from collections import Counter

import msgspec
import pytest

from llm_rpg_engine.content.themes import builtin_themes, closest_theme
from llm_rpg_engine.model.world import World
from llm_rpg_engine.rules import begin
from llm_rpg_engine.worlds.generate import generate
from llm_rpg_engine.worlds.solver import plan
from llm_rpg_engine.worlds.solver.relevance import subject
from tests.support.dungeon_rules import broken_rules
from tests.support.variety import contents, has_a_group, shared

THEME = closest_theme(None)


@pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())
def test_every_dungeon_meets_the_constraints_and_is_winnable(theme):
    for seed in (*range(100), 2**53 - 1):
        world = generate(seed, theme)
        assert (seed, broken_rules(world), bool(plan(game := begin(world, "Ann", 0), game.hero_ids[0]))) == (
            seed,
            [],
            True,
        )


@pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())
def test_two_escapes_share_at_most_half_and_most_have_a_fight_against_a_group(theme):
    worlds = [generate(seed, theme) for seed in range(40)]
    assert max(shared([contents(world) for world in worlds]).values()) <= 0.5
    assert sum(map(has_a_group, worlds)) >= 0.8 * len(worlds)


def test_a_theme_can_do_without_a_kind():
    rest = {key: words for key, words in THEME.monsters.items() if key != "grunt"}
    met = [
        {it.name for seed in range(20) for it in generate(seed, theme).monsters.values()}
        for theme in (THEME, msgspec.structs.replace(THEME, monsters=rest))
    ]
    assert [THEME.monsters["grunt"].name in names for names in met] == [True, False]


def test_the_constraints_notice_a_key_locked_behind_its_own_door():
    world = generate(0, THEME)
    red, _, boss, _ = (subject(step.when[0]) for step in world.quest.steps)
    spoiled = msgspec.structs.replace(world, places=world.places | {red: boss})
    assert broken_rules(spoiled) == ["the red key is in a chest or on a roamer"]
    game = begin(spoiled, "Ann", 0)
    assert plan(game, game.hero_ids[0]) is None


def test_a_theme_changes_the_words_and_nothing_else():
    def bones(world):
        return world.places, {key: room.exits for key, room in world.rooms.items()}, list(world.monsters)

    first, *others = (bones(generate(7, theme)) for theme in builtin_themes().values())
    assert others and all(other == first for other in others)


def test_neither_an_id_nor_its_place_in_a_list_betrays_a_role():
    worlds = [generate(seed, THEME) for seed in range(100)]
    bosses = [world.quest.steps[2].when[0].monster for world in worlds]
    positions = Counter(list(world.monsters).index(boss) for world, boss in zip(worlds, bosses, strict=True))
    assert len(set(bosses)) > 90
    assert max(positions.values()) < 25


def test_a_stored_world_carries_all_its_numbers():
    world = generate(3, THEME)
    stored = msgspec.msgpack.encode(world)
    assert msgspec.msgpack.decode(stored, type=World) == world
    assert set(msgspec.msgpack.decode(stored)["balance"]) == set(world.balance.__struct_fields__)


def test_a_seed_gives_the_same_dungeon_and_game_whatever_the_hash_seed():
    script = (
        "import hashlib, msgspec; from tests.support.chaos import wander;"
        "games = [step.game for seed in range(6) for *_, step in wander(seed, 150)];"
        "print(hashlib.sha256(msgspec.msgpack.encode(games)).hexdigest())"
    )
    digests = {
        subprocess.check_output([sys.executable, "-c", script], env={"PYTHONHASHSEED": seed}) for seed in "12"
    }
    assert len(digests) == 1
