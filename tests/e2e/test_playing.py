"""One player, through the real server."""

import json

import pytest

from tests.support.playing import names, play_out
from tests.support.sockets import seated


@pytest.fixture
def server(plain_server):
    return plain_server


@pytest.fixture
def game(server):
    return server.create(adventure="tutorial", seed=1, name="Ada")


async def test_a_welcome_has_the_view_and_the_opening(server, game):
    async with seated(server, game) as ada:
        (welcome,) = ada.of("welcome")
        assert (welcome["protocol"], welcome["role"], welcome["seq"]) == (1, "player", 1)
        assert welcome["view"]["hero"]["name"] == "Ada"
        assert [entry["kind"] for entry in welcome["log"]] == ["start"]
        assert (await ada.next("presence"))["online"] == [ada.hero_id]
        assert (await ada.next("heartbeat"))["seq"] == 1


async def test_a_line_of_commands_is_one_update_with_only_what_changed(server, game):
    async with seated(server, game) as ada:
        update = await ada.say("take potion and armor")
        assert update["understood"] == ["take healing potion", "take leather armor"]
        assert (update["seq"], update["input"], update["narrating"]) == (2, "take potion and armor", False)
        assert "inventory" in update["patch"]
        assert not {"map", "status"} & update["patch"].keys()


async def test_looks_and_refusals_are_replies_that_nobody_else_hears(server, game):
    async with seated(server, game) as ada, seated(server, game, game["watch"]) as watcher:
        for line in ("look", "go south", "asdfgh", ""):
            assert (await ada.say(line))["type"] == "reply"
        await watcher.reach((await ada.play("wait"))["seq"])
        assert (watcher.of("reply"), ada.seq, ada.view["turn"]) == ([], 2, 1)


@pytest.mark.parametrize("line", ["wait", "take healing potion", "say hello"])
async def test_a_repeated_id_applies_once(server, game, line):
    async with seated(server, game) as ada:
        for _ in range(2):
            await ada.post(line, id="same")
        first, second = await ada.answer("same"), await ada.answer("same")
        assert (first["type"], second["type"], second["seq"]) == ("update", "reply", first["seq"])
        assert (await ada.play("wait"))["seq"] == first["seq"] + 1


async def test_commands_sent_at_once_run_in_order(server, game):
    async with seated(server, game) as ada:
        ids = [await ada.post(f"say {n}") for n in range(150)]
        assert [(await ada.answer(id))["seq"] for id in ids] == list(range(2, 152))


@pytest.mark.parametrize("seed", [1, 2, 3])
async def test_patches_add_up_to_the_full_view_and_the_replay(server, seed):
    game = server.create(seed=seed)
    async with seated(server, game) as player:
        await play_out(player)
        async with seated(server, game) as fresh:
            assert player.view == fresh.view
    view, inputs = {}, []
    while len(inputs) < player.seq:
        for moment in server.call("GET", game, f"/replay?after={len(inputs)}").json()["moments"]:
            view |= moment["patch"]
            inputs.append(moment["entry"]["input"])
    assert view == player.view
    assert inputs == [entry["input"] for entry in player.log.values()]


async def test_a_bot_that_sees_only_the_view_wins_generated_dungeons(server):
    endings = []
    for seed in range(10):
        async with seated(server, server.create(seed=seed)) as player:
            endings.append(await play_out(player))
    assert "playing" not in endings
    assert endings.count("won") >= 5


async def test_the_same_seed_and_commands_give_the_same_game_and_the_seed_shows_only_at_the_end(server):
    seed, stories = 2**53 - 12345, []
    for _ in range(2):
        async with seated(server, server.create(seed=seed)) as player:
            await play_out(player)
        stories.append([(update["text"], update["patch"]) for update in player.of("update")])
        assert player.view["recap"]["seed"] == seed
        assert [frame for frame in player.frames if str(seed) in json.dumps(frame)] == player.of("update")[
            -1:
        ]
    assert stories[0] == stories[1]


async def test_undo_walks_back_line_by_line_and_keeps_the_dice(server, game):
    async with seated(server, game) as ada:
        start = ada.view
        await ada.play("take potion and armor", "go east")
        blow = await ada.play("attack goblin guard")
        await ada.play("say oops")
        assert (await ada.play("undo"))["kind"] == "undo"
        assert (await ada.play("attack goblin guard"))["dice"] == blow["dice"]
        await ada.play("undo", "undo", "undo")
        assert ada.view == start
        assert (await ada.say("undo"))["type"] == "reply"


async def test_undo_works_after_death(server, game):
    async with seated(server, game) as ada:
        await ada.play("go east")
        while ada.view["status"] == "playing":
            await ada.play("wait")
        await ada.play("undo")
        assert (ada.view["status"], ada.view["recap"]) == ("playing", None)


async def test_a_welcome_starts_where_the_viewer_left_off_and_older_entries_are_paged(server, game):
    async with seated(server, game) as ada:
        await ada.play(*["wait"] * 229)
    for after, first in [(225, 225), (230, 230), (0, 131), (None, 131), (9999, 131)]:
        async with seated(server, game, after=after) as back:
            assert list(back.log) == list(range(first, 231))
    pages = [server.call("GET", game, f"/log?before={before}").json()["log"] for before in (31, 131, 1)]
    assert [entry["seq"] for page in pages for entry in page] == list(range(1, 131))


async def test_loading_a_named_save_makes_a_new_game_and_keeps_the_old(server, game):
    async with seated(server, game) as ada:
        await ada.play("take healing potion")
        saved = ada.view
        save = server.call("POST", game, "/saves", json={"name": " Before <b>it</b> "}).json()
        await ada.play("use healing potion")
    assert server.call("GET", game, "/saves").json() == {"saves": [save]}
    loaded = server.call("POST", game, f"/saves/{save['id']}/load").json()
    async with seated(server, loaded) as again, seated(server, game) as old:
        assert (again.view, list(again.log)) == (saved, [1, 2])
        assert names(old.view["inventory"]) == []
        await again.play("use healing potion")
    assert server.call("GET", loaded, token=game["token"]).status_code == 401
    assert server.call("DELETE", game, f"/saves/{save['id']}").status_code == 204
    assert server.call("POST", game, f"/saves/{save['id']}/load").json()["code"] == "no_save"


async def test_the_story_downloads_as_markdown_in_which_players_text_stays_text(server, game):
    async with seated(server, game) as ada:
        moved = await ada.play("go east")
        await ada.play("say <script>x</script> ![a](http://example.com) \x1b[2J")
    response = server.call("GET", game, "/story", token=game["watch"])
    assert response.headers["content-type"].startswith("text/markdown")
    assert "> go east\n\n## Guard Post" in response.text
    assert moved["text"].split(".")[0] in response.text
    assert r"\<script\>x\</script\> !\[a\]" in response.text
    assert "\x1b" not in response.text
