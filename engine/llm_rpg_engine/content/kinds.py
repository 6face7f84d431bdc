"""The kinds of trait and status, read once from the TOML files beside this module."""

import tomllib
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import convert, to_builtins

from ..model.effects import Effect
from ..model.interactions import Interaction, Status, Trait, Trigger
from . import phrases

Kind = TypeVar("Kind")


def entries(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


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


def _effects(texts: list[str]) -> tuple[Effect, ...]:
    return tuple(phrases.aimed_effect(text, _lookup) for text in texts)


def _rule(entry: dict[str, Any]) -> Interaction:
    return Interaction(
        on=(Trigger(f"@{entry['on']}"),),
        when=tuple(phrases.condition(text, _lookup) for text in entry.get("if", ())),
        do=_effects(entry.get("do", ())),
        text=entry.get("text", ""),
        roll=entry.get("roll", 0),
        fail=_effects(entry.get("fail", ())),
        fail_text=entry.get("fail_text", ""),
    )


def read(listed: dict[str, dict[str, Any]], kind: type[Kind]) -> dict[str, Kind]:
    """Puts the Structs in place of their phrases, and has msgspec check the rest."""
    found = {}
    for key, entry in listed.items():
        fields = dict(entry)
        if "rule" in fields:
            fields["rules"] = to_builtins([_rule(rule) for rule in fields.pop("rule")])
        if "use" in fields:
            fields["use"] = to_builtins(_effects(fields["use"]))
        found[key] = convert(fields, kind)
    return found


STATUSES = read(_STATUS_ENTRIES, Status)
TRAITS = read(entries("traits"), Trait)
CLASSES = tuple(entries("classes"))
