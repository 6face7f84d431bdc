"""Viewers who drop, freeze or stop reading."""

import asyncio
import socket

import psutil

from tests.support.server import running_server
from tests.support.sockets import connected, dial, seated

PASSAGE = "Dust drifts through the cold air, and somewhere far off water drips on stone."


async def test_a_viewer_who_returns_mid_passage_gets_it_from_the_start(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    gate = model.gated(PASSAGE)
    async with seated(server, game) as first:
        seq = (await first.play("wait"))["seq"]
        gate.release(4)
        await first.next("narration")
    async with seated(server, game, after=seq) as back:
        assert (back.log[seq]["narrating"], back.log[seq]["narration"]) == (True, None)
        gate.open()
        assert (await back.next("narration_end"))["text"] == PASSAGE
        told = ""
        for frame in back.of("narration"):
            assert frame["offset"] == len(told)
            told += frame["text"]
        assert told.strip() == PASSAGE


async def test_an_earlier_passage_that_ended_unseen_is_sent_again(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    gate = model.gated(PASSAGE)
    async with seated(server, game, game["watch"]) as watcher:
        async with seated(server, game) as player:
            await player.play("wait", "say brb")
        gate.open()
        await watcher.next("narration_end")
    async with seated(server, game, after=3) as back:
        assert {seq: entry["narration"] for seq, entry in back.log.items()} == {2: PASSAGE, 3: ""}


async def test_when_play_outruns_the_narrator_every_passage_still_ends_once(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial")
    gate = model.gated(PASSAGE)
    async with seated(server, game) as player:
        await player.play(*["wait"] * 6)
        gate.open()
        ends = [await player.next("narration_end", seq=seq) for seq in range(2, 8)]
        assert [bool(end["text"]) for end in ends] == [True, False, False, False, False, True]
        assert (len(player.of("narration_end")), len(model.calls("narrate"))) == (6, 2)


async def test_a_ghost_connection_costs_no_seat_or_entry_and_goes_offline(narrated):
    server, model = narrated
    game = server.create(adventure="tutorial", name="Ada")
    async with seated(server, game, server.join(game, "Bo")) as bo:
        ghost = await dial(server, game["game"], ping_interval=None)
        await ghost.send(type="hello", token=game["token"])
        await ghost.next("welcome")
        gate = model.gated(PASSAGE)
        seen = (await ghost.play("wait"))["seq"]
        gate.release(4)
        await ghost.next("narration")
        ghost.socket.transport.pause_reading()
        gate.open()
        last = await bo.play("take healing potion", "go east", "say Where are you?")
        async with seated(server, game, after=seen) as ada:
            assert [entry["seq"] for entry in ada.of("welcome")[0]["log"]] == list(
                range(seen, last["seq"] + 1)
            )
            await ada.until(lambda: ada.log[seen]["narration"] == PASSAGE)
            assert len(ada.view["party"]) == 2
            await ada.next("presence", online=sorted([ada.hero_id, bo.hero_id]))
        told = len(bo.of("presence"))
        await bo.until(lambda: any(p["online"] == [bo.hero_id] for p in bo.of("presence")[told:]))
        ghost.socket.transport.abort()


async def test_a_spectator_who_stops_reading_is_dropped_and_disturbs_nobody():
    # Pings are slower than this, so it is the backlog that drops the spectator.
    with running_server(
        "--no-rate-limit", env={"LLM_RPG_METRICS_TOKEN": "m", "LLM_RPG_HEARTBEAT": "20"}
    ) as server:
        game, process = server.create(adventure="tutorial"), psutil.Process(server.process.pid)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        async with (
            seated(server, game) as player,
            seated(server, game, game["watch"]) as healthy,
            connected(server, game["game"], sock=narrow, ping_interval=None) as stalled,
        ):
            await stalled.send(type="hello", token=game["watch"])
            await player.next("presence", watching=2)
            stalled.socket.transport.pause_reading()
            before = process.memory_info().rss
            for _ in range(25):
                await asyncio.gather(*(player.say("say " + "la " * 160) for _ in range(50)))
            await player.until(lambda: player.of("presence")[-1]["watching"] == 1)
            await healthy.reach(player.seq)
            assert process.memory_info().rss - before < 20_000_000
            assert (
                'kind="too_slow"' in server.http.get("/metrics", headers={"Authorization": "Bearer m"}).text
            )
            stalled.socket.transport.abort()
        async with seated(server, game, game["watch"], after=stalled.seq) as back:
            assert back.view == player.view
