"""One adventure with a little of everything in format 2, played to each of its endings."""

from itertools import cycle
from pathlib import Path

import pytest

from tests.engine.adventure.playing import Party

TOLL_BRIDGE = Path(__file__).with_name("toll_bridge.toml").read_text(encoding="utf-8")
RIDDLE = "say echo"
TYPED = ["ask tam about the rust", "pour the oil on the lever", "n", "answer: an echo!", "climb up"]
CLICKED = ["ask old tam about lever", "pull lever", "go north", RIDDLE, "go up"]
ENDINGS = {
    "won": ("You walk home together.", ["speak with mira"], ["talk to mira"]),
    "lost": ("You reign alone", ["take the crown and put it on"], ["take glass crown", "wear glass crown"]),
}


@pytest.mark.parametrize("friends", [(), ("Bo", "Cy")])
@pytest.mark.parametrize("face", [1, 20])
@pytest.mark.parametrize("clicking", [False, True])
@pytest.mark.parametrize("status", ENDINGS)
def test_it_plays_to_each_ending(status, clicking, face, friends):
    party, (words, typed, clicked) = Party(TOLL_BRIDGE, *friends), ENDINGS[status]
    heroes = cycle(["Ann", *friends])
    for line in [*CLICKED, *clicked] if clicking else [*TYPED, *typed]:
        name = next(heroes) if "crown" not in line else "Ann"
        assert party.status == "playing"
        assert not clicking or (line in party.offered(name)) != (line == RIDDLE)
        said = party.type(line, by=name, face=face)
        if line in ("n", "go north", "climb up", "go up"):
            for other in {"Ann", *friends} - {name}:
                party.type(line, by=other)
    assert (party.status, words in said) == (status, True)
    assert sum(hero.max_hp - hero.hp for hero in party.game.state.heroes) == (5 if face == 1 else 0)
