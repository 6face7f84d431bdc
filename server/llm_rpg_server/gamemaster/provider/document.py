"""Finds the JSON in a model's answer, past fences, chatter and reasoning."""

import re
from contextlib import suppress

import json_repair

from .failure import Failure
from .reasoning import without_reasoning

MAX_CHARACTERS = 16_000

_OPENING = re.compile(r"""\{\s*["'}]|\[\s*[{\]]""")


def document_in(answer: str, *, salvage: bool = False, limit: int = MAX_CHARACTERS) -> object:
    """With `salvage`, JSON that was cut short gives the members that are whole. Raises `Failure`."""
    text = without_reasoning(answer)[:limit]
    if opening := _OPENING.search(text):
        text = text[opening.start() :]
        # The repair would also close half a name, or half a list of commands.
        if text.count("{") + text.count("[") > text.count("}") + text.count("]"):
            text = text[: text.rfind('",') + 1] if salvage else ""
        with suppress(ValueError, RecursionError):
            found = json_repair.loads(text)
            # Brackets in the chatter that follows come back as further documents.
            found = found[0] if found and isinstance(found, list) and text[0] == "{" else found
            if isinstance(found, dict | list):
                return found
    raise Failure("garbled", "the answer was not the JSON that was asked for")


def key_of(name: str) -> str:
    """A key as the schema spells it: "Red Key" and "redKey" are `red_key`."""
    return "_".join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def members(value: object) -> dict[str, object]:
    return {key_of(name): member for name, member in value.items()} if isinstance(value, dict) else {}
