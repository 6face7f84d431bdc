"""The adventure that the manual teaches with, and ways to spoil it."""

import re
from pathlib import Path

import pytest

from llm_rpg_engine.worlds.adventure import AdventureError, load_adventure

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
FIRST, MILL, *ADDITIONS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def load(text):
    return load_adventure(text if isinstance(text, bytes) else text.encode(), "mill.toml")


def changed(old, new, text=MILL):
    assert old in text
    return text.replace(old, new, 1)


def refusal(text):
    with pytest.raises(AdventureError) as caught:
        load(text)
    return caught.value


def named(things, name):
    return next(thing for thing in things.values() if thing.name == name)
