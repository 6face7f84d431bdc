"""Friends and spectators, through the real server."""

import asyncio

import pytest

from tests.support.playing import fight, names
from tests.support.sockets import connected, seated


@pytest.fixture
def server(plain_server):
    return plain_server


@pytest.fixture
def game(server):
    return server.create(adventure="tutorial", seed=1, name="Ada")


async def turned_away(server, game_id, token):
    async with connected(server, game_id) as client:
        await client.send(type="hello", token=token)
        return (await client.ended())["code"]


async def test_a_friend_joins_midway_and_everyone_gets_every_update(server, game):
    async with seated(server, game) as ada, seated(server, game, game["watch"]) as watcher:
        await ada.play("go east")
        async with seated(server, game, server.join(game, "Bo")) as bo:
            said = await bo.play("say Wait for me")
            await asyncio.gather(ada.reach(said["seq"]), watcher.reach(said["seq"]))
            assert [update["kind"] for update in watcher.of("update")] == ["turn", "join", "say"]
            assert (ada.view["room"]["name"], bo.view["room"]["name"]) == ("Guard Post", "Cell")
            assert watcher.view == ada.view
            await ada.next("presence", online=sorted([ada.hero_id, bo.hero_id]), watching=1)
            assert (await ada.say("undo"))["type"] == "reply"


async def test_of_two_heroes_who_grab_one_item_one_gets_it_and_the_other_is_told_who(server, game):
    tokens = [server.join(game, name) for name in ("Bo", "Cy")]
    async with seated(server, game) as ada, seated(server, game, tokens[0]) as bo:
        idle = ada.view["party"][2]
        answers = await asyncio.gather(ada.say("take healing potion"), bo.say("take healing potion"))
        won, lost = sorted(answers, key=lambda answer: answer["type"], reverse=True)
        assert (won["type"], lost["type"]) == ("update", "reply")
        assert won["actor_name"] in lost["text"]
        await asyncio.gather(ada.reach(won["seq"]), bo.reach(won["seq"]))
        assert names(ada.view["inventory"] + bo.view["inventory"]) == ["healing potion"]
        assert ada.view["party"][2] == idle


@pytest.mark.parametrize("removed", [False, True])
async def test_a_friend_who_leaves_with_the_key_blocks_nobody(server, game, removed):
    async with seated(server, game, server.join(game, "Bo")) as bo:
        await bo.play("go east", "take rusty sword")
        await fight(bo)
        await bo.play("take iron key")
    if removed:
        assert server.call("DELETE", game, f"/heroes/{bo.hero_id}").status_code == 204
    async with seated(server, game) as ada:
        await ada.play("go east", *["take iron key"] * removed, "go east")
        assert ada.view["status"] == "won"


async def test_one_players_slow_parse_delays_nobody_else(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial", name="Ada")
    async with seated(server, game) as ada, seated(server, game, server.join(game, "Bo")) as bo:
        gate = model.gated({"commands": []}, role="parse")
        slow, queued = await ada.post("quisiera contemplar las estrellas"), await ada.post("wait")
        await asyncio.to_thread(model.wait_for, "parse")
        await ada.reach((await bo.play("take healing potion", "go east"))["seq"])
        assert not [frame for frame in ada.frames if frame.get("id") in (slow, queued)]
        gate.open()
        assert [(await ada.answer(id))["type"] for id in (slow, queued)] == ["reply", "update"]


async def test_a_seat_can_be_open_in_two_tabs(server, game):
    async with seated(server, game) as one, seated(server, game) as two:
        await one.play("take healing potion")
        await one.reach((await two.play("drink it"))["seq"])
        assert one.view == two.view
        assert len(one.view["party"]) == 1


async def test_a_spectator_follows_any_hero_and_cannot_act(server, game):
    async with (
        seated(server, game, server.join(game, "Bo")) as bo,
        seated(server, game, game["watch"]) as watcher,
    ):
        await bo.play("go east")
        assert (await watcher.say("wait"))["code"] == "forbidden"
        await watcher.send(type="follow", hero_id="nobody")
        await watcher.next("error", code="no_hero")
        await watcher.send(type="follow", hero_id=bo.hero_id)
        await watcher.next("welcome", hero_id=bo.hero_id, role="spectator")
        await watcher.reach((await bo.play("take rusty sword"))["seq"])
        assert watcher.view == bo.view


async def test_spectators_cost_no_model_call(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    async with seated(server, game) as player, seated(server, game, game["watch"]) as watcher:
        await watcher.say("quisiera contemplar las estrellas")
        await player.play("wait")
        assert (
            (await watcher.next("narration_end"))["text"]
            == (await player.next("narration_end"))["text"]
            != ""
        )
    assert [call.role for call in model.calls() if call.role != "check"] == ["narrate"]


async def test_each_token_opens_one_game_in_one_role(server, game):
    other, friend = server.create(), server.join(game, "Bo")
    for token in (game["invite"], other["token"], other["watch"], other["invite"], "guess"):
        assert await turned_away(server, game["game"], token) == "bad_token"
        assert server.call("GET", game, "/log", token=token).status_code == 401
    for token in (game["watch"], game["token"], other["invite"]):
        response = server.http.post(f"/api/games/{game['game']}/join", json={"invite": token, "name": "Cy"})
        assert response.json()["code"] == "bad_token"
    host = server.call("GET", game).json()["host_id"]
    for token in (game["watch"], game["invite"], friend):
        assert server.call("GET", game, token=token).json()["invite"] is None
        for method, path in (("POST", "/links"), ("DELETE", f"/heroes/{host}")):
            assert server.call(method, game, path, token=token).status_code == 403
        assert server.call("PUT", game, "/listing", token=token, json={"public": True}).status_code == 403
    assert server.call("POST", game, "/saves", token=game["watch"], json={"name": "x"}).status_code == 403


async def test_the_spectators_of_a_player_who_leaves_move_to_the_host(server, game):
    token = server.join(game, "Bo")
    async with seated(server, game, token) as bo, seated(server, game, game["watch"]) as watcher:
        host = watcher.hero_id
        await watcher.send(type="follow", hero_id=bo.hero_id)
        await watcher.next("welcome", hero_id=bo.hero_id)
        assert server.call("DELETE", game, f"/heroes/{bo.hero_id}", token=token).status_code == 204
        await watcher.next("welcome", hero_id=host)
        assert names(watcher.view["party"]) == ["ada"]


async def test_a_removed_player_is_out_at_once(server, game):
    token = server.join(game, "Bo")
    async with seated(server, game, token) as bo:
        assert server.call("DELETE", game, f"/heroes/{bo.hero_id}").status_code == 204
        assert (await bo.ended())["code"] == "removed"
    assert server.call("GET", game, token=game["invite"]).status_code == 401
    server.join(server.call("GET", game).json(), "Bo")
    assert await turned_away(server, game["game"], token) == "bad_token"


def test_a_join_can_be_retried(server, game):
    def join(id):
        return server.http.post(
            f"/api/games/{game['game']}/join", json=game | {"name": "Bo", "id": id}
        ).json()

    assert join("a" * 16)["token"] == join("a" * 16)["token"]
    assert [join(id)["code"] for id in ("b" * 16, "short")] == ["bad_name", "bad_request"]
    assert names(server.call("GET", game).json()["party"]) == ["ada", "bo"]


async def test_renewing_the_links_ends_the_old_ones_and_keeps_the_seats(server, game):
    async with seated(server, game) as ada, seated(server, game, game["watch"]) as watcher:
        renewed = game | server.call("POST", game, "/links").json()
        assert (await watcher.ended())["code"] == "bad_token"
        await ada.play("wait")
    assert server.call("GET", game, token=game["invite"]).status_code == 401
    async with seated(server, game, renewed["watch"]):
        server.join(renewed, "Bo")


async def test_a_game_is_public_only_while_its_host_lists_it(server, game):
    def listed():
        return [
            card for card in server.http.get("/api/public").json()["games"] if card["game"] == game["game"]
        ]

    assert listed() == []
    server.call("PUT", game, "/listing", json={"public": True})
    (card,) = listed()
    async with seated(server, game, card["watch"]) as stranger, seated(server, game, game["watch"]) as friend:
        server.call("PUT", game, "/listing", json={"public": False})
        assert (await stranger.ended())["code"] == "bad_token"
        await friend.next("presence", watching=1)
    assert listed() == []


def test_a_name_that_clashes_and_a_fifth_hero_are_refused(server, game):
    def join(name):
        return server.http.post(
            f"/api/games/{game['game']}/join", json={"invite": game["invite"], "name": name}
        )

    assert [join(name).json()["code"] for name in ("ADA", "north", " ", "x" * 100)] == ["bad_name"] * 4
    assert [join(name).status_code for name in ("Bo", "Cy", "Zoë", "Eve")] == [201, 201, 201, 409]


async def test_friends_take_their_heroes_back_in_a_loaded_save_by_name(server, game):
    async with seated(server, game, server.join(game, "Bo")) as bo:
        await bo.play("take healing potion")
    save = server.call("POST", game, "/saves", json={"name": "Both of us"}).json()
    loaded = server.call("POST", game, f"/saves/{save['id']}/load").json()
    async with seated(server, loaded, server.join(loaded, "bo")) as again:
        assert again.view == bo.view


def test_a_repeated_join_outlives_its_invite_but_not_its_seat(server, game):
    def join(id):
        return server.http.post(f"/api/games/{game['game']}/join", json=game | {"name": "Bo", "id": id})

    token = join("a" * 16).json()["token"]
    server.call("POST", game, "/links")
    assert (join("a" * 16).json(), join("b" * 16).status_code) == ({"token": token}, 401)
    server.call("DELETE", game, f"/heroes/{server.call('GET', game, token=token).json()['hero_id']}")
    assert join("a" * 16).status_code == 401
