"""The kinds of monster, item, trait and status, read once from the TOML files beside this module."""

import tomllib
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import Struct, convert, field, to_builtins

from ..model.balance import StuntKind
from ..model.effects import Effect
from ..model.interactions import Interaction, Stat, Status, Trait, Trigger
from ..model.rulings import Temper
from ..model.world import ItemKind
from . import phrases

Kind = TypeVar("Kind")


class MonsterKind(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    manner: str
    max_hp: int
    attack: int
    defense: int
    xp: int
    leash: int
    armed: bool = False
    stunts: dict[StuntKind, int] = field(default_factory=dict)
    traits: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    temper: Temper | None = None


class Gear(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    kind: ItemKind
    modifiers: dict[Stat, int] = field(default_factory=dict)
    use: tuple[Effect, ...] = ()
    damage: int = 0
    color: str = ""


def _entries(name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


_STATUS_ENTRIES = _entries("statuses")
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


def _read(entries: dict[str, dict[str, Any]], kind: type[Kind]) -> dict[str, Kind]:
    """Puts the Structs in place of their phrases, and has msgspec check the rest."""
    read = {}
    for key, entry in entries.items():
        fields = dict(entry)
        if "rule" in fields:
            fields["rules"] = to_builtins([_rule(rule) for rule in fields.pop("rule")])
        if "use" in fields:
            fields["use"] = to_builtins(_effects(fields["use"]))
        read[key] = convert(fields, kind)
    return read


STATUSES = _read(_STATUS_ENTRIES, Status)
TRAITS = _read(_entries("traits"), Trait)
MONSTERS = _read(_entries("monsters"), MonsterKind)
GEAR = _read(_entries("items"), Gear)
CLASSES = tuple(_entries("classes"))
