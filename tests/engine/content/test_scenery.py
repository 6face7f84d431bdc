"""Whatever a built-in description names can be examined."""

import re
from itertools import chain

import pytest
from msgspec.structs import replace

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.english.words import stems
from llm_rpg_engine.worlds.adventure import builtin_adventures
from llm_rpg_engine.worlds.draft import scenery_of

ROOMS = {
    **{voice: [*chain(*theme.places.values()), *theme.rooms] for voice, theme in builtin_themes().items()},
    **{name: list(world.rooms.values()) for name, world in builtin_adventures().items()},
}
NOUN_PHRASE = re.compile(r"(?i)\b(?:an?|the|its|every|one) ((?:(?!an? |the )[\w']+,? ?){1,4})")
# Measures, comparisons and the place as a whole, none of which is a thing in the room.
NOT_THINGS = set(
    stems(
        "room prison crypt goblins middle side size rest last newest little while years day way "
        "success leisure cold eyes man giant"
    )
)


def pieces(room):
    """A theme's rooms have theirs as they are written."""
    return scenery_of("", room.scenery) if isinstance(room.scenery, dict) else room.scenery


each_setting = pytest.mark.parametrize("rooms", ROOMS.values(), ids=ROOMS)


@each_setting
def test_every_noun_phrase_of_a_description_names_scenery(rooms):
    for room in rooms:
        known = NOT_THINGS.union(
            *map(stems, [room.name, *(name for it in pieces(room) for name in (it.name, *it.aliases))])
        )
        unknown = [
            phrase for phrase in NOUN_PHRASE.findall(room.description) if known.isdisjoint(stems(phrase))
        ]
        assert unknown == [], room.name


@each_setting
def test_examining_any_name_of_the_scenery_gives_its_own_text(rooms):
    game = new_game(seed=0, adventure="tutorial")
    # The Cell's own things would answer to some of the names.
    doors = {key: feature for key, feature in game.world.features.items() if feature.kind == "door"}
    game = replace(game, world=replace(game.world, features=doors), state=replace(game.state, places={}))
    hero, start = game.state.heroes[0].id, game.world.rooms[game.world.start]
    for room in rooms:
        dressed = replace(start, name=room.name, description=room.description, scenery=pieces(room))
        there = replace(game, world=replace(game.world, rooms=game.world.rooms | {start.id: dressed}))
        for piece in pieces(room):
            for name in (piece.name, *piece.aliases):
                assert piece.description in play(there, hero, parse(there, hero, f"examine {name}")).text, (
                    room.name,
                    name,
                )
