"""One table of the file, read key by key into checked values."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from llm_rpg_engine.english.names import listing

from .document import Field, Table
from .mistakes import Mistakes, nearest, quoted
from .text import control_problem, tidy

MAX_TEXT = 1000
NEEDS_FORMAT_2 = "This needs the line format = 2 at the top of the file."

Choice = TypeVar("Choice", bound=str)


class Keys(NamedTuple):
    """The keys that a table may have."""

    always: tuple[str, ...]
    newer: tuple[str, ...] = ()
    """Those of format 2 alone."""


class Form:
    """A bad value is noted as a mistake and read as its default, so that checking can go on."""

    def __init__(self, table: Table, kind: str, keys: Keys, mistakes: Mistakes, format: int) -> None:
        self.kind, self.format = kind, format
        self.line = table.line
        self._mistakes = mistakes
        self._fields = dict(table.fields)
        name = table.fields.get("name")
        self.label = f"{kind} {quoted(tidy(name.value))}" if name and isinstance(name.value, str) else kind
        known = (*keys.always, *keys.newer) if format > 1 else keys.always
        for key, field in table.fields.items():
            if key in keys.newer and key not in known:
                self.complain(key, NEEDS_FORMAT_2)
            elif key not in known:
                self._unknown(key, field, known)

    def __contains__(self, key: str) -> bool:
        return key in self._fields

    def complain(self, key: str, cause: str) -> None:
        line = self._fields[key].line if key in self._fields else self.line
        self._mistakes.add(line, ", ".join(part for part in (self.label, key[:50]) if part), cause)

    def text(self, key: str, default: str | None = None, limit: int = MAX_TEXT) -> str:
        """Without a default, the key is required."""
        if key in self._fields:
            return self._text(key, self._fields[key].value, limit, default is None) or default or ""
        if default is None:
            self.complain(key, f'This is missing. Add a line such as {key} = "...".')
        return default or ""

    def texts(self, key: str, most: int) -> list[str]:
        """A list of text, in which a lone entry needs no brackets."""
        values = self._list(key, most)
        return [text for value in values if (text := self._text(key, value, MAX_TEXT, True))]

    def number(self, key: str, low: int, high: int, default: int = 0) -> int:
        value = self._fields[key].value if key in self._fields else default
        if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", value.strip()):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is int and (low <= value <= high or key not in self._fields):
            return value
        self.complain(key, f"Expected a whole number from {low} to {high}, but found {_shown(value)}.")
        return default

    def flag(self, key: str, default: bool = False) -> bool:
        value = self._fields[key].value if key in self._fields else default
        if isinstance(value, str):
            value = {"true": True, "yes": True, "false": False, "no": False}.get(tidy(value).lower(), value)
        if isinstance(value, bool):
            return value
        self.complain(key, f"Expected true or false, but found {_shown(value)}.")
        return default

    def choice(self, key: str, choices: Sequence[Choice], required: bool = False) -> Choice | None:
        """A misspelt choice is a mistake, and reads as the nearest one."""
        word = self.text(key, None if required else "").casefold().replace(" ", "_")
        if word and word not in choices:
            close = nearest(word, choices)
            advice = f"Did you mean {quoted(close)}?" if close else f"Choose from {listing(choices, 'or')}."
            self.complain(key, f"{quoted(word)} is not known. {advice}")
            word = close or ""
        return next((choice for choice in choices if choice == word), None)

    def entries(self, key: str, keys: Keys, most: int) -> list["Form"]:
        forms = []
        for value in self._list(key, most):
            if isinstance(value, Table):
                forms.append(Form(value, key, keys, self._mistakes, self.format))
            else:
                self.complain(key, f"Expected a heading with keys under it, but found {_shown(value)}.")
        return forms

    def pairs(self, key: str, most: int) -> dict[str, str]:
        """A table whose keys are the author's own."""
        table = self._fields[key].value if key in self._fields else Table(0)
        if not isinstance(table, Table):
            self.complain(key, f'Expected lines such as {key}."torch" = "...", but found {_shown(table)}.')
            return {}
        if len(table.fields) > most:
            self.complain(key, f"There are {len(table.fields)} of these, and the limit is {most}.")
            return {}
        form = Form(table, f"{self.label}, {key}", Keys(tuple(table.fields)), self._mistakes, self.format)
        return {form._text(name, held.key, 200, True): form.text(name) for name, held in table.fields.items()}

    def _unknown(self, key: str, field: Field, keys: Sequence[str]) -> None:
        close = nearest(key, keys)
        if close and close not in self._fields:
            # Reading it as the likely key spares the author a second complaint that that one is missing.
            self._fields[close] = field
        advice = f"Did you mean {quoted(close)}?" if close else f"The keys here are {listing(keys)}."
        self.complain(key, f"This key is not known. {advice}")

    def _list(self, key: str, most: int) -> list[object]:
        if key not in self._fields:
            return []
        value = self._fields[key].value
        values = value if isinstance(value, list) else [value]
        if len(values) > most:
            self.complain(key, f"There are {len(values)} of these, and the limit is {most}.")
            self._mistakes.raise_any()
        return values

    def _text(self, key: str, value: object, limit: int, required: bool) -> str:
        if not isinstance(value, str):
            self.complain(key, f"Expected text in quotes, but found {_shown(value)}.")
            return ""
        text = tidy(value)
        if problem := control_problem(text):
            self.complain(key, problem)
        elif len(text) > limit:
            self.complain(key, f"This has {len(text)} characters, and the limit is {limit}.")
        elif required and not text:
            self.complain(key, "This is empty.")
        return text[:limit]


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**12:
            return "a huge number"
        case str():
            return quoted(value)
        case list():
            return "a list"
        case Table():
            return "a table"
        case _:
            return str(value)
