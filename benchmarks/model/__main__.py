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

from .records import Arm, Case, read_lines, read_transcript
from .report import report
from .trials import Trials

HERE = Path(__file__).parent


def main(
    transcript: Annotated[
        Path, typer.Argument(help="Written by a new run. If it exists, it is only scored.")
    ],
    lines: Annotated[int, typer.Option(min=0, help="How many lines to parse.")] = 16,
    turns: Annotated[int, typer.Option(min=0, help="How many turns to narrate.")] = 8,
) -> None:
    """Score the configured model on parsing, truthfulness, latency and cost, beside plain prompts."""
    console = Console(markup=False)
    try:
        if not transcript.exists():
            asyncio.run(_run(ModelSettings.from_env(environment()), transcript, lines, turns))
        records = read_transcript(transcript)
    except (ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None
    console.print(report(records))
    if any(getattr(record, "true", False) is None for record in records):
        console.print(
            f'The check cannot judge itself. Read each narration in {transcript}, set its "true" to true or '
            "false, and run this command again."
        )


async def _run(settings: ModelSettings, transcript: Path, lines: int, turns: int) -> None:
    if not {"parser", "narrator"} <= settings.models.keys():
        raise ValueError("No model is set. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and LLM_RPG_MODEL.")
    trials = Trials(settings)
    # One kind of prompt at a time, so that a local server keeps its prefix cached.
    work = [
        (trial, arm, case)
        for trial, name, count in ((trials.narration, "turns", turns), (trials.parsing, "lines", lines))
        for arm in get_args(Arm)
        for case in read_lines(HERE / f"{name}.jsonl", Case)[:count]
    ]
    try:
        with transcript.open("xb", buffering=0) as file:
            for trial, arm, case in track(work, "Calling the model", console=Console(stderr=True)):
                file.write(msgspec.json.encode(await trial(arm, case)) + b"\n")
    finally:
        await trials.aclose()


if __name__ == "__main__":
    typer.run(main)
