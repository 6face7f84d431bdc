"""What the engine makes of a game master's reading."""

import pytest
from msgspec.structs import replace

from llm_rpg_engine import Memory, new_game, parse, play, view
from llm_rpg_engine.orders.plainness import is_plain
from llm_rpg_engine.orders.proposals import Proposal, reading_of
from tests.engine.typed_lines.keyboard import Keyboard, party

CELL = Keyboard().game
POST = Keyboard(None, "take healing potion", "go east").game


def ruled(game, line, *rows, quote=None, unsure=False):
    """Each row is "move|what|target|means|difficulty"."""
    hero_id = game.hero_ids[0]
    proposals = [Proposal(line if quote is None else quote, *row.split("|")) for row in rows]
    reading = reading_of(game, hero_id, line, proposals, unsure=unsure)
    return reading and play(game, hero_id, reading)


def goes_to_a_model(game, line):
    hero_id = game.hero_ids[0]
    return not is_plain(game, hero_id, line, parse(game, hero_id, line), Memory())


@pytest.mark.parametrize("game", [CELL, POST, new_game(seed=3), new_game(seed=1, adventure="bellwater")])
def test_no_offered_command_goes_to_a_model(game):
    assert not [it for it in view(game, game.hero_ids[0]).actions if goes_to_a_model(game, it.command)]


@pytest.mark.parametrize(
    "line",
    [
        "n",
        "look",
        "take xyzzy",
        "I grab the rusty sword and slash the goblin.",
        "say hello",
        "ooc: brb",
        "undo",
    ],
)
def test_plain_orders_stay_with_the_grammar(line):
    assert not goes_to_a_model(POST, line)


@pytest.mark.parametrize(
    "line",
    [
        "I dance a jig",
        "Who put me in here?",
        "I tell him I am the health inspector",
        "I take the chandelier off the ceiling",
        "I hide behind the weapon rack",
        "Ich trete dem Goblin zwischen die Beine",
    ],
)
def test_every_other_line_goes_to_a_model(line):
    assert goes_to_a_model(POST, line)


def test_a_reading_runs_without_a_question():
    outcome = ruled(POST, "Steel first, then blood", "command|take rusty sword", "command|attack goblin")
    assert outcome.understood == ("take rusty sword", "attack goblin guard")


@pytest.mark.parametrize(
    ("line", "row", "options"),
    [
        ("I let him have it", "command|attack goblin", {"quote": "I attack"}),
        ("I let him have it", "command|attack goblin", {"unsure": True}),
        ("Wearily I trudge north", "command|go west", {}),
        ("I attack the dragon", "command|attack goblin", {}),
        ("I could do with a pick-me-up", "command|use healing potion", {}),
        ("Here, have a little something", "speak|bribe|goblin|healing potion", {}),
    ],
)
def test_a_doubtful_reading_waits_for_a_yes(line, row, options):
    outcome = ruled(POST, line, row, **options)
    assert (outcome.kind, outcome.game, outcome.suggestions) == ("reply", POST, ("yes", "no"))
    hero_id = POST.hero_ids[0]
    assert play(POST, hero_id, parse(POST, hero_id, "yes", outcome.memory)).kind == "turn"


def test_a_ranked_game_asks_before_a_turn_and_not_before_an_answer():
    ranked = replace(POST, world=replace(POST.world, ranked=True))
    assert ruled(ranked, "I let him have it", "command|attack goblin").kind == "reply"
    assert ruled(ranked, "Is he tough?", "question").kind == "aside"


@pytest.mark.parametrize(
    ("row", "voicing"),
    [
        ("question", "question"),
        ("roleplay", "roleplay"),
        ("impossible", "impossible"),
        ("speak|chat|goblin", "speech"),
        ("command|examine goblin", "question"),
        ("command|take dragon", "impossible"),
    ],
)
def test_words_that_change_nothing_are_an_aside_beside_a_monster(row, voicing):
    outcome = ruled(POST, "Well now, what have we here", row)
    assert (outcome.kind, outcome.voicing, outcome.game.state) == ("aside", voicing, POST.state)


def test_chat_is_said_to_the_party_and_heard_by_nobody_else():
    outcome = ruled(party(POST, "Tobin"), "brb, goblin-sized pizza at the door", "chat")
    assert (outcome.kind, outcome.listener) == ("say", "")


def test_colour_beside_a_deed_is_left_to_the_narrator():
    assert ruled(POST, "I spit, and punch him", "roleplay", "command|attack goblin").understood == (
        "attack goblin guard",
    )


@pytest.mark.parametrize(
    "row", ["command|frobnicate wildly", "improvise|win|goblin", "command|say open sesame"]
)
def test_a_move_that_no_player_could_make_leaves_the_grammars_answer(row):
    assert ruled(POST, "I do the thing", row) is None
