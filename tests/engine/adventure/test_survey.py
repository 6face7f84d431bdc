"""What an author is shown of a file that is half written."""

from importlib.resources import files
from random import Random

import pytest

from llm_rpg_engine.worlds.adventure import AdventureError, load_adventure
from llm_rpg_engine.worlds.adventure.survey import survey
from tests.support.adventures import DEAD_END, WELL

TUTORIAL = (files("llm_rpg_engine.content") / "adventures" / "tutorial.toml").read_text(encoding="utf-8")


def spoiled(text, rng):
    """With a few lines lost, doubled, or given another line's value."""
    lines = [line for line in text.splitlines() if line]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        swapped = f"{lines[at].partition('=')[0]}={rng.choice(lines).partition('=')[2]}"
        lines[at : at + 1] = rng.choice([[], [lines[at]] * 2, [swapped]])
    return "\n".join(lines).encode()


@pytest.mark.parametrize("text", [WELL + DEAD_END, TUTORIAL], ids=["well", "tutorial"])
def test_a_survey_has_the_mistakes_of_the_check_and_a_map_that_holds_together(text):
    rng, drawn_in_spite = Random(1), 0
    for _ in range(150):
        data, mistakes = spoiled(text, rng), ()
        try:
            load_adventure(data, "")
        except AdventureError as error:
            mistakes = error.mistakes
        found = survey(data)
        assert found.mistakes == mistakes
        assert mistakes or found.win
        named = {way.to for room in found.rooms for way in room.exits}
        named |= {stride.room for stride in (*(found.win or ()), *(found.dead_end or ()))}
        assert named <= {room.id for room in found.rooms}
        drawn_in_spite += bool(mistakes and found.rooms)
    assert drawn_in_spite > 20
