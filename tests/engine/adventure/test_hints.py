import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.bots.follower import follow_hints
from llm_rpg_engine.worlds.hints import hint
from tests.engine.adventure.example import load
from tests.engine.adventure.playing import GATE, Party, house, rule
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


def test_a_hint_names_the_friend_who_carries_what_is_in_the_way():
    party = Party(house(GATE, rule("pull lever", "open gate", if_=["not has coin"])), "Bo")
    party.type("take coin", by="Bo")
    assert hint(party.game, party.hero().id).told(2) == "Bo has to put down the coin."


def test_hints_do_not_fetch_what_the_way_on_needs_put_down():
    entries = (
        GATE,
        thing("item", "tonic", kind="consumable", hp=5, in_="Hall"),
        thing("monster", "rat", in_="Study", leash=0),
        rule("pull lever", "open gate", if_=["not has tonic"]),
    )
    assert follow_hints(new_game(seed=1, adventure=load(house(*entries)))).ending == "won"
