"""`llm-rpg serve`"""

from typing import Annotated

import typer

from .. import serving
from ..envfile import environment
from ..settings import read_settings
from .options import Db, Redis


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on.", show_default="8000")] = None,
    db: Db = None,
    redis: Redis = None,
    workers: Annotated[int | None, typer.Option(help="How many processes to run.", show_default="1")] = None,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift every rate and count limit, for load tests.")
    ] = False,
) -> None:
    """Serve the game (the default command). Each flag is also a variable, such as LLM_RPG_PORT."""
    settings = read_settings(
        environment(),
        host=host,
        port=port,
        db=db,
        redis=redis,
        workers=workers,
        no_rate_limit=no_rate_limit or None,
    )
    serving.serve(settings)
