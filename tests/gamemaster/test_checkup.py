import pytest

from llm_rpg_server.gamemaster import ModelSettings
from llm_rpg_server.gamemaster.doctor import checkup
from llm_rpg_server.gamemaster.doctor.exams import LINES, PASSAGES
from llm_rpg_server.gamemaster.provider.quoting import quoted
from llm_rpg_server.gamemaster.settings import DEFAULT_MODEL
from tests.gamemaster.rig import KEY, Ledger, moves, settings_for
from tests.gamemaster.themes import STATION
from tests.support.model import Raw, Status

LISTING = {"id": DEFAULT_MODEL, "supported_parameters": ["structured_outputs"]}
READINGS = (
    "command|take rusty sword",
    "improvise|harm|goblin|brazier|fair",
    "speak|bluff|goblin guard",
    "question",
    "roleplay",
    "impossible",
    "command|attack goblin",
)


def capable(call):
    ((line, row),) = [
        (line, row) for (line, _), row in zip(LINES, READINGS, strict=True) if line in call.question
    ]
    return moves(row, quote=line)


@pytest.fixture(autouse=True)
def sound_provider(model):
    model.always("parse", capable)
    model.always(
        "check", lambda call: {"faithful": any(quoted(true) in call.question for _, true, *_ in PASSAGES)}
    )
    model.always("theme", STATION)
    model.always("/v1/key", Raw({"data": {"limit_remaining": None, "is_free_tier": False}}))
    model.always("/v1/models", Raw({"data": [LISTING]}))


async def problems(model, **options):
    findings = checkup(settings_for(model, **options), Ledger())
    return {finding.subject: finding async for finding in findings if finding.status != "ok"}


async def test_having_no_model_is_fine():
    assert [finding.status async for finding in checkup(ModelSettings.from_env({}), Ledger())] == ["ok"]


async def test_each_role_is_really_called(model):
    assert await problems(model) == {}
    assert [call.role for call in model.calls()] == [
        *["parse"] * 7,
        "narrate",
        *["check"] * 10,
        "theme",
        "draft",
    ]


@pytest.mark.parametrize("answer", [{"faithful": True}, {"faithful": False}, "It depends."])
async def test_a_checker_that_cannot_tell_true_from_false_is_called_too_weak(model, answer):
    model.always("check", answer)
    (finding,) = (await problems(model)).values()
    assert "too weak to be the checker" in finding.detail
    assert "LLM_RPG_CHECKER_MODEL" in finding.fix


@pytest.mark.parametrize("row", ["command|attack goblin", "question", "command|dance a jig"])
async def test_a_parser_that_reads_every_line_alike_is_called_too_weak(model, row):
    model.always("parse", moves(row, quote="I"))
    (finding,) = (await problems(model)).values()
    assert "too weak to be the parser" in finding.detail
    assert "LLM_RPG_PARSER_MODEL" in finding.fix


async def test_one_slip_passes_the_exam(model):
    model.script("check", {"faithful": False})
    assert await problems(model) == {}


async def test_the_doctors_calls_count_against_the_day(model):
    ledger = Ledger()
    assert [finding async for finding in checkup(settings_for(model), ledger)]
    assert list(ledger.tokens.values()) == [120 * len(model.calls())]


async def test_a_bad_key_is_named_and_not_shown(model, caplog):
    model.always("narrate", Status(401, f"Wrong key {KEY}"))
    (finding,) = (await problems(model)).values()
    assert (finding.subject, finding.status) == ("narrator", "failed")
    assert "LLM_RPG_MODEL_KEY" in finding.fix
    assert KEY not in finding.detail
    assert not caplog.text


async def test_a_model_that_answers_badly_gets_a_warning(model):
    model.always("parse", {"commands": []})
    model.always("narrate", "I cannot write that.")
    model.always("theme", {"title": "Only a Title"})
    found = await problems(model)
    assert {subject: finding.status for subject, finding in found.items()} == dict.fromkeys(
        ("parser", "narrator", "theme"), "warning"
    )


@pytest.mark.parametrize(
    ("path", "reply", "status", "words"),
    [
        ("key", Status(401), "failed", "OPENROUTER_API_KEY"),
        ("key", Raw({"data": {"limit_remaining": 0}}), "failed", "$0.00 left"),
        ("key", Raw({"data": {"is_free_tier": True}}), "warning", "Add credit"),
        ("models", Raw({"data": [{"id": DEFAULT_MODEL + "x"}]}), "warning", f"Did you mean {DEFAULT_MODEL}x"),
        ("models", Raw({"data": [{"id": DEFAULT_MODEL}]}), "warning", "no structured output"),
        (
            "models",
            Raw({"data": [LISTING | {"reasoning": {"mandatory": True}}]}),
            "warning",
            "always reasons",
        ),
        ("models", Raw({"data": [LISTING | {"expiration_date": "2031-01-01"}]}), "warning", "2031-01-01"),
        ("models", Raw(b"<html>"), "warning", "could not be read"),
    ],
)
async def test_openrouter_is_asked_about_the_key_and_the_models(model, path, reply, status, words):
    model.always(f"/v1/{path}", reply)
    (finding,) = (await problems(model, openrouter=True)).values()
    assert finding.status == status
    assert words in f"{finding.detail} {finding.fix}"
