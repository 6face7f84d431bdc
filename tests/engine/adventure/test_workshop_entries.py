"""What the workshop's page gives an author to start from."""

import json
from pathlib import Path

import pytest

from llm_rpg_engine.worlds.adventure.survey import survey

FOLDER = Path(__file__).parents[3] / "web/src/workshop"
EXAMPLE = (FOLDER / "example.toml").read_text(encoding="utf-8")
ENTRIES = json.loads((FOLDER / "reference.json").read_text(encoding="utf-8"))["entries"]
BLANKS = {"door": ["Jetty", "Kitchen"], "step": ["visited Store"]}


@pytest.mark.parametrize("kind", ENTRIES)
def test_the_example_is_proved_with_any_entry_once_its_blanks_are_filled(kind):
    entry = ENTRIES[kind]
    for name in BLANKS.get(kind, ["Jetty"]):
        entry = entry.replace('""', f'"{name}"', 1)
    assert survey(f"{EXAMPLE}\n{entry}\n".encode()).mistakes == ()
