"""The database of every released version opens whole, and plays on."""

import asyncio
import json
import lzma
import shutil
from contextlib import AsyncExitStack
from functools import cache

import asyncpg
import pytest

from llm_rpg_engine.bots import Careful
from llm_rpg_engine.bots.delver import Delver
from tests.fixtures.record import CURRENT, get, load, shown, step, tokens, view_of
from tests.support.playing import names, next_line, play_out
from tests.support.released import assert_holds
from tests.support.server import run_program, running_server
from tests.support.sockets import seated

FIXTURES = CURRENT.parent
VERSIONS = sorted(path.parent.name for path in FIXTURES.glob("*/shown.json.xz"))
STORES = ("sqlite", "postgres")


@cache
def unpacked(version, name):
    return lzma.decompress((FIXTURES / version / f"{name}.xz").read_bytes())


async def restore(url, dump):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(dump)
    finally:
        await connection.close()


@pytest.fixture(params=[(version, store) for version in VERSIONS for store in STORES], ids="-".join)
def upgraded(request, tmp_path):
    """Today's server on a database just as a release left it, and the notes of what that release showed."""
    version, store = request.param
    if store == "postgres":
        db = request.getfixturevalue("postgres").new_database()
        asyncio.run(restore(db, unpacked(version, "postgres.sql").decode()))
    else:
        db = tmp_path / "games.db"
        db.write_bytes(unpacked(version, "sqlite.db"))
    with running_server("--no-rate-limit", db=db) as server:
        yield server, json.loads(unpacked(version, "shown.json"))


def results(server, table):
    return server.http.get("/api/daily", params={"day": table["day"]}).json()["results"]


def test_the_current_version_has_a_fixture():
    assert CURRENT.name in VERSIONS


async def test_every_game_shows_what_it_did_and_goes_on_and_back_as_it_would_have(upgraded):
    server, notes = upgraded
    assert_holds(results(server, notes["table"]), notes["table"]["results"], "table")
    listed = server.http.get("/api/public").json()["games"]
    assert [game["game"] for game in listed] == [notes["games"]["party"]["game"]]
    for name, game in notes["games"].items():
        assert_holds(await shown(server, game), game["shown"], name)
        # The story may gain lines, and keeps the released ones in their order.
        story = iter(get(server, game, "/story").text.splitlines())
        assert [line for line in game["story"].splitlines() if line not in story] == [], name
        loaded = [await view_of(server, load(server, game, save)) for save in game["shown"]["saves"]]
        assert_holds(loaded, game["loaded"], f"{name}/loaded")

        async with seated(server, game) as player:
            sequel = [await step(player, then["line"]) for then in game["sequel"]]
        assert_holds(sequel, game["sequel"], f"{name}/sequel")


async def finish(server, game):
    """Lets careful bots play every seat, and returns the last view."""
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(seated(server, game, token)) for token in tokens(game)]
        bots = [Delver(Careful) if player.view["mode"] == "descent" else Careful() for player in players]
        for player, bot in list(zip(players, bots, strict=True)) * 1500:
            await player.reach(max(each.seq for each in players))
            if player.view["status"] != "playing":
                break
            if player.view["hero"]["hp"] > 0:
                await player.play(next_line(bot, player))
        await players[0].reach(player.seq)
        return players[0].view


async def test_every_game_plays_to_its_end_and_replays_across_the_upgrade(upgraded):
    server, notes = upgraded
    games = notes["games"]
    endings = await asyncio.gather(*(finish(server, game) for game in games.values()))
    for (name, game), ending in zip(games.items(), endings, strict=True):
        assert ending["status"] in ("won", "lost"), name
        # This page of the replay starts at the last released row.
        last = game["shown"]["replay"][-1]
        first, *later = get(server, game, "/replay", after=last["entry"]["seq"] - 1).json()["moments"]
        assert_holds(first["patch"], last["view"], name)
        assert bool(later) == (last["view"]["status"] == "playing"), name
    assert sorted(result["name"] for result in results(server, notes["table"])) == ["Cy", "Di"]


@pytest.mark.parametrize("store", STORES)
async def test_a_released_file_can_be_moved_retried_and_joined(request, tmp_path, store):
    fixture = FIXTURES / "schema-1-format-1.db"
    games, db = json.loads(fixture.with_suffix(".json").read_text()), shutil.copy(fixture, tmp_path)
    if store == "postgres":
        file, db = db, request.getfixturevalue("postgres").new_database()
        assert run_program("move-db", file, db, cwd=tmp_path).returncode == 0
    with running_server("--no-rate-limit", db=db) as server:
        for name, game in games.items():
            async with seated(server, game, game["watch"]) as watcher:
                assert_holds(watcher.view, game["view"], name)
                assert_holds(list(watcher.log.values())[-20:], game["log"], name)
        table = games["daily"]["table"]
        assert_holds(results(server, table), table["results"], "table")

        solo, party = games["solo"], games["party"]
        (save,) = get(server, solo, "/saves").json()["saves"]
        loaded = await view_of(server, load(server, solo, save))
        assert names(loaded["inventory"]) == ["leather armor", "healing potion"]
        async with seated(server, solo) as player:
            assert (await player.say("take sword", id="kept"))["seq"] == player.seq
            await player.play("undo")
            assert "rusty sword" in names(player.view["room"]["items"])
            assert await play_out(player) == "won"
        async with seated(server, party, server.join(party, "Di")) as newcomer:
            await newcomer.play("wait")
            assert [hero["name"] for hero in newcomer.view["party"]] == ["Ada", "Bo", "Di"]
