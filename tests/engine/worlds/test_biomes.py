"""Each room has the look of its setting."""

import pytest

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.worlds.generate import generate

BIOMES = {"prison": "dungeon", "crypt": "crypt", "wreck": "wreck", "station": "station"}


@pytest.mark.parametrize(("voice", "biome"), BIOMES.items())
def test_a_generated_dungeon_has_its_themes_biome(voice, biome):
    assert {room.biome for room in generate(1, builtin_themes()[voice]).rooms.values()} == {biome}
