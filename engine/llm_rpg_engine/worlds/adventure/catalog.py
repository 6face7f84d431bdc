"""The names in an adventure: whether each can be typed, and which entry a reference means."""

import re
from dataclasses import dataclass
from random import Random
from typing import TypedDict

from llm_rpg_engine.english.names import listing
from llm_rpg_engine.english.words import fold, stems
from llm_rpg_engine.worlds.ids import fresh_ids

from .form import Form
from .mistakes import a_kind, nearest, quoted

THING_KEYS = ("name", "description", "aliases", "proper")
MAX_NAME = 40
MAX_COPIES = 10

_SEPARATOR = re.compile(r"[.,;:!?\"&]|(?<!\S)(?:and|then|except|but)(?!\S)", re.IGNORECASE)
_RESERVED = re.compile(
    "north|east|south|west|[nesw]|left|right|forward|back|up|down"
    "|all|everything|it|them|him|her|me|myself|self|here|room|the|an?"
)


class Naming(TypedDict):
    id: str
    name: str
    description: str
    aliases: tuple[str, ...]
    proper: bool


@dataclass
class Entry:
    form: Form
    naming: Naming
    copies: int = 1

    @property
    def id(self) -> str:
        return self.naming["id"]

    @property
    def name(self) -> str:
        return self.naming["name"]


class Catalog:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        """By id."""
        self._by_name: dict[str, Entry] = {}
        self.ids = fresh_ids(Random(0))

    def of(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.form.kind == kind]

    def enter(self, form: Form) -> None:
        name, aliases = form.text("name", limit=MAX_NAME), form.texts("aliases", 10)
        for key, word in [("name", name), *(("aliases", alias) for alias in aliases)]:
            if word and (problem := _typing_problem(word)):
                form.complain(key, f"{quoted(word)} cannot be typed as a name: {problem}.")
        naming = Naming(
            id=next(self.ids),
            name=name,
            description=form.text("description"),
            aliases=tuple(aliases),
            proper=form.flag("proper"),
        )
        entry = self.entries[naming["id"]] = Entry(form, naming)
        if identity(name) and (first := self._by_name.setdefault(identity(name), entry)) is not entry:
            advice = ' For several of one item, list their places: in = ["...", "..."].'
            form.complain("name", _clash(name, first) + (advice if first.form.kind == "item" else ""))

    def check_aliases(self) -> None:
        for entry in self.entries.values():
            for alias in entry.naming["aliases"]:
                other = self._by_name.get(identity(alias), entry)
                if other is not entry and other.form.kind != "room":
                    entry.form.complain("aliases", _clash(alias, other))

    def find(self, form: Form, key: str, *kinds: str, required: bool = False) -> Entry | None:
        """The one entry that the form's key names."""
        entry = self.resolve(form, key, form.text(key, None if required else ""), *kinds)
        if entry and entry.copies > 1:
            form.complain(key, f"There are {entry.copies} of {quoted(entry.name)}, and this needs just one.")
        return entry

    def resolve(self, form: Form, key: str, name: str, *kinds: str) -> Entry | None:
        """A misspelt name is a mistake, and reads as the nearest one so that no others follow from it."""
        if not name:
            return None
        entry, wanted = self._by_name.get(identity(name)), listing(kinds, "or")
        if entry and entry.form.kind in kinds:
            return entry
        if entry:
            form.complain(
                key, f"This must name {a_kind(wanted)}, and line {entry.form.line} has {entry.form.label}."
            )
            return None
        fitting = {each.name: each for each in self._by_name.values() if each.form.kind in kinds}
        close = nearest(name, fitting)
        advice = f" Did you mean {quoted(close)}?" if close else ""
        form.complain(key, f"There is no {wanted} named {quoted(name)}.{advice}")
        return fitting[close] if close else None


def identity(name: str) -> str:
    """What is left of a name once a player has typed it carelessly."""
    return " ".join(sorted(stems(name)))


def _clash(name: str, other: Entry) -> str:
    return f"A player could not tell {quoted(name)} from the {other.form.label} on line {other.form.line}."


def _typing_problem(name: str) -> str | None:
    if not fold(name):
        return "it has no letter or digit"
    if separator := _SEPARATOR.search(name):
        return f"'{separator[0]}' would end it, or start another command"
    if _RESERVED.fullmatch(identity(name)):
        return "it already means something in a command"
    return None
