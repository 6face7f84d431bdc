import re
from itertools import chain
from typing import get_args

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.content.catalog import MONSTERS, PROPS
from llm_rpg_engine.content.themes import FIGURES, builtin_themes, closest_theme
from llm_rpg_engine.english.words import stems
from llm_rpg_engine.model.theme import FeatureRole, RoomRole
from llm_rpg_engine.model.world import COMPASS

each_theme = pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())


def rooms_of(theme):
    return [*chain(*theme.places.values()), *theme.rooms]


def kinds_of(theme):
    return theme.monsters, theme.items, theme.props, theme.traps


def things_of(theme):
    return [
        *theme.furniture,
        *theme.features.values(),
        *(words for kinds in kinds_of(theme) for words in kinds.values()),
    ]


@each_theme
def test_a_theme_has_words_for_every_role(theme):
    for words, roles in (
        (theme.places, RoomRole),
        (theme.features, FeatureRole),
    ):
        assert set(words) == set(get_args(roles))
    assert len(theme.rooms) >= 30 and len(theme.furniture) >= 8 and len(theme.adjectives) >= 6
    assert all(monster.figure in FIGURES for monster in theme.monsters.values())


@each_theme
def test_a_theme_has_enough_of_every_kind(theme):
    bosses = [key for key in theme.monsters if MONSTERS[key].role == "boss"]
    assert len(bosses) >= 6 and len(theme.monsters) - len(bosses) >= 24
    assert len(theme.items) >= 50 and len(theme.traps) >= 6
    assert sum(PROPS[key].sort == "prop" for key in theme.props) >= 12


def test_each_theme_describes_monsters_and_items_in_its_own_words():
    themes = builtin_themes().values()
    described = [it.description for theme in themes for kinds in kinds_of(theme)[:2] for it in kinds.values()]
    assert len(set(described)) > 0.95 * len(described)


@each_theme
def test_a_prop_or_a_tell_is_named_by_its_sentence_and_by_no_other_scenery(theme):
    scenery = {stems(name) for room in rooms_of(theme) for names in room.scenery for name in names.split("|")}
    for words in (*theme.props.values(), *theme.traps.values()):
        assert words.name in words.description.lower() and stems(words.name) not in scenery


@each_theme
def test_names_are_short_distinct_and_easy_to_type(theme):
    names = [words.name for words in rooms_of(theme) + things_of(theme)]
    assert [name for name in names if not re.fullmatch(r"[A-Za-z' ]{3,20}", name)] == []
    assert len({stems(name) for name in names}) == len(names)


@each_theme
def test_a_room_suits_any_layout_and_promises_nothing_that_the_generator_places(theme):
    placed = {stems(thing.name)[-1] for thing in (*theme.furniture, *theme.features.values())}
    ways = {*COMPASS, "door", "doorway", "stair", "passage", "corridor", "tunnel", "exit", "ladder"}
    for room in rooms_of(theme):
        assert not set(stems(room.description)) & (placed | ways), room.name
        assert not [it.name for it in things_of(theme) if it.name in room.description.lower()], room.name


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


def test_with_no_wish_the_seed_picks_the_theme():
    assert {new_game(seed=seed).world.voice for seed in range(4)} == set(builtin_themes())


@each_theme
def test_a_themes_title_finds_it(theme):
    assert closest_theme(theme.title) is theme
