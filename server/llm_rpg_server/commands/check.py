"""`llm-rpg check`: validates an adventure file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from llm_rpg_engine.worlds.adventure import AdventureError, read_adventure


def check(
    file: Annotated[Path, typer.Argument(help="The adventure, a TOML file.", readable=False)],
) -> None:
    """Name each mistake in an adventure file, or prove that its quest can be won."""
    try:
        world = read_adventure(file)
    except AdventureError as error:
        show(str(error))
        raise typer.Exit(1) from None
    sizes = {"room": len(world.rooms), "item": len(world.items), "monster": len(world.monsters)}
    contents = ", ".join(f"{size} {noun}{'' if size == 1 else 's'}" for noun, size in sizes.items())
    show(f'"{world.title}" has no mistakes, and its quest is winnable: {contents}.')


def show(text: str) -> None:
    # Names may hold letters that this terminal's encoding lacks.
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "backslashreplace").decode(encoding))
