"""`llm-rpg backup`"""

from pathlib import Path
from typing import Annotated

import typer

from ..envfile import environment
from ..faults import SetupError
from ..settings import read_settings
from ..store import is_postgres, sqlite_path
from ..store.transfer import back_up
from .options import Db


def backup(file: Annotated[Path, typer.Argument(help="The copy to make.")], db: Db = None) -> None:
    """Copy a SQLite database safely, even while it is being played on."""
    source = read_settings(environment(), db=db).db
    if is_postgres(source):
        raise SetupError("This command copies SQLite databases. Back PostgreSQL up with pg_dump.")
    games = back_up(sqlite_path(source), file)
    typer.echo(f"Copied {games} game{'' if games == 1 else 's'} to {file}.")
