"""Each room has the look of its setting."""

import pytest

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.worlds.generate import generate
from tests.engine.adventure.example import MILL, changed, load, refusal

BIOMES = {"prison": "dungeon", "crypt": "crypt", "wreck": "wreck", "station": "station"}


@pytest.mark.parametrize(("voice", "biome"), BIOMES.items())
def test_a_generated_dungeon_has_its_themes_biome(voice, biome):
    assert {room.biome for room in generate(1, builtin_themes()[voice]).rooms.values()} == {biome}


def looks(text):
    return {room.name: room.biome for room in load(text).rooms.values()}


def test_an_adventure_looks_as_it_sounds():
    assert set(looks(MILL).values()) == {"dungeon"}
    assert set(looks('voice = "wreck"\n' + MILL).values()) == {"wreck"}


def test_a_file_and_a_room_may_each_choose_a_biome():
    text = 'format = 2\nvoice = "wreck"\nbiome = "station"\n' + MILL
    chosen = looks(changed('name = "Cellar"', 'name = "Cellar"\nbiome = "Crypt"', text))
    assert chosen == {"Yard": "station", "Mill": "station", "Cellar": "crypt"}


def test_an_unknown_biome_is_refused_with_the_choices():
    assert "crypt" in str(refusal('format = 2\nbiome = "jungle"\n' + MILL))
