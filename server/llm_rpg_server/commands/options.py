"""Flags that several commands share."""

from typing import Annotated

import typer

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH|URL", help="A SQLite file or a postgresql:// address.", show_default="llm-rpg.db"
    ),
]
Redis = Annotated[
    str | None, typer.Option(metavar="URL", help="A redis:// address, for more than one process.")
]
