"""The manual's examples load and play as it says, and its reference leaves nothing out."""

import re

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.worlds.adventure import load as loader
from llm_rpg_engine.worlds.adventure import quest, rules
from tests.engine.adventure.example import ADDITIONS, FIRST, MANUAL, MILL, load, refusal
from tests.engine.typed_lines.keyboard import Keyboard

LESSONS = ADDITIONS[:-1]
"""The last addition is the blunder that `check` finds."""
REFERENCE = MANUAL[MANUAL.index("## Reference") :]


def mill(*additions):
    return "\n".join(("format = 2", MILL, *additions))


def test_the_first_example_is_won_by_going_north():
    assert Keyboard(new_game(seed=1, adventure=load(FIRST)), "north").game.state.status == "won"


@pytest.mark.parametrize("count", range(1, len(LESSONS) + 1))
def test_the_mill_passes_after_each_lesson(count):
    assert len(load(mill(*LESSONS[:count])).rules) > len(load(mill(*LESSONS[: count - 1])).rules)


def test_the_transcripts_are_one_game_that_is_won():
    keyboard = Keyboard(new_game(seed=1, adventure=load(mill(*LESSONS))))
    for line, answer in re.findall(r"^> (.+)\n((?![>`]).*)?", MANUAL, re.MULTILINE):
        assert answer in keyboard.type(line).text, line
    assert (keyboard.game.state.status, keyboard.game.state.ending) == ("won", "wedding")


def test_the_dead_end_is_reported_in_the_manuals_words():
    assert str(refusal(mill(*ADDITIONS))) in MANUAL


def test_the_reference_has_every_key_condition_effect_and_class():
    tables = (loader._TOP_KEYS, *loader._ENTRY_KEYS.values(), quest.QUEST_KEYS, quest.TIP_KEYS)
    keys = {key for table in tables for key in (*table.always, *table.newer)} | {*rules.RULE_KEYS, *CLASSES}
    keys |= {kind.form.split()[0] for kind in (*rules._CONDITIONS, *rules._EFFECTS)}
    assert keys - set(re.findall(r"`\[*(?:quest\.)?(\w+)", REFERENCE)) == set()
