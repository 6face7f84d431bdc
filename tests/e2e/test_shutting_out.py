"""Whoever the host shuts out keeps no way of watching."""

import pytest

from tests.support.sockets import seated


def listed(server, game):
    cards = server.http.get("/api/public").json()["games"]
    return [card["watch"] for card in cards if card["game"] == game["game"]]


@pytest.mark.parametrize("how", ["removing a player", "renewing the links"])
async def test_every_old_way_of_watching_ends(plain_server, how):
    server, game = plain_server, plain_server.create(adventure="tutorial")
    bo = server.call("GET", game, token=server.join(game, "Bo")).json()
    server.call("PUT", game, "/listing", json={"public": True})
    (public,) = listed(server, game)
    async with seated(server, game, bo["watch"]) as by_link, seated(server, game, public) as by_list:
        if how == "removing a player":
            server.call("DELETE", game, f"/heroes/{bo['hero_id']}")
        else:
            server.call("POST", game, "/links")
        for token in (bo["watch"], public):
            assert server.call("GET", game, "/log", token=token).status_code == 401
        assert [(await watcher.ended())["code"] for watcher in (by_link, by_list)] == ["bad_token"] * 2
    summary = server.call("GET", game).json()
    assert (listed(server, game), summary["public"]) == ([], False)
    assert server.call("GET", game, "/log", token=summary["watch"]).status_code == 200


def test_a_friend_who_leaves_changes_no_link(plain_server):
    server, game = plain_server, plain_server.create(adventure="tutorial")
    token = server.join(game, "Bo")
    hero = server.call("GET", game, token=token).json()["hero_id"]
    assert server.call("DELETE", game, f"/heroes/{hero}", token=token).status_code == 204
    summary = server.call("GET", game).json()
    assert (summary["invite"], summary["watch"]) == (game["invite"], game["watch"])
