"""`llm-rpg restore`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..envfile import environment
from ..faults import SetupError
from ..settings import read_settings
from ..store import is_postgres, sqlite_path, transfer
from ..store.schema import InUse
from .options import Db


def restore(
    file: Annotated[Path, typer.Argument(help="The backup, or - to read it from standard input.")],
    db: Db = None,
) -> None:
    """Put a backup in place of a SQLite database, and keep what was there. Stop the server first."""
    place = read_settings(environment(), db=db).db
    if is_postgres(place):
        raise SetupError(
            "This command restores SQLite databases. Restore PostgreSQL with pg_restore or psql."
        )
    target = sqlite_path(place)
    try:
        games, kept = transfer.restore(sys.stdin.buffer if str(file) == "-" else file, target)
    except InUse as error:
        raise SetupError(f"A server is using {error.place}. Stop it first; nothing was restored.") from None
    typer.echo(f"Restored {games} game{'' if games == 1 else 's'} to {target}.")
    if kept:
        typer.echo(f"What was there is kept as {kept}.")
