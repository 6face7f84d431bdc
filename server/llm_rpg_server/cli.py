"""The `llm-rpg` command."""

import sys
from importlib.metadata import version

import typer

from .commands.backup import backup
from .commands.check import check
from .commands.doctor import doctor
from .commands.draft import draft
from .commands.games import delete_games, list_games
from .commands.move_db import move_db
from .commands.play import play
from .commands.restore import restore
from .commands.serve import serve
from .commands.simulate import simulate
from .faults import SetupError

_HELP = ["-h", "--help"]

# A traceback with local variables would print the model's key.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    help="A text RPG for the browser.",
    context_settings={"help_option_names": _HELP},
)
for command in (
    serve,
    play,
    check,
    draft,
    simulate,
    doctor,
    backup,
    restore,
    move_db,
    list_games,
    delete_games,
):
    app.command()(command)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"llm-rpg {version('llm-rpg')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _HELP):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="llm-rpg")
    except SetupError as error:
        sys.exit(f"llm-rpg: {error}")
