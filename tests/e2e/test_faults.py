"""Bots play on while processes die and freeze, Redis restarts and the store refuses writes.

A longer run, which prints its figures:  FAULTS=100 pytest tests/e2e/test_faults.py -s --timeout 0
"""

import asyncio
import itertools
import os
import random
import statistics
import time
from collections import Counter
from contextlib import suppress
from functools import partial

import httpx
import pytest
from websockets.exceptions import WebSocketException

from llm_rpg_engine.bots import Careful
from llm_rpg_server.faults import Fault
from llm_rpg_server.limits import LOG_PAGE
from llm_rpg_server.store import Store
from tests.support.model import Text, fresh_passage, running_model
from tests.support.playing import next_line
from tests.support.server import running_server
from tests.support.services import running_redis
from tests.support.sockets import dial, seated

FAULTS = int(os.environ.get("FAULTS", "4"))
KINDS = ("kill", "freeze", "redis", "store")
HEARTBEAT = 0.5


async def eventually(condition):
    async with asyncio.timeout(90):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Visitor:
    """Stays connected as the page does: it reconnects to any process, and resends an unanswered command."""

    def __init__(self, servers, game, token, rng):
        self.servers, self.game, self.token, self.rng = servers, game, token, rng
        self.client, self.log, self.acknowledged = None, {}, {}
        self.bot = Careful()
        self._ids = itertools.count()
        self._staying = asyncio.create_task(self._stay())

    async def command(self):
        await eventually(lambda: self.client)
        id, line = f"c{next(self._ids)}", next_line(self.bot, self.client)
        while True:
            await eventually(lambda: not self.client.closed)
            with suppress(ConnectionError, WebSocketException):
                answer = await self.client.say(line, id)
                if answer["type"] != "error":
                    break
                assert answer["retryable"], answer
            await asyncio.sleep(0.2)
        if "seq" in answer:
            self.acknowledged[answer["seq"]] = (self.client.hero_id, id)

    async def leave(self):
        self._staying.cancel()
        with suppress(asyncio.CancelledError):
            await self._staying

    async def _page_back(self, server, page):
        """A welcome holds one page at most, so after a long absence the rest comes over HTTP."""
        older = {}
        while len(page) == LOG_PAGE:
            asking = partial(server.call, "GET", self.game, f"/log?before={page[0]['seq']}", self.token)
            page = (await asyncio.to_thread(asking, timeout=3)).raise_for_status().json()["log"]
            older |= {entry["seq"]: entry for entry in page}
        return older

    async def _stay(self):
        while True:
            client = None
            try:
                async with asyncio.timeout(3):
                    server = self.rng.choice(self.servers)
                    client = await dial(server, self.game["game"])
                    await client.send(type="hello", token=self.token, after=self.client and self.client.seq)
                    welcome = await client.next("welcome")
                older = await self._page_back(server, welcome["log"])
                self.log = client.log = self.log | older | client.log
                self.client = client
                while True:
                    async with asyncio.timeout(6 * HEARTBEAT):
                        await client.next("heartbeat")
            except (OSError, WebSocketException, httpx.HTTPError):
                await asyncio.sleep(0.1)
            finally:
                if client:
                    client.socket.transport.abort()
                    await client.close()


class Trial:
    def __init__(self, servers, redis, store, seed):
        self.servers, self.redis, self.store, self.rng = servers, redis, store, random.Random(seed)
        self.answered_at = [0.0] * 4
        self.current = [None] * 4
        self.playing = True
        self.games = self.turns = 0
        self.resumptions = []

    async def lane(self, number):
        """Plays one game after another: alone in the even lanes, with a friend in the odd, always watched."""
        while self.playing:
            game = await self._post("/api/games", seed=self.rng.randrange(10**6), name="Ada")
            tokens = [game["token"]]
            if number % 2:
                join = f"/api/games/{game['game']}/join"
                tokens.append(
                    (await self._post(join, invite=game["invite"], name="Bo", id="b" * 16))["token"]
                )
            *players, _ = visitors = [
                Visitor(self.servers, game, t, self.rng) for t in (*tokens, game["watch"])
            ]
            self.current[number] = game["game"]
            await asyncio.gather(*(self._play(number, player) for player in players))
            await self._verify(game, visitors)

    async def inflict(self, kind):
        if kind == "redis":
            await asyncio.to_thread(self.redis.restart)
        elif kind == "store":
            await refuse_writes(self.store, True)
            await asyncio.sleep(self.rng.uniform(0.5, 2))  # How long the fault lasts.
            await refuse_writes(self.store, False)
        else:
            victim = await self._an_owner()
            if kind == "kill":
                victim.kill()
                died = time.monotonic()
                await self.resumed()  # The victim stays dead, so the survivor has to take over.
                self.resumptions.append(time.monotonic() - died)
                await asyncio.to_thread(victim.start)
            else:
                victim.freeze()
                await asyncio.sleep(self.rng.uniform(5, 8))  # How long the fault lasts: past the lease.
                victim.thaw()
        await self.resumed()

    async def resumed(self):
        """Waits until every lane has had an answer to a command sent from now on."""
        now = time.monotonic()
        await eventually(lambda: min(self.answered_at) > now)

    async def _play(self, number, player):
        while self.playing and (not player.client or player.client.view["status"] == "playing"):
            sent = time.monotonic()
            await player.command()
            self.answered_at[number] = max(self.answered_at[number], sent)
            await asyncio.sleep(self.rng.uniform(0, 0.2))  # A player's pace.

    async def _verify(self, game, visitors):
        sql = "SELECT seq, hero, command FROM updates WHERE game = ?1 ORDER BY seq"
        rows = await self.store.database.fetch(sql, game["game"])
        stored = {seq: (hero, id.decode()) for seq, hero, id in rows if id}
        assert [row[0] for row in rows] == list(range(1, len(rows) + 1))
        assert stored == {seq: ack for visitor in visitors for seq, ack in visitor.acknowledged.items()}
        for visitor in visitors:
            await self._verify_visitor(game, visitor, len(rows))
        self.games, self.turns = self.games + 1, self.turns + len(stored)

    async def _verify_visitor(self, game, visitor, seq):
        def settled():
            return (
                visitor.client
                and visitor.client.seq == seq
                and None not in (e["narration"] for e in visitor.log.values())
            )

        await eventually(settled)
        await visitor.leave()
        records = await self.store.journal.records(game["game"], 1, seq)
        told = {number: (entry["text"], entry["narration"]) for number, entry in visitor.log.items()}
        # While the store refuses writes, a passage ends as empty before its row can say so.
        assert told == {n: (record.text, passage.text if passage else "") for n, record, passage in records}
        while True:
            with suppress(OSError, WebSocketException):
                async with (
                    asyncio.timeout(5),
                    seated(self.rng.choice(self.servers), game, visitor.token) as fresh,
                ):
                    view = fresh.view
                break
        assert visitor.client.view == view

    async def _post(self, path, **body):
        async with httpx.AsyncClient(timeout=2, trust_env=False, verify=False) as http:
            while True:
                with suppress(httpx.TransportError):
                    response = await http.post(self.rng.choice(self.servers).url + path, json=body)
                    if response.status_code != 503:
                        return response.json()
                await asyncio.sleep(0.1)

    async def _an_owner(self):
        """The process that owns a game in play."""
        while True:
            sql = "SELECT owner FROM games WHERE id = ?1"
            ((owner,),) = await self.store.database.fetch(sql, self.rng.choice(self.current))
            for server in self.servers:
                if f"Process {owner} " in server.output():
                    return server
            await self.resumed()


async def refuse_writes(store, refusing):
    if store.database.share_lock:
        start = "ALTER TABLE updates ADD CONSTRAINT refuse CHECK (false) NOT VALID"
        scripts = [start] if refusing else ["ALTER TABLE updates DROP CONSTRAINT refuse"]
    else:
        start = "CREATE TRIGGER no_{0} BEFORE {0} ON updates BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        scripts = [
            (start if refusing else "DROP TRIGGER no_{0}").format(verb) for verb in ("insert", "update")
        ]
    for sql in scripts:
        while True:
            with suppress(Fault):
                await store.database.write((sql, ()))
                break


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_no_acknowledged_turn_is_lost_or_doubled_and_every_view_is_repaired(request, tmp_path, kind):
    db = request.getfixturevalue("postgres").new_database() if kind == "postgres" else tmp_path / "games.db"
    with running_redis() as redis, running_model() as model:
        model.always("narrate", lambda call: Text(fresh_passage(call), pace=0.02))
        flags = "--redis", redis.url, "--no-rate-limit"
        env = model.env | {"LLM_RPG_HEARTBEAT": str(HEARTBEAT)}
        with running_server(*flags, env=env, db=db) as one, running_server(*flags, env=env, db=db) as two:
            store = await Store.open(str(db), "visit")
            trial, order = Trial([one, two], redis, store, seed=1), random.Random(kind)
            faults = [fault for _ in range(FAULTS // len(KINDS)) for fault in order.sample(KINDS, len(KINDS))]
            try:
                async with asyncio.TaskGroup() as group:
                    for number in range(4):
                        group.create_task(trial.lane(number))
                    await trial.resumed()
                    for fault in faults:
                        await trial.inflict(fault)
                    trial.playing = False
            finally:
                await store.close()
            assert "Traceback" not in one.output() + two.output()
    assert trial.turns > FAULTS
    print(
        f"\n{kind}: {dict(Counter(faults))}; {trial.turns} turns in {trial.games} games; "
        "every game resumed after a kill in "
        f"{statistics.median(trial.resumptions):.1f} s (median), {max(trial.resumptions):.1f} s (worst)"
    )
