"""PostgreSQL as it is hosted: addresses, poolers, lost sessions and failovers."""

import asyncio

import asyncpg
import pytest

from tests.support.server import run_program, running_server
from tests.support.services import running_pgbouncer
from tests.support.sockets import seated

END_THE_OTHERS = (
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
    "WHERE datname = current_database() AND pid <> pg_backend_pid()"
)
LOCKS = (
    "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON oid = database "
    "WHERE locktype = 'advisory' AND granted AND datname = current_database()"
)


@pytest.fixture
async def hosted(postgres):
    """A lone server, a game on it, and a connection to its database."""
    url = postgres.new_database()
    admin = await asyncpg.connect(url)
    with running_server(db=url, env={"LLM_RPG_HEARTBEAT": "0.5"}) as server:
        yield server, server.create(adventure="tutorial", seed=1), admin
    await admin.close()


async def until_health_is(server, status):
    async with asyncio.timeout(30):
        while server.http.get("/healthz").status_code != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_a_lone_server_takes_its_lock_again_when_its_sessions_are_ended(hosted, tmp_path):
    server, game, admin = hosted
    await admin.execute(END_THE_OTHERS)
    async with asyncio.timeout(30):
        while not await admin.fetchval(LOCKS):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert "Another llm-rpg process" in run_program("--port", 0, "--db", server.db, cwd=tmp_path).stderr
    await until_health_is(server, 200)
    async with seated(server, game) as player:
        await player.play("wait")


async def test_a_server_whose_lock_has_gone_to_another_writes_nothing_until_it_is_free(hosted):
    server, game, admin = hosted
    async with seated(server, game) as player:
        await player.play("wait")
        server.freeze()
        await admin.execute(f"{END_THE_OTHERS}; SELECT pg_advisory_lock({0x11A9_0001})")
        server.thaw()
        await until_health_is(server, 503)
        assert (await player.say("wait", id="once")).get("code") == "store_failed"
        async with asyncio.timeout(60):
            # The first failure that it logs may be of the connection that was ended.
            while "Another llm-rpg process" not in server.output():
                assert (await player.say("wait", id="once")).get("code") == "store_failed"
        await admin.execute("SELECT pg_advisory_unlock_all()")
        await until_health_is(server, 200)
        assert (await player.say("wait", id="once"))["seq"] == 3


async def test_no_turn_is_built_on_updates_that_the_database_has_lost(hosted):
    server, game, admin = hosted
    async with seated(server, game) as player:
        await player.play("wait", "wait", "wait")
        await admin.execute("DELETE FROM updates WHERE seq > 2")
        await player.post("wait")
        assert (await player.ended())["code"] == "store_failed"
        assert player.seq == 4
    assert "has lost updates 3 to 4" in server.output()
    async with seated(server, game) as player:
        assert (await player.play("wait"))["seq"] == 3


async def test_a_transaction_pooler_is_named_at_the_start_and_a_session_pooler_works(postgres, tmp_path):
    with running_pgbouncer(postgres, "transaction") as url:
        assert "pooler in transaction mode" in run_program("doctor", "--db", url, cwd=tmp_path).stdout
        assert "direct address" in run_program("--port", 0, "--db", url, cwd=tmp_path).stderr
    with running_pgbouncer(postgres, "session") as url, running_server(db=url) as server:
        async with seated(server, server.create()) as player:
            await player.play("wait")


async def test_an_address_works_as_hosted_databases_hand_it_out(postgres, tmp_path):
    url = postgres.new_database()
    admin = await asyncpg.connect(url)
    await admin.execute("CREATE SCHEMA rpg")
    query = "connect_timeout=10&channel_binding=require&keepalives=1&options=-c%20search_path%3Drpg"
    with running_server(db=f"{url}?{query}") as server:
        server.create()
    assert await admin.fetchval("SELECT COUNT(*) FROM rpg.games") == 1
    await admin.close()
    misspelt = run_program("--port", 0, "--db", f"{url}?sslmod=require", cwd=tmp_path).stderr
    assert '"sslmod". Take it out of the address' in misspelt
