"""An adventure file of every released format still plays as it did."""

import json
import re
from pathlib import Path

import pytest

from tests.fixtures import transcribe
from tests.support.released import assert_holds

FILES = sorted(Path(transcribe.__file__).parent.glob("adventure-format-*/*.toml"))
RUMOUR = re.compile(r'(?<=Take what I have, and what I know\.)[^"]*')
"""What the engine adds to the words that the file gives Brother Wick."""


def without_rumour(told):
    return told | {"text": RUMOUR.sub("", told["text"])}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_released_adventure_is_won_by_the_same_lines_in_the_same_words(file):
    start, *steps = map(json.loads, file.with_suffix(".jsonl").read_text().splitlines())
    game, then = transcribe.begin(file, start["seed"]), {}
    for number, step in enumerate(steps, 2):
        game, told, now = transcribe.type_line(game, step["line"])
        then |= step["patch"]
        # The release had one biome. The kind of scene and its exits must still be the same.
        then["room"]["image"] = then["room"]["image"].replace("/dungeon_", f"/{now['room']['biome']}_")
        if then["status"] == "won":
            # What the last reward does to the hit points, and so to the score, is no part of the format.
            del then["hero"]["hp"], then["party"][0]["hp"], then["recap"]["score"]
        where = f"line {number} ({step['line']})"
        assert_holds(without_rumour(told), without_rumour(step["told"]), where)
        assert_holds(now, then, where)
    assert now["status"] == "won"
