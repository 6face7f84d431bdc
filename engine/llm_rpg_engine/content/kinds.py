"""The kinds of trait and status, read once from the TOML files beside this module."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import convert, to_builtins

from ..model.conditions import Condition
from ..model.effects import Effect
from ..model.interactions import MOMENTS, Ability, Calling, Interaction, Move, Status, Trait, Trigger
from . import phrases

Kind = TypeVar("Kind")


def entries(name: str) -> dict[str, dict[str, Any]]:
    """Those of every file whose name ends with this one."""
    found: dict[str, dict[str, Any]] = {}
    for file in sorted(files(__package__).iterdir(), key=lambda file: (len(file.name), file.name)):
        if file.name.endswith(f"{name}.toml"):
            found |= tomllib.loads(file.read_text(encoding="utf-8"))
    return found


_STATUS_ENTRIES = entries("statuses")
STATUS_NAMES: dict[str, str] = {
    name: key for key, entry in _STATUS_ENTRIES.items() for name in (key, *entry.get("aliases", ()))
}
STATUS_WORDS: dict[str, list[str]] = {
    f"{key}:{who}_{occasion}": texts
    for key, entry in _STATUS_ENTRIES.items()
    for who, words in entry.get("words", {}).items()
    for occasion, texts in words.items()
}


def _lookup(slot: str, name: str) -> str | int:
    return int(name) if slot == "amount" else STATUS_NAMES[name] if slot == "status" else name


def effects(texts: Iterable[str]) -> tuple[Effect, ...]:
    return tuple(phrases.aimed_effect(text, _lookup) for text in texts)


def conditions(texts: Iterable[str]) -> tuple[Condition, ...]:
    return tuple(phrases.condition(text, _lookup) for text in texts)


def rule(entry: dict[str, Any], on: tuple[Trigger, ...] | None = None) -> Interaction:
    """It waits for the entry's own moment, unless it is given triggers."""
    if on is None and f"@{entry['on']}" not in MOMENTS:
        raise ValueError(f"There is no moment called {entry['on']!r}.")
    return Interaction(
        on=(Trigger(f"@{entry['on']}"),) if on is None else on,
        when=conditions(entry.get("if", ())),
        do=effects(entry.get("do", ())),
        text=entry.get("text", ""),
        refusal=entry.get("else", ""),
        roll=entry.get("roll", 0),
        stat=entry.get("stat"),
        fail=effects(entry.get("fail", ())),
        fail_text=entry.get("fail_text", ""),
        uses=entry.get("uses", 0),
        phrased=True,
    )


def ability(entry: dict[str, Any]) -> Ability:
    return convert({**entry, "rule": to_builtins(rule(entry, ()))}, Ability)


def _move(entry: dict[str, Any]) -> Move:
    return convert({**entry, "rule": to_builtins(rule(entry, ()))}, Move)


def _worded(entry: dict[str, Any]) -> dict[str, Any]:
    """Puts the Structs in place of their phrases."""
    fields: dict[str, Any] = {}
    for key, value in entry.items():
        match key:
            case "rule":
                fields["rules"] = [rule(each) for each in value]
            case "move":
                fields["moves"] = [_move(each) for each in value]
            case "ability":
                fields[key] = ability(value)
            case "abilities":
                fields[key] = [ability(each) for each in value]
            case "use" | "fail" | "burst" | "do":
                fields[key] = effects(value)
            case "if":
                fields["when"] = conditions(value)
            case "truth":
                fields[key] = phrases.condition(value, _lookup)
            case "bears" | "temper":
                fields[key] = _worded(value)
            case "perks":
                fields[key] = [[_worded(perk) for perk in pair] for pair in value]
            case _:
                fields[key] = value
    return fields


def read(listed: dict[str, dict[str, Any]], kind: type[Kind]) -> dict[str, Kind]:
    """Reads each entry's phrases, and has msgspec check the rest."""
    return {key: convert(to_builtins(_worded(entry)), kind) for key, entry in listed.items()}


STATUSES = read(_STATUS_ENTRIES, Status)
TRAITS = read(entries("traits"), Trait)
CLASSES = read(entries("classes"), Calling)
