"""`llm-rpg move-db`"""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from ..faults import SetupError, without_secrets
from ..store import is_postgres
from ..store.schema import InUse
from ..store.transfer import move_to_postgres


def move_db(
    file: Annotated[Path, typer.Argument(help="The SQLite database. It is left as it is.")],
    url: Annotated[str, typer.Argument(help="The postgresql:// address of an empty database.")],
) -> None:
    """Copy every game from SQLite into PostgreSQL. Stop the server first."""
    if not is_postgres(url):
        raise SetupError(f"The destination must be a postgresql:// address, not {without_secrets(url)}.")
    if not file.is_file():
        raise SetupError(f"There is no database at {file}.")
    try:
        counts = asyncio.run(move_to_postgres(file, url))
    except InUse as error:
        raise SetupError(f"A server is using {error.place}. Stop it first; nothing was moved.") from None
    typer.echo(f"Moved to {without_secrets(url)}. Games: {counts['games']}. Updates: {counts['updates']}.")
