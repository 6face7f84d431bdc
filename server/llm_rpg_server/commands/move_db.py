"""`llm-rpg move-db`"""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from ..faults import SetupError, without_secrets
from ..store import is_postgres
from ..store.transfer import move_to_postgres


def move_db(
    file: Annotated[Path, typer.Argument(help="The SQLite database. It is left as it is.")],
    url: Annotated[str, typer.Argument(help="The postgresql:// address of an empty database.")],
) -> None:
    """Copy every game from SQLite into PostgreSQL. Stop the server first."""
    if not is_postgres(url):
        raise SetupError(f"The destination must be a postgresql:// address, not {without_secrets(url)}.")
    counts = asyncio.run(move_to_postgres(file, url))
    typer.echo(f"Moved {counts['games']} games with {counts['updates']} updates to {without_secrets(url)}.")
