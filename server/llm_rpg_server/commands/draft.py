"""`llm-rpg draft`"""

import asyncio
import os
import shlex
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from llm_rpg_engine.outline import Finished

from ..envfile import environment
from ..faults import Fault, SetupError
from ..gamemaster import Bill, GameMaster
from ..gamemaster.drafting import TRIES, Abandoned, Progress, tidy_premise
from ..logs import printable, start_logging
from ..settings import Settings, read_settings
from ..store import Store
from .check import show
from .options import Db

_DOING = {"writing": "the model is writing", "proving": "proving it", "playtesting": "bots are playing it"}


def draft(
    premise: Annotated[str, typer.Argument(help="What it is about, in a sentence or two.")],
    file: Annotated[Path, typer.Argument(help="The TOML file to make.", readable=False)],
    db: Db = None,
) -> None:
    """Have the model write an adventure. The file is made only if it is proved winnable."""
    try:
        premise = tidy_premise(premise)
    except ValueError as error:
        raise SetupError(str(error)) from None
    settings = read_settings(environment(), db=db)
    if "author" not in settings.model.models:
        raise SetupError(
            "No model is set to write adventures. Set OPENROUTER_API_KEY, or LLM_RPG_MODEL_URL and "
            "LLM_RPG_MODEL, and see that LLM_RPG_AUTHOR_MODEL is not off."
        )
    if os.path.lexists(file):
        raise SetupError(f"{file} exists already. Name another file, or delete that one.")
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise SetupError(f"{file} cannot be made: {file.parent} is not a folder that you may write to.")
    start_logging(settings.log_format, "warning")
    try:
        made = asyncio.run(_draft(settings, premise))
    except Abandoned as abandoned:
        for flaw in abandoned.flaws:
            typer.echo(printable(flaw), err=True)
        raise SetupError(f"{abandoned.reason} No file was made.") from None
    except Fault as fault:
        raise SetupError(fault.message) from None
    _write(file, made.source)
    show(f'"{made.title}" is proved winnable: {made.rooms} rooms and {made.endings} endings.')
    show(printable(f"Play it with: llm-rpg play --adventure {shlex.quote(str(file))}"))


async def _draft(settings: Settings, premise: str) -> Finished:
    told = None

    def report(progress: Progress) -> None:
        nonlocal told
        if told != (told := (progress.attempt, progress.stage)):
            typer.echo(f"Try {progress.attempt} of {TRIES}: {_DOING[progress.stage]}.", err=True)

    async with AsyncExitStack() as stack:
        # The database holds the day's spending.
        store = await Store.open(settings.db, "visit")
        stack.push_async_callback(store.close)
        master = GameMaster(settings.model, store.spending)
        stack.push_async_callback(master.aclose)
        await master.start()
        return await master.author.draft(Bill(), premise, asyncio.to_thread, report)


def _write(file: Path, source: str) -> None:
    """A draft was paid for, so one that cannot be written is printed."""
    made = False
    try:
        with file.open("x", encoding="utf-8") as opened:
            made = True
            opened.write(source)
    except OSError as error:
        if made:
            file.unlink()
        show(source)
        raise SetupError(
            f"{file} could not be made ({error.strerror}), so the adventure is printed."
        ) from None
