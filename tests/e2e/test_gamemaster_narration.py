"""What a model's passage does and does not put on a player's screen."""

import asyncio
import json

import pytest

from tests.support.model import PASSAGE, Gate, Status, Text
from tests.support.playing import names
from tests.support.sockets import seated

OPENING = "Dust drifts through the cold air."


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
    assert player.log[updates[-1]["seq"]]["narration"].startswith(PASSAGE)
    assert (await player.next("narration_end", seq=updates[1]["seq"]))["mark"] == "skipped"


async def test_the_rest_waits_for_the_verdict_while_play_goes_on(tutorial):
    player, model = tutorial
    verdict = Gate()
    model.always("check", Text('{"faithful": true}', gate=verdict))
    seq = (await player.play("wait"))["seq"]
    await asyncio.to_thread(model.wait_for, "check")
    await player.play("say Still here")
    assert "".join(frame["text"] for frame in player.of("narration")) == OPENING
    verdict.open()
    end = await player.next("narration_end", seq=seq)
    assert (end["text"], end["mark"], end["notice"]) == (PASSAGE, "checked", "")


async def test_a_false_rest_reaches_no_frame_and_the_log_keeps_why(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    model.always("check", {"faithful": False, "reason": "There is no wizard."})
    async with seated(server, game) as player:
        passage = "The air stirs. A wizard appears, holding out a silver key."
        assert await told(player, model, "wait", passage) == ("The air stirs.", "")
    entry = server.call("GET", game, "/log").json()["log"][-1]
    assert "wizard" not in json.dumps([player.frames, entry])
    for ended in (player.of("narration_end")[0], entry):
        assert (ended["mark"], "strayed" in ended["notice"]) == ("withdrawn", True)


async def test_without_a_verdict_the_passage_stands_and_says_so(tutorial):
    player, model = tutorial
    model.script("check", Status(401))
    assert await told(player, model, "wait", PASSAGE) == (PASSAGE, PASSAGE)
    (end,) = player.of("narration_end")
    assert (end["mark"], "key" in end["notice"]) == ("unchecked", True)


async def test_the_story_so_far_is_the_engines_accounts_without_chat_or_undone_turns(tutorial):
    player, model = tutorial
    undone = await player.play("take armor")
    kept = await player.play("undo", "take potion")
    await settle(player, "say A secret plan")
    await told(player, model, "wait", "Nothing stirs.")
    (story,) = (line for line in model.calls("narrate")[-1].question.splitlines() if "so far" in line)
    assert story == f"Story so far: {kept['text']}" != f"Story so far: {undone['text']}"


async def test_a_refusal_in_the_middle_of_a_line_is_no_fact(tutorial):
    player, model = tutorial
    update = await player.play("take potion. go west")
    await player.passage(update)
    deed, refusal = update["text"].split("\n\n")
    question = model.calls("narrate")[-1].question
    assert (deed in question, refusal in question) == (True, False)


async def test_a_passage_that_repeats_the_last_is_never_shown(tutorial):
    player, model = tutorial
    await told(player, model, "wait", PASSAGE)
    assert await told(player, model, "wait", PASSAGE) == ("", "")
    assert "repeated" in player.of("narration_end")[-1]["notice"]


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


async def test_a_party_shares_one_third_person_passage(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial", name="Mira")
    token = server.join(game, "Tobin")
    async with seated(server, game, token) as tobin, seated(server, game, game["watch"]) as spectator:
        await settle(tobin)
        calls = len(model.calls("narrate"))
        _, final = await told(tobin, model, "take potion", PASSAGE)
        assert final == PASSAGE
        assert (await spectator.next("narration_end", seq=tobin.seq))["text"] == final
    (call,) = model.calls("narrate")[calls:]
    assert "third person, about Tobin" in call.question
