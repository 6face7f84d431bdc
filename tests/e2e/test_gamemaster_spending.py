"""The caps on the model's cost, as a host and strangers meet them."""

import pytest
from starlette.requests import HTTPConnection

from llm_rpg_server.api.payers import payer_of
from llm_rpg_server.gamemaster import ModelSettings
from tests.gamemaster.rig import moves
from tests.support.model import PASSAGE, running_model
from tests.support.server import run_program, running_server
from tests.support.sockets import connected, seated

CALL = 120
"""The tokens that the test model reports."""
UNCHECKED = {"LLM_RPG_CHECKER_MODEL": "off", "LLM_RPG_MODEL_DEADLINE": "60"}


async def turn(player):
    """The passage of one turn, or None if none was promised."""
    update = await player.play("wait")
    return (await player.next("narration_end", seq=update["seq"]))["text"] if update["narrating"] else None


async def visit(server, address, *lines):
    """A new game from behind the proxy: the replies to its lines, then the passage of one turn."""
    headers = {"X-Forwarded-For": address}
    game = server.http.post("/api/games", json={"adventure": "tutorial"}, headers=headers).json()
    async with connected(server, game["game"], additional_headers=headers) as player:
        await player.send(type="hello", token=game["token"])
        await player.next("welcome")
        return [await player.say(line) for line in lines], await turn(player)


async def test_one_address_hammering_leaves_a_second_player_and_the_host_their_narrator():
    env = UNCHECKED | {"LLM_RPG_TRUSTED_PROXIES": "127.0.0.1", "LLM_RPG_DAILY_USD": "0.001"}
    with running_model() as model, running_server(env=model.env | env) as server:
        for _ in range(8):
            replies, passage = await visit(server, "203.0.113.7", *["blorp the snozzle"] * 3)
        assert len(model.calls()) == 4, "a fifth of the day's 20 calls"
        assert ("share" in replies[-1]["notice"], passage) == (True, None)
        info = server.http.get("/api/info", headers={"X-Forwarded-For": "203.0.113.7"}).json()
        assert "share" in info["narrator"]["reason"]
        assert await visit(server, "203.0.113.8") == ([], PASSAGE)
        async with seated(server, server.create(adventure="tutorial")) as host:
            assert all([await turn(host) for _ in range(8)])


async def test_asides_count_against_the_cap_and_the_rate_of_commands():
    env = UNCHECKED | {"LLM_RPG_GAME_TOKENS": str(2 * CALL), "LLM_RPG_COMMANDS_PER_SECOND": "5"}
    with running_model() as model, running_server(env=model.env | env) as server:
        model.always("parse", moves("roleplay"))
        async with seated(server, server.create(adventure="tutorial")) as player:
            assert (await player.passage(await player.play("I dance a jig")))["text"] == PASSAGE
            reply = await player.say("I dance a jig")
            flood = [await player.post("I dance a jig") for _ in range(20)]
            assert "rate_limited" in [(await player.answer(each)).get("code") for each in flood]
    assert (reply["type"], "This game" in reply["notice"], len(model.calls())) == ("reply", True, 2)


async def test_a_games_cap_carries_over_a_load_and_the_days_over_a_restart():
    env = UNCHECKED | {"LLM_RPG_GAME_TOKENS": str(CALL), "LLM_RPG_DAILY_TOKENS": str(2 * CALL)}
    with running_model() as model, running_server(env=model.env | env) as server:
        game = server.create(adventure="tutorial")
        save = server.call("POST", game, "/saves", json={"name": "Fresh"}).json()
        async with seated(server, game) as player:
            assert [await turn(player), await turn(player)] == [PASSAGE, None]
        async with seated(
            server, server.call("POST", game, f"/saves/{save['id']}/load", json={}).json()
        ) as player:
            assert "This game" in player.of("welcome")[0]["narrator"]["reason"]
            assert await turn(player) is None
        async with seated(server, server.create(adventure="tutorial")) as player:
            assert [await turn(player), await turn(player)] == [PASSAGE, None]

        server.restart()
        narrator = server.http.get("/api/info").json()["narrator"]
        assert (narrator["source"], "today" in narrator["reason"]) == ("builtin", True)
        doctor = run_program("doctor", "--db", server.db, cwd=server.folder, env=model.env | env)
        assert "cap is spent" in doctor.stdout
        server.create(theme="goblins")
        assert len(model.calls()) == 2


@pytest.mark.parametrize(
    ("client", "headers", "own"),
    [
        ("127.0.0.1", {"origin": "http://localhost:5173"}, True),
        ("::ffff:127.0.0.1", {}, True),
        ("127.0.0.1", {"x-forwarded-for": "127.0.0.1"}, False),
        ("127.0.0.1", {"x-real-ip": "203.0.113.7"}, False),
        ("127.0.0.1", {"forwarded": "for=203.0.113.7"}, False),
        ("127.0.0.1", {"host": "rpg.example.com"}, False),
        ("127.0.0.1", {"origin": "https://localhost.example.com"}, False),
        ("203.0.113.7", {}, False),
        ("192.168.1.9", {}, True),
        ("192.168.1.9", {"x-forwarded-for": "10.0.0.1, 192.168.1.9"}, True),
        ("192.168.1.9", {"x-forwarded-for": "203.0.113.7"}, False),
    ],
)
def test_the_host_is_this_machine_with_no_sign_of_a_proxy_or_a_listed_address(client, headers, own):
    fields = [
        (name.encode(), value.encode()) for name, value in ({"host": "localhost:8000"} | headers).items()
    ]
    connection = HTTPConnection({"type": "http", "client": (client, 1), "headers": fields})
    listed = ModelSettings.from_env({"LLM_RPG_OWN_ADDRESSES": "192.168.1.0/24"}).own_addresses
    assert (payer_of(connection, listed) == "") == own
