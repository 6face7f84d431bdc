"""Games keep what they have in common once, and play on as if each had its own."""

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from llm_rpg_engine import Game, new_game, parse, play, view
from llm_rpg_engine.bots import Veteran
from llm_rpg_engine.model.derived import per_world
from llm_rpg_engine.model.sharing import shared


def loaded(game):
    return Game(
        *(shared(msgpack.decode(msgpack.encode(it), type=type(it))) for it in (game.world, game.state))
    )


def test_two_worlds_hold_one_copy_of_a_class():
    one, other = (loaded(new_game(seed=seed)).world for seed in (1, 2))
    assert one.classes and all(it is other.classes[key] for key, it in one.classes.items())


@pytest.mark.parametrize("seed", range(3))
def test_playing_one_game_changes_nothing_in_its_twin(seed):
    fresh = new_game(seed=seed, calling=list(new_game(seed=seed).world.classes)[seed])
    game, twin, bot, (hero_id,) = loaded(fresh), loaded(fresh), Veteran(), fresh.hero_ids
    before = msgpack.encode(twin)
    assert twin == fresh
    for _ in range(80):
        line = bot.choose(view(game, hero_id))
        game, fresh = (play(it, hero_id, parse(it, hero_id, line)).game for it in (game, fresh))
    assert game.state == fresh.state != twin.state
    assert msgpack.encode(twin) == before


def test_what_is_derived_from_one_world_is_never_given_for_another():
    asked = []

    @per_world
    def name_of(world, key):
        asked.append(key)
        return world.rooms[key].name

    world = new_game(seed=1).world
    room = world.rooms[world.start]
    assert [name_of(world, room.id) for _ in range(2)] == [room.name] * 2 and len(asked) == 1
    renamed = replace(world, rooms=world.rooms | {room.id: replace(room, name="Attic")})
    assert name_of(renamed, room.id) == "Attic"
