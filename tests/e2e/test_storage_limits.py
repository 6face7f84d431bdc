"""What a game, an address and the server may store, and deleting games."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import play_out
from tests.support.server import run_program, running_server
from tests.support.sockets import connected, seated

SHOUT = "say " + "\N{DRAGON}" * 490
LIMITS = {
    "LLM_RPG_MEGABYTES_PER_GAME": "1",
    "LLM_RPG_MEGABYTES_PER_ADDRESS": "2",
    "LLM_RPG_COMMANDS_PER_SECOND": "100000",
    "LLM_RPG_TRUSTED_PROXIES": "127.0.0.1",
    "LLM_RPG_HEARTBEAT": "0.2",
}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request):
    db = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    with running_server(env=LIMITS, db=db) as server:
        yield server


def start(server, address, **body):
    return server.http.post(
        "/api/games", json={"adventure": "tutorial", "seed": 1} | body, headers={"X-Forwarded-For": address}
    )


async def fill(player, line, most=1000):
    """Repeats a line until it is refused. Returns the last update, and the refusal."""
    last = None
    for _ in range(most):
        answer = await player.say(line)
        if answer["type"] != "update":
            return last, answer
        last = answer
    raise AssertionError("it was never refused")


def command(server, *arguments):
    return run_program(*arguments, "--db", server.db, cwd=server.folder)


async def test_talk_stops_at_half_of_a_games_space_and_the_party_can_still_win(server):
    game = start(server, "192.0.2.1").json()
    async with seated(server, game) as player:
        last, refusal = await fill(player, SHOUT)
        assert (refusal["code"], refusal["retryable"]) == ("storage_full", False)
        assert (await player.say(SHOUT, id=last["id"]))["seq"] == last["seq"]
        assert await play_out(player) == "won"


async def test_a_full_game_stays_full_after_a_restart_and_its_host_can_put_a_guest_out(server):
    game = start(server, "192.0.2.2").json()
    token = server.join(game, "Bo")
    async with seated(server, game, token) as guest:
        _, refusal = await fill(guest, f"wait. {SHOUT}")
        assert "1 MB" in refusal["message"]
    server.restart()
    async with seated(server, game, token) as guest:
        assert (await guest.say(f"wait. {SHOUT}"))["code"] == "storage_full"
        await fill(guest, "wait")
    assert server.call("DELETE", game, f"/heroes/{guest.hero_id}").status_code == 204
    assert server.call("GET", game, "/story").status_code == 200


async def test_loading_and_growing_count_against_the_address_and_deleting_makes_room(server):
    address = {"X-Forwarded-For": "192.0.2.3"}
    big, small = (start(server, "192.0.2.3").json() for _ in range(2))
    async with seated(server, big) as player:
        await fill(player, f"wait. {SHOUT}")
    save = server.call("POST", big, "/saves", json={"name": "Full"}).json()

    def load():
        headers = address | {"Authorization": f"Bearer {big['token']}"}
        return server.http.post(f"/api/games/{big['game']}/saves/{save['id']}/load", headers=headers)

    assert (load().status_code, load().json()["code"]) == (507, "storage_full")
    last = start(server, "192.0.2.3").json()
    assert "2 MB" in start(server, "192.0.2.3").json()["message"]
    assert start(server, "192.0.2.4").status_code == 201
    async with seated(server, small) as neighbour:
        assert await play_out(neighbour) == "won"
    async with seated(server, last) as player:
        _, refusal = await fill(player, f"wait. {SHOUT}")
        assert "2 MB" in refusal["message"]
    for game in (small, last):
        assert server.call("DELETE", game).status_code == 204
    assert load().status_code == 201


async def test_only_the_host_deletes_a_game_and_everyone_in_it_is_told(server):
    game = start(server, "192.0.2.5").json()
    friend = server.join(game, "Bo")
    save = server.call("POST", game, "/saves", json={"name": "Kept"}).json()
    loaded = server.call("POST", game, f"/saves/{save['id']}/load").json()
    for token in (friend, game["watch"], game["invite"]):
        assert server.call("DELETE", game, token=token).status_code == 403
    async with seated(server, game, friend) as bo, seated(server, game, game["watch"]) as watcher:
        assert server.call("DELETE", game).status_code == 204
        assert [(await each.ended())["code"] for each in (bo, watcher)] == ["no_game"] * 2
    assert [server.call(method, game).status_code for method in ("GET", "DELETE")] == [404, 404]
    async with connected(server, game["game"]) as late:
        await late.send(type="hello", token=game["token"])
        assert (await late.ended())["code"] == "no_game"
    async with seated(server, loaded) as player:
        await player.play("wait")


async def test_an_operator_lists_and_deletes_games_beside_the_server(server):
    one, two, three = (start(server, "192.0.2.6", name=name).json() for name in ("Ada", "Bo", "Cy"))
    other = start(server, "192.0.2.7").json()
    async with seated(server, two) as player:
        await player.play(*[SHOUT] * 5)
        _, first, *rest = command(server, "list-games", "--address", "192.0.2.6").stdout.splitlines()
        assert (first.split()[0], len(rest)) == (two["game"], 2)
        assert first.endswith("192.0.2.6  Tutorial: Bo (playing, turn 0)")
        assert "no game typo. Nothing" in command(server, "delete-games", one["game"], "typo").stderr
        assert command(server, "delete-games", two["game"]).stdout == "Deleted 1 game.\n"
        assert (await player.ended())["code"] == "no_game"
    assert command(server, "delete-games", "--address", "192.0.2.6").stdout == "Deleted 2 games.\n"
    assert [server.call("GET", game).status_code for game in (one, three, other)] == [404, 404, 200]


def test_an_operator_lets_a_host_who_lost_their_link_back_in(server):
    game = start(server, "192.0.2.8").json()
    friend = server.join(game, "Bo")
    path, _, token = command(server, "host-link", game["game"]).stdout.strip().partition("#seat=")
    assert path == f"/g/{game['game']}"
    assert server.call("GET", game, token=token).json()["invite"] == game["invite"]
    assert [server.call("GET", game, token=old).status_code for old in (game["token"], friend)] == [401, 200]
    assert "no game typo" in command(server, "host-link", "typo").stderr


async def test_new_games_stop_when_the_server_is_full_and_start_again_when_room_is_made():
    env = LIMITS | {"LLM_RPG_MEGABYTES_IN_ALL": "1"}
    with running_server(env=env) as server:
        small, big = (start(server, address).json() for address in ("192.0.2.1", "192.0.2.2"))
        async with seated(server, big) as player:
            await fill(player, f"wait. {SHOUT}")
        assert start(server, "192.0.2.3").status_code == 507
        assert "LLM_RPG_MEGABYTES_IN_ALL" in server.output()
        async with seated(server, small) as player:
            await player.play("wait")
        with closing(sqlite3.connect(server.db)) as database:
            ((stored,),) = database.execute("SELECT page_count * 4096 FROM pragma_page_count")
            assert 1_000_000 < stored < 1_500_000
            server.call("DELETE", big)
            for table in ("worlds", "updates", "seats"):
                assert set(database.execute(f"SELECT game FROM {table}")) == {(small["game"],)}
        assert start(server, "192.0.2.3").status_code == 201
