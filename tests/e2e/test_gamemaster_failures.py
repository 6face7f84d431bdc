"""A failing provider behind a real server: play goes on, and the player and the host each learn why."""

import json

import pytest

from tests.gamemaster.rig import KEY, moves
from tests.support.model import PASSAGE, Disconnect, Hang, Raw, Status, Text, delta, event, running_model
from tests.support.server import run_program, running_server
from tests.support.sockets import seated

ERROR_IN_A_STREAM = Raw(
    [event({"error": {"code": "server_error", "message": "Overloaded"}} | delta("", "error"))]
)


@pytest.fixture(scope="module")
def hosted():
    with running_model() as model:
        env = model.env | {"LLM_RPG_MODEL_KEY": KEY, "LLM_RPG_MODEL_DEADLINE": "60"}
        with running_server("--no-rate-limit", env=env) as server:
            yield server, model


async def passage_for(player, line="wait"):
    update = await player.play(line)
    assert update["text"]
    return (await player.next("narration_end", seq=update["seq"]))["text"]


async def trouble(player):
    voices = await player.until(
        lambda: [f["narrator"] for f in player.of("narrator") if f["narrator"]["reason"]]
    )
    return voices[-1]


@pytest.mark.parametrize(
    ("reply", "reason", "logged"),
    [
        (Status(400), "not set up", "HTTP 400"),
        (Status(401, f"Bad key {KEY}"), "key", "LLM_RPG_MODEL_KEY"),
        (Status(402), "credit", "Add credit"),
        (Status(403, "Flagged by moderation"), "declined", "HTTP 403"),
        (Status(404), "not set up", "HTTP 404"),
        (Status(408), "trouble", "HTTP 408"),
        (Status(429, retry_after=0), "limiting", "HTTP 429"),
        (Status(502), "trouble", "HTTP 502"),
        (Status(503), "trouble", "HTTP 503"),
        (ERROR_IN_A_STREAM, "trouble", "Overloaded"),
        (Raw({"choices": []}), "no answer", "wrote nothing"),
        (Raw(b"<html>"), "not be read", "OpenAI-compatible"),
        (Text("Wat", then="drop"), "broke", "proxy"),
        (Disconnect(), "cannot be reached", "LLM_RPG_MODEL_URL"),
    ],
)
async def test_play_goes_on_and_the_model_comes_back(hosted, reply, reason, logged):
    server, model = hosted
    model.always("narrate", reply)
    async with seated(server, server.create(adventure="tutorial")) as player:
        assert await passage_for(player) == ""
        assert reason in (await trouble(player))["reason"]
        assert reason in player.of("narration_end")[0]["notice"]
        model.reset()
        assert await passage_for(player) == PASSAGE
    assert logged in server.output()
    assert KEY not in server.output() + json.dumps(player.frames)


async def test_a_model_without_structured_output_still_reads_lines(hosted):
    server, model = hosted
    order = f"Here you are: {json.dumps(moves('command|take healing potion', quote='purloin the potion'))}"
    model.always("parse", lambda call: Status(404) if "response_format" in call.body else order)
    async with seated(server, server.create(adventure="tutorial")) as player:
        update = await player.play("Like a thieving magpie I purloin the potion from the gloom")
    assert update["understood"] == ["take healing potion"]
    assert "response_format" not in model.calls("parse")[-1].body


async def test_a_model_that_never_answers_delays_nothing_past_its_deadline():
    with (
        running_model() as model,
        running_server(env=model.env | {"LLM_RPG_MODEL_DEADLINE": "0.3"}) as server,
    ):
        for role in ("theme", "parse", "narrate"):
            model.always(role, Hang(keep_alive=True))
        async with seated(server, server.create(theme="goblins")) as player:
            assert await passage_for(player) == ""
            assert "too long" in (await trouble(player))["reason"]
            assert "too long" in (await player.say("blorp the snozzle"))["notice"]
            assert "write a theme" in player.log[1]["notice"]
            assert "too long" in player.log[1]["notice"]
            await player.play("wait")
        assert "LLM_RPG_NARRATOR_DEADLINE" in server.output()


def test_the_doctor_fails_on_a_bad_key_and_names_the_fix(tmp_path):
    with running_model() as model:
        model.always("narrate", Status(401))
        result = run_program("doctor", cwd=tmp_path, env=model.env)
    assert result.returncode == 1
    assert "Put a valid key in LLM_RPG_MODEL_KEY" in result.stdout
