"""Seeded nonsense in frames, bodies, paths and headers gets an answer, and harms nothing."""

import json
from random import Random
from urllib.parse import quote

import pytest

from llm_rpg_server.api.routes import routes
from tests.support.sockets import connected, seated

WORDS = ["take", "all", "go", "east", "it", "and", "say", "goblin", "not", '"', "?", ".", "undo", "9" * 30]
ODD = "\x00\x1b\r\n\t\\%'<>{}\u202e\ufeff\u0301\ud800é世🙂"
KEYS = ["type", "id", "text", "token", "after", "hero_id", "name", "seed", "theme", "adventure", "invite"]
KEYS += ["daily", "password", "public"]


def text(rng):
    return rng.choice([" ", ""]).join(rng.choices([*WORDS * 3, *ODD], k=rng.choice([0, 1, 2, 5, 20, 200])))


def value(rng, depth=0):
    plain = [
        None,
        True,
        0,
        -1,
        2**53,
        2**63,
        10**400,
        1.5,
        float("nan"),
        "hello",
        "command",
        "follow",
        "tutorial",
    ]
    match rng.randrange(4 if depth < 2 else 2):
        case 0:
            return rng.choice(plain)
        case 1:
            return text(rng)
        case 2:
            return [value(rng, depth + 1) for _ in range(rng.randrange(3))]
    return {key: value(rng, depth + 1) for key in rng.sample(KEYS, rng.randrange(4))}


def mangled(rng, good):
    """A good document with fields swapped or bytes damaged, or none of it left."""
    changes = {rng.choice([*good, rng.choice(KEYS)]): value(rng) for _ in range(rng.randrange(3))}
    data = json.dumps(value(rng) if rng.random() < 0.1 else good | changes).encode()
    if rng.random() < 0.2:
        at = rng.randrange(len(data))
        data = data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.randrange(9) :]
    return data


@pytest.mark.parametrize("role", ["token", "watch"])
async def test_no_frame_or_typed_line_crashes_or_silences_a_connection(plain_server, role):
    rng, game = Random(role), plain_server.create(adventure="tutorial")
    async with seated(plain_server, game, game[role]) as client:
        for number in range(600):
            command = {"type": "command", "id": str(number), "text": text(rng)}
            good = rng.choice([command, command, {"type": "follow", "hero_id": client.hero_id}])
            await client.socket.send(mangled(rng, good).decode(errors="replace"))
        assert (await client.say("look", id="last"))["type"] == {"token": "reply", "watch": "error"}[role]
        codes = {error["code"] for error in client.of("error")}
        assert {"bad_frame", "forbidden"} <= codes <= {"bad_frame", "forbidden", "line_too_long", "no_hero"}
    assert "Traceback" not in plain_server.output()


async def test_any_hello_is_welcomed_or_refused_with_a_reason(plain_server):
    rng, game, codes = Random(1), plain_server.create(adventure="tutorial"), set()
    for _ in range(120):
        game_id = game["game"] if rng.random() < 0.8 else "x" + quote(text(rng)[:40], "", errors="replace")
        async with connected(plain_server, game_id) as client:
            hello = {"type": "hello", "token": game["token"], "after": 1}
            await client.socket.send(mangled(rng, hello).decode(errors="replace"))
            first = (await client.until(lambda client=client: client.frames))[0]
            codes.add(first.get("code", first["type"]))
    assert codes == {"welcome", "bad_frame", "bad_token", "no_game"}


def test_no_request_makes_the_server_fail(plain_server):
    rng, game, statuses = Random(2), plain_server.create(adventure="tutorial"), set()

    def sometimes(good):
        return good if rng.random() < 0.8 else "x" + quote(text(rng)[:40], "", errors="replace")

    for route in routes * 40:
        path = route.path.format(game=sometimes(game["game"]), hero=sometimes("h"), save=sometimes("s"))
        query = "&".join(
            f"{key}={sometimes('2')}" for key in rng.sample(["before", "after", "hero_id", "day"], 2)
        )
        headers = {
            "Authorization": f"Bearer {sometimes(game['token'])}".encode() + rng.choice([b""] * 9 + [b"\xff"])
        }
        if rng.random() < 0.1:
            headers["Origin"] = rng.choice(["", "http://[", "http://", "http://a:b/"]) + sometimes("")
        body = mangled(rng, {"name": "Bo", "invite": game["invite"], "public": False, "theme": "caves"})
        method = min(route.methods)
        response = plain_server.http.request(method, f"{path}?{query}", content=body, headers=headers)
        assert response.status_code < 500, (method, path, query, body, response.text)
        if response.status_code >= 400:
            assert response.json().keys() == {"code", "message"}
        statuses.add(response.status_code)
        if (route.name, response.status_code) == ("delete_game", 204):
            game = plain_server.create(adventure="tutorial")
    assert {200, 201, 400, 401, 404} <= statuses
    assert "Traceback" not in plain_server.output()
