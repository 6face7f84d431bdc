"""Generates many dungeons, checks each against every constraint, and times the generator with its proof.

Run it from the project's root: python -m benchmarks.generation
"""

from collections import Counter
from time import process_time
from typing import Annotated

import typer
from rich.progress import track

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.model.stages import Mode
from llm_rpg_engine.worlds.descent import generate_descent
from llm_rpg_engine.worlds.generate import generate
from tests.support import descent_rules, dungeon_rules


def main(
    seeds: Annotated[int, typer.Option(min=1, help="How many seeds, from 0.")] = 100_000,
    mode: Mode = "escape",
) -> None:
    make, check = (
        (generate_descent, descent_rules.broken_rules)
        if mode == "descent"
        else (generate, dungeon_rules.broken_rules)
    )
    themes = list(builtin_themes().values())
    sizes: Counter[int] = Counter()
    times, failures = [], 0
    for seed in track(range(seeds), "Generating"):
        began = process_time()
        world = make(seed, themes[seed % len(themes)])
        times.append((process_time() - began) * 1000)
        sizes[len(world.rooms)] += 1
        if broken := check(world):
            failures += 1
            print(f"Seed {seed} breaks: {'; '.join(broken)}")
    times.sort()
    print(f"{seeds} dungeons, {failures} failed. Rooms: {dict(sorted(sizes.items()))}")
    print(f"CPU ms each: median {times[seeds // 2]:.2f}, 99th percentile {times[seeds * 99 // 100]:.2f}")
    raise typer.Exit(1 if failures else 0)


if __name__ == "__main__":
    typer.run(main)
