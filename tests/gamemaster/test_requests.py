"""What is sent to each kind of server, and how it adapts to what a model rejects."""

import json

import pytest

from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.worlds.generate import generate
from llm_rpg_server.gamemaster.narration import checker
from llm_rpg_server.gamemaster.reading import prompt as reading
from llm_rpg_server.gamemaster.theming import drawn_by, theme_prompt
from tests.gamemaster.rig import KEY, TAKE_POTION, after
from tests.support.model import PASSAGE, Status, Text

INVALID = Status(400, "Request contains an invalid argument.")
NO_ENDPOINT = Status(404, "No endpoints found that can handle the requested parameters.")
THEME = theme_prompt("pirates", drawn_by(generate(0, WRECK := closest_theme("pirates")), WRECK))


async def test_any_server_gets_only_standard_parameters(model, rig):
    assert await rig.narrate() == PASSAGE
    (call,) = model.calls()
    assert call.headers["authorization"] == f"Bearer {KEY}"
    assert call.body["stream_options"] == {"include_usage": True}
    assert set(call.body) == {
        "model", "messages", "stream", "max_tokens", "temperature", "reasoning_effort", "stream_options",
    }  # fmt: skip


async def test_openrouter_is_asked_for_a_strict_schema_without_reasoning_or_temperature(model, rig_with):
    await rig_with(openrouter=True, PARSER_MODEL="a/first, b/second").read()
    (call,) = model.calls("parse")
    assert (call.body["model"], call.body["models"]) == ("a/first", ["a/first", "b/second"])
    assert call.body["provider"] == {"sort": "latency", "require_parameters": True}
    assert call.body["reasoning"] == {"effort": "none"}
    assert call.body["response_format"]["json_schema"]["strict"] is True
    assert not {"temperature", "max_completion_tokens"} & set(call.body)
    assert "http-referer" not in call.headers


async def test_a_game_keeps_one_openrouter_session_that_does_not_reveal_it(model, rig_with):
    rig = rig_with(openrouter=True)
    for game_id in ("first-game", "first-game", "other-game"):
        await rig.narrate(game_id)
    one, again, other = (call.body["session_id"] for call in model.calls())
    assert one == again != other
    assert "first-game" not in json.dumps(model.calls()[0].body)


async def test_each_role_calls_its_own_model(model, rig_with):
    rig = rig_with(PARSER_MODEL="quick", THEME_MODEL="off")
    await rig.read()
    await rig.narrate()
    await rig.theme("pirates")
    assert [(call.role, call.body["model"]) for call in model.calls()] == [
        ("parse", "quick"),
        ("narrate", "test-model"),
    ]


@pytest.mark.parametrize("schema", [reading.SCHEMA, checker.SCHEMA, THEME.schema])
def test_schemas_keep_to_what_every_strict_mode_accepts(schema):
    assert schema["type"] == "object"
    nodes = [schema]
    for node in nodes:
        assert set(node) <= {
            "title",
            "type",
            "properties",
            "required",
            "additionalProperties",
            "items",
            "enum",
        }
        if node["type"] == "object":
            assert (node["required"], node["additionalProperties"]) == (list(node["properties"]), False)
        nodes += [*node.get("properties", {}).values(), *([node["items"]] if "items" in node else [])]
    assert sum(len(node.get("enum", ())) for node in nodes) <= 1000


async def test_the_schema_and_the_prefix_are_the_same_in_every_scene(model, rig):
    await rig.read()
    await rig.read("something else", after("go east"))
    first, second = (call.body for call in model.calls())
    assert first["response_format"] == second["response_format"]
    assert first["messages"][:-1] == second["messages"][:-1]


def has_a_system_role(body):
    return body["messages"][0]["role"] == "system"


def only_json_mode(body):
    return body.get("response_format", {}).get("type") == "json_schema"


@pytest.mark.parametrize(
    ("openrouter", "rejects", "refusal"),
    [
        (True, lambda body: body["provider"].get("require_parameters"), NO_ENDPOINT),
        (True, lambda body: "response_format" in body, NO_ENDPOINT),
        (False, lambda body: "response_format" in body, Status(400, "Bad request")),
        (False, lambda body: "response_format" in body, Status(500, "Structured output is not supported")),
        (False, only_json_mode, Status(422, "This response_format type is unavailable")),
        (
            True,
            lambda body: body["reasoning"]["effort"] == "none",
            Status(400, "Reasoning is mandatory for this endpoint and cannot be disabled."),
        ),
        (
            False,
            lambda body: "reasoning_effort" in body,
            Status(400, "Unrecognized argument: reasoning_effort"),
        ),
        (False, lambda body: "reasoning_effort" in body, INVALID),
        (False, has_a_system_role, INVALID),
        (True, has_a_system_role, INVALID),
        (False, has_a_system_role, Status(400, "System role not supported")),
        (False, lambda body: "temperature" in body, Status(400, "'temperature' does not support 0")),
        (False, lambda body: "max_tokens" in body, Status(400, "Use 'max_completion_tokens' instead.")),
    ],
)
async def test_a_rejected_parameter_is_given_up_and_that_is_remembered(
    model, rig_with, openrouter, rejects, refusal
):
    model.always("parse", lambda call: refusal if rejects(call.body) else TAKE_POTION)
    rig = rig_with(openrouter=openrouter)
    assert (await rig.read()).orders[0].verb == "take"
    learning = len(model.calls())
    assert (await rig.read()).orders[0].verb == "take"
    assert len(model.calls()) == learning + 1 > 2


async def test_a_refusal_that_names_nothing_costs_no_more_than_it_must_and_not_for_good(model, rig):
    model.script("parse", INVALID)
    await rig.read()
    assert model.calls()[-1].body["response_format"]["type"] == "json_schema"
    rig.now += 3601
    await rig.read()
    assert ["reasoning_effort" in call.body for call in model.calls()] == [True, False, True]


async def test_the_plainest_request_has_nothing_optional_and_still_holds_the_rules(model, rig):
    model.always("narrate", lambda call: INVALID if len(call.body) > 4 else PASSAGE)
    assert await rig.narrate() == PASSAGE
    first, *_, last = model.calls()
    assert set(last.body) == {"model", "messages", "stream", "max_tokens"}
    assert last.prompt.split() == first.prompt.split()
    assert not has_a_system_role(last.body)


async def test_a_model_that_must_reason_gets_tokens_to_do_it(model, rig_with):
    model.script("narrate", Status(400, "Reasoning is mandatory for this endpoint."))
    assert await rig_with(openrouter=True).narrate() == PASSAGE
    refused, accepted = (call.body for call in model.calls())
    assert accepted["reasoning"] == {"effort": "minimal"}
    assert accepted["max_tokens"] > refused["max_tokens"] + 1000


async def test_a_model_that_reasons_though_told_not_to_gets_tokens_to_finish(model, rig):
    model.script("narrate", Text("", finish_reason="length"))
    assert await rig.narrate() == await rig.narrate() == PASSAGE
    spent, _, later = (call.body for call in model.calls())
    assert (later["reasoning_effort"], later["max_tokens"] > spent["max_tokens"] + 1000) == ("low", True)


async def test_a_server_that_rejects_stream_options_still_narrates(model, rig):
    refusal = Status(422, "Extra inputs are not permitted: stream_options")
    model.always("narrate", lambda call: refusal if "stream_options" in call.body else PASSAGE)
    assert await rig.narrate() == PASSAGE


async def test_an_unknown_model_does_not_cost_the_schema(model, rig):
    model.always("parse", Status(404, "No such model"))
    assert await rig.read() is None
    model.always("parse", TAKE_POTION)
    await rig.read()
    assert model.calls()[-1].body["response_format"]["type"] == "json_schema"
