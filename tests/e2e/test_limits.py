"""Bad requests, and every stated limit."""

import asyncio
import json
from contextlib import AsyncExitStack, closing

import pytest

from llm_rpg_server import limits
from tests.support.server import running_server
from tests.support.sockets import connected, seated


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        (b"{", "bad_request", "truncated"),
        (b"[]", "bad_request", "object"),
        (b'{"name": "\xff"}', "bad_request", "UTF-8"),
        (b'{"seed": -1}', "bad_request", "$.seed"),
        (b'{"seed": 9007199254740992}', "bad_request", "$.seed"),
        (b'{"seed": true}', "bad_request", "$.seed"),
        (b'{"x": ' + b"[" * 9000, "bad_request", "JSON"),
        (b'{"name": "attack"}', "bad_name", "ttack"),
        (b'{"adventure": "../../etc/passwd"}', "no_adventure", "tutorial"),
        (b'{"daily": true, "seed": 1}', "bad_request", "own seed"),
        (b" " * (limits.MAX_BODY_BYTES + 1), "too_large", "16384"),
        (iter([b" " * 9000] * 2), "too_large", "16384"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(plain_server, body, code, cause):
    response = plain_server.http.post("/api/games", content=body)
    assert 400 <= response.status_code < 500
    assert response.json()["code"] == code
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "body", [b"", b"\xef\xbb\xbf{}", b'{"name": null, "adventure": " Tutorial ", "new": 1}']
)
def test_an_ordinary_body_is_accepted(plain_server, body):
    assert plain_server.http.post("/api/games", content=body).status_code == 201


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/nothing", 404, "not_found"),
        ("GET", "/assets/%2e%2e/%2e%2e/cli.py", 404, "not_found"),
        ("GET", "/assets/%00", 404, "not_found"),
        ("GET", "/metrics", 404, "not_found"),
        ("GET", "/api/games", 405, "bad_method"),
        ("GET", "/api/games/nothing/log", 401, "bad_token"),
        ("GET", "/api/daily?day=soon", 400, "bad_request"),
    ],
)
def test_every_failure_is_json_with_the_security_headers(plain_server, method, path, status, code):
    response = plain_server.http.request(method, path)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.headers["content-security-policy"].startswith("default-src 'self'")
    assert response.headers["x-content-type-options"] == "nosniff"


async def test_a_bad_frame_is_named_and_the_game_goes_on(plain_server):
    async with seated(plain_server, plain_server.create(adventure="tutorial")) as player:
        for frame, code, cause in [
            ("nonsense", "bad_frame", "JSON"),
            (b"{}", "bad_frame", "binary"),
            ('{"type": "dance"}', "bad_frame", "dance"),
            ('{"type": "command", "text": "wait"}', "bad_frame", "`id`"),
            ('{"type": "hello", "token": "x"}', "bad_frame", "already"),
            ('{"type": "follow", "hero_id": "x"}', "forbidden", "spectator"),
        ]:
            await player.socket.send(frame)
            assert cause in (await player.next("error", code=code))["message"]
        assert (await player.say(7))["code"] == "bad_frame"
        assert (await player.say("say \ud83d"))["code"] == "bad_frame"
        assert (await player.say("wait", id="i" * 65))["code"] == "bad_frame"
        assert (await player.say("say " + "é" * 497))["code"] == "line_too_long"
        assert (await player.say("a" * limits.MAX_FRAME_BYTES))["code"] == "too_large"
        assert (await player.say("wait. " * 11))["type"] == "reply"
        assert (await player.say("say " + "🙂" * 496, id="i" * 64))["seq"] == 2
        await player.post("a" * 5 * limits.MAX_FRAME_BYTES)
        await player.ended()
        assert player.socket.close_code in (1009, 1006)


async def test_a_hello_headers_and_a_body_must_come_promptly(plain_server):
    async def stall(data):
        reader, writer = await asyncio.open_connection("127.0.0.1", plain_server.port)
        with closing(writer):
            writer.write(data)
            return await reader.read(12)

    async with connected(plain_server, "any") as silent, connected(plain_server, "any") as rude:
        await rude.post("wait")
        assert (await rude.ended())["code"] == "bad_frame"
        request = b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
        assert await asyncio.gather(*map(stall, (b"", request[:30], request))) == [b"", b"", b"HTTP/1.1 408"]
        assert (await silent.ended())["code"] == "hello_timeout"


async def refusal(server, game, token, **options):
    async with connected(server, game["game"], **options) as client:
        await asyncio.gather(client.send(type="hello", token=token), return_exceptions=True)
        return await client.ended()


async def test_counts_and_rates_are_limited():
    settings = {
        "COMMANDS_PER_SECOND": 1,
        "GAMES_PER_HOUR": 2,
        "SOCKETS_PER_GAME": 2,
        "SOCKETS_PER_SEAT": 2,
        "SOCKETS_PER_ADDRESS": 5,
        "SAVES_PER_GAME": 1,
        "REQUESTS_PER_MINUTE": 40,
    }
    with running_server(env={f"LLM_RPG_{name}": str(value) for name, value in settings.items()}) as server:
        game, other = server.create(adventure="tutorial"), server.create()
        assert "2 an hour" in server.http.post("/api/games").json()["message"]
        saves = [
            server.call("POST", game, "/saves", json={"name": name}) for name in ("x" * 61, "one", "two")
        ]
        assert [save.json().get("code") for save in saves] == ["bad_name", None, "too_many_saves"]
        async with AsyncExitStack() as stack:
            tokens = [game["token"], game["watch"]] * 2
            player, watcher, *_ = [await stack.enter_async_context(seated(server, game, t)) for t in tokens]
            assert "2 times" in (await refusal(server, game, game["token"]))["message"]
            assert "2 spectators" in (await refusal(server, game, game["watch"]))["message"]
            await stack.enter_async_context(seated(server, other))
            assert "5 connections" in (await refusal(server, other, other["watch"]))["message"]

            answers = await asyncio.gather(*(player.say("wait") for _ in range(30)))
            refused = [answer for answer in answers if answer["type"] == "error"]
            assert {(error["code"], error["retryable"]) for error in refused} == {("rate_limited", True)}
            assert 3 <= player.view["turn"] == 30 - len(refused)
            for _ in range(30):
                await watcher.send(type="follow", hero_id=player.hero_id)
            await watcher.next("error", code="rate_limited")
        assert [server.http.get("/api/public").status_code for _ in range(40)][::39] == [200, 429]
        assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize(("trusted", "status"), [("", 429), ("10.9.8.7", 429), ("127.0.0.0/8", 201)])
def test_a_clients_address_is_taken_only_from_a_trusted_proxy(trusted, status):
    with running_server(env={"LLM_RPG_GAMES_PER_HOUR": "1", "LLM_RPG_TRUSTED_PROXIES": trusted}) as server:
        chains = ["2001:db8::1", "192.0.2.2", "192.0.2.3, 2001:db8::2"]
        posts = [server.http.post("/api/games", headers={"X-Forwarded-For": chain}) for chain in chains]
        assert [post.status_code for post in posts] == [201, status, 429]


async def test_a_password_an_origin_and_a_metrics_token_guard_their_doors():
    env = {
        "LLM_RPG_PASSWORD": "sésame",
        "LLM_RPG_ORIGINS": "https://Friend.test/",
        "LLM_RPG_METRICS_TOKEN": "m",
    }
    with running_server(env=env) as server:
        assert server.http.get("/api/info").json()["needs_password"]
        for body in ({}, {"password": "sesame"}):
            assert server.http.post("/api/games", json=body).json()["code"] == "bad_password"
        game = server.create(password="se\u0301same")
        server.join(game, "Bo")
        save = server.call("POST", game, "/saves", json={"name": "s"}).json()
        assert server.call("POST", game, f"/saves/{save['id']}/load").json()["code"] == "bad_password"

        for origin, status in [(server.url, 201), ("https://friend.test", 201), ("http://evil.test", 403)]:
            body = json.dumps({"password": "sésame"})
            assert (
                server.http.post("/api/games", content=body, headers={"Origin": origin}).status_code == status
            )
        for origin in ("http://evil.test", "null", "http://127.0.0.1:1"):
            assert (await refusal(server, game, game["token"], origin=origin))["code"] == "bad_origin"

        assert server.http.get("/api/info", headers={"Host": "friend.test:8000"}).status_code == 200

        assert server.http.get("/metrics", headers={"Authorization": "Bearer n"}).status_code == 401
        metrics = server.http.get("/metrics", headers={"Authorization": "Bearer m"}).text
        assert [line[-3:] for line in metrics.splitlines() if line.startswith("llm_rpg_games_created")] == [
            "3.0"
        ]


@pytest.mark.parametrize(
    ("site", "more", "admitted"),
    [
        *((site, {}, True) for site in ("localhost:8000", "192.168.1.9", "[::1]:8000", "den", "Den.local.")),
        *((site, {}, False) for site in ("evil.test:8000", "127.0.0.1.evil.test", "localhost.evil.test.")),
        ("evil.test", {"X-Forwarded-Host": "localhost", "X-Forwarded-Proto": "https"}, False),
        ("tunnel.test", {"Sec-Fetch-Site": "same-origin"}, True),
    ],
)
def test_a_site_that_points_its_name_at_the_server_gets_nothing(plain_server, site, more, admitted):
    http, headers = plain_server.http, {"Host": site} | more
    listing = http.get("/api/public", headers=headers)
    creating = http.post(
        "/api/games", json={"adventure": "tutorial"}, headers=headers | {"Origin": f"http://{site}"}
    )
    assert [listing.status_code, creating.status_code] == ([200, 201] if admitted else [403, 403])
    assert admitted or "LLM_RPG_ORIGINS" in listing.json()["message"]
