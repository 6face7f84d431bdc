"""The Descent on a real server: a party goes down, and the game is stored, undone, replayed and loaded."""

from tests.support.server import run_program, running_server
from tests.support.sockets import seated


async def follow_hints(player, until):
    for _ in range(600):
        if until(player.view):
            return
        suggestions = ["hint"]
        while suggestions == ["hint"]:
            suggestions = (await player.say("hint"))["suggestions"]
        await player.play(suggestions[0])
    raise AssertionError("The hints led nowhere.")


def at_the_stairs(view):
    return "go down" in [action["command"] for action in view["actions"]]


def test_both_modes_are_listed_and_the_descent_goes_with_no_other_kind_of_game(plain_server):
    assert [mode["id"] for mode in plain_server.http.get("/api/info").json()["modes"]] == [
        "escape",
        "descent",
    ]
    for wish in (
        {"mode": "ascent"},
        *({"mode": "descent", **more} for more in ({"daily": True}, {"adventure": "tutorial"})),
    ):
        assert plain_server.http.post("/api/games", json=wish).json()["code"] == "bad_request"


async def test_the_stairs_can_be_undone_and_a_descent_outlives_its_server(tmp_path):
    with running_server("--no-rate-limit", db=tmp_path / "game.db") as server:
        game = server.create(mode="descent", seed=1)
        async with seated(server, game) as player:
            assert (player.view["mode"], player.view["floor"], player.view["camp"]) == ("descent", 1, None)
            await follow_hints(player, at_the_stairs)
            above = player.view["room"]["id"]
            await player.play("go down", "undo")
            assert (player.view["room"]["id"], player.view["camp"]) == (above, None)
            await player.play("go down")
            save = server.call("POST", game, "/saves", json={"name": "camp"}).json()
            camp = player.view
            async with seated(server, game, server.join(game, "Bo")) as friend:
                await player.play("go west", "go down")
                await friend.until(lambda: friend.view["floor"] == 2)
                assert friend.view["room"]["id"] == player.view["room"]["id"]
                await friend.play("wait")
                seq, title = friend.of("update")[-1]["seq"], friend.view["title"]

    with running_server("--no-rate-limit", db=tmp_path / "game.db") as server:
        async with seated(server, game) as player:
            assert (player.view["floor"], player.view["title"]) == (2, title)
        first, last = (server.call("GET", game, f"/replay?after={after}").json() for after in (0, seq - 1))
        assert [page["moments"][0]["patch"]["floor"] for page in (first, last)] == [1, 2]
        loaded = server.call("POST", game, f"/saves/{save['id']}/load", json={}).json()
        async with seated(server, loaded) as player:
            assert player.view == camp


def test_it_plays_in_the_terminal(tmp_path):
    run = run_program("play", "--mode", "descent", "--seed", "1", cwd=tmp_path, input="wait\nquit\n")
    assert "The Descent" in run.stdout and "floor 1 of 4" in run.stdout
