"""The adventures that ship are played to every ending by typing, and finished by their hints."""

import re

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.rules import options
from llm_rpg_engine.rules.wording import wording
from llm_rpg_engine.worlds.adventure import builtin_adventures
from llm_rpg_engine.worlds.hints import hint
from tests.engine.typed_lines.keyboard import STURDY, Keyboard, party

MOST_LINES = 300

SIGNED = """talk to Gerald; east; ask Nan for the crank; read the label; ask her where she was born;
west; west; put the crank in the socket; east; north; pick up the wreath; down; east; say his name was Seth;
west; west; south; say keep it; north; give Hugh his hand; east; north; show her the wreath;
ask her about the label; give her the will; go to the churchyard"""
ARMED = "look under the seat; take all; wear the coat; north; west; north; west; read the chronicle"
CLAPPER = (
    "east; east; east; take the tower key; read the confession; south; east; south; south; take the clapper"
)
LOFT = f"{ARMED}; {CLAPPER}; north; north; west; north; west; north"
INVITED = LOFT.replace("chronicle", "chronicle; south; ask Wick to come with me; north")
PERSUADED = "tell the abbot about the chronicle; show him the clapper"
HUNG = "climb the stairs; go up; put the clapper in the bell"
WAYS = [
    ("thole", "Gerald", f"{SIGNED}; give Gerald the will; give Gerald the will"),
    ("thole", "Nan", f"{SIGNED}; east; give the will to Nan; again"),
    ("thole", "bonfire", f"{SIGNED}; east; put the will on the fire; burn it"),
    ("thole", "clerk", f"{SIGNED}; sign the will; sign the will"),
    ("bellwater", "matins", f"{LOFT}; {PERSUADED}; {HUNG}; ring the bell"),
    ("bellwater", "rung", f"{LOFT}; pull the wool out of the walls; {HUNG}; pull the rope"),
    ("bellwater", "rung", f"{LOFT}; attack the abbot; go up; ring the bell; hang the clapper; ring the bell"),
    ("bellwater", "Wick", f"{INVITED}; {PERSUADED}; {HUNG}; ask Wick to ring it"),
    ("bellwater", "drowned", "; ".join(["wait"] * 400)),
]


def played(adventure, lines):
    """Each fight on the way is fought out, by a hero too sturdy for the dice to matter."""
    keyboard = Keyboard(new_game(seed=1, adventure=adventure))
    for line in lines.split(";"):
        outcome = keyboard.type(line.strip())
        assert not outcome.stopped, (line, outcome.text)
        while foes := keyboard.game.hostiles(keyboard.game.state.heroes[0].room):
            keyboard.game.state.heroes[0].hp = keyboard.game.state.heroes[0].max_hp = STURDY
            assert keyboard.type(f"attack {keyboard.game.world.monsters[foes[0]].name}").kind == "turn"
    return keyboard


@pytest.mark.parametrize(("adventure", "ending", "lines"), WAYS, ids=[ending for _, ending, _ in WAYS])
def test_each_ending_is_reached_by_typing(adventure, ending, lines):
    state = played(adventure, lines).game.state
    assert (state.ending, state.status) == (ending, "lost" if ending in ("clerk", "drowned") else "won")


def test_no_ending_goes_unplayed():
    shipped = {(name, each) for name, world in builtin_adventures().items() for each in world.quest.endings}
    assert shipped == {(adventure, ending) for adventure, ending, _ in WAYS}


def test_filling_in_the_blank_is_not_mistaken_for_forgery():
    lines = (
        f"{SIGNED}; fill in the blank; fill in the blank; use the ink on the will; use the ink on the will"
    )
    assert played("thole", lines).game.state.status == "playing"


@pytest.mark.parametrize("friends", [(), ("Mira",)], ids=["alone", "in a party"])
@pytest.mark.parametrize(("adventure", "ending"), [("bellwater", "matins"), ("thole", "Nan")])
def test_following_the_plainest_hint_wins(adventure, ending, friends):
    keyboard = Keyboard(party(new_game(seed=1, adventure=adventure), *friends))
    for count in range(MOST_LINES):
        seat = count % len(keyboard.game.hero_ids)
        if command := hint(keyboard.game, keyboard.game.hero_ids[seat]).command:
            keyboard.type(command, seat)
    assert (keyboard.game.state.status, keyboard.game.state.ending) == ("won", ending)


def test_the_will_can_be_signed_by_clicking_alone():
    keyboard, tried = Keyboard(new_game(seed=1, adventure="thole")), {}
    while keyboard.game.state.status == "playing" and sum(tried.values()) < 10 * MOST_LINES:
        game, hero = keyboard.game, keyboard.game.state.heroes[0]
        offered = [(hero.room, wording(game, each.command, each.trigger)) for each in options(game, hero)]
        choice = min(
            (each for each in offered if not each[1].startswith("drop")), key=lambda it: tried.get(it, 0)
        )
        tried[choice] = tried.get(choice, 0) + 1
        keyboard.type(choice[1])
    assert keyboard.game.state.status == "won"


@pytest.mark.parametrize(
    ("adventure", "secrets"),
    [
        ("thole", "daughter|mother|seth|undertaker|backwards|wreath|crank"),
        ("bellwater", "clapper|noon|wool|light"),
    ],
)
def test_everyone_who_speaks_has_a_persona_that_holds_no_answer(adventure, secrets):
    world = builtin_adventures()[adventure]
    speakers = {each.thing for rule in world.rules for each in rule.on if each.verb in ("talk", "ask")}
    personas = [world.thing(key).persona for key in speakers]
    assert personas and all(personas)
    assert not re.search(rf"(?i)\b({secrets})\b", " ".join(personas))
