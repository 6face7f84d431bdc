"""What a game came to stays as it was, and its story holds all of it."""

import pytest

from tests.support.model import PASSAGE
from tests.support.playing import names, play_out
from tests.support.sockets import seated


@pytest.mark.parametrize("by_the_host", [False, True])
async def test_leaving_after_the_end_changes_nothing_of_the_result(plain_server, by_the_host):
    server = plain_server
    game = server.create(adventure="tutorial", seed=1, name="Ada")
    token = server.join(game, "Bo")
    async with seated(server, game) as ada, seated(server, game, token) as bo:
        assert await play_out(ada) == "won"
        result, path = ada.view, f"/heroes/{bo.hero_id}"
        assert server.call("DELETE", game, path, token=None if by_the_host else token).status_code == 204
        assert (await bo.ended())["code"] == "removed"
        left = await ada.next("update", kind="leave")
        assert ada.view == result
    assert server.call("GET", game, token=token).status_code == 401
    assert server.call("DELETE", game, path).status_code == 204
    assert server.call("GET", game).json()["seq"] == left["seq"]
    story = server.call("GET", game, "/story").text
    assert "*Ada, Bo*" in story
    assert f"Score {result['recap']['score']}." in story


async def test_the_story_holds_what_its_passages_leave_out(narrated):
    server, _ = narrated
    game = server.create(adventure="tutorial", seed=1)
    async with seated(server, game) as player:
        await play_out(player)
        await player.until(lambda: all(entry["narration"] is not None for entry in player.log.values()))
    story = server.call("GET", game, "/story").text.replace("\\", "")
    assert PASSAGE in story
    lines = [line.strip() for entry in player.log.values() for line in entry["text"].split("\n")]
    assert [line for line in lines if line not in story] == []


@pytest.mark.parametrize("typed", ["Zoë  Ann", "Zoe\u0308 Ann", " zoe ann "])
async def test_a_hero_is_taken_back_under_any_spelling_of_the_name(plain_server, typed):
    server = plain_server
    game = server.create(adventure="tutorial", name="Ada")
    async with seated(server, game, server.join(game, "Zoë Ann")) as before:
        save = server.call("POST", game, "/saves", json={"name": "Both of us"}).json()
    loaded = server.call("POST", game, f"/saves/{save['id']}/load").json()
    async with seated(server, loaded, server.join(loaded, typed)) as after:
        assert (after.hero_id, names(after.view["party"])) == (before.hero_id, ["ada", "zoë ann"])
    again = server.http.post(f"/api/games/{loaded['game']}/join", json=loaded | {"name": typed})
    assert again.json()["code"] == "bad_name"
