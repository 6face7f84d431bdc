import asyncio

import pytest

from llm_rpg_server.gamemaster.settings import ModelSettings, Prices
from tests.gamemaster.rig import Ledger
from tests.support.model import PASSAGE, USAGE, Hang, Status, Text

TOKENS, MICRO_USD = 120, 50
"""What the test model reports for each call."""


async def written(rig):
    await rig.master.aclose()
    return rig.ledger.tokens["game:game"], rig.ledger.micro_usd["game:game"]


async def test_every_role_is_charged_to_its_game_and_its_day(model, rig_with):
    rig = rig_with(CHECKER_MODEL="judge")
    model.always("narrate", "Water drips.")
    await rig.narrate()
    await rig.read()
    await rig.theme()
    await rig.narrate("other")
    assert await written(rig) == (4 * TOKENS, 4 * MICRO_USD)
    assert rig.ledger.micro_usd[f"day:{rig.day}"] == 6 * MICRO_USD
    assert rig.master.figures()["model_dollars"] == pytest.approx(6 * USAGE["cost"])


async def test_a_server_that_reports_no_cost_is_priced_by_the_settings(model, rig_with):
    rig = rig_with(PRICE_IN=2, PRICE_OUT=10)
    model.script("narrate", Text(PASSAGE, usage={"prompt_tokens": 100, "completion_tokens": 20}))
    await rig.narrate()
    assert await written(rig) == (120, 400)


NO_COST = {"prompt_tokens": 100, "completion_tokens": 20}


async def test_a_keyed_server_that_reports_no_cost_still_reaches_the_cap(model, rig_with, caplog):
    caplog.set_level("INFO", "llm_rpg_server")
    rig = rig_with(DAILY_USD=0.001)
    await rig.master.start()
    assert "an assumed price" in caplog.text
    model.always("narrate", Text(PASSAGE, usage=NO_COST))
    await asyncio.gather(*(rig.narrate(f"game {number}") for number in range(60)))
    assert len(model.calls()) == 2
    assert rig.master.figures()["model_dollars"] == pytest.approx(2 * 0.0006)


@pytest.mark.parametrize("variables", [{"MODEL_KEY": ""}, {"PRICE_IN": 0, "PRICE_OUT": 0}])
async def test_a_keyless_server_here_is_free_and_so_is_one_that_the_host_calls_free(
    model, rig_with, variables
):
    rig = rig_with(**variables)
    model.always("narrate", Text(PASSAGE, usage=NO_COST))
    await rig.narrate()
    assert await written(rig) == (120, 0)


@pytest.mark.parametrize(
    ("host", "free"),
    [
        *((host, True) for host in ("192.168.1.9", "[::1]", "100.64.0.3", "ollama", "host.docker.internal")),
        *((host, False) for host in ("models.example.com", "local.example.com", "8.8.4.4")),
    ],
)
def test_a_keyless_server_is_free_only_on_the_hosts_own_network(host, free):
    settings = ModelSettings.from_env({"LLM_RPG_MODEL_URL": f"http://{host}/v1", "LLM_RPG_MODEL": "any"})
    assert (settings.assumed_prices("narrator") == Prices()) == free


@pytest.mark.parametrize(
    ("usage", "charged"),
    [
        ({"cost": 0.00001, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.0002}}, (120, 210)),
        ({"cost": 0.0002, "is_byok": False, "cost_details": {"upstream_inference_cost": 0.0002}}, (120, 200)),
        ({"cost": 0, "is_byok": True, "cost_details": None}, (120, 600)),
        ({"total_tokens": 200}, (200, 1800)),
    ],
    ids=["own provider key", "OpenRouter's key", "no upstream figure", "reasoning in the total"],
)
async def test_what_a_server_reports_elsewhere_is_counted_too(model, rig, usage, charged):
    model.script("narrate", Text(PASSAGE, usage=NO_COST | usage))
    await rig.narrate()
    assert await written(rig) == charged


async def test_a_stranger_gets_a_share_however_many_games_call_at_once(model, rig_with):
    ledger = Ledger()
    here, there = (rig_with(ledger, DAILY_TOKENS=10 * TOKENS) for _ in range(2))
    told = await asyncio.gather(*(here.narrate(f"game {n}", address="203.0.113.7") for n in range(29)))
    assert told.count(PASSAGE) == len(model.calls()) == 2
    assert await there.narrate(address="203.0.113.7") == ""
    assert "share" in there.passage.notice
    assert await there.narrate(address="203.0.113.8") == PASSAGE
    assert [await here.narrate() for _ in range(8)] == [PASSAGE] * 7 + [""], "the host has the rest"
    assert "203.0.113" not in str(ledger.tokens)
    here.day = "2030-01-02"
    assert await here.narrate(address="203.0.113.7") == PASSAGE


@pytest.mark.parametrize(
    "usage", [None, dict.fromkeys(NO_COST, 0), {"prompt_tokens": -5, "completion_tokens": 10**18, "cost": -1}]
)
async def test_missing_or_senseless_usage_is_estimated_from_the_text(model, rig, usage):
    model.script("narrate", Text(PASSAGE, usage=usage))
    await rig.narrate()
    assert (await written(rig))[0] == pytest.approx(len(model.calls()[0].prompt + PASSAGE) / 4, rel=0.05)


async def test_an_abandoned_stream_is_charged_at_the_last_reported_rate(model, rig):
    model.script("narrate", PASSAGE, Text("Water drips in the dark. ", then="repeat"))
    await rig.narrate("other")
    await rig.narrate()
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
