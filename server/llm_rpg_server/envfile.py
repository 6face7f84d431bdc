"""Reads a `.env` file as people really save one."""

import codecs
import io
import os
import re
import unicodedata
from pathlib import Path

from dotenv.parser import parse_stream

from .faults import SetupError

MAX_ENV_BYTES = 64 * 1024

_OURS = re.compile(r"\s*(?:export\s+)?(?:LLM_RPG_|OPENROUTER_)", re.IGNORECASE)
_CURLY_QUOTED = re.compile(r"[“”„‘’](.*)[“”‘’]", re.DOTALL)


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
    variables = {}
    for binding in parse_stream(io.StringIO(_text(data, path))):
        raw = binding.original.string
        line = binding.original.line + raw[: len(raw) - len(raw.lstrip())].count("\n")
        # The message never repeats the line, which may hold a key.
        if binding.error or (binding.value is None and binding.key and _OURS.match(binding.key)):
            raise SetupError(f"{path}, line {line}: expected NAME=value, with any quotes closed.")
        if binding.key and binding.value is not None:
            quoted = _CURLY_QUOTED.fullmatch(binding.value)
            variables[binding.key.upper()] = quoted[1] if quoted else binding.value
    return variables


def _text(data: bytes, path: Path) -> str:
    encodings = ["utf-8", "cp1252"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text))
            return re.sub(r"\r\n?", "\n", text.replace("\u00a0", " "))
    raise SetupError(f"{path} is not a text file that can be read. Save it as UTF-8.")
