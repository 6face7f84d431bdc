"""Measures how much two Escapes of one theme have in common, and how many have a fight against a group.

Run it from the project's root: python -m benchmarks.variety
"""

from typing import Annotated

import typer

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.worlds.generate import generate
from tests.support.variety import contents, has_a_group, shared


def main(seeds: Annotated[int, typer.Option(min=2, help="How many seeds, from 0.")] = 1000) -> None:
    for theme in builtin_themes().values():
        worlds = [generate(seed, theme) for seed in range(seeds)]
        alike = ", ".join(f"{sort} {share:.0%}" for sort, share in shared([*map(contents, worlds)]).items())
        print(f"{theme.title}: shared {alike}. With a group: {sum(map(has_a_group, worlds)) / seeds:.0%}.")


if __name__ == "__main__":
    typer.run(main)
