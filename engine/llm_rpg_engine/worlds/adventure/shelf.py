"""Where adventures are kept: a file, a host's folder, or the package itself."""

import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

from llm_rpg_engine.model.world import World

from .load import load_adventure
from .mistakes import AdventureError, Mistake, printable
from .text import MAX_BYTES


def read_adventure(path: str | Path) -> World:
    """Raises `AdventureError`, also when the file cannot be read."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}."
        raise AdventureError(str(path), [Mistake(0, "", cause)]) from error
    return load_adventure(data, str(path))


def read_folder(path: str | Path) -> tuple[dict[str, World], list[str]]:
    """A folder's adventures by lower-case file stem, and one message for each file that was left out."""
    try:
        found = sorted(Path(path).iterdir())
    except OSError as error:
        return {}, [printable(f"{path}: The folder cannot be read: {error.strerror}.")]

    worlds: dict[str, World] = {}
    problems = []
    for file in found:
        # Editors and file managers leave hidden copies and lock files beside the real ones.
        if file.name.startswith((".", "~")) or ".toml" not in file.name.lower():
            continue
        name = unicodedata.normalize("NFC", file.stem).strip().lower()
        if problem := _why_not(file, name, worlds):
            problems.append(printable(f"{file}: {problem}"))
            continue
        try:
            worlds[name] = read_adventure(file)
        except AdventureError as error:
            first, *others = error.mistakes
            more = f" ({len(others)} more: run llm-rpg check on this file.)" if others else ""
            problems.append(first.report(str(file)) + more)
    return worlds, problems


def _why_not(file: Path, name: str, worlds: dict[str, World]) -> str | None:
    if file.suffix.strip().lower() != ".toml":
        return "An adventure's file name must end in .toml."
    if not file.is_file():
        return "This is not a file."
    if not name or not name.isprintable():
        return "The file needs a name that can be shown."
    if name in worlds:
        return f'Another file is already the adventure "{name}". Rename one of them.'
    return None


def builtin_adventures() -> dict[str, World]:
    """The adventures that ship with the game, the tutorial first."""
    return dict(_builtin())


@cache
def _builtin() -> dict[str, World]:
    shelf = files("llm_rpg_engine.content") / "adventures"
    found = {file.name.removesuffix(".toml"): file for file in shelf.iterdir() if file.name.endswith(".toml")}
    names = sorted(found, key=lambda name: (name != "tutorial", name))
    return {name: load_adventure(found[name].read_bytes(), found[name].name) for name in names}
