"""Every kind in the catalog does in play what its entry says."""

import json
from pathlib import Path

import pytest

from llm_rpg_engine import view
from llm_rpg_engine.content.catalog import GEAR, MONSTERS, PROPS, TRAPS
from llm_rpg_engine.content.descent import QUESTS, SETTING
from llm_rpg_engine.content.themes import FIGURES, builtin_themes
from llm_rpg_engine.model import events as ev
from tests.support.arena import arena

each_theme = pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())


def boss_of(keys):
    key = next(key for key, monster in keys.game.world.monsters.items() if monster.boss)
    return keys.game.state.foes[key]


def happened(outcome, kind):
    return [event for event in outcome.events if isinstance(event, kind)]


def test_the_page_has_a_figure_for_every_kind():
    drawn = json.loads((Path(__file__).parents[3] / "web/src/art/props.icons.json").read_text("utf-8"))
    staged = [
        it for script in (*QUESTS.values(), SETTING.night) for it in script.thing.values() if it.promise
    ]
    assert {kind.figure for kind in (*PROPS.values(), *TRAPS.values(), *staged)} == set(drawn)
    assert {kind.figure for kind in MONSTERS.values()} <= set(FIGURES)


@each_theme
def test_a_prop_answers_to_each_of_its_verbs_once_and_is_safe_to_look_at(theme):
    for key, kind in PROPS.items():
        name, foes = theme.props[key].name, ["brute"] * (kind.sort == "prop")
        for verb in kind.verbs:
            keys = arena(*foes, props=[key], theme=theme)
            assert kind.look in keys.type(f"examine {name}").text
            keys.type(f"search {name}")
            assert not keys.game.state.used, name
            assert keys.type(f"{verb} {name}").kind == "turn" and keys.game.state.used, (verb, name)
            assert not happened(keys.type(f"{verb} {name}"), ev.Told), (verb, name)


def test_a_prop_is_not_wasted_on_an_empty_room():
    keys = arena(props=["brazier"])
    assert "Save that" in keys.type("tip brazier").text
    assert (keys.spent, keys.game.state.used) == (0, ())


@each_theme
def test_examining_a_tell_finds_its_trap_which_can_be_turned_on_a_foe(theme):
    for key, kind in TRAPS.items():
        keys = arena("brute", traps=[key], theme=theme)
        assert kind.trap in keys.type(f"examine {theme.traps[key].name}").text
        harmed = happened(keys.type(f"spring {kind.trap}"), ev.Harmed)
        assert harmed and harmed[0].who in keys.game.world.monsters


@each_theme
def test_every_item_that_has_a_use_can_be_used_by_name(theme):
    for key in [key for key, kind in GEAR.items() if kind.pool not in ("key", "trophy", "treasure")]:
        keys = arena("brute", carried=[key], theme=theme)
        assert keys.type(f"use {theme.items[key].name}").kind == "turn", key


@pytest.mark.parametrize("boss", ["mourner", "usurper"])
def test_the_prisoners_truth_ends_a_boss_without_a_blow(boss):
    def confronted(dice):
        keys = arena(boss=boss, prisoner=True, dice=dice)
        assert "You know nothing" in keys.type("confront boss").text
        assert "easy to" not in keys.type("talk to prisoner").text
        for _ in range(4):
            keys.type("confront boss")
        return boss_of(keys).yielded

    assert 10 <= sum(map(confronted, range(20))) < 20


def test_a_bosss_weakness_shows_only_once_the_prisoner_has_told_it():
    def odds():
        return {
            action.chance
            for action in view(keys.game, keys.game.hero_ids[0]).actions
            if action.group == "stunt"
        }

    keys = arena(boss="tyrant", prisoner=True)
    assert len(odds()) == 1
    keys.type("talk to prisoner")
    assert max(odds()) == 90


def test_the_glutton_heals_until_it_burns():
    keys = arena(boss="glutton")
    boss_of(keys).hp = 35
    assert happened(keys.type("wait"), ev.Healed)
    keys.type("tip brazier")
    before = boss_of(keys).hp
    keys.type("defend")
    assert "burning" in boss_of(keys).statuses and boss_of(keys).hp <= before


def test_the_warlock_is_shielded_until_it_is_alone():
    keys = arena(boss="warlock")
    keys.type("wait")
    assert "shielded" in boss_of(keys).statuses
    for key, monster in keys.game.world.monsters.items():
        while not monster.boss and keys.game.state.foes[key].hp:
            keys.type(f"attack {monster.name}")
    assert "shielded" not in boss_of(keys).statuses


@pytest.mark.parametrize(("statuses", "answers"), [({}, True), ({"prone": 9}, False)])
def test_the_duelist_answers_a_blow_unless_it_is_off_balance(statuses, answers):
    keys = arena(boss="duelist")
    boss_of(keys).statuses = statuses
    assert any("at once" in keys.type("attack boss").text for _ in range(4)) == answers
