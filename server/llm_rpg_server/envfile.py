"""Reads a `.env` file as people really save one."""

import io
import os
import re
import unicodedata
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from .faults import SetupError

MAX_ENV_BYTES = 64 * 1024

_OURS = re.compile(r"LLM_RPG_|OPENROUTER_")
_CURLY_QUOTED = re.compile(r"[“”„‘’](.*)[“”‘’]", re.DOTALL)
_RUN_ON = re.compile(r"(?:LLM_RPG|OPENROUTER)_[A-Z_]+=")
# A `#` after a space starts a comment. In place of a password, or with no space after it, it may not mean to.
_CUT_SHORT = re.compile(r"""[ \t]+#|[ \t]*[^'"\s].*[ \t]#\S""")


def environment(path: Path = Path(".env")) -> dict[str, str]:
    """The process's variables, over those of the file."""
    return read_env_file(path) | {name: value for name, value in os.environ.items() if value.strip()}


def read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():  # A folder of this name is somebody's virtual environment.
        return {}
    try:
        with path.open("rb") as file:
            data = file.read(MAX_ENV_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_ENV_BYTES:
        raise SetupError(f"{path} is larger than the {MAX_ENV_BYTES // 1024} KB that a settings file may be.")
    variables: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(_text(data, path))):
        raw = binding.original.string
        line = binding.original.line + raw[: len(raw) - len(raw.lstrip())].count("\n")
        if problem := _problem(binding, variables):
            raise SetupError(f"{path}, line {line}: {problem}")
        if binding.key and binding.value is not None:
            quoted = _CURLY_QUOTED.fullmatch(binding.value)
            variables[binding.key.upper()] = quoted[1] if quoted else binding.value
    return variables


def _problem(binding: Binding, earlier: dict[str, str]) -> str | None:
    """Why a line may not mean what it says. The answer never repeats a value, which may be a key."""
    name, value = (binding.key or "").upper(), binding.value
    ours = _OURS.match(name)
    if binding.error or (ours and value is None):
        return "expected NAME=value, with any quotes closed."
    if value is None:
        return None
    if _RUN_ON.search(value):
        return "two settings have run together. Give each a line of its own."
    if ours and not value.strip() and earlier.get(name, "").strip():
        return f"{name} is blank here, but has a value on an earlier line. Delete one of the two."
    if name == "LLM_RPG_PASSWORD" and _CUT_SHORT.match(binding.original.string.partition("=")[2]):
        return f"the # starts a comment, which cuts {name} short. Put the password in single quotes."
    return None


def _text(data: bytes, path: Path) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SetupError(
            f"{path}, line {line}: the text is in an encoding other than UTF-8. Save the file as UTF-8."
        ) from None
    if "\0" in text:
        raise SetupError(f"{path} holds zero bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text))
    return re.sub(r"\r\n?", "\n", text.replace("\u00a0", " "))
