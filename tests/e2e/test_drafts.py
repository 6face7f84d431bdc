"""From a premise to a game, over HTTP and from the command line."""

import json
from contextlib import contextmanager

import pytest

from tests.support.model import Hang, running_model
from tests.support.outlines import outline, unwinnable
from tests.support.server import run_program, running_server
from tests.support.sockets import seated

ROUTE = "/api/adventures/draft"
PREMISE = {"premise": "a stopped clock"}


@contextmanager
def drafting(server, body=PREMISE, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    with server.http.stream("POST", ROUTE, json=body, headers=headers) as response:
        assert response.status_code == 200, response.read()
        yield (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)


def drafted(server, **options):
    with drafting(server, **options) as events:
        return list(events)


async def test_a_premise_becomes_a_game(narrated):
    server, model = narrated
    model.script("draft", unwinnable())
    gate = model.gated(outline(), "draft")
    assert server.http.get("/api/info").json()["can_draft"]
    with drafting(server) as events:
        gate.release(20)
        mending = next(event for event in events if event["attempt"] == 2 and event["words"])
        gate.open()
        *_, last = events
    assert (mending["stage"], mending["attempts"], mending["mistakes"]) == ("writing", 3, 2)
    assert (last["type"], last["rooms"], last["endings"]) == ("drafted", 6, 2)
    async with seated(server, server.create(source=last["source"])) as player:
        assert "mallet" in (await player.play("take mallet"))["text"]


def test_a_draft_that_is_never_mended_gives_a_reason_and_no_file(narrated):
    server, model = narrated
    model.always("draft", unwinnable())
    events = drafted(server)
    assert events[-1]["type"] == "abandoned" and "could not be proved" in events[-1]["reason"]
    assert "grille" not in json.dumps(events)


def test_closing_the_request_cancels_the_draft_and_frees_its_place(narrated):
    server, model = narrated
    model.always("draft", Hang(keep_alive=True))
    with drafting(server), drafting(server):
        model.wait_for("draft", 2)
        third = server.http.post(ROUTE, json=PREMISE)
    assert (third.status_code, third.json()["code"]) == (429, "rate_limited")
    assert all(call.ended.wait(30) for call in model.calls())
    model.script("draft", outline())
    assert drafted(server)[-1]["type"] == "drafted"
    assert len(model.calls()) == 3


@pytest.mark.parametrize(("premise", "cause"), [(" \u200b\n", "empty"), ("x" * 501, "500"), (7, "premise")])
def test_a_bad_premise_is_refused(narrated, premise, cause):
    server, model = narrated
    response = server.http.post(ROUTE, json={"premise": premise})
    assert (response.status_code, model.calls()) == (400, [])
    assert cause in response.json()["message"]


def test_a_server_without_a_model_says_so(plain_server):
    response = plain_server.http.post(ROUTE, json=PREMISE)
    assert response.status_code == 503 and "not set up a model" in response.json()["message"]
    assert not plain_server.http.get("/api/info").json()["can_draft"]


def test_a_draft_needs_the_password_and_counts_against_its_addresses_share_and_rate():
    env = {
        "LLM_RPG_PASSWORD": "sesame",
        "LLM_RPG_TRUSTED_PROXIES": "127.0.0.1",
        "LLM_RPG_DAILY_TOKENS": "600",
        "LLM_RPG_DRAFTS_PER_HOUR": "2",
    }
    body, stranger = PREMISE | {"password": "sesame"}, {"X-Forwarded-For": "203.0.113.7"}
    with running_model() as model, running_server(env=model.env | env) as server:
        model.always("draft", outline())
        assert server.http.post(ROUTE, json=PREMISE, headers=stranger).json()["code"] == "bad_password"
        assert drafted(server, body=body, address="203.0.113.7")[-1]["type"] == "drafted"
        spent, hurried = (server.http.post(ROUTE, json=body, headers=stranger).json() for _ in range(2))
        assert "share" in spent["message"] and "2 an hour" in hurried["message"]
        assert drafted(server, body=body, address="203.0.113.8")[-1]["type"] == "drafted"


def test_a_server_that_stops_tells_whoever_waits_for_a_draft():
    with running_model() as model, running_server(env=model.env) as server:
        model.always("draft", Hang(keep_alive=True))
        with drafting(server) as events:
            server.process.terminate()
            assert "stopping" in list(events)[-1]["reason"]


def test_the_command_makes_a_file_only_if_it_is_proved_and_never_over_another(tmp_path):
    file = tmp_path / "clock.toml"
    with running_model() as model:

        def run():
            return run_program("draft", "a stopped clock", file, cwd=tmp_path, env=model.env)

        model.always("draft", unwinnable())
        failed = run()
        assert (failed.returncode, file.exists()) == (1, False)
        assert "grille" in failed.stderr and "No file was made" in failed.stderr
        model.always("draft", outline())
        assert run().returncode == 0
        assert run_program("check", file, cwd=tmp_path).returncode == 0
        file.write_text("mine")
        refused = run()
        assert (refused.returncode, file.read_text(), len(model.calls())) == (1, "mine", 4)
        assert "exists already" in refused.stderr
