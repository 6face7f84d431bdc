"""One line of what `llm-rpg doctor` reports."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    subject: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""
