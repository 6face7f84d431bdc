"""`llm-rpg simulate`: bots play generated dungeons, to measure the game's balance."""

from statistics import mean, median, quantiles
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from llm_rpg_engine.bots import BOTS, class_of
from llm_rpg_engine.bots.trial import Trial, run_trial
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.creation import MAX_SEED
from llm_rpg_engine.model.stages import Mode
from llm_rpg_engine.model.state import MAX_HEROES

_WIDTH = 120
USUAL_LINE_UPS = [
    ("reckless", 1, ""),
    ("careful", 1, ""),
    *(("veteran", 1, calling) for calling in CLASSES),
    ("veteran", 2, "any"),
    ("veteran", 4, "any"),
]


def simulate(
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Dungeons for each line-up.")] = 100,
    bot: Annotated[
        list[str] | None, typer.Option(help=f"Only this bot; may be repeated. One of: {', '.join(BOTS)}.")
    ] = None,
    party: Annotated[int | None, typer.Option(min=1, max=MAX_HEROES, help="Heroes in each game.")] = None,
    first_seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The seeds count up from here.")] = 0,
    mode: Annotated[Mode, typer.Option(help="One floor, or four.")] = "escape",
    calling: Annotated[
        str | None, typer.Option("--class", metavar="ID", help=f"One of: {', '.join(CLASSES)}, any, none.")
    ] = None,
) -> None:
    """Let bots play generated dungeons, and print how often they win.

    Turns are those of a win. Repeats is the share of turns that were another plain attack on the same foe,
    By boss the defeats in a boss's room out of all, and Gentle the wins that killed nothing but a boss.
    """
    for name in bot or ():
        if name not in BOTS:
            raise typer.BadParameter(f"there is no bot {name!r}. Try {', '.join(BOTS)}.", param_hint="--bot")
    seeds = range(first_seed, first_seed + games)
    if seeds[-1] > MAX_SEED:
        raise typer.BadParameter(f"the last seed would be above {MAX_SEED}.", param_hint="--first-seed")
    if calling not in (None, "any", "none", *CLASSES):
        raise typer.BadParameter(
            f"there is no class {calling!r}. Try {', '.join(CLASSES)}.", param_hint="--class"
        )
    line_ups = USUAL_LINE_UPS
    if bot or party or calling:
        names = bot or ["veteran" if calling else "careful"]
        line_ups = [(name, party or 1, (calling or class_of(name)).removeprefix("none")) for name in names]

    table = Table("Bot", box=box.SIMPLE_HEAD, title=f"Seeds {seeds[0]} to {seeds[-1]}")
    for heading in (
        "Party",
        "Games",
        "Won",
        "Stuck",
        "Turns",
        "5-95%",
        "Repeats",
        "By boss",
        "Gentle",
        "Score",
        "Class",
    ):
        table.add_column(heading, justify="right")
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task("Playing", total=games * len(line_ups))
        for name, size, classes in line_ups:
            trials = []
            for seed in seeds:
                trials.append(run_trial(seed, BOTS[name], size, classes, mode))
                progress.advance(bar)
            table.add_row(name, str(size), *_figures(trials), classes or "-")
    Console(width=_WIDTH).print(table)


def _figures(trials: list[Trial]) -> list[str]:
    turns = [trial.turns for trial in trials if trial.ending == "won"]
    stuck = sum(trial.ending == "stuck" for trial in trials)
    cuts = quantiles(turns, n=20, method="inclusive") if len(turns) > 1 else []
    defeats = [trial.by_boss for trial in trials if trial.ending == "lost"]
    return [
        str(len(trials)),
        f"{len(turns) / len(trials):.1%}",
        str(stuck),
        f"{median(turns):.0f}" if turns else "-",
        f"{cuts[0]:.0f}-{cuts[-1]:.0f}" if cuts else "-",
        f"{sum(trial.repeats for trial in trials) / sum(trial.turns for trial in trials):.1%}",
        f"{sum(defeats)}/{len(defeats)}" if defeats else "-",
        str(sum(trial.ending == "won" and not trial.slain for trial in trials)),
        f"{mean(trial.score for trial in trials):.0f}",
    ]
