"""What a model's passage does and does not put on a player's screen."""

import json
from pathlib import Path

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.model.events import Struck
from tests.gamemaster.rig import after, scene_of
from tests.support.model import PASSAGE, Text
from tests.support.playing import fight, names
from tests.support.sockets import seated

SAMPLES = Path(__file__).parents[1] / "gamemaster/proofreader/cases/samples.jsonl"
CASES = [json.loads(line) for line in SAMPLES.read_text().splitlines()]


async def settle(player, *lines):
    """Plays lines, and waits until no passage is under way."""
    for line in lines:
        await player.play(line)
    await player.until(lambda: all(entry["narration"] is not None for entry in player.log.values()))


async def told(player, model, line, reply):
    """The streamed text and the final passage, when the model answers that line so."""
    await settle(player)
    model.script("narrate", reply)
    update = await player.play(line)
    assert update["narrating"]
    end = await player.next("narration_end", seq=update["seq"])
    streamed = ""
    for frame in player.of("narration"):
        if frame["seq"] == update["seq"]:
            assert frame["offset"] == len(streamed)
            streamed += frame["text"]
    return streamed, end["text"]


def seed_for(case):
    """The first seed on which the hero's blow hits or misses, as the case needs."""
    for seed in range(200):
        scene = scene_of(case["line"], after(*case["setup"], game=new_game(seed=seed, adventure="tutorial")))
        blows = [each for each in scene.events if isinstance(each, Struck) and each.attacker == scene.hero_id]
        if case["when"] == "any" or blows[0].roll.success == (case["when"] == "hit"):
            return seed
    raise AssertionError(f"no seed suits {case}")


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']}-{case.get('tell', 'true')}")
async def test_a_true_passage_arrives_whole_and_false_words_appear_in_no_frame(narrated, case):
    server, model = narrated
    async with seated(server, server.create(adventure="tutorial", seed=seed_for(case))) as player:
        await settle(player, *case["setup"])
        streamed, final = await told(player, model, case["line"], case["passage"])
    if case["true"]:
        assert streamed == final == case["passage"]
    else:
        assert case["tell"] not in streamed
        assert final == ""


@pytest.fixture
async def tutorial(narrated):
    server, model = narrated
    async with seated(server, server.create(adventure="tutorial", seed=1)) as player:
        await settle(player)
        yield player, model


async def test_the_first_words_arrive_before_the_model_has_finished_a_sentence(tutorial):
    player, model = tutorial
    gate = model.gated(PASSAGE)
    update = await player.play("wait")
    gate.release(3)
    first = await player.next("narration", seq=update["seq"])
    assert "Dust drifts".startswith(first["text"])
    gate.open()
    assert (await player.next("narration_end", seq=update["seq"]))["text"] == PASSAGE


async def test_updates_never_wait_for_the_narrator_and_every_passage_ends(tutorial):
    player, model = tutorial
    gate = model.gated(PASSAGE)
    updates = [await player.play(line) for line in ("wait", "take potion", "take armor")]
    assert player.log[updates[0]["seq"]]["narration"] is None
    assert sorted(names(player.view["inventory"])) == ["healing potion", "leather armor"]
    gate.open()
    await settle(player)
    assert player.log[updates[-1]["seq"]]["narration"] == PASSAGE


async def test_an_invented_wizard_and_his_key_reach_no_frame(tutorial):
    player, model = tutorial
    await told(player, model, "wait", "The air stirs. A wizard appears, holding out a silver key.")
    assert not any(word in json.dumps(player.frames) for word in ("wizard", "silver key"))


async def test_the_narrator_cannot_act_for_the_player(tutorial):
    player, model = tutorial
    await settle(player, "take potion")
    before = player.view
    _, final = await told(player, model, "wait", "You drink your potion and walk north.")
    assert final == ""
    assert player.view == before | {"turn": before["turn"] + 1}


async def test_the_dead_stay_dead(tutorial):
    player, model = tutorial
    await player.play("take armor", "equip armor", "go east", "take sword")
    await fight(player)
    await player.play("go north")
    await fight(player)
    await player.play("go south")
    streamed, final = await told(player, model, "go north", "The giant rat leaps at you and bites your arm.")
    assert (final, "bites" in streamed) == ("", False)
    assert (await player.say("examine rat"))["understood"] == ["examine giant rat"]
    assert names(player.view["room"]["corpses"]) == ["giant rat"]


async def test_a_model_that_repeats_itself_for_ever_is_cut_short(tutorial):
    player, model = tutorial
    _, final = await told(player, model, "wait", Text("Water drips in the dark. ", then="repeat"))
    assert final == "Water drips in the dark."
    assert await told(player, model, "wait", PASSAGE) == (PASSAGE, PASSAGE)


@pytest.mark.parametrize("ending", [{"finish_reason": "length"}, {"then": "drop"}])
async def test_a_cut_stream_leaves_no_dangling_fragment(tutorial, ending):
    player, model = tutorial
    _, final = await told(player, model, "wait", Text("Water drips. The torch gut", **ending))
    assert final == "Water drips."


@pytest.mark.parametrize(
    "tokens",
    [
        ["<th", "ink>Secret ", "plans.</thi", "nk>Water ", "drips."],
        ["<", "thought", ">", "Secret plans.", "</", "thought>", "\n\nWater drips."],
    ],
)
async def test_tagged_reasoning_is_in_no_frame(tutorial, tokens):
    player, model = tutorial
    assert await told(player, model, "wait", Text(tokens)) == ("Water drips.", "Water drips.")


async def test_reasoning_with_only_a_closing_tag_stays_out_of_the_passage_and_the_log(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    async with seated(server, game) as player:
        _, final = await told(player, model, "wait", Text(["Secret plans. ", "</thi", "nk>", "Water drips."]))
    assert final == server.call("GET", game, "/log").json()["log"][-1]["narration"] == "Water drips."


@pytest.mark.parametrize(
    ("passage", "true"),
    [
        ("Tobin pockets the healing potion while Mira waits.", True),
        ("Mira pockets the healing potion.", False),
    ],
)
async def test_a_party_shares_one_third_person_passage_that_tells_the_heroes_apart(narrated, passage, true):
    server, model = narrated
    game = server.create(adventure="tutorial", name="Mira")
    token = server.join(game, "Tobin")
    async with seated(server, game, token) as tobin, seated(server, game, game["watch"]) as spectator:
        await settle(tobin)
        calls = len(model.calls("narrate"))
        _, final = await told(tobin, model, "take potion", passage)
        assert final == (passage if true else "")
        assert (await spectator.next("narration_end", seq=tobin.seq))["text"] == final
    (call,) = model.calls("narrate")[calls:]
    assert "third person, about Tobin" in call.question
