"""Lines that are easily misread, where the answer matters too. cases/misreadings.txt has more."""

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.model.lines import Order
from tests.support.drawn import monster

from .keyboard import STURDY, Keyboard, party, staged
from .test_chains_and_limits import drawn


def beside_the_guard():
    return Keyboard(None, "take all", "go east")


@pytest.mark.parametrize(
    "line", ["ooc: wait", "(ooc) run", "// go west", "((attack))", "/me attacks", "[OOC] flee", "wait (ooc)"]
)
def test_marked_chat_is_said_to_the_party_and_takes_no_turn(line):
    keyboard = beside_the_guard()
    assert keyboard.type(line).kind == "say"
    assert (keyboard.reading.orders, keyboard.reading.unread) == ((Order("say", line, manner="chat"),), False)


def test_only_the_unmarked_part_of_a_line_is_an_order():
    keyboard = Keyboard()
    assert keyboard.type("take potion ((then go east))").understood == (
        "say ((then go east))",
        "take healing potion",
    )


@pytest.mark.parametrize(
    "line", ['say "hi"', "say “hi”.", "say 'hi' to the wall", 'answer "hi"', "I reply hi"]
)
def test_speech_is_quoted_once(line):
    assert Keyboard().type(line).text == 'You say, "hi"'


@pytest.mark.parametrize(
    ("setup", "line"), [("take all", "drop all except the lamp"), ("look", "take all but the lamp")]
)
def test_leaving_out_what_is_not_there_says_so(setup, line):
    assert Keyboard(None, setup).type(line).text == "You see nothing here by that name to leave out."


def test_putting_what_is_no_key_in_a_chest_is_not_unlocking():
    assert Keyboard(None, "take all").type("put potion in chest").understood == ("put healing potion",)


@pytest.mark.parametrize("adverb", ["counterclockwise", "anti-clockwise", "sideways"])
def test_which_way_a_thing_is_turned_makes_no_difference(adverb):
    assert Keyboard().type(f"twist lock {adverb}").text == Keyboard().type("twist lock").text


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("pegs", "weapon rack"),
        ("cudgel", "goblin guard"),
        ("helmet", "too big"),
        ("keyhole", "iron door"),
        ("iron key", "not in sight"),
    ],
)
def test_what_a_description_or_the_quest_names_can_be_examined(name, told):
    assert told in beside_the_guard().type(f"x {name}").text


def test_a_tip_names_nothing_until_it_has_been_shown():
    assert "no such thing" in Keyboard().type("x monsters").text
    assert "act only when you do" in Keyboard(None, "e", "w").type("x monsters").text


@pytest.mark.parametrize("line", ["look time", "x count"])
def test_not_every_word_of_a_description_is_a_thing(line):
    assert "no such thing" in Keyboard().type(line).text


@pytest.mark.parametrize("line", ["hi guard", "goblin, hello", "good evening, goblin"])
def test_a_greeting_is_talk(line):
    assert beside_the_guard().type(line).understood == ("talk to goblin guard",)


def test_a_part_of_the_hero_is_the_hero():
    assert beside_the_guard().type("examine my left hand").understood == ("examine wanderer",)


@pytest.mark.parametrize("name", ["Will", "May", "Hope"])
@pytest.mark.parametrize(
    "line", ["hand {} the potion", "give potion to {}", "I will give {} it", "help {} up"]
)
def test_a_friend_named_like_a_word_of_the_grammar_is_a_friend_like_any_other(name, line):
    def understood(friend):
        outcome = Keyboard(party(Keyboard().game, friend), "take potion").type(line.format(friend))
        return [command.replace(friend.lower(), "them") for command in outcome.understood]

    assert understood(name) == understood("Sam") != []


def test_going_back_several_rooms_retraces_the_way():
    keyboard = Keyboard(drawn("A-B\n  |\n  C-D"), "e", "s", "e")
    assert keyboard.type("go back three rooms").understood == ("go west", "go north", "go west")


def test_going_back_stops_where_the_trail_ends():
    keyboard = Keyboard(drawn("A-B-C"), "e")
    assert keyboard.type("go back two rooms").stopped
    assert keyboard.spent == 1


def test_going_back_some_turns_offers_an_undo():
    keyboard = Keyboard(drawn("A-B-C"), "e", "e")
    assert (keyboard.type("go back two turns").suggestions, keyboard.spent) == (("undo",), 0)


@pytest.mark.parametrize("line", ["look under the seat", "get my things from the boat"])
def test_the_words_of_a_description_search_what_it_describes(line):
    assert Keyboard(new_game(seed=1, adventure="bellwater")).type(line).understood == ("search wrecked punt",)


@pytest.mark.parametrize("line", ["reach the gate", "go to the Gate", "head for the gate"])
def test_a_room_that_the_quest_names_can_be_walked_to_from_next_door(line):
    assert Keyboard(staged("tutorial", carried=("iron key",)), "e").type(line).understood == ("go east",)


def test_a_room_that_nothing_has_named_stays_unknown():
    assert "no such place" in beside_the_guard().type("go to the damp cave").text


def test_a_plural_names_what_its_singular_does():
    keyboard = Keyboard(drawn("A", monster("rat", "A")))
    keyboard.game.state.foes["rat"].hp = 0
    assert keyboard.type("search the bodies").understood == ("search rat",)


def test_her_is_the_only_one_here():
    keyboard = Keyboard(staged("crypt", here=("pale acolyte",), carried=("healing draught",)))
    assert keyboard.type("I give her my potion").understood == ("give healing draught to pale acolyte",)


def test_a_chain_stops_when_a_heavy_blow_is_raised():
    keyboard = Keyboard(drawn("A", monster("ogre", "A", breed="brute", hp=STURDY)))
    assert keyboard.type("attack x9").stopped
    assert keyboard.game.state.foes["ogre"].winding_at == keyboard.game.hero_ids[0]
    assert keyboard.spent < 9
    assert keyboard.type("attack").understood == ("attack ogre",)


def test_following_a_friend_walks_to_them():
    keyboard = Keyboard(party(Keyboard().game, "Bo"))
    keyboard.type("go east", hero=1)
    assert keyboard.type("follow Bo").understood == ("go east",)


def test_a_test_swing_is_no_attack():
    outcome = Keyboard(new_game(seed=42, theme="prison")).type(
        "I grab the shiv, give it a test swing and head north"
    )
    assert outcome.understood == ("take bone shiv", "go north")
