"""Format 2, as an author writes it and a player types it."""

import re
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest

from llm_rpg_engine.content.kinds import STATUS_NAMES, STATUSES, read
from llm_rpg_engine.model.interactions import Status
from tests.engine.adventure.example import load, named, refusal
from tests.engine.adventure.playing import DOOM, GATE, HOME, Party, house, rule
from tests.support.adventures import adventure, entry, thing

RAT = thing("monster", "rat", in_="Study", hp=1, leash=0)
SPHINX = thing("monster", "sphinx", in_="Hall", hp=500, peaceful=True, leash=3, greeting="Guess.")
BOX = thing("chest", "box", in_="Hall", locked=True) + thing("item", "pearl", kind="thing", in_="box")


def test_up_and_down_lead_to_other_levels_and_imply_the_way_back():
    rooms = (
        thing("room", "Hall", up="Loft", down="Pit"),
        thing("room", "Loft"),
        thing("room", "Pit", east="Vault"),
    )
    party = Party(adventure(*rooms, thing("room", "Vault")))
    assert [room.z for room in party.game.world.rooms.values()] == [0, 1, -1, -1]
    assert [party.type(way) and party.room() for way in ("up", "down", "down", "up")] == [
        "Loft",
        "Hall",
        "Pit",
        "Hall",
    ]


def test_only_a_rule_opens_what_is_locked():
    key = thing("item", "brass key", kind="key", in_="Hall")
    party = Party(house(GATE, BOX, key, rule("pull lever", "open gate", "open box")))
    party.type("take key", "open gate", "use key on box", "open box", "north", "take pearl")
    assert (party.turn, party.room()) == (1, "Hall")
    party.type("pull lever", "take pearl", "north")
    assert ("pearl" in party.carried(), party.status) == (True, "won")


def test_a_thing_is_carried_and_has_no_use_of_its_own():
    party = Party(house())
    party.type("take coin", "use coin", "equip coin", "take medal")
    assert (party.carried(), party.turn) == (["coin"], 1)


@pytest.mark.parametrize("provocation", ["attack sphinx", "ring bell"])
def test_a_peaceful_monster_stays_put_and_fights_only_when_attacked_or_angered(provocation):
    party = Party(house(SPHINX, rule("ring bell", "anger sphinx"), rule("pull lever", "calm sphinx")))
    party.type("east", *["wait"] * 20, "west")
    assert ("Guess." in party.type("talk to sphinx"), party.hero().hp) == (True, party.hero().max_hp)
    party.type(provocation)
    wounded = party.hero().hp
    party.type("pull lever", "wait")
    assert party.hero().hp == wounded < party.hero().max_hp


def test_a_person_greets_answers_topics_for_free_and_cannot_be_attacked():
    party = Party(house())
    assert "Good day." in party.type("talk to Tam")
    assert all("Wet." in party.type(f"ask Tam about {it}") for it in ("the rain", "this foul weather"))
    assert "Wet." not in party.type("ask Tam about the weather")
    assert ("no quarrel" in party.type("attack Tam"), party.turn) == (True, 0)


def test_a_persona_is_kept_for_a_model_and_never_shown():
    party = Party(house(thing("person", "Mira", in_="Hall", persona="Secretly smug.")))
    assert named(party.game.world.features, "Mira").persona == "Secretly smug."
    assert "smug" not in party.type("talk to Mira") + party.type("examine Mira") + str(party.view())


def test_a_step_is_done_when_all_its_conditions_hold_at_once():
    party = Party(house(goal=["has coin", "in Study"]))
    party.type("east", "west", "take coin")
    assert party.status == "playing"
    party.type("east")
    assert party.status == "won"


def test_a_file_with_a_winning_ending_is_won_only_by_an_ending():
    party = Party(house(HOME, rule("ring bell", "end home", "give medal")))
    party.type("north", "south")
    assert (party.status, len(party.game.state.done)) == ("playing", 1)
    assert "All is well." in party.type("ring bell")
    assert (party.status, party.carried()) == ("won", [])


@pytest.mark.parametrize(("line", "status"), [("ring bell", "lost"), ("north", "won")])
def test_a_file_with_only_losing_endings_is_won_by_its_steps(line, status):
    party = Party(house(DOOM, rule("ring bell", "end doom")))
    assert ("All is lost." in party.type(line), party.status) == (status == "lost", status)


@pytest.mark.parametrize(
    ("on", "before", "line"),
    [
        ("pull lever", [], "pull the lever"),
        ("pull lever", [], "yank lever"),
        ("frobnicate bell", [], "frobnicate the bell"),
        ("save Tam", [], "save Tam"),
        ("Pull the Lever", [], "pull lever"),
        ("look under bell", [], "look under the bell"),
        ("take coin", [], "pick up the coin"),
        ("examine Tam", [], "look at Tam"),
        ("drop coin", ["take coin"], "drop coin"),
        ("attack rat", ["east"], "hit the rat"),
        (["pull lever", "ring bell"], [], "ring bell"),
        ("use coin on lever", ["take coin"], "use coin on lever"),
        ("give coin to Tam", ["take coin"], "give Tam the coin"),
        ("talk to Tam", [], "talk to Tam"),
        ("talk to bell", [], "speak to the bell"),
        ("ask Tam about rain|snow", [], "ask Tam about the snow"),
        ("say open sesame|friend", [], "say Open, Sesame!"),
        ("say open sesame|friend", [], "answer a friend, surely"),
        ("enter Study", [], "east"),
        ("death rat", ["east"], "attack rat"),
        ("turn 3", ["wait", "wait"], "wait"),
    ],
)
def test_a_trigger_sets_its_rule_off(on, before, line):
    party = Party(house(RAT, rule(on, "give medal", text="Word <b>for</b> {word}.")))
    party.type("look", *before)
    held = party.carried()
    assert "medal" not in held
    assert "Word <b>for</b> {word}." in party.type(line)
    assert sorted(party.carried()) == sorted([*held, "medal"])


@pytest.mark.parametrize(
    ("on", "lines"),
    [
        ("pull lever", ["east", "pull lever"]),
        ("use coin on lever", ["use coin on lever"]),
        ("give coin to Tam", ["give coin to Tam"]),
        ("talk to Tam", ["east", "talk to Tam"]),
        ("ask Tam about snow", ["ask Tam about snowdrops"]),
        ("say open sesame", ["say sesame", "say open"]),
        ("enter Hall", ["wait"]),
    ],
)
def test_a_trigger_needs_its_things_in_reach_and_its_words_whole(on, lines):
    party = Party(house(rule(on, "give medal")))
    party.type(*lines)
    assert "medal" not in party.carried()


def test_speech_whose_rule_fails_with_no_else_is_only_speech():
    party = Party(house(rule("say echo", "give medal", if_=["in Study"])))
    assert (party.type("say echo"), party.turn) == ('You say, "echo"', 0)


def test_the_first_rule_whose_if_holds_runs_but_every_rule_of_a_moment_does():
    one, two = {"if_": ["has coin"], "text": "One.", "else": "No."}, {"text": "Two."}
    party = Party(house(*(rule(["pull lever", "enter Study"], **keys) for keys in (one, two))))
    assert party.type("pull lever") == "Two."
    assert party.type("take coin", "pull lever") == "One."
    assert {"One.", "Two."} <= set(party.type("east").split())


def test_else_is_a_free_refusal_that_rules_out_the_usual_meaning():
    party = Party(house(rule("take coin", "give coin", if_=["visited Study"], else_="It is too hot.")))
    assert (party.type("take coin"), party.turn, party.carried()) == ("It is too hot.", 0, [])


@pytest.mark.parametrize(("keys", "turns"), [({}, 0), ({"do": ["xp 1"]}, 1), ({"roll": 5}, 1)])
def test_a_rule_takes_a_turn_if_it_has_do_or_roll(keys, turns):
    party = Party(house(rule("pull lever", **keys)))
    assert ("So it goes." in party.type("pull lever"), party.turn) == (True, turns)


@pytest.mark.parametrize(("face", "text", "item"), [(11, "So it goes.", "medal"), (10, "Snap.", "coin")])
def test_a_roll_needs_its_face_and_once_is_once_however_it_falls(face, text, item):
    gamble = rule(
        "pull lever", "give medal", roll=11, fail=["give coin"], fail_text="Snap.", once=True, else_="No."
    )
    party = Party(house(gamble, rule("pull lever", text="Limp.")))
    assert text in party.type("pull lever", face=face)
    assert (party.type("pull lever"), party.carried()) == ("Limp.", [item])


def test_a_secret_rule_works_and_is_not_offered():
    party = Party(house(rule("pull lever", secret=True), rule("ring bell")))
    assert [line in party.offered() for line in ("pull lever", "ring bell")] == [False, True]
    assert party.type("pull lever") == "So it goes."


@pytest.mark.parametrize("negated", [False, True])
@pytest.mark.parametrize(
    ("condition", "lines"),
    [
        ("has coin", ["take coin"]),
        ("in Study", ["east"]),
        ("visited Study", ["east", "west"]),
        ("open hatch", ["open hatch"]),
        ("open box", ["ring bell"]),
        ("flag rung", ["ring bell"]),
        ("dead rat", ["east", "attack rat"]),
    ],
)
def test_a_condition_and_its_opposite(condition, lines, negated):
    hatch, bell = thing("door", "hatch", between=["Hall", "Study"]), rule("ring bell", "set rung", "open box")
    party = Party(house(RAT, BOX, hatch, bell, rule("say now", if_=["not " * negated + condition])))
    assert ["So it goes." in party.type(*each, "say now") for each in ([], lines)] == [negated, not negated]


def test_has_asks_of_the_party_but_in_and_class_of_the_hero_who_acts():
    asked = {"one": "has coin", "two": "in Study", "three": "class rogue"}
    party = Party(house(*(rule(f"say {word}", if_=[it]) for word, it in asked.items())), "Bo")
    party.type("take coin", "east")
    party.hero().calling = "rogue"
    heard = {by: ["So it goes." in party.type(f"say {it}", by=by) for it in asked] for by in ("Ann", "Bo")}
    assert heard == {"Ann": [True, True, True], "Bo": [True, False, False]}


def test_effects_run_in_order():
    asked = rule("ring bell", if_=["flag b", "not flag a"])
    party = Party(house(rule("pull lever", "give medal", "spend medal", "spend coin", "give coin",
                             "set a", "clear a", "clear b", "set b"), asked))  # fmt: skip
    party.type("pull lever")
    assert (party.carried(), party.type("ring bell")) == (["coin"], "So it goes.")


@pytest.mark.parametrize("name", ["coin", "medal", "Tam", "sphinx", "bell", "stool"])
def test_move_takes_any_thing_to_another_room(name):
    party = Party(
        house(
            SPHINX,
            thing("furniture", "stool", in_="Hall"),
            rule("pull lever", f"move {name} to Study"),
            rule(f"poke {name}", text="Here."),
        )
    )
    assert ["Here." in party.type(line, f"poke {name}") for line in ("pull lever", "east")] == [False, True]


def test_moving_the_hero_is_entering_a_room_and_rooms_that_pass_a_hero_back_and_forth_stop():
    party = Party(house(rule("pull lever", "move hero to Study"), rule("enter Study", "give medal")))
    party.type("pull lever")
    assert (party.room(), party.carried()) == ("Study", ["medal"])
    party = Party(house(rule("enter Study", "move hero to Hall"), rule("enter Hall", "move hero to Study")))
    party.type("east")
    assert party.turn == 1


def test_close_locks_a_door_again_and_its_key_still_opens_it():
    party = Party(house(GATE, rule("pull lever", "open gate"), rule("ring bell", "close gate")))
    party.type("pull lever", "ring bell", "open gate", "north")
    assert party.room() == "Hall"
    keyed = (
        thing("door", "gate", between=["Hall", "Vault"], key="key"),
        thing("item", "key", kind="key", in_="Hall"),
    )
    party = Party(house(*keyed, rule("ring bell", "close gate")))
    party.type("take key", "open gate", "ring bell", "north")
    assert party.status == "won"


def test_hurt_heal_xp_and_inflict():
    party = Party(
        house(
            rule("pull lever", "hurt 9", "heal 4", "xp 3"),
            rule("ring bell", "inflict poison"),
            rule("say ouch", "hurt 500"),
        )
    )
    party.type("pull lever")
    assert (party.hero().max_hp - party.hero().hp, party.hero().xp) == (5, 3)
    party.type("ring bell")
    assert "poisoned" in party.hero().statuses
    party.type("say ouch")
    assert party.status == "lost"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('on = "pull levr"', 'Did you mean "lever"?'),
        ('on = "jump"', "a verb and a thing"),
        ('on = "enter Studdy"', 'Did you mean "Study"?'),
        ('on = "death Tam"', "must name a monster"),
        ('on = "turn 0"', "from 1 to"),
        ('on = "ask Tam"', "ask WHOM about WORD|WORD"),
        ('on = "ask lever about rust"', "must name a person"),
        ('on = "talk to Tom"', 'Did you mean "Tam"?'),
        ('on = "say echo|"', "with | between them"),
        ('on = "use coins on levr"', 'Did you mean "lever"?'),
        ('on = "use bell on lever"', "must name an item"),
        ('on = "give coin to lever"', "must name a person"),
        ('on = "put coin in bell"', "use ITEM on THING"),
        ("on = []", "missing"),
        ('if = ["hass coin"]', 'Did you mean "has ITEM"?'),
        ('if = ["not has con"]', 'Did you mean "coin"?'),
        ('if = ["in coin"]', "must name a room"),
        ('if = ["open Hall"]', "must name a door or chest"),
        ('if = ["flag rang"]', 'Did you mean "rung"?'),
        ('if = ["class rouge"]', 'Did you mean "rogue"?'),
        ('if = ["sunny"]', "Choose from has ITEM"),
        ("if = [3]", "text in quotes"),
        ('do = ["giv medal"]', 'Did you mean "give ITEM"?'),
        ('do = ["give"]', "give ITEM"),
        ('do = ["move coin"]', "move THING to ROOM"),
        ('do = ["move coin to Studdy"]', 'Did you mean "Study"?'),
        ('do = ["calm Tam"]', "must name a monster"),
        ('do = ["hurt lots"]', "whole number"),
        ('do = ["xp -1"]', "whole number"),
        ('do = ["inflict poisson"]', 'Did you mean "poison"?'),
        ('do = ["end hom"]', 'Did you mean "home"?'),
        ('do = ["clear rang"]', 'Did you mean "rung"?'),
        ("do = [" + '"xp 1", ' * 61 + "]", "the limit is 60"),
        ("roll = 21", "to 20"),
        ('fail = ["hurt 1"]', "has no roll"),
        ('once = "twice"', "true or false"),
        ('esle = "No."', 'Did you mean "else"?'),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_in_a_rule_is_one_mistake_on_its_line(line, cause):
    head = house(HOME, rule("ring bell", "set rung", "end home")) + '[[rule]]\ntext = "So."\n'
    [mistake] = refusal(head + line + '\non = "pull lever"' * (not line.startswith("on "))).mistakes
    assert (mistake.line, mistake.place) == (head.count("\n") + 1, f"rule, {line.split()[0]}")
    assert cause in mistake.cause


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (entry("rule", on="pull lever"), "does nothing"),
        (entry("rule", text="So."), "missing"),
        (rule("pull lever") * 301, "the limit is 300"),
        (DOOM * 2, "Another ending has this name"),
        (DOOM * 21, "the limit is 20"),
        (entry("ending", name="home"), "missing"),
        (HOME, "No way of playing reaches a win"),
        (thing("person", "Mira"), "missing"),
        (
            thing("person", "Mira", in_="Hall", **{f"topics.t{n}": "So." for n in range(21)}),
            "the limit is 20",
        ),
        (
            thing("door", "gate", between=["Hall", "Vault"], locked=True, seal="rat") + RAT,
            "only a rule opens it",
        ),
        (GATE, "no rule that opens it can ever run"),
        (entry("quest.step", description="Do", when=[]), "empty"),
        (entry("quest.step", description="Do", when=["has medal"]), "can never be done"),
        (entry("quest.step", description="Do", when=["has coin"], find="coin"), "exactly one of"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_entry_is_refused_with_the_cause(more, cause):
    assert cause in str(refusal(house(more)))


def test_what_format_2_adds_says_that_it_needs_that_line():
    text = house(GATE, SPHINX, HOME, rule("pull lever", "open gate", "end home"))
    assert load(text)
    mistakes = refusal(text.replace("format = 2\n", "")).mistakes
    asking = {each.place.split(", ")[-1] for each in mistakes if "format = 2" in each.cause}
    assert asking == {"when", "kind", "person", "locked", "peaceful", "greeting", "ending", "rule"}


def test_the_status_in_the_contributors_guide_works_from_its_data_alone():
    guide = (Path(__file__).parents[3] / "docs" / "contributing.md").read_text(encoding="utf-8")
    entries = tomllib.loads(re.search(r"```toml\n(\[nauseous\].*?)```", guide, re.DOTALL)[1])
    with patch.dict(STATUSES, read(entries, Status)), patch.dict(STATUS_NAMES, nauseous="nauseous"):
        party = Party(house(rule("ring bell", "inflict nauseous")))
    party.type("ring bell", *["wait"] * 4)
    assert (party.hero().max_hp - party.hero().hp, party.hero().statuses) == (3, {})


def test_a_full_name_never_gets_a_question():
    party = Party(
        house(
            thing(
                "room", "Loft", down="Hall", **{'scenery."table"': "Oak.", 'scenery."folding table"': "Tin."}
            )
        )
    )
    assert party.type("go up", "examine table") == "Oak."
