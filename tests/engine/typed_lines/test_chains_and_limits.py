"""How one line is played: its limits, where it stops, and what "it" and "again" mean."""

import pytest

from llm_rpg_engine import Game, new_game
from llm_rpg_engine.model.events import Arrived
from llm_rpg_engine.model.lines import MAX_LINE, MAX_ORDERS, MAX_STEPS
from llm_rpg_engine.parser.hero_names import MAX_NAME, name_problem
from llm_rpg_engine.rules import begin
from llm_rpg_engine.rules.turn import copied
from tests.support.drawn import draw, item, monster

from .keyboard import STURDY, Keyboard, party, staged


def drawn(plan, *things):
    game = begin(draw(plan, *things), "Ann", 1)
    state = copied(game.state)
    state.heroes[0].hp = state.heroes[0].max_hp = STURDY
    return Game(game.world, state)


def test_a_line_over_the_limit_is_refused_and_one_at_the_limit_is_read():
    assert Keyboard().type("wait".ljust(MAX_LINE)).understood == ("wait",)
    keyboard = Keyboard()
    assert str(MAX_LINE) in keyboard.type("wait".ljust(MAX_LINE + 1)).text
    assert (keyboard.spent, keyboard.reading.unread) == (0, False)


@pytest.mark.parametrize("line", ["wait. " * (MAX_ORDERS + 1), f"wait {MAX_ORDERS + 1} times", "z x99999"])
def test_too_many_commands_run_none(line):
    keyboard = Keyboard()
    assert f"at most {MAX_ORDERS} commands" in keyboard.type(line).text
    assert keyboard.spent == 0


def test_the_most_commands_run_even_in_full_sentences():
    line = "I carefully pick up the healing potion, then I put it down on the floor. " * (MAX_ORDERS // 2)
    assert len(Keyboard().type(line).understood) == MAX_ORDERS


@pytest.mark.parametrize("mark", [". ", ", ", "; ", "! ", " then ", " and then "])
def test_the_most_commands_run_however_they_are_joined(mark):
    line = mark.join(["take armor", "drop armor"] * (MAX_ORDERS // 2))
    assert Keyboard().type(line + mark).understood == ("take leather armor", "drop leather armor") * 5


def test_an_expanded_line_stops_at_the_limit_of_steps():
    keyboard = Keyboard(drawn("A", *[item(f"coin {number}", "A") for number in range(MAX_STEPS + 5)]))
    assert f"at most {MAX_STEPS} commands" in keyboard.type("take all").text
    assert keyboard.spent == MAX_STEPS


def test_a_line_stops_at_its_first_refusal_which_is_listed_in_canonical_form():
    keyboard = Keyboard()
    outcome = keyboard.type("Grab the potion, attack THE Dragon, then go east")
    assert (outcome.understood, keyboard.spent) == (("take healing potion", "attack dragon"), 1)


def test_meeting_a_monster_cancels_further_walking_and_nothing_else():
    outcome = Keyboard().type("e, n, take sword, w, attack")
    assert outcome.understood == ("go east", "take rusty sword", "attack goblin guard")
    assert "You walk no further" in outcome.text


def test_a_monster_met_on_an_earlier_line_does_not_stop_a_walk():
    assert Keyboard(None, "e").type("w, take potion").understood == ("go west", "take healing potion")


def test_a_walk_to_a_room_ends_where_a_monster_is():
    assert Keyboard(None, "e", "n").type("go to the cell").understood == ("go south",)


@pytest.mark.parametrize(
    "line", ["unlock chest with brass key", "use brass key on chest", "opne chest", "pry the chest open"]
)
def test_the_ways_of_opening_a_chest_have_one_result_and_need_no_model(line):
    keyboard = Keyboard(None, "search bed", "take key")
    expected = Keyboard(keyboard.game).type("open wooden chest")
    assert (keyboard.type(line).game, keyboard.reading.unread) == (expected.game, False)


def test_it_is_one_item_and_them_is_the_set():
    assert Keyboard(None, "take all").type("drop it").understood == ("drop leather armor",)
    assert len(Keyboard(None, "take all").type("drop them").understood) == 2


def test_full_stops_chain_commands():
    keyboard = Keyboard(drawn("A-B", item("potion", "A")))
    assert keyboard.type("get potion.e.w").understood == ("take potion", "go east", "go west")


def test_him_and_again_stay_on_the_monster_being_fought_when_another_arrives():
    goblins = (monster("red goblin", "A", hp=STURDY), monster("blue goblin", "B", leash=1))
    keyboard = Keyboard(drawn("A-B", *goblins))
    keyboard.game.state.foes["blue goblin"].called_to = "A"
    assert any(isinstance(event, Arrived) for event in keyboard.type("hit the goblin").events)
    for line in ("hit him", "again", "g"):
        assert keyboard.type(line).understood == ("attack red goblin",)


@pytest.mark.parametrize("line", ["use key", "???", "attack the dragon", "take xyzzy", "flurb the goblin"])
def test_a_misunderstanding_beside_a_monster_costs_nothing_and_suggests_a_command(line):
    keyboard = Keyboard(None, "e")
    before = keyboard.game
    outcome = keyboard.type(line)
    assert outcome.game is before
    assert Keyboard(before).type(outcome.suggestions[0]).kind == "turn"


def test_the_slower_of_two_friends_is_told_who_took_it():
    keyboard = Keyboard(party(Keyboard().game, "Mira"), "take potion")
    assert keyboard.type("grab the potion", hero=1).text == "Wanderer took the healing potion first."
    assert keyboard.spent == 0


def test_speech_is_kept_as_typed_and_never_obeyed():
    keyboard = Keyboard(staged("tutorial", here=("goblin guard",)))
    outcome = keyboard.type("say Attack the <b>Goblin</b>, then go east\x1b[2J")
    assert (outcome.kind, keyboard.spent) == ("say", 0)
    assert "Attack the <b>Goblin</b>, then go east[2J" in outcome.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "letter or digit"),
        ("!!!", "letter or digit"),
        ("B" * (MAX_NAME + 1), f"at most {MAX_NAME}"),
        ("Bo\nb", "line breaks"),
        ("Bob\u202e", "invisible"),
        *[(name, "mistaken") for name in ("North", "ALL", "it", "Me", "take all", "Wait!", "ｇｏ")],
    ],
)
def test_a_hero_name_that_could_not_be_typed_is_refused(name, cause):
    assert cause in name_problem(name)
    with pytest.raises(ValueError, match=cause):
        new_game(seed=1, adventure="tutorial", name=name)


def test_the_other_one_is_never_the_one_just_meant():
    scene = staged("tutorial", here=("goblin guard", "giant rat"))
    assert Keyboard(scene, "hit rat").type("hit the other one").understood == ("attack goblin guard",)
    assert Keyboard(scene, "hit rat").type("hit the other rat").kind == "reply"


@pytest.mark.parametrize("line", ["pray to every god", "I pray to every god and then do what I must"])
def test_a_harmless_verb_costs_nothing_and_is_left_to_a_model(line):
    keyboard = Keyboard()
    keyboard.type(line)
    assert (keyboard.spent, keyboard.reading.unread) == (0, True)


@pytest.mark.parametrize("line", ["flip it onto its back", "turn the crab over", "roll him over"])
def test_turning_a_monster_over_is_a_trip(line):
    keyboard = Keyboard(staged("wreck", here=("crab marine",)))
    assert keyboard.type(line).understood == ("trip crab marine",)


def test_looting_a_bare_room_costs_nothing():
    assert Keyboard(staged("tutorial")).type("loot").kind == "reply"
    assert Keyboard(staged("tutorial", here=("straw bed",))).type("loot").understood == ("search",)
