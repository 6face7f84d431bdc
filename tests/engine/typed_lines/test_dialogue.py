"""Questions back, confirmations, hints, help and undo."""

import pytest

from llm_rpg_engine import new_game, play
from llm_rpg_engine.content.verbs import VERBS
from llm_rpg_engine.model.lines import Order, Reading

from .keyboard import Keyboard, party, staged


def two_foes():
    return Keyboard(staged("tutorial", here=("goblin guard", "giant rat", "rusty sword")))


@pytest.mark.parametrize("reply", ["rat", "the giant one", "2", "second", "the latter, please"])
def test_an_ambiguous_name_gets_a_question_that_the_next_line_answers(reply):
    keyboard = two_foes()
    asked = keyboard.type("attack the monster, then take the sword")
    assert asked.text == "Which do you mean: the goblin guard or the giant rat?"
    assert (asked.suggestions, keyboard.spent) == (("attack goblin guard", "attack giant rat"), 0)
    assert keyboard.type(reply).understood == ("attack giant rat", "take rusty sword")


@pytest.mark.parametrize("reply", ["neither", "yes", "rat?", "dragon", "9"])
def test_a_reply_that_chooses_nothing_costs_nothing(reply):
    keyboard = two_foes()
    keyboard.type("attack")
    assert keyboard.type(reply).kind == "reply"


def test_a_question_waits_for_one_line_only():
    keyboard = two_foes()
    keyboard.type("attack")
    assert keyboard.type("i").understood == ("inventory",)
    assert keyboard.type("rat").understood == ("examine giant rat",)


@pytest.mark.parametrize("line", ["should I take the potion?", "maybe take the potion", "I took the potion"])
@pytest.mark.parametrize(("reply", "spent"), [("yes", 1), ("ok do it", 1), ("no", 0), ("n", 0), ("yes?", 0)])
def test_a_doubtful_line_acts_only_after_a_yes(line, reply, spent):
    keyboard = Keyboard()
    asked = keyboard.type(line)
    assert (asked.understood, keyboard.spent) == ((), 0)
    assert 'Do you want to "take healing potion"?' in asked.text
    keyboard.type(reply)
    assert keyboard.spent == spent


def test_a_yes_after_another_line_confirms_nothing():
    assert Keyboard(None, "should I go east?", "look").type("yes").kind == "reply"


def test_a_reading_that_a_model_doubts_is_confirmed_in_the_same_way():
    keyboard = Keyboard()
    asked = play(keyboard.game, keyboard.game.hero_ids[0], Reading((Order("take", "flask"),), confirm=True))
    assert asked.game is keyboard.game
    keyboard.memories[0] = asked.memory
    assert keyboard.type("y").understood == ("take healing potion",)


def test_a_hint_nudges_before_it_tells_and_starts_over_after_progress():
    keyboard = Keyboard()
    hints = [keyboard.type("hint") for _ in range(4)]
    assert [hint.suggestions == ("take healing potion",) for hint in hints] == [False, False, True, True]
    assert {hint.kind for hint in hints} == {"reply"}
    keyboard.type("go east")
    assert "Ask again" in keyboard.type("I'm stuck").text


@pytest.mark.parametrize("line", ["hint", "undo"])
def test_a_ranked_game_has_no_hints_and_no_undo(line):
    outcome = Keyboard(new_game(seed=1, ranked=True)).type(line)
    assert outcome.kind == "reply"
    assert "ranked" in outcome.text


def test_undo_is_for_a_lone_hero_and_stands_alone_on_its_line():
    assert Keyboard(None, "wait").type("take that back").kind == "undo"
    assert Keyboard(party(Keyboard().game, "Mira"), "wait").type("undo").kind == "reply"
    assert Keyboard(None, "wait").type("undo, then go east").kind == "reply"


def test_after_a_death_a_command_is_refused_and_undo_is_offered():
    keyboard = Keyboard(None, "go east")
    while keyboard.game.state.status == "playing":
        keyboard.type("wait 10 times")
    assert keyboard.type("attack").suggestions == ("undo",)
    assert keyboard.type("undo").kind == "undo"


@pytest.mark.parametrize("verb", VERBS)
def test_help_lists_and_explains_every_command(verb):
    assert VERBS[verb].usage in Keyboard().type("help").text
    assert VERBS[verb].help in Keyboard().type(f"help {verb}").text


def test_a_guess_is_offered_only_if_its_verb_suits_the_thing():
    assert "Do you want" in Keyboard(None, "e").type("maybe search the rack").text
    assert "Do you want" not in Keyboard(None, "e").type("maybe search the goblin").text


def test_a_figure_of_speech_acts_only_once_the_player_says_that_it_was_meant():
    keyboard = Keyboard(None, "go east")
    assert 'Do you want to "attack' in keyboard.type("beat it").text
    assert keyboard.spent == 0
    assert keyboard.type("yes").understood == ("attack goblin guard",)


def test_take_that_is_a_taunt_only_in_a_fight():
    assert Keyboard(None, "x potion").type("take that").understood == ("take healing potion",)
    keyboard = Keyboard(None, "go east", "take that")
    assert keyboard.spent == 0
    assert keyboard.type("sword").understood == ("take rusty sword",)


TWO_BLADES = ("search bed, take key, open chest, take dagger", "go east", "take sword")


def test_of_two_blades_the_wielded_one_is_meant_unless_the_other_is_asked_for():
    keyboard = Keyboard(None, *TWO_BLADES)
    assert keyboard.type("drive my blade into his ribs").understood == ("attack goblin guard",)
    assert keyboard.type("stab him with my other blade").understood[0] == "equip rusty sword"


def test_a_question_about_the_weapon_suggests_commands_that_name_the_monster():
    outcome = Keyboard(None, *TWO_BLADES, "unequip dagger").type("drive my blade into his ribs")
    assert set(outcome.suggestions) == {
        "attack goblin guard with steel dagger",
        "attack goblin guard with rusty sword",
    }
