"""Crashes, restarts and a failing store, with one process."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support.model import Hang, running_model
from tests.support.playing import fight, names
from tests.support.server import run_program, running_server
from tests.support.sockets import connected, seated


def execute(server, sql):
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=30)) as database:
        return database.execute(sql).fetchall()


@contextmanager
def refusing_writes(server):
    execute(
        server, "CREATE TRIGGER refuse BEFORE INSERT ON updates BEGIN SELECT RAISE(FAIL, 'disk full'); END"
    )
    yield
    execute(server, "DROP TRIGGER refuse")


async def first_frame(server, game):
    async with connected(server, game["game"]) as client:
        await client.send(type="hello", token=game["token"])
        return await client.ended()


@pytest.fixture
def server():
    with running_server("--no-rate-limit") as server:
        yield server


@pytest.fixture
async def played(server):
    """A game of a few turns that the server no longer has in memory, and its player as they left it."""
    game = server.create(adventure="tutorial", seed=1)
    async with seated(server, game) as player:
        await player.play("take healing potion", "search straw bed", "go east")
    server.kill()
    server.start()
    return game, player


async def test_a_write_that_fails_shows_nothing_and_can_be_retried(server, played):
    game, _ = played
    async with seated(server, game) as player, seated(server, game, game["watch"]) as watcher:
        with refusing_writes(server):
            error = await player.say("take rusty sword", id="once")
            assert (error["code"], error["retryable"]) == ("store_failed", True)
            assert "disk full" in error["message"]
            assert server.http.post("/api/games", json={}).json()["code"] == "store_failed"
        assert (await player.say("take rusty sword", id="once"))["seq"] == 5
        await watcher.reach(5)
        assert len(watcher.of("update")) == 1
    assert "disk full" in server.output()
    assert execute(server, "SELECT COUNT(*) FROM games") == [(1,)]


async def test_a_read_that_fails_at_resume_overwrites_nothing_and_a_retry_restores_every_turn(server, played):
    game, before = played
    execute(server, "ALTER TABLE updates RENAME TO hidden")
    error = await first_frame(server, game)
    assert (error["code"], error["retryable"]) == ("store_failed", True)
    execute(server, "ALTER TABLE hidden RENAME TO updates")
    async with seated(server, game) as after:
        assert (after.view, list(after.log)) == (before.view, [1, 2, 3, 4])


async def test_a_damaged_save_is_named_and_left_as_it_is(server, played):
    game, _ = played
    execute(server, "UPDATE updates SET state = substr(state, 1, 40) WHERE seq = 4")
    rows = execute(server, "SELECT * FROM updates")
    error = await first_frame(server, game)
    assert (error["code"], error["retryable"]) == ("damaged_save", False)
    assert execute(server, "SELECT * FROM updates") == rows


async def test_a_damaged_log_entry_says_so_and_keeps_nobody_out(server, played):
    game, _ = played
    execute(server, "UPDATE updates SET record = substr(record, 1, 20) WHERE seq = 2")
    async with seated(server, game) as player:
        assert "damaged" in player.log[2]["text"]
        await player.play("wait")
    assert "damaged" in server.call("GET", game, "/story").text


@pytest.mark.parametrize("ending", ["kill", "stop"])
async def test_a_won_fight_stays_won_when_the_server_goes_before_its_passage_ends(ending):
    with running_model() as model:
        model.always("narrate", Hang())
        env = model.env | {"LLM_RPG_MODEL_DEADLINE": "120"}
        with running_server("--no-rate-limit", env=env) as server:
            game = server.create(adventure="tutorial", seed=1)
            async with seated(server, game) as before:
                await before.play("go east", "take rusty sword")
                blow = await fight(before)
                getattr(server, ending)()
            assert server.process.returncode == {"kill": -9, "stop": 0}[ending]
            server.start()
            async with seated(server, game) as after:
                assert {entry["narration"] for entry in after.log.values()} == {""}
                again = await after.say(blow["input"], id=blow["id"])
                assert (again["type"], again["seq"]) == ("reply", blow["seq"])
                assert after.view == before.view
                assert names(after.view["room"]["items"]) == ["iron key"]


async def test_a_backup_of_a_live_database_plays_on(server, played, tmp_path):
    game, before = played
    assert "Copied 1 game " in run_program("backup", "copy.db", "--db", server.db, cwd=tmp_path).stdout
    again = run_program("backup", "copy.db", "--db", server.db, cwd=tmp_path)
    assert (again.returncode, "exists already" in again.stderr) == (1, True)
    with running_server(db=tmp_path / "copy.db") as restored:
        async with seated(restored, game) as after:
            assert after.view == before.view
            await after.play("wait")


async def test_games_move_to_postgres_whole(server, played, postgres, tmp_path):
    (game, before), url = played, postgres.new_database()
    assert "Stop it first" in run_program("move-db", server.db, url, cwd=tmp_path).stderr
    server.stop()
    assert "Games: 1. Updates: 4." in run_program("move-db", server.db, url, cwd=tmp_path).stdout
    assert "holds games already" in run_program("move-db", server.db, url, cwd=tmp_path).stderr
    with running_server(db=url) as moved:
        async with seated(moved, game) as after:
            assert after.view == before.view
            assert (await after.say("go east", id=before.of("update")[-1]["id"]))["seq"] == 4
            await after.play("undo")


async def test_old_games_expire_only_if_the_host_asks(server, played):
    (old, _), recent = played, server.create()
    execute(server, f"UPDATE updates SET at = at - 40 * 86400 WHERE game = '{old['game']}'")
    server.restart()
    assert server.call("GET", old).status_code == 200
    server.stop()
    with running_server(db=server.db, env={"LLM_RPG_EXPIRE_DAYS": "30"}) as tidy:
        assert [tidy.call("GET", game).status_code for game in (old, recent)] == [404, 200]


async def test_no_token_reaches_the_log_and_no_seat_token_the_database():
    with running_server(env={"LLM_RPG_LOG_LEVEL": "debug", "LLM_RPG_LOG_FORMAT": "json"}) as server:
        game = server.create()
        friend = server.join(game, "Bo")
        async with seated(server, game) as player:
            await player.play("wait")
        server.http.get(f"/g/{game['game']}?watch={game['watch']}")
        server.stop()
        assert '"message": "Play at http' in server.output()
        assert not [key for key in ("token", "invite", "watch") if game[key] in server.output()]
        stored = server.db.read_bytes()
        assert [token.encode() in stored for token in (game["watch"], game["token"], friend)] == [
            True,
            False,
            False,
        ]
