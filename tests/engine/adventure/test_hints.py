import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.bots.follower import follow_hints
from tests.engine.adventure.example import load
from tests.engine.adventure.playing import GATE, house, rule
from tests.support.adventures import thing


@pytest.mark.parametrize(
    "entries",
    [
        (GATE, rule("open gate", "open gate")),
        (
            GATE,
            thing("room", "Loft", down="Vault"),
            rule("enter Study", "move hero to Loft"),
            rule("enter Vault", "open gate"),
        ),
    ],
    ids=["opens a door", "leads elsewhere"],
)
def test_hints_lead_on_past_a_step_that_a_rule_takes_over(entries):
    assert follow_hints(new_game(seed=1, adventure=load(house(*entries)))).ending == "won"
