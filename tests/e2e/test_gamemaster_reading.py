"""Typed lines and themes through the real socket, with a model and without."""

import json

import pytest

from tests.gamemaster.rig import moves
from tests.gamemaster.themes import STATION
from tests.support.playing import names
from tests.support.sockets import seated


@pytest.fixture
async def tutorial(narrated):
    server, model = narrated
    async with seated(server, server.create(adventure="tutorial", seed=1)) as player:
        yield player, model


@pytest.mark.parametrize("with_model", [True, False])
@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("I grab the rusty sword and slash the goblin.", ["take rusty sword", "attack goblin guard"]),
        ("I head north and stab the rat.", ["go north", "attack giant rat"]),
    ],
)
async def test_a_whole_sentence_is_one_update(narrated, plain_server, with_model, line, understood):
    server = narrated[0] if with_model else plain_server
    async with seated(server, server.create(adventure="tutorial", seed=1)) as player:
        update = await player.play("go east", line)
    assert (update["understood"], update["narrating"]) == (understood, with_model)
    assert not narrated[1].calls("parse")


async def test_a_flowery_line_is_read_by_the_model_and_the_player_sees_how(tutorial):
    player, model = tutorial
    await player.play("go east")
    model.script("parse", moves("command|blind goblin guard", quote="scuff a storm of grit"))
    update = await player.play("Cackling like a madman, I scuff a storm of grit into his eyes")
    assert (update["understood"], len(model.calls("parse"))) == (["blind goblin guard"], 1)


async def test_a_reading_is_trusted_in_any_language(tutorial):
    player, model = tutorial
    model.script("parse", moves("command|take healing potion", quote="Ich nehme den Trank"))
    update = await player.play("Ich nehme den Trank")
    assert (update["understood"], update["read"]) == (["take healing potion"], True)


async def test_after_a_yes_the_narrator_hears_the_line_that_was_asked_about(tutorial):
    player, model = tutorial
    model.script("parse", moves("command|take healing potion", quote="glitters", unsure=True))
    question = await player.say("Whatever glitters here shall be mine")
    assert (question["type"], player.view["turn"]) == ("reply", 0)
    await player.passage(await player.play(question["suggestions"][0]))
    assert "Whatever glitters" in model.calls("narrate")[-1].question
    assert len(model.calls("parse")) == 1


async def test_two_wordings_give_one_result_without_a_parser_call(narrated):
    server, model = narrated
    results = []
    for line in ("unlock chest with brass key", "use brass key on chest"):
        async with seated(server, server.create(adventure="tutorial", seed=1)) as player:
            update = await player.play("search bed", "take key", line)
            results.append((update["understood"], update["text"], player.view))
    assert results[0] == results[1]
    assert results[0][0] == ["open wooden chest"]
    assert not model.calls("parse")


@pytest.mark.parametrize(("pronoun", "left"), [("it", 1), ("them", 0)])
async def test_it_is_one_item_and_them_is_the_set(tutorial, pronoun, left):
    player, _ = tutorial
    await player.play("take all", f"drop {pronoun}")
    assert len(player.view["inventory"]) == left


async def test_a_dotted_chain_is_three_commands(tutorial):
    player, _ = tutorial
    assert (await player.play("get potion.e.w"))["understood"][:2] == ["take healing potion", "go east"]


@pytest.mark.parametrize("line", ["opne chest", "pry the chest open", "use key"])
async def test_nobody_has_to_guess_the_verb(tutorial, line):
    player, _ = tutorial
    await player.play("search bed", "take key")
    reply = await player.say(line)
    opened = "steel dagger" in names(player.view["room"]["items"] + player.view["inventory"])
    assert opened or "open wooden chest" in reply.get("suggestions", ())


@pytest.mark.parametrize("line", ["opne chest", "pry the chest open", "use key", "???"])
async def test_a_misunderstanding_beside_a_monster_costs_nothing(tutorial, line):
    player, _ = tutorial
    await player.play("go east")
    before, reply = player.view, await player.say(line)
    assert (reply["type"], player.view) == ("reply", before)
    assert reply["text"]


@pytest.mark.parametrize(
    ("reply", "title"),
    [
        (STATION, "Frostfall Mine"),
        (f"```json\n{json.dumps(STATION)}\n```", "Frostfall Mine"),
        (json.dumps(STATION)[:700], "Frostfall Mine"),
        ({"dungeon_name": "Frostfall Mine", "boss": 5}, "Goblin Prison"),
        ({}, "Goblin Prison"),
        ("", "Goblin Prison"),
    ],
    ids=["whole", "fenced", "cut", "wrongly keyed", "empty object", "empty"],
)
async def test_the_game_starts_whatever_the_theme_call_returns(narrated, reply, title):
    server, model = narrated
    model.script("theme", reply)
    async with seated(server, server.create(theme="goblins", seed=3)) as player:
        assert player.view["title"] == title
        weapon = names(player.view["room"]["items"])[0]
        assert (await player.play(f"take {weapon}"))["understood"] == [f"take {weapon}"]
