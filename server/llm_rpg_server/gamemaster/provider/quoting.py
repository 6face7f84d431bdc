"""Keeps players' and models' text from passing for a part of the prompt."""

import json
import unicodedata

# Local servers read `<|im_start|>` and `[INST]` in a message as the chat template's own tokens.
BRACKETS = str.maketrans("<>[]", "‹›()")


def plain(text: str, limit: int = 600) -> str:
    """One line, with nothing invisible in it and no template token."""
    line = " ".join(text[:limit].split())
    if not line.isprintable():
        line = "".join(c for c in line if not unicodedata.category(c).startswith("C"))
    return line.translate(BRACKETS)


def quoted(text: str, limit: int = 600) -> str:
    return json.dumps(plain(text, limit), ensure_ascii=False)
