import asyncio

import pytest

from tests.gamemaster.rig import Ledger
from tests.support.model import PASSAGE, USAGE, Hang, Status, Text

TOKENS, MICRO_USD = 120, 50
"""What the test model reports for each call."""


async def written(rig):
    await rig.master.aclose()
    return rig.ledger.tokens["game"], rig.ledger.micro_usd["game"]


async def test_every_role_is_charged_to_its_game_and_its_day(rig):
    await rig.narrate()
    await rig.read()
    await rig.master.theme("game", None)
    await rig.narrate("other")
    assert await written(rig) == (3 * TOKENS, 3 * MICRO_USD)
    assert rig.ledger.micro_usd[rig.day] == 4 * MICRO_USD
    assert rig.master.figures()["model_dollars"] == pytest.approx(4 * USAGE["cost"])


async def test_a_server_that_reports_no_cost_is_priced_by_the_settings(model, rig_with):
    rig = rig_with(PRICE_IN=2, PRICE_OUT=10)
    model.script("narrate", Text(PASSAGE, usage={"prompt_tokens": 100, "completion_tokens": 20}))
    await rig.narrate()
    assert await written(rig) == (120, 400)


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": -5, "completion_tokens": 10**18, "cost": -1}])
async def test_missing_or_senseless_usage_is_estimated_from_the_text(model, rig, usage):
    model.script("narrate", Text(PASSAGE, usage=usage))
    await rig.narrate()
    assert await written(rig) == (pytest.approx(len(model.calls()[0].prompt + PASSAGE) / 4, rel=0.05), 0)


async def test_an_abandoned_stream_is_charged_at_the_last_reported_rate(model, rig):
    model.script("narrate", PASSAGE, Text("You slay a dragon. It falls. ", then="hang"))
    await rig.narrate("other")
    assert await rig.narrate() == ""
    tokens, micro_usd = await written(rig)
    assert tokens > model.calls()[1].body["max_tokens"]
    assert micro_usd == pytest.approx(tokens * MICRO_USD / TOKENS, abs=1)


async def test_a_call_that_timed_out_counts_against_the_dollar_cap(model, rig_with):
    rig = rig_with(openrouter=True, PARSER_DEADLINE=0.3)
    model.script("parse", Hang())
    await rig.read()
    assert (await written(rig))[1] > 0


async def test_an_empty_answer_is_charged_and_a_refusal_is_not(model, rig):
    model.script("narrate", Text(""), Status(401))
    await rig.narrate()
    assert await written(rig) == (TOKENS, MICRO_USD)


@pytest.mark.parametrize(("cap", "value"), [("DAILY_USD", 0.0001), ("DAILY_TOKENS", 200)])
async def test_the_daily_cap_stops_every_game_until_the_next_day(model, rig_with, caplog, cap, value):
    rig = rig_with(**{cap: value})
    assert [await rig.narrate(game_id) for game_id in "abc"] == [PASSAGE, PASSAGE, ""]
    assert await rig.read() is None
    assert (len(model.calls()), rig.voice("new").source) == (2, "builtin")
    assert "today" in rig.voice("new").reason
    assert [f"LLM_RPG_{cap}" in message for message in caplog.messages] == [True]
    rig.day = "2030-01-02"
    assert await rig.narrate() == PASSAGE


@pytest.mark.parametrize(("cap", "value"), [("GAME_USD", 0.00005), ("GAME_TOKENS", 100)])
async def test_a_games_cap_stops_that_game_alone_even_once_it_is_reloaded(rig_with, cap, value):
    rig = rig_with(**{cap: value})
    assert [await rig.narrate(game_id) for game_id in ("game", "game", "other")] == [PASSAGE, "", PASSAGE]
    rig.master.forget("game")
    assert await rig.narrate() == ""
    assert "This game" in rig.voice().reason


async def test_a_cap_of_zero_allows_no_call(model, rig_with):
    assert await rig_with(DAILY_USD=0).narrate() == ""
    assert not model.calls()


async def test_the_cap_holds_across_processes(rig_with):
    ledger = Ledger()
    here, there = (rig_with(ledger, DAILY_TOKENS=2 * TOKENS) for _ in range(2))
    assert [await here.narrate(), await there.narrate("other")] == [PASSAGE, PASSAGE]
    assert await here.narrate() == ""


async def test_a_failing_ledger_loses_no_charge_and_the_cap_still_holds(rig_with, caplog):
    rig = rig_with(DAILY_TOKENS=2 * TOKENS)
    rig.ledger.broken = True
    assert [await rig.narrate() for _ in range(3)] == [PASSAGE, PASSAGE, ""]
    assert "Check the database" in caplog.text
    rig.ledger.broken = False
    assert await written(rig) == (2 * TOKENS, 2 * MICRO_USD)


async def test_a_stalled_ledger_is_waited_for_once(rig, monkeypatch):
    monkeypatch.setattr("llm_rpg_server.gamemaster.budget.LEDGER_DEADLINE", 3600)
    rig.ledger.flowing.clear()
    assert await rig.narrate() == PASSAGE
    monkeypatch.setattr("llm_rpg_server.gamemaster.budget.PATIENCE", 3600)
    assert await asyncio.wait_for(rig.narrate(), 60) == PASSAGE
    rig.ledger.flowing.set()
    assert await written(rig) == (2 * TOKENS, 2 * MICRO_USD)


async def test_without_caps_the_ledger_is_never_read(rig_with):
    rig = rig_with(DAILY_USD="none")
    await rig.narrate()
    assert (rig.ledger.reads, await written(rig)) == (0, (TOKENS, MICRO_USD))
