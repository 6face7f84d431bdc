"""Under the default limits, one address takes all that it can, and others play on."""

import asyncio
from contextlib import AsyncExitStack

from tests.support.model import PASSAGE, USAGE, Hang, Text, running_model
from tests.support.playing import play_out
from tests.support.server import running_server
from tests.support.sockets import connected

HAMMER, ELSEWHERE = "192.0.2.1", "192.0.2.2"
SHOUT = "wait. say " + "\N{DRAGON}" * 490
DEAR = USAGE | {"cost": 0.10}
"""Fifty such calls would spend the whole day's $5."""


class Visitor:
    """Someone at an address, as a trusted proxy reports it."""

    def __init__(self, server, stack, address):
        self._server, self._stack, self._headers = server, stack, {"X-Forwarded-For": address}

    def post(self, path, token="", **body):
        headers = self._headers | {"Authorization": f"Bearer {token}".strip()}
        return self._server.http.post(f"/api/games{path}", json=body, headers=headers).json()

    def create(self):
        return self.post("", adventure="tutorial", seed=1)

    async def enter(self, game, token=None):
        """The socket, once it has been welcomed or turned away."""
        dialling = connected(self._server, game["game"], additional_headers=self._headers)
        client = await self._stack.enter_async_context(dialling)
        await asyncio.gather(client.send(type="hello", token=token or game["token"]), return_exceptions=True)
        await client.until(lambda: client.frames)
        return client


async def insist(client, line):
    """Sends a line as fast as the limit on commands lets it through."""
    while (answer := await client.say(line)).get("code") == "rate_limited":  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return answer


async def waste_the_model(hammer):
    for _ in range(3):
        client = await hammer.enter(hammer.create())
        for number in range(20):
            await insist(client, f"xyzzy plugh {number}")


async def waste_the_disk(hammer):
    game = hammer.create()
    guests = [
        hammer.post(f"/{game['game']}/join", invite=game["invite"], name=name) for name in ("Bo", "Cy", "Di")
    ]

    async def shout(token):
        client = await hammer.enter(game, token)
        for _ in range(600):
            if (answer := await insist(client, SHOUT))["type"] == "error":
                return answer["code"]
        return "never refused"

    assert await asyncio.gather(*(shout(seat["token"]) for seat in (game, *guests))) == ["storage_full"] * 4
    save = hammer.post(f"/{game['game']}/saves", game["token"], name="Full")
    loads = [hammer.post(f"/{game['game']}/saves/{save['id']}/load", game["token"]) for _ in range(30)]
    assert {load.get("code") for load in loads} == {None, "storage_full", "rate_limited"}
    return game


async def waste_the_door(hammer, game):
    crowd = [await hammer.enter(game, game["watch"]) for _ in range(200)]
    assert crowd[-1].frames[0]["code"] == "too_many_sockets"
    requests = [hammer.post(f"/{game['game']}/links") for _ in range(300)]
    assert "rate_limited" in {request["code"] for request in requests}


async def test_a_second_player_keeps_their_narrator_their_seat_and_their_disk_space():
    with (
        running_model() as model,
        running_server(env=model.env | {"LLM_RPG_TRUSTED_PROXIES": "127.0.0.1"}) as server,
    ):
        model.always("parse", Text('{"commands": []}', usage=DEAR))
        async with AsyncExitStack() as stack:
            hammer, second = Visitor(server, stack, HAMMER), Visitor(server, stack, ELSEWHERE)
            neighbours = hammer.create()

            await waste_the_model(hammer)
            assert len(model.calls("parse")) == 10
            await waste_the_door(hammer, await waste_the_disk(hammer))
            stored = sum(file.stat().st_size for file in server.folder.glob("games.db*"))
            assert 180e6 < stored < 300e6  # Its 200 MB, and the unfilled ends of pages.

            player = await second.enter(second.create())
            turn = await player.play("take all")
            assert (await player.next("narration_end", seq=turn["seq"]))["text"] == PASSAGE
            assert player.of("welcome")[0]["narrator"]["source"] == "model"

            # Someone who shares the hammer's address shares its narrator, but keeps a seat and its space.
            assert await play_out(await hammer.enter(neighbours)) == "won"


async def test_one_address_cannot_fill_the_queue_of_a_model_that_costs_nothing():
    with running_model() as model:
        model.always(
            "narrate", lambda call: Text(PASSAGE, usage=None) if "take all" in call.prompt else Hang()
        )
        with running_server(env=model.env | {"LLM_RPG_TRUSTED_PROXIES": "127.0.0.1"}) as server:
            async with AsyncExitStack() as stack:
                hammer, second = Visitor(server, stack, HAMMER), Visitor(server, stack, ELSEWHERE)
                for _ in range(20):
                    await (await hammer.enter(hammer.create())).play("wait")
                player = await second.enter(second.create())
                turn = await player.play("take all")
                assert (await player.next("narration_end", seq=turn["seq"]))["text"] == PASSAGE
                assert sum(not call.ended.is_set() for call in model.calls("narrate")[:-1]) <= 2
