"""Today's dungeon, and adventures from the host's folder."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files

from tests.support.playing import play_out
from tests.support.server import running_server
from tests.support.sockets import seated


async def test_everyone_gets_one_secret_dungeon_with_their_own_dice_and_a_place_in_the_table():
    with running_server("--no-rate-limit") as server:
        players = []
        for name in ("Ada", "Bo"):
            async with seated(server, server.create(daily=True, name=name)) as player:
                await play_out(player)
            players.append(player)
        late = server.create(daily=True, name="Cy")
        assert len({json.dumps(player.of("welcome")[0]["view"]["room"]) for player in players}) == 1
        rolls = [[die["die"] for u in player.of("update") for die in u.get("dice", [])] for player in players]
        assert rolls[0][:10] != rolls[1][:10]
        today = server.http.get("/api/daily").json()
        scores = sorted((player.view["recap"]["score"] for player in players), reverse=True)
        assert (today["seed"], [result["score"] for result in today["results"]]) == (None, scores)

        with closing(sqlite3.connect(server.db, isolation_level=None)) as database:
            ((seed,),) = database.execute("SELECT seed FROM days")
            for table in ("days", "games", "results"):
                database.execute(f"UPDATE {table} SET day = '2020-01-01'")
        assert str(seed) not in json.dumps([player.frames for player in players])
        async with seated(server, late) as player:
            await play_out(player)
        ended = server.http.get("/api/daily?day=2020-01-01").json()
        assert ended["seed"] == seed
        # An attempt counts for the day on which it began.
        assert {result["name"]: result["score"] for result in ended["results"]} == {
            each.view["hero"]["name"]: each.view["recap"]["score"] for each in (*players, player)
        }
        assert server.http.get("/api/daily").json()["results"] == []


async def test_a_ranked_game_has_no_undo_hint_save_or_friend(plain_server):
    game = plain_server.create(daily=True)
    async with seated(plain_server, game) as player:
        await player.play("wait")
        assert [(await player.say(line))["type"] for line in ("undo", "hint")] == ["reply", "reply"]
        assert (await player.say("hint"))["text"] == player.of("reply")[1]["text"]
    assert plain_server.call("POST", game, "/saves", json={"name": "s"}).json()["code"] == "ranked"
    joining = {"invite": game["invite"], "name": "Bo"}
    assert plain_server.http.post(f"/api/games/{game['game']}/join", json=joining).json()["code"] == "ranked"


async def test_an_adventure_put_in_the_folder_is_offered_and_its_games_outlive_the_file(tmp_path):
    with running_server(env={"LLM_RPG_ADVENTURES": str(tmp_path)}) as server:
        source = files("llm_rpg_engine.content") / "adventures" / "tutorial.toml"
        (tmp_path / "Mine.toml").write_bytes(source.read_bytes())
        (tmp_path / "broken.toml").write_text("title = ")
        offered = [card["name"] for card in server.http.get("/api/info").json()["adventures"]]
        assert ("mine" in offered, "broken" in offered, "broken.toml" in server.output()) == (
            True,
            False,
            True,
        )
        game = server.create(adventure="mine")
        (tmp_path / "Mine.toml").unlink()
        assert server.http.post("/api/games", json={"adventure": "mine"}).json()["code"] == "no_adventure"
        async with seated(server, game) as player:
            await player.play("go east")
