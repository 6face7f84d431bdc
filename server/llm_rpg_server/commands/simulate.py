"""`llm-rpg simulate`: bots play generated dungeons, to measure the game's balance."""

from statistics import median, quantiles
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from llm_rpg_engine.bots import BOTS
from llm_rpg_engine.bots.trial import Trial, run_trial
from llm_rpg_engine.creation import MAX_SEED
from llm_rpg_engine.model.state import MAX_HEROES

EVERY_LINE_UP = [*((name, 1) for name in BOTS), ("careful", 2), ("careful", 4)]


def simulate(
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Dungeons for each line-up.")] = 100,
    bot: Annotated[
        list[str] | None, typer.Option(help=f"Only this bot; may be repeated. One of: {', '.join(BOTS)}.")
    ] = None,
    party: Annotated[int | None, typer.Option(min=1, max=MAX_HEROES, help="Heroes in each game.")] = None,
    first_seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The seeds count up from here.")] = 0,
) -> None:
    """Let bots play generated dungeons, and print how often they win."""
    for name in bot or ():
        if name not in BOTS:
            raise typer.BadParameter(f"there is no bot {name!r}. Try {', '.join(BOTS)}.", param_hint="--bot")
    seeds = range(first_seed, first_seed + games)
    if seeds[-1] > MAX_SEED:
        raise typer.BadParameter(f"the last seed would be above {MAX_SEED}.", param_hint="--first-seed")
    line_ups = [(name, party or 1) for name in bot or ["careful"]] if bot or party else EVERY_LINE_UP

    table = Table("Bot", box=box.SIMPLE_HEAD, title=f"Seeds {seeds[0]} to {seeds[-1]}")
    for heading in ("Party", "Games", "Won", "Stuck", "Turns to win", "5th-95th"):
        table.add_column(heading, justify="right")
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task("Playing", total=games * len(line_ups))
        for name, size in line_ups:
            trials = []
            for seed in seeds:
                trials.append(run_trial(seed, BOTS[name], size))
                progress.advance(bar)
            table.add_row(name, str(size), *_figures(trials))
    Console().print(table)


def _figures(trials: list[Trial]) -> list[str]:
    turns = [trial.turns for trial in trials if trial.ending == "won"]
    stuck = sum(trial.ending == "stuck" for trial in trials)
    cuts = quantiles(turns, n=20, method="inclusive") if len(turns) > 1 else []
    return [
        str(len(trials)),
        f"{len(turns) / len(trials):.1%}",
        str(stuck),
        f"{median(turns):.0f}" if turns else "-",
        f"{cuts[0]:.0f}-{cuts[-1]:.0f}" if cuts else "-",
    ]
