"""Two real processes that share a store and Redis."""

import asyncio
import signal
from contextlib import contextmanager

import psutil
import pytest

from tests.support.model import Hang, running_model
from tests.support.server import running_server
from tests.support.services import running_redis
from tests.support.sockets import connected, seated

PASSAGE = "Dust drifts through the cold air, and somewhere far off water drips on stone."


@contextmanager
def pair(redis, *flags, db=None, env=None):
    with (
        running_server("--redis", redis.url, *flags, env=env, db=db) as one,
        running_server("--redis", redis.url, *flags, env=env, db=one.db) as two,
    ):
        yield one, two


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def cluster(request, redis):
    db = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    with running_model() as model:
        env = model.env | {"LLM_RPG_MODEL_DEADLINE": "120", "LLM_RPG_METRICS_TOKEN": "m"}
        with pair(redis, "--no-rate-limit", db=db, env=env) as servers:
            yield *servers, model


async def test_a_player_a_friend_and_a_spectator_share_a_game_and_its_stream_across_processes(cluster):
    one, two, model = cluster
    model.reset()
    game = one.create(adventure="tutorial", name="Ada")
    async with seated(one, game) as ada:
        await ada.play("say Anyone there?")
        async with seated(two, game, two.join(game, "Bo")) as bo, seated(two, game, game["watch"]) as watcher:
            everyone = ada, bo, watcher
            for client in everyone:
                await client.next("presence", online=sorted([ada.hero_id, bo.hero_id]), watching=1)
            gate = model.gated(PASSAGE)
            update = await bo.play("take healing potion")
            gate.release(4)
            for client in everyone:
                assert PASSAGE.startswith(
                    (await client.next("narration", seq=update["seq"], offset=0))["text"]
                )
            gate.open()
            for client in everyone:
                assert (await client.next("narration_end", seq=update["seq"]))["text"] == PASSAGE
            assert watcher.view == ada.view
            assert "Bo" in (await ada.say("take healing potion"))["text"]
            assert (await bo.say("examine it"))["understood"] == ["examine healing potion"]
            assert (await bo.say("wait", id=update["id"]))["seq"] == update["seq"]

            one.call("POST", game, "/links")
            one.call("DELETE", game, f"/heroes/{bo.hero_id}")
            assert [(await client.ended())["code"] for client in (watcher, bo)] == ["bad_token", "removed"]
    metrics = one.http.get("/metrics", headers={"Authorization": "Bearer m"}).text
    assert metrics.count("llm_rpg_open_games{") == 2


@pytest.mark.parametrize("fault", ["kill", "freeze", "stop"])
async def test_the_other_process_takes_over_and_ends_the_orphaned_passage(cluster, fault):
    one, two, model = cluster
    model.reset()
    model.always("narrate", lambda call: Hang() if 'Typed: "take healing' in call.question else PASSAGE)
    game = one.create(adventure="tutorial")
    async with seated(one, game) as there, seated(two, game) as here:
        orphan = await there.play("take healing potion")
        await here.reach(orphan["seq"])
        await asyncio.to_thread(model.wait_for, "narrate")
        await asyncio.to_thread(getattr(one, fault))
        try:
            assert (await here.play("go east"))["seq"] == orphan["seq"] + 1
            assert (await here.next("narration_end", seq=orphan["seq"]))["text"] == ""
        finally:
            await asyncio.to_thread(one.thaw if fault == "freeze" else one.start)
        if fault == "freeze":
            await here.reach((await there.play("take rusty sword"))["seq"])
            assert here.view == there.view


async def test_viewers_are_kept_up_to_date_from_the_store_while_redis_is_away():
    with running_redis() as redis, pair(redis) as (one, two):
        game = one.create(adventure="tutorial")
        async with seated(one, game) as there, seated(two, game) as here:
            await there.play("wait")
            redis.stop()
            await here.reach((await there.play("take healing potion", "go east"))["seq"])
            assert (here.view, len(here.of("welcome"))) == (there.view, 1)
            assert two.http.get("/healthz").status_code == 503
            waiting = await here.post("take rusty sword")
            redis.start()
            assert (await here.answer(waiting))["type"] == "update"


async def test_a_passage_whose_end_the_bus_lost_ends_before_the_next_update_is_shown():
    with running_redis() as redis, running_model() as model, pair(redis, env=model.env) as (one, two):
        game, gate = one.create(adventure="tutorial"), model.gated(PASSAGE)
        async with seated(one, game) as there, seated(two, game) as here:
            told = (await there.play("take healing potion"))["seq"]
            await here.reach(told)
            two.freeze()
            try:
                redis.stop()
                gate.open()
                await there.next("narration_end", seq=told)
                await there.play("say Did you hear that?")
            finally:
                two.thaw()
            await here.reach(told + 1)
            order = [(frame["type"], frame.get("seq")) for frame in here.frames]
            assert ("narration_end", told) in order[: order.index(("update", told + 1))]


async def test_it_and_again_are_never_out_of_date_in_another_process(cluster):
    one, two, _ = cluster
    game = one.create(adventure="tutorial")
    async with seated(one, game) as there, seated(two, game) as here:
        await there.play("take healing potion")
        await there.reach((await here.play("take leather armor"))["seq"])
        assert [(await there.say(line))["type"] for line in ("drop it", "look")] == ["reply", "reply"]


async def test_a_forwarded_command_that_was_reported_as_failed_never_happens():
    with running_redis() as redis, pair(redis) as (one, two):
        game = one.create(adventure="tutorial")
        async with seated(one, game) as there, seated(two, game) as here:
            await here.reach((await there.play("take healing potion"))["seq"])
            redis.process.send_signal(signal.SIGSTOP)
            try:
                assert (await here.say("wait"))["code"] == "unavailable"
            finally:
                redis.process.send_signal(signal.SIGCONT)
            await here.play("take leather armor")
            assert here.view["turn"] == 2


async def test_limits_and_the_spending_cap_hold_across_processes():
    settings = {"GAMES_PER_HOUR": 2, "COMMANDS_PER_SECOND": 1, "SOCKETS_PER_GAME": 1, "DAILY_TOKENS": 100}
    with running_redis() as redis, running_model() as model:
        env = model.env | {f"LLM_RPG_{name}": str(value) for name, value in settings.items()}
        with pair(redis, env=env) as (one, two):
            game, other = one.create(adventure="tutorial"), two.create(adventure="tutorial")
            assert [server.http.post("/api/games").status_code for server in (one, two)] == [429, 429]
            async with (
                seated(one, game) as there,
                seated(two, game) as here,
                seated(one, game, game["watch"]),
            ):
                await there.next("narration_end", seq=(await there.play("wait"))["seq"])
                for _ in range(2):
                    await asyncio.gather(*(there.say("look") for _ in range(10)))
                answers = await asyncio.gather(*(here.say("look") for _ in range(3)))
                assert "rate_limited" in [answer.get("code") for answer in answers]
                await here.next("presence", watching=1)
                async with connected(two, game["game"]) as second:
                    await second.send(type="hello", token=game["watch"])
                    assert (await second.ended())["code"] == "too_many_sockets"
            async with seated(two, other) as spender:
                await spender.play("wait")
                await spender.until(lambda: spender.log[2]["narration"] is not None)
            assert len(model.calls("narrate")) == 1


async def test_a_dead_worker_is_replaced_and_workers_end_with_their_parent(redis):
    def workers():
        children = psutil.Process(server.process.pid).children()
        return [
            child for child in children if child.status() != "zombie" and "spawn_main" in str(child.cmdline())
        ]

    with running_server("--redis", redis.url, "--workers", "2", "--no-rate-limit") as server:
        game = server.create(adventure="tutorial")
        async with seated(server, game) as player:
            await player.play("take healing potion")
        first = workers()
        assert len(first) == 2
        for worker in first:
            worker.kill()
        async with seated(server, game) as player:
            await player.play("use healing potion")
        last = workers()
        server.kill()
        while any(worker.is_running() and worker.status() != "zombie" for worker in last):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
