"""The `llm-rpg` command."""

import sys
from importlib import import_module
from importlib.metadata import version

import typer

from .faults import SetupError

_HELP = ["-h", "--help"]

# Each command's module in `commands`. Only the one that is asked for is imported: the server takes a second.
_MODULES = {
    "serve": "serve",
    "play": "play",
    "check": "check",
    "draft": "draft",
    "simulate": "simulate",
    "doctor": "doctor",
    "backup": "backup",
    "restore": "restore",
    "move-db": "move_db",
    "list-games": "games",
    "delete-games": "games",
    "host-link": "games",
}


def _app(wanted: str) -> typer.Typer:
    # A traceback with local variables would print the model's key.
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        help="A text RPG for the browser.",
        context_settings={"help_option_names": _HELP},
        callback=lambda: None,  # Without one, a lone command would not be called by its name.
    )
    for name in [wanted] if wanted in _MODULES else _MODULES:
        module = import_module(f".commands.{_MODULES[name]}", __package__)
        app.command(name)(getattr(module, name.replace("-", "_")))
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"llm-rpg {version('llm-rpg')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _HELP):
        arguments.insert(0, "serve")
    try:
        _app(arguments[0])(arguments, prog_name="llm-rpg")
    except SetupError as error:
        sys.exit(f"llm-rpg: {error}")
