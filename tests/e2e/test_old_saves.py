"""The database of every released version opens whole, and plays on."""

import json
import shutil

import pytest

from tests.fixtures.record import CURRENT
from tests.support.playing import names, play_out
from tests.support.server import run_program, running_server
from tests.support.sockets import seated


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_current_version_has_a_fixture():
    assert CURRENT.exists()


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
@pytest.mark.parametrize("fixture", sorted(CURRENT.parent.glob("*.db")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_plays_on(request, tmp_path, fixture, store):
    games, db = json.loads(fixture.with_suffix(".json").read_text()), shutil.copy(fixture, tmp_path)
    if store == "postgres":
        file, db = db, request.getfixturevalue("postgres").new_database()
        assert run_program("move-db", file, db, cwd=tmp_path).returncode == 0
    with running_server("--no-rate-limit", db=db) as server:
        for game in games.values():
            async with seated(server, game, game["watch"]) as watcher:
                # What is on offer follows the rules of the day, and is not stored.
                assert holds(watcher.view, game["view"] | {"actions": watcher.view["actions"]})
                assert holds(list(watcher.log.values())[-20:], game["log"])
            assert server.call("GET", game, "/replay").json()["moments"][0]["patch"]["turn"] == 0
        table = games["daily"]["table"]
        assert holds(server.http.get(f"/api/daily?day={table['day']}").json()["results"], table["results"])

        solo, party = games["solo"], games["party"]
        (save,) = server.call("GET", solo, "/saves").json()["saves"]
        async with seated(server, server.call("POST", solo, f"/saves/{save['id']}/load").json()) as player:
            assert names(player.view["inventory"]) == ["leather armor", "healing potion"]
        async with seated(server, solo) as player:
            assert (await player.say("take sword", id="kept"))["seq"] == player.seq
            await player.play("undo")
            assert "rusty sword" in names(player.view["room"]["items"])
            assert await play_out(player) == "won"
        async with seated(server, party, server.join(party, "Di")) as newcomer:
            await newcomer.play("wait")
            assert [hero["name"] for hero in newcomer.view["party"]] == ["Ada", "Bo", "Di"]
