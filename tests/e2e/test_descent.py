"""The Descent on a real server: a party goes down, and the game is stored, undone, replayed and loaded."""

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.worlds.hints import hint
from tests.support.server import run_program, running_server
from tests.support.sockets import seated


def way_to_the_stairs():
    """The first seed whose hints bring a fighter there alive, and what they said to type."""
    for seed in range(50):
        game, lines = new_game(seed=seed, mode="descent", calling="fighter"), []
        (hero_id,) = game.hero_ids
        while line := hint(game, hero_id).command:
            if line == "go down":
                return seed, lines
            game = play(game, hero_id, parse(game, hero_id, line)).game
            lines.append(line)
    raise AssertionError("The hints never reach the stairs.")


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
    seed, lines = way_to_the_stairs()
    with running_server("--no-rate-limit", db=tmp_path / "game.db") as server:
        game = server.create(mode="descent", seed=seed, **{"class": "fighter"})
        async with seated(server, game) as player:
            assert (player.view["mode"], player.view["floor"], player.view["camp"]) == ("descent", 1, None)
            await player.play(*lines)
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
        assert server.call("GET", game, "/story").text.startswith("# The Descent\n")
        first, last = (server.call("GET", game, f"/replay?after={after}").json() for after in (0, seq - 1))
        assert [page["moments"][0]["patch"]["floor"] for page in (first, last)] == [1, 2]
        loaded = server.call("POST", game, f"/saves/{save['id']}/load", json={}).json()
        async with seated(server, loaded) as player:
            assert player.view == camp


def test_it_plays_in_the_terminal(tmp_path):
    run = run_program("play", "--mode", "descent", "--seed", "1", cwd=tmp_path, input="wait\nquit\n")
    assert "The Descent" in run.stdout and "floor 1 of 4" in run.stdout
