"""Whatever the provider does, the game goes on, the player is told, and the host's log names the fix."""

import asyncio
import json
import time
from email.utils import formatdate

import pytest

from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_server.gamemaster.provider.breaker import FAILURES, FIRST_PAUSE
from tests.gamemaster.rig import KEY, TAKE_POTION
from tests.support.model import PASSAGE, USAGE, Disconnect, Hang, Raw, Status, Text, delta, event
from tests.support.services import free_port

MODERATED = Status(403, "Your input was flagged", metadata={"reasons": ["violence"], "flagged_input": "gore"})
DECLINED = Status(400, "Provider returned error", metadata={"error_type": "refusal"})
NO_QUOTA = Raw({"error": {"message": "You exceeded your quota.", "code": "insufficient_quota"}}, 429)
DONE = [event(delta(finish_reason="stop")), event("[DONE]")]


def stream(*chunks):
    return Raw(list(chunks), headers={"Content-Type": "text/event-stream"})


def error(code):
    return {"error": {"code": code, "message": "Provider returned error"}}


# The reply, how often it is tried, a word for the player, and the fix for the host.
FAILURES_BY_NAME = {
    "400": (Status(400), 3, "not set up", "LLM_RPG_MODEL"),
    "400 overflow": (
        Status(400, "request exceeds the available context size"),
        1,
        "not set up",
        "context of",
    ),
    "401": (Status(401, f"Incorrect API key: {KEY}"), 1, "key", "LLM_RPG_MODEL_KEY"),
    "400 for a bad key": (Status(400, "API key not valid."), 1, "key", "LLM_RPG_MODEL_KEY"),
    "400 refusal": (DECLINED, 1, "declined", "moderation"),
    "429 for no credit": (NO_QUOTA, 1, "credit", "Add credit"),
    "402": (Status(402), 1, "credit", "Add credit"),
    "402 with Retry-After": (Status(402, retry_after=0), 2, "credit", "Add credit"),
    "403": (Status(403), 1, "refused", "guardrails"),
    "403 moderation": (MODERATED, 1, "declined", "moderation"),
    "404": (Status(404), 1, "not set up", "LLM_RPG_MODEL_URL"),
    "408": (Status(408), 2, "trouble", "LLM_RPG_MODEL"),
    "429": (Status(429), 2, "limiting", "LLM_RPG_MODEL_CALLS"),
    "429 with a senseless Retry-After": (Status(429, retry_after="nan"), 2, "limiting", "rate limit"),
    "500": (Status(500), 2, "trouble", "LLM_RPG_MODEL"),
    "502 from a proxy": (Raw(b"<html>\n\x1b[2JBad Gateway</html>", 502), 2, "trouble", "Bad Gateway"),
    "503": (Status(503), 2, "trouble", "LLM_RPG_MODEL"),
    "redirect": (Raw(b"", 307, {"Location": "/elsewhere"}), 1, "not set up", "LLM_RPG_MODEL_URL"),
    "error under 200": (Raw(error(402)), 1, "credit", "Add credit"),
    "error in a choice": (Raw({"choices": [error("429")]}), 2, "limiting", "rate limit"),
    "error in a stream": (
        stream(event(error("server_error") | delta("", "error"))),
        2,
        "trouble",
        "Provider",
    ),
    "finish reason error": (stream(event(delta("", "error"))), 2, "trouble", "stopped with an error"),
    "content filter": (Text("", finish_reason="content_filter"), 1, "declined", "moderation"),
    "empty choices": (Raw({"choices": [], "usage": USAGE}), 2, "no answer", "cold start"),
    "empty content": (Text(""), 2, "no answer", "cold start"),
    "empty body": (Raw(b""), 2, "no answer", "cold start"),
    "only reasoning": (
        stream(event(delta(None, "length", reasoning="Hmm"))),
        3,
        "no answer",
        "reasoning off",
    ),
    "a web page": (Raw(b"<!doctype html><title>Welcome</title>"), 1, "not be read", "OpenAI-compatible"),
    "binary": (Raw(bytes(range(256)) * 9), 1, "not be read", "OpenAI-compatible"),
    "wrong types": (Raw({"choices": "none"}), 1, "not be read", "OpenAI-compatible"),
    "deep nesting": (Raw(b'{"error":' + b"[" * 50_000), 1, "not be read", "OpenAI-compatible"),
    "broken event": (stream(b'data: {"choi\n\n', event(delta("Hi.")), *DONE), 1, "not be read", "OpenAI"),
    "endless line": (stream(b"data: ", *[b"x" * 65_536] * 8), 1, "not be read", "far larger"),
    "endless comments": (stream(*[b": x" * 20_000 + b"\n"] * 40), 1, "not be read", "far larger"),
    "no response": (Disconnect(), 2, "cannot be reached", "LLM_RPG_MODEL_URL"),
}


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("llm_rpg_server.gamemaster.caller.BACKOFF", 0)


@pytest.mark.parametrize(("reply", "tries", "reason", "fix"), FAILURES_BY_NAME.values(), ids=FAILURES_BY_NAME)
async def test_a_failure_is_survived_and_explained(model, rig, caplog, reply, tries, reason, fix):
    for role in ("narrate", "parse", "theme"):
        model.always(role, reply)
    assert await rig.narrate() == rig.streamed == ""
    assert len(model.calls()) == tries
    assert reason in rig.voice().reason
    assert (rig.passage.mark, reason in rig.passage.notice) == ("failed", True)
    assert fix in caplog.messages[0]
    assert await rig.read() is None
    assert reason in rig.notice
    assert await rig.theme("pirates") == closest_theme("pirates")
    assert reason in rig.notice
    assert all(message.isprintable() for message in caplog.messages)
    assert KEY not in caplog.text
    assert "gore" not in caplog.text
    model.reset()
    assert await rig.narrate() == PASSAGE
    assert rig.voice().reason == ""


@pytest.mark.parametrize("hang", [Hang(), Hang(keep_alive=True)])
async def test_a_hang_ends_at_the_deadline_and_the_connection_is_closed(model, rig_with, caplog, hang):
    rig = rig_with(MODEL_DEADLINE=0.15)
    for role in ("narrate", "parse", "theme"):
        model.always(role, hang)
    results = await asyncio.gather(rig.narrate(), rig.read(), rig.theme())
    assert results == ["", None, closest_theme(None)]
    assert "too long" in rig.voice().reason
    assert all(f"LLM_RPG_{role}_DEADLINE" in caplog.text for role in ("NARRATOR", "PARSER", "THEME"))
    assert all(await asyncio.gather(*(asyncio.to_thread(call.ended.wait, 60) for call in model.calls())))


@pytest.mark.parametrize(
    "reply",
    [
        Raw({"error": "Unexpected endpoint or method. (POST /chat/completions). Returning 200 anyway"}),
        Status(404),
    ],
)
async def test_an_address_without_its_path_is_told_to_add_it(model, rig_with, caplog, reply):
    model.always("/chat/completions", reply)
    assert await rig_with(MODEL_URL=model.url.removesuffix("/v1")).narrate() == ""
    assert "Add /v1" in caplog.text


async def test_a_server_that_is_down_is_named(rig_with, caplog):
    url = f"http://127.0.0.1:{free_port()}/v1"
    rig = rig_with(MODEL_URL=url)
    assert await rig.narrate() == ""
    assert url in caplog.text
    assert url not in rig.voice().reason


@pytest.mark.parametrize(
    "reply",
    [
        Text("Water drips. The air is co", then="drop"),
        stream(event(delta("Water drips. The air is co"))),
        stream(event(delta("Water drips. The air is co")), event(error(502) | delta("", "error"))),
    ],
)
async def test_a_stream_that_breaks_keeps_its_whole_sentences_and_is_not_begun_again(
    model, rig, caplog, reply
):
    model.script("narrate", reply)
    assert await rig.narrate() == "Water drips."
    assert len(model.calls()) == 1
    assert rig.voice().reason
    assert "Fix:" in caplog.text


WHOLE = event(delta("The café is cold.")).replace(b"\\u00e9", "é".encode()) + b"".join(DONE)


@pytest.mark.parametrize(
    "reply",
    [
        stream(b": OPENROUTER PROCESSING\n\n", event({"choices": []}), event(delta(None)), b":\n", WHOLE),
        stream(*(bytes([byte]) for byte in b"\xef\xbb\xbf" + WHOLE)),
        stream(
            b"event: message\nid: 1\n" + WHOLE.replace(b"data: ", b"data:").replace(b"\n", b"\r\n").strip()
        ),
        stream(WHOLE.replace(b'"delta": ', b'"delta":\ndata: ', 1)),
        stream(event(delta(reasoning="I slay", reasoning_content="a dragon", reasoning_details=[{}])), WHOLE),
        stream(event(delta([{"type": "thinking", "text": "Hmm."}, {"type": "text", "text": ""}])), WHOLE),
        Text("The café is cold.", stream=False),
        Raw([b"\n \n", json.dumps({"choices": [{"message": {"content": "The café is cold."}}]}).encode()]),
    ],
    ids=["comments", "byte by byte", "CRLF", "two lines", "reasoning", "parts", "not streamed", "padded"],
)
async def test_an_unusual_but_sound_answer_reads_like_a_clean_one(model, rig, caplog, reply):
    model.script("narrate", reply)
    assert await rig.narrate() == rig.streamed == "The café is cold."
    assert not caplog.text


async def test_a_parse_may_come_streamed(model, rig):
    model.script("parse", Text(json.dumps(TAKE_POTION), stream=True))
    assert (await rig.read()).orders[0].verb == "take"


async def test_json_cut_off_by_the_token_limit_is_not_acted_on(model, rig, caplog):
    model.script("parse", Text(json.dumps(TAKE_POTION)[:-2], finish_reason="length"))
    assert await rig.read() is None
    assert "structured output" in caplog.text


@pytest.mark.parametrize("blip", [Status(503), Status(429, retry_after=0.01), Text("")])
async def test_one_passing_failure_is_retried_unnoticed(model, rig, blip):
    model.script("narrate", blip)
    assert await rig.narrate() == PASSAGE
    assert rig.voice().reason == ""


async def test_a_stale_pooled_connection_is_replaced(model, rig):
    model.script("narrate", PASSAGE, Disconnect())
    assert [await rig.narrate(), await rig.narrate()] == [PASSAGE, PASSAGE]
    first, stale, fresh = (call.port for call in model.calls())
    assert first == stale != fresh


@pytest.mark.parametrize("header", [lambda: 600, lambda: formatdate(time.time() + 600, usegmt=True)])
@pytest.mark.parametrize("status", [402, 429, 503])
async def test_a_long_retry_after_is_honoured_without_keeping_anyone_waiting(model, rig, status, header):
    model.script("narrate", Status(status, retry_after=header()))
    await rig.narrate()
    rig.now = 500
    assert (await rig.narrate("other"), await rig.read(), rig.voice("other").source) == ("", None, "builtin")
    assert len(model.calls()) == 1
    rig.now = 601
    assert await rig.narrate() == PASSAGE


async def test_repeated_failures_pause_the_calls_for_longer_each_time(model, rig):
    model.always("narrate", Status(401))
    for _ in range(FAILURES + 5):
        await rig.narrate()
    assert (len(model.calls()), rig.voice("other").source) == (FAILURES, "builtin")
    assert "key" in rig.voice("other").reason
    rig.now += FIRST_PAUSE
    await asyncio.gather(*(rig.narrate(f"game {number}") for number in range(5)))
    assert len(model.calls()) == FAILURES + 1, "one probe goes alone"
    rig.now += FIRST_PAUSE
    assert rig.voice().source == "builtin"
    rig.now += FIRST_PAUSE
    model.reset()
    assert await rig.narrate() == await rig.narrate() == PASSAGE


async def test_a_cancelled_probe_does_not_keep_the_model_off(model, rig):
    model.script("narrate", *[Status(401)] * FAILURES, Hang())
    for _ in range(FAILURES):
        await rig.narrate()
    rig.now += FIRST_PAUSE
    probe = asyncio.create_task(rig.narrate())
    await asyncio.to_thread(model.wait_for, "narrate", FAILURES + 1)
    probe.cancel()
    await asyncio.wait([probe])
    assert await rig.narrate() == PASSAGE


async def test_a_failing_theme_model_does_not_silence_the_narrator(model, rig):
    model.always("theme", Status(401))
    for _ in range(FAILURES):
        await rig.theme()
    assert await rig.narrate() == PASSAGE


@pytest.mark.parametrize(
    "refusal",
    [
        MODERATED,
        DECLINED,
        Status(403),
        Status(400, "Prompt is too long"),
        Text("", finish_reason="content_filter"),
    ],
)
async def test_one_players_refusals_do_not_switch_the_model_off_for_others(model, rig, refusal):
    model.script("narrate", *[refusal] * FAILURES * 3)
    for _ in range(FAILURES * 3):
        await rig.narrate("rude")
    assert rig.voice("polite").reason == ""
    assert await rig.narrate("polite") == PASSAGE


async def test_a_key_that_is_forbidden_in_every_game_pauses_the_calls(model, rig):
    model.always("narrate", Status(403))
    for number in range(FAILURES):
        await rig.narrate(f"game {number}")
    assert rig.voice().source == "builtin"


async def test_the_log_reports_a_repeating_failure_once_a_minute_with_a_count(model, rig, caplog):
    model.always("narrate", MODERATED)
    for _ in range(6):
        await rig.narrate()
    rig.now += 61
    await rig.narrate()
    assert len(caplog.messages) == 2
    assert "5 more" in caplog.messages[1]
    assert rig.master.figures()["model_calls:narrator_moderated"] == 7


async def test_a_call_beyond_the_limit_waits_for_a_free_slot(model, rig_with):
    rig = rig_with(MODEL_CALLS=1)
    gate = model.gated(PASSAGE)
    both = asyncio.gather(rig.narrate("first"), rig.narrate("second"))
    gate.release(4)
    await rig.shown("Dust drifts through")
    assert len(model.calls()) == 1
    gate.open()
    assert await both == [PASSAGE, PASSAGE]


async def test_a_call_that_finds_no_slot_gives_up(model, rig_with, caplog):
    rig = rig_with(MODEL_CALLS=1, PARSER_DEADLINE=0.1)
    gate = model.gated(PASSAGE)
    telling = asyncio.create_task(rig.narrate("other"))
    await asyncio.to_thread(model.wait_for, "narrate")
    assert await rig.read() is None
    assert "busy" in rig.voice().reason
    assert "LLM_RPG_MODEL_CALLS" in caplog.text
    gate.open()
    await telling
