"""Words meant for someone in the room, and verbs that leave their thing unsaid."""

import pytest

from llm_rpg_engine import new_game
from tests.engine.adventure.example import load

from .keyboard import Keyboard, party

INN = load("""
format = 2
title = "The Inn"
quest = { description = "Get a bed.", step = [{ description = "Go up", reach = "Attic" }] }
room = [
    { name = "Bar", description = "Low.", up = "Attic", scenery = { bench = "Hard.", well = "Deep." } },
    { name = "Attic", description = "High." },
]
item = [{ name = "tin can", description = "Dented.", kind = "thing", in = "Bar" }]
ending = [{ name = "wet", text = "Splash.", won = false }]
rule = [
    { on = "say sing|let go", text = "She obliges." },
    { on = "ask Old Meg about ale", do = ["heal 1"], text = "She pours." },
    { on = "sleep on bench", text = "You doze." },
    { on = "jump well", do = ["end wet"] },
]

[[person]]
name = "Old Meg"
proper = true
description = "The landlady."
in = "Bar"
greeting = "Evening."
topics."ghost|can|carrying" = "Pay it no mind."
""")


def at_the_inn(*friends):
    return Keyboard(party(new_game(seed=1, adventure=INN), *friends))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("hello", "Evening."),
        ("Meg, what about the ghost?", "Pay it no mind."),
        ("old meg, bring me some ale", "She pours."),
        ("who is the ghost?", "Pay it no mind."),
        ("have you ever seen a ghost", "Pay it no mind."),
        ("tell Meg that I saw a ghost", "Pay it no mind."),
        ("order old meg to sing", "She obliges."),
        ("tell her to let go", "She obliges."),
        ("sing!", "She obliges."),
        ("sleep", "You doze."),
    ],
)
def test_a_rule_answers_words_that_are_meant_for_it(line, answer):
    assert answer in at_the_inn().type(line).text


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("take can", "take tin can"),
        ("take the can!", "take tin can"),
        ("what is the tin can?", "examine tin can"),
        ("what am I carrying?", "inventory"),
        ("what can I do?", "help"),
    ],
)
def test_a_line_that_the_grammar_can_use_keeps_its_meaning(line, understood):
    assert at_the_inn().type(line).understood == (understood,)


def test_a_question_put_to_nobody_takes_a_turn_only_after_a_yes():
    keyboard = at_the_inn()
    assert 'Do you want to "ask old meg about ale"?' in keyboard.type("is there any ale?").text
    assert keyboard.spent == 0
    assert "She pours." in keyboard.type("yes").text


def test_a_hello_in_a_party_may_be_for_a_friend():
    assert "Evening." not in at_the_inn("Mira").type("hello").text


def test_a_verb_alone_never_ends_the_game():
    keyboard = at_the_inn()
    assert keyboard.type("jump").game.state.status == "playing"
    assert keyboard.type("leap the well").game.state.status == "lost"
