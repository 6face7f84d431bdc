"""Reads a file of cases, one JSON object to a line."""

from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def read_cases(path: Path, shape: type[T]) -> list[T]:
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            cases += [msgspec.json.decode(line, type=shape)] if line.strip() else []
        except msgspec.DecodeError as error:
            raise ValueError(f"{path}, line {number}: {error}") from None
    return cases
