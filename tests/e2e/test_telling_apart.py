"""What the server says so that a client can tell refusals, rooms, heroes and loaded games apart."""

import pytest

from tests.support.sockets import seated


@pytest.fixture
def game(plain_server):
    return plain_server.create(adventure="tutorial", seed=1, name="Ada")


async def test_a_line_that_does_not_run_to_its_end_is_marked_as_stopped(plain_server, game):
    lines = {
        "wear it": True,
        "xyzzy plugh": True,
        "undo": True,
        "look": False,
        "take leather armor": False,
        "take healing potion, then go north": True,
    }
    async with seated(plain_server, game) as ada:
        assert {line: (await ada.say(line)).get("stopped", False) for line in lines} == lines


async def test_an_entry_names_its_room_and_whether_its_hero_was_alone(plain_server, game):
    async with seated(plain_server, game) as ada:
        await ada.play("go east")
        async with seated(plain_server, game, plain_server.join(game, "Bo")) as bo:
            await bo.play("wait")
    log = plain_server.call("GET", game, "/log").json()["log"]
    assert [(entry["kind"], entry["room"], entry["place"], entry["alone"]) for entry in log] == [
        ("start", "", "Cell", True),
        ("turn", "Cell", "Guard Post", True),
        ("join", "", "", False),
        ("turn", "Cell", "", False),
    ]


async def test_a_loaded_game_has_the_saves_up_to_then_and_names_who_is_awaited(plain_server, game):
    plain_server.join(game, "Bo")
    saves = {}
    async with seated(plain_server, game) as ada:
        for name in ("first", "second", "third"):
            await ada.play("wait")
            saves[name] = plain_server.call("POST", game, "/saves", json={"name": name}).json()["id"]
    loaded = plain_server.call("POST", game, f"/saves/{saves['second']}/load", json={}).json()
    kept = plain_server.call("GET", loaded, "/saves").json()["saves"]
    assert [save["name"] for save in kept] == ["second", "first"]
    assert plain_server.call("POST", loaded, f"/saves/{kept[1]['id']}/load", json={}).status_code == 201
    summary = plain_server.call("GET", loaded, token=loaded["invite"]).json()
    assert (summary["places"], summary["unclaimed"]) == (2, ["Bo"])


@pytest.mark.parametrize(("left", "word"), [(99, "wounds of the hero who left"), (0, "revives")])
async def test_a_newcomer_is_told_what_they_take_over(plain_server, game, left, word):
    token = plain_server.join(game, "Bo")
    async with seated(plain_server, game) as ada:
        async with seated(plain_server, game, token) as bo:
            await bo.play("go east")
            while bo.view["hero"]["hp"] > min(left, bo.view["hero"]["max_hp"] - 1):
                await bo.play("wait")
        plain_server.call("DELETE", game, f"/heroes/{bo.hero_id}", token)
        plain_server.join(game, "Cy")
        assert word in (await ada.next("update", kind="join", actor_name="Cy"))["text"]
