"""A database that vanishes, is replaced or refuses writes under a running server; and restoring one."""

import asyncio
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import run_program, running_server
from tests.support.sockets import seated


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def health(server):
    return server.http.get("/healthz").status_code


def updates(db):
    with closing(sqlite3.connect(db)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("SELECT COUNT(*) FROM updates").fetchone()[0]


def program(server, *arguments, **options):
    return run_program(*arguments, "--db", server.db, cwd=server.folder, **options)


@pytest.fixture
async def played():
    """A server, a game of six updates, and a backup of its first two."""
    with running_server("--no-rate-limit") as server:
        game = server.create(adventure="tutorial", seed=1)
        async with seated(server, game) as player:
            await player.play("wait")
            assert program(server, "backup", "backup.db").returncode == 0
            await player.play(*["wait"] * 4)
        yield server, game, server.folder / "backup.db"


# What is done, where the six updates then are, and whether the backup is left in the file's place.
MISHAPS = {
    "deleted": (lambda db, _: db.unlink(), "games.db.rescued-*", False),
    "moved": (lambda db, _: db.rename(db.with_name("elsewhere.db")), "elsewhere.db", False),
    "moved over": (lambda db, backup: backup.rename(db), "games.db.rescued-*", True),
    "copied over": (lambda db, backup: shutil.copyfile(backup, db), None, True),
    "log deleted": (lambda db, _: Path(f"{db}-wal").unlink(), "games.db", False),
}


@pytest.mark.parametrize(("mishap", "rescued", "replaced"), MISHAPS.values(), ids=MISHAPS)
async def test_no_turn_is_acknowledged_once_the_file_is_lost(played, mishap, rescued, replaced):
    server, game, backup = played
    async with seated(server, game) as player:
        mishap(server.db, backup)
        assert (await player.say("wait")).get("code") == "store_failed"
    assert health(server) == 503
    assert server.http.post("/api/games", json={}).json()["code"] == "store_failed"
    server.stop()
    assert "no more turns are saved" in server.output()
    assert ("Every turn is saved" in server.output(), server.process.returncode) == (False, 1)
    if rescued:
        assert [updates(file) for file in server.folder.glob(rescued)] == [6]
    if replaced:
        assert updates(server.db) == 2


async def test_an_idle_server_notices_an_earlier_copy_of_its_own_file(played):
    server, _, _ = played

    def checkpoint():
        with closing(sqlite3.connect(server.db)) as database:
            database.execute("PRAGMA wal_checkpoint")

    checkpoint()
    earlier = server.db.read_bytes()
    for _ in range(3):
        server.create()
    checkpoint()
    assert health(server) == 200
    server.db.write_bytes(earlier)
    await eventually(lambda: "was overwritten" in server.output())


async def test_workers_that_share_the_file_all_stop_saving_and_leave_a_backup_whole(redis):
    with running_server("--no-rate-limit", "--workers", 2, "--redis", redis.url) as server:
        await eventually(lambda: server.output().count("is sharing games") == 2)
        game = server.create(adventure="tutorial", seed=1)
        program(server, "backup", "backup.db")
        async with seated(server, game) as player:
            await player.play("wait", "wait")
            (server.folder / "backup.db").rename(server.db)
            assert (await player.say("wait")).get("code") == "store_failed"
        await eventually(lambda: server.output().count("no more turns are saved") == 2)
        server.stop()
        assert "Every turn is saved" not in server.output()
        assert updates(server.db) == 1
        assert {updates(file) for file in server.folder.glob("games.db.rescued-*")} == {3}


async def test_a_vacuum_beside_the_server_is_no_mishap(played):
    server, game, _ = played
    for other in [server.create() for _ in range(5)]:
        server.call("DELETE", other)
    with closing(sqlite3.connect(server.db, isolation_level=None)) as database:
        for statement in ("PRAGMA wal_checkpoint", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            database.execute(statement).fetchall()
            assert health(server) == 200
    async with seated(server, game) as player:
        await player.play("wait")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_the_health_check_fails_for_as_long_as_writes_do(played):
    server, game, _ = played
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    async with seated(server, game) as player:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (20_000, limits[1]))
        await eventually(lambda: health(server) == 503)
        assert (await player.say("wait", id="once"))["code"] == "store_failed"
        assert health(server) == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        await eventually(lambda: health(server) == 200)
        assert (await player.say("wait", id="once"))["seq"] == 7
    assert updates(server.db) == 7


async def test_restoring_twice_with_a_kill_between_gives_the_backup_and_keeps_what_was_there(played):
    server, game, backup = played
    original = backup.read_bytes()
    assert "Stop it first; nothing was restored" in program(server, "restore", backup).stderr
    kept = []
    for source in (backup, "-"):
        server.kill()
        with backup.open("rb") as stream:
            result = program(server, "restore", source, stdin=stream)
        assert "Restored 1 game " in result.stdout, result.stderr
        kept.append(result.stdout.split()[-1].rstrip("."))
        server.start()
        async with seated(server, game) as player:
            assert player.seq == 2
            await player.play("wait")
    server.stop()
    assert backup.read_bytes() == original
    assert program(server, "restore", kept[0]).returncode == 0
    assert (updates(server.db), updates(kept[1])) == (6, 3)


async def test_a_backup_put_in_place_by_hand_is_kept_from_the_old_log(played):
    server, _, backup = played
    server.kill()
    shutil.copyfile(backup, server.db)
    assert "games.db-wal was left by the database" in program(server, "doctor").stdout
    assert server.db.read_bytes() == backup.read_bytes()


async def test_what_is_not_a_sound_backup_is_named_and_replaces_nothing(played):
    server, _, backup = played
    server.stop()
    whole = backup.read_bytes()
    with closing(sqlite3.connect(backup, isolation_level=None)) as database:
        database.execute("UPDATE schema_version SET version = 99")
    for content, cause in (
        (backup.read_bytes(), "schema version 99"),
        (b"", "no llm-rpg database"),
        (b"Buy milk.\n" * 100, "not a database"),
        (whole[: len(whole) // 2], "malformed"),
    ):
        backup.write_bytes(content)
        result = program(server, "restore", backup)
        assert (result.returncode, cause in result.stderr) == (1, True), result.stderr
    assert (updates(server.db), list(server.folder.glob("*before-restore*"))) == (6, [])
