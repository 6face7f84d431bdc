"""TOML read one statement at a time, so that every value keeps its line and every slip is reported.

`tomllib` does the parsing. It gives no positions and stops at the first error, hence the splitting here.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field

from .mistakes import Mistakes, quoted
from .text import straighten, tidy

_MAX_NESTING = 16
_TOKEN = re.compile(
    r"""(?P<string>"{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}[\s\S]*?(?:'{3,5}|\Z)
                  |"(?:\\.|[^"\\\n])*"|'[^'\n]*')
       |(?P<curly>[“”„]{3}[\s\S]*?(?:["“”]{3}|\Z)|["“”„](?:\\.|[^"“”\\\n])*["“”]?
                  |['‘’](?:[^'‘’\n]|(?<=\w)’(?=\w))*['‘’]?)
       |(?P<comment>\#.*)|(?P<flag>(?i:true|false)\b)|\\.|\w+|[\s\S]""",
    re.VERBOSE,
)
_NEW_STATEMENT = re.compile(r"[ \t]*(?:\[\[?\w|[\w-]+[ \t]*=)")
_LONG_TEXT = 'Text of several lines goes between """ and """.'
_SLIPS = {
    r"[^=\[]*$": f"Expected key = value, or a [[heading]]. A comment starts with #. {_LONG_TEXT}",
    r"[^=]*=\s*$": "There is no value after the = sign.",
    r"""[^=]*=\s*[^\W\d][^"]*$""": 'Text needs double quotes around it: key = "text".',
    r'[^=]*=\s*"[^"]*$': f"The closing quote is missing. {_LONG_TEXT}",
    r'[^="]*=\s*"[^"]*"\s*\w': 'The text ends at its second quote mark. Write \\" for a quote inside it.',
    r'\s*[\w.-]+[ |]+\w[^="]*=': 'A key with a space or | in it needs quotes: "iron bars" = "text".',
}


@dataclass
class Field:
    key: str
    """As the author wrote it."""
    line: int
    value: object
    """Text, a number, a flag, a `Table`, or a list of these."""


@dataclass
class Table:
    line: int
    fields: dict[str, Field] = field(default_factory=dict)
    """By key, in lower case with underscores."""
    headed: bool = False
    """Its own heading has been seen. [[quest.step]] may come before [quest]."""


def plain_key(key: str) -> str:
    return tidy(key).casefold().replace(" ", "_").replace("-", "_")


def read_document(text: str, mistakes: Mistakes) -> Table:
    root = current = Table(0)
    for line, statement, nesting in _statements(text):
        is_heading = statement.lstrip().startswith("[")
        parsed = _parse(statement, nesting, line, mistakes)
        if not is_heading:
            _merge(current, parsed, line, mistakes)
        else:
            # Keys under a broken heading go to a spare table, where they cannot clash with the last entry's.
            current = (parsed and _open(root, parsed, line, mistakes)) or Table(line)
    mistakes.raise_any()
    return root


def _statements(text: str) -> Iterator[tuple[int, str, int]]:
    """Each statement's first line, its text with a word processor's changes undone, and how deep it nests."""
    parts: list[str] = []
    line, depth, dots, nesting = 1, 0, 0, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n" and (depth <= 0 or _NEW_STATEMENT.match(text, match.end())):
            statement = "".join(parts)
            if statement.strip():
                yield line, statement, nesting
            line += statement.count("\n") + 1
            parts, depth, dots, nesting = [], 0, 0, 0
        elif match.lastgroup == "curly":
            parts.append(_requote(token))
        elif match.lastgroup != "comment":
            parts.append(token.lower() if match.lastgroup == "flag" else token)
            depth += (token in "[{") - (token in "]}")
            dots = 0 if token == "=" else dots + (token == ".")
            nesting = max(nesting, depth + dots)
    if "".join(parts).strip():
        yield line, "".join(parts), nesting


def _requote(token: str) -> str:
    """Straightens a string's delimiters only: a curly apostrophe inside would end it early."""
    ends = 3 if len(token) >= 6 and straighten(token[:3]) == '"""' else 1
    if len(token) == 1:
        return straighten(token)
    return straighten(token[:ends]) + token[ends:-ends] + straighten(token[-ends:])


def _parse(statement: str, nesting: int, line: int, mistakes: Mistakes) -> dict[str, object]:
    place = quoted(statement.strip().split("\n")[0])[1:-1]
    if nesting > _MAX_NESTING:
        mistakes.add(line, place, "Brackets or dotted keys are nested too deeply.")
        return {}
    try:
        return tomllib.loads(statement)
    except tomllib.TOMLDecodeError as error:
        advice = next(
            (advice for pattern, advice in _SLIPS.items() if re.match(pattern, statement[:2000])), None
        )
        mistakes.add(line, place, advice or f"This is not TOML: {str(error).partition(' (at ')[0][:100]}.")
    except ValueError:
        mistakes.add(line, place, "The number is too long.")
    return {}


def _open(table: Table, heading: dict[str, object], line: int, mistakes: Mistakes) -> Table | None:
    """The table that a heading begins. `tomllib` gives `[[a.b]]` as `{"a": {"b": [{}]}}`."""
    key, rest = next(iter(heading.items()))
    is_entry = isinstance(rest, list)
    held = table.fields.setdefault(plain_key(key), Field(key, line, [] if is_entry else Table(line)))
    value = held.value
    if is_entry and isinstance(value, list):
        value.append(entry := Table(line))
        return entry
    if isinstance(rest, dict) and rest:
        parent = value[-1] if isinstance(value, list) and value else value
        if isinstance(parent, Table):
            return _open(parent, rest, line, mistakes)
    elif not is_entry and isinstance(value, Table) and not value.headed:
        value.line, value.headed = line, True
        return value
    advice = "If there are several, each needs double brackets, as in [[room]]."
    mistakes.add(line, key[:50], f"This is already given on line {held.line}. {advice}")
    return None


def _merge(table: Table, values: dict[str, object], line: int, mistakes: Mistakes) -> Table:
    for key, value in values.items():
        held = table.fields.get(plain_key(key))
        if held is None:
            table.fields[plain_key(key)] = Field(key, line, _wrap(value, line, mistakes))
        elif isinstance(held.value, Table) and isinstance(value, dict):
            _merge(held.value, value, line, mistakes)
        else:
            mistakes.add(line, key[:50], f"This is already given on line {held.line}. Is a heading missing?")
    return table


def _wrap(value: object, line: int, mistakes: Mistakes) -> object:
    if isinstance(value, dict):
        return _merge(Table(line), value, line, mistakes)
    if isinstance(value, list):
        return [_wrap(each, line, mistakes) for each in value]
    return value
