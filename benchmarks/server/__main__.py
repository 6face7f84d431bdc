"""Runs the measurements and prints their figures. Linux only, since it pins processes to cores."""

import asyncio
import gc
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from llm_rpg_server.serving import allow_many_sockets

from . import cost, descent, growth, latency, narration, postgres, proving, targets, throughput
from .rig import LOAD_CORE, SERVER_CORE

MEASUREMENTS: dict[str, Callable[[float], Coroutine[None, None, dict[str, float]]]] = {
    "turns": throughput.turns,
    "latency": latency.thousand_games,
    "spectators": throughput.spectators,
    "crowd": latency.ten_thousand_games,
    "narration": narration.narrating,
    "descent": descent.last_floor,
    "cost": cost.of_an_escape,
    "proving": proving.while_proving,
    "growth": growth.long_games,
    "redis": latency.through_redis,
    "postgres": postgres.turns_and_latency,
    "soak": growth.soak,
}
_MOST_SECONDS = 1200


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Any of: {', '.join(MEASUREMENTS)}.")] = None,
    scale: Annotated[float, typer.Option(min=0.001, max=1, help="Below 1, only to see that it runs.")] = 1,
    table: Annotated[bool, typer.Option("--targets", help="Measure what has a target, as a table.")] = False,
    chart: Annotated[Path | None, typer.Option(help="Draw the chart into this file.")] = None,
) -> None:
    if unknown := set(names or ()) - MEASUREMENTS.keys():
        raise typer.BadParameter(f"{', '.join(unknown)}; choose from {', '.join(MEASUREMENTS)}.")
    allow_many_sockets()
    os.sched_setaffinity(0, {LOAD_CORE})
    gc.disable()  # A pause here would be counted as the server's.
    print(f"The server runs on core {SERVER_CORE}, and the load on core {LOAD_CORE}.")
    results = {}
    for name in names or (targets.MEASUREMENTS if table else MEASUREMENTS):
        results[name] = uvloop.run(asyncio.wait_for(MEASUREMENTS[name](scale), _MOST_SECONDS))
        print(f"\n{name}", flush=True)
        for label, value in results[name].items():
            print(f"{value:>12,.{0 if value >= 100 else 3 if value < 1 else 1}f}  {label}", flush=True)
        gc.collect()
    if table or not names:
        print(f"\n{targets.table(results)}")
    if chart:
        from .chart import draw

        draw(results, chart)


typer.run(main)
