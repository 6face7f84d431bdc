"""What a stranger behind the same address can and cannot cost a player, under the default limits."""

import asyncio
import itertools
from contextlib import AsyncExitStack

import pytest

from tests.support.server import running_server
from tests.support.sockets import connected

_hosts = itertools.count(1)


@pytest.fixture(scope="module")
def guarded():
    with running_server(env={"LLM_RPG_PASSWORD": "sesame", "LLM_RPG_TRUSTED_PROXIES": "127.0.0.1"}) as server:
        yield server


@pytest.fixture
def server(guarded):
    """Each test's requests and sockets seem to come from an address of its own."""
    guarded.http.headers["X-Forwarded-For"] = f"192.0.2.{next(_hosts)}"
    return guarded


@pytest.fixture
def game(server):
    return server.create(adventure="tutorial", password="sesame")


async def dial(stack, server, game):
    headers = {"X-Forwarded-For": server.http.headers["X-Forwarded-For"]}
    return await stack.enter_async_context(connected(server, game["game"], additional_headers=headers))


async def greeting(stack, server, game, token):
    """`welcome`, or the code of the refusal."""
    client = await dial(stack, server, game)
    await asyncio.gather(client.send(type="hello", token=token), return_exceptions=True)
    first, *_ = await client.until(lambda: client.frames)
    return first.get("code", first["type"])


async def test_a_seat_gets_back_in_past_a_crowd_of_spectators(server, game):
    async with AsyncExitStack() as stack:
        crowd = [await greeting(stack, server, game, game["watch"]) for _ in range(201)]
        assert crowd == ["welcome"] * 200 + ["too_many_sockets"]
        tabs = [await greeting(stack, server, game, game["token"]) for _ in range(3)]
        assert tabs == ["welcome", "welcome", "too_many_sockets"]


async def test_a_seat_gets_back_in_past_sockets_that_say_nothing(server, game):
    async with AsyncExitStack() as stack:
        oldest, *_ = [await dial(stack, server, game) for _ in range(200)]
        assert await greeting(stack, server, game, game["token"]) == "welcome"
        assert (await oldest.ended())["code"] == "too_many_sockets"


async def test_a_seat_gets_back_in_past_a_flood_of_requests_with_an_allowance_of_its_own(server, game):
    *_, refused = [server.http.get("/api/info") for _ in range(300)]
    assert refused.status_code == 429
    async with AsyncExitStack() as stack:
        assert await greeting(stack, server, game, game["token"]) == "welcome"
        for token in (game["watch"], "made up"):
            assert await greeting(stack, server, game, token) == "rate_limited"
            assert server.call("GET", game, token=token).status_code == 429
    assert [server.call("GET", game, "/saves").status_code for _ in range(60)] == [200] * 59 + [429]
    assert 0 < int(refused.headers["retry-after"]) <= 60


def test_guessing_is_slow_and_the_wait_is_minutes_and_stated(server):
    def attempt(password):
        return server.http.post("/api/games", json={"adventure": "tutorial", "password": password})

    assert [attempt(password).status_code for password in ["sesame", None] * 11] == [201, 401] * 11
    assert [attempt(f"guess {n}").status_code for n in range(29)] == [401] * 10 + [429] * 19
    right = attempt("sesame")
    assert right.status_code == 429, "or a guesser could go on, and know the right one by its answer"
    assert 60 < int(right.headers["retry-after"]) <= 300
    assert "wrong passwords" in right.json()["message"]
    assert right.json()["message"].endswith(" minutes.")


def test_wrong_passwords_use_up_none_of_the_hours_games(server):
    for _ in range(9):
        server.http.post("/api/games", json={"password": "guess"})
    wish = {"adventure": "tutorial", "password": "sesame"}
    *allowed, refused = [server.http.post("/api/games", json=wish) for _ in range(31)]
    assert {response.status_code for response in allowed} == {201}
    assert 3000 < int(refused.headers["retry-after"]) <= 3600
