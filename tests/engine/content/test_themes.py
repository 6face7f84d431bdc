import re
from itertools import chain
from typing import get_args

import pytest

from llm_rpg_engine.content.themes import FIGURES, builtin_themes, closest_theme
from llm_rpg_engine.english.words import stems
from llm_rpg_engine.model.theme import FeatureRole, RoomRole
from llm_rpg_engine.model.world import COMPASS

each_theme = pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())


def rooms_of(theme):
    return [*chain(*theme.places.values()), *theme.rooms]


def things_of(theme):
    return [*theme.furniture, *theme.features.values(), *theme.items.values(), *theme.monsters.values()]


@each_theme
def test_a_theme_has_words_for_every_role(theme):
    for words, roles in (
        (theme.places, RoomRole),
        (theme.features, FeatureRole),
    ):
        assert set(words) == set(get_args(roles))
    assert len(theme.rooms) >= 16 and len(theme.furniture) >= 8 and len(theme.adjectives) >= 6
    assert all(monster.figure in FIGURES for monster in theme.monsters.values())


@each_theme
def test_names_are_short_distinct_and_easy_to_type(theme):
    names = [words.name for words in rooms_of(theme) + things_of(theme)]
    assert [name for name in names if not re.fullmatch(r"[A-Za-z' ]{3,20}", name)] == []
    assert len({stems(name) for name in names}) == len(names)


@each_theme
def test_a_room_suits_any_layout_and_promises_nothing_that_the_generator_places(theme):
    placed = {stems(thing.name)[-1] for thing in things_of(theme) if not thing.proper}
    ways = {*COMPASS, "door", "doorway", "stair", "passage", "corridor", "tunnel", "exit", "ladder"}
    for room in rooms_of(theme):
        assert not set(stems(room.description)) & (placed | ways), room.name


@pytest.mark.parametrize(
    ("wish", "voice"),
    [
        (None, "prison"),
        ("a bakery in Lyon", "prison"),
        ("HAUNTED tombs!", "crypt"),
        ("pirates", "wreck"),
        ("a sci-fi prison on the moon", "station"),
    ],
)
def test_a_wish_finds_the_closest_theme(wish, voice):
    assert closest_theme(wish).voice == voice


@each_theme
def test_a_themes_title_finds_it(theme):
    assert closest_theme(theme.title) is theme
