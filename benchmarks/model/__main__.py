"""python -m benchmarks.model"""

import asyncio
from pathlib import Path
from typing import Annotated, get_args

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from llm_rpg_server.envfile import environment
from llm_rpg_server.gamemaster import ModelSettings

from .records import Arm, Case, Parsing, read_lines
from .report import report
from .trials import Trials

HERE = Path(__file__).parent


def main(
    transcript: Annotated[
        Path, typer.Argument(help="Written by a new run. If it exists, it is only scored.")
    ],
    lines: Annotated[int, typer.Option(min=0, help="How many lines to parse.")] = 16,
) -> None:
    """Score the configured model as the parser, beside a plain prompt."""
    console = Console(markup=False)
    try:
        if not transcript.exists():
            asyncio.run(_run(ModelSettings.from_env(environment()), transcript, lines))
        records = read_lines(transcript, Parsing)
    except (ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    console.print(report(records))


async def _run(settings: ModelSettings, transcript: Path, lines: int) -> None:
    if "parser" not in settings.models:
        raise ValueError("No model is set. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL.")
    trials = Trials(settings)
    # One kind of prompt at a time, so that a local server keeps its prefix cached.
    cases = read_lines(HERE / "lines.jsonl", Case)[:lines]
    work = [(arm, case) for arm in get_args(Arm) for case in cases]
    try:
        with transcript.open("xb", buffering=0) as file:
            for arm, case in track(work, "Calling the model", console=Console(stderr=True)):
                file.write(msgspec.json.encode(await trials.parsing(arm, case)) + b"\n")
    finally:
        await trials.aclose()


if __name__ == "__main__":
    typer.run(main)
