"""What a turn on The Descent's last floor costs beside a turn of The Escape, and what a played game holds.

Run it from the project's root: python -m benchmarks.descent
"""

import gc
import tracemalloc
from statistics import mean
from time import process_time
from typing import Annotated

import typer

from llm_rpg_engine import Game, new_game, parse, play, view
from llm_rpg_engine.bots import BOTS
from llm_rpg_engine.bots.delver import Delver
from llm_rpg_engine.model.stages import Mode
from llm_rpg_engine.model.state import State
from llm_rpg_engine.model.world import World
from llm_rpg_server.store.codec import Unpacker, pack

_world, _state = Unpacker(World, "its world", share_text=True), Unpacker(State, "its state")


def last_floor(seed: int, mode: Mode) -> list[tuple[Game, str]]:
    """Each game and line that the best bot meets on the last floor, if it gets there."""
    game, turns = new_game(seed=seed, mode=mode, calling="fighter"), []
    (hero_id,), bot = game.hero_ids, Delver(BOTS["veteran"]) if mode == "descent" else BOTS["veteran"]()
    while game.state.status == "playing":
        seen = view(game, hero_id)
        line = str(bot.move(seen))
        if seen.floor == seen.floors:
            turns.append((game, line))
        game = play(game, hero_id, parse(game, hero_id, line)).game
    return turns


def seconds(turns: list[tuple[Game, str]]) -> float:
    """To read, play, show and pack one turn."""
    began = process_time()
    for game, line in turns:
        (hero_id,) = game.hero_ids
        after = play(game, hero_id, parse(game, hero_id, line)).game
        view(after, hero_id), pack(after.state)
    return (process_time() - began) / len(turns)


def held(games: list[Game]) -> float:
    """The bytes that each takes once it has been loaded as the server would, and has played a turn."""
    stored = [(pack(game.world), pack(game.state)) for game in games]
    tracemalloc.start()
    loaded = [Game(_world(world), _state(state)) for world, state in stored]
    played = [play(it, it.hero_ids[0], parse(it, it.hero_ids[0], "wait")).game for it in loaded]
    views = [view(it, it.hero_ids[0]) for it in played]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(views)


def main(games: Annotated[int, typer.Option(min=1, help="How many of each mode.")] = 20) -> None:
    modes: tuple[Mode, ...] = ("escape", "descent")
    played = {mode: [last_floor(seed, mode) for seed in range(games)] for mode in modes}
    turns = {mode: [turn for game in played[mode] for turn in game] for mode in modes}
    rounds = [{mode: seconds(turns[mode]) for mode in modes} for _ in range(3)]
    for mode in modes:
        ends = [game[-1][0] for game in played[mode] if game]
        print(
            f"{mode}: {min(each[mode] for each in rounds) * 1e6:.0f} us of CPU a turn, "
            f"state {mean(len(pack(game.state)) for game, _ in turns[mode]):.0f} bytes, "
            f"world {mean(len(pack(game.world)) for game in ends) / 1000:.0f} KB stored, "
            f"{held(ends) / 1000:.0f} KB in memory ({len(ends)} games)"
        )


if __name__ == "__main__":
    typer.run(main)
