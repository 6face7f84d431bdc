import re
from itertools import pairwise
from string import Formatter
from typing import get_args

import pytest
from msgspec.structs import replace

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.account import describe_room, dice_of, opening, tell
from llm_rpg_engine.account.phrasebook import phrasebook
from llm_rpg_engine.bots import Careful, Tactician
from llm_rpg_engine.content.kinds import CLASSES, STATUS_WORDS, STATUSES
from llm_rpg_engine.content.themes import builtin_themes, phrases_of
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.rules import join
from tests.engine.playthrough import playthrough

SOLO = new_game(seed=1, name="Ann", adventure="tutorial")
PARTY = join(SOLO, "Bo").game
ANN, BO = (hero.id for hero in PARTY.state.heroes)
WORLD = SOLO.world
ID = {
    t.name: t.id for kind in (WORLD.rooms, WORLD.items, WORLD.monsters, WORLD.features) for t in kind.values()
}
GOBLIN, RAT, SWORD, POTION = (
    ID[name] for name in ("goblin guard", "giant rat", "rusty sword", "healing potion")
)
HIT, MISS = ev.Roll(15, 10), ev.Roll(5, 10)
STUNTS = get_args(ev.StuntKind)


def spoken(occasion):
    """The statuses that have something to say on it."""
    return [status for status in STATUSES if STATUS_WORDS.get(f"{status}:{occasion}") != []]


SAMPLES = [
    *(ev.Moved(ANN, "east", ID["Cell"], ID["Guard Post"], first, (GOBLIN,), (SWORD,))
      for first in (True, False)),
    *(kind(ANN, item) for kind in (ev.Took, ev.Dropped, ev.Equipped, ev.Unequipped)
      for item in (SWORD, ID["leather armor"])),
    ev.Consumed(ANN, POTION), ev.Healed(ANN, 1), ev.Healed(RAT, 1), ev.Harmed(ANN, 2), ev.Harmed(RAT, 2),
    *(ev.Improvised(ANN, aim, GOBLIN, SWORD, roll, 16) for aim in get_args(ev.Aim) for roll in (HIT, MISS)),
    *(ev.Appealed(ANN, GOBLIN, appeal, roll, SWORD, 1, True, deaf)
      for appeal in get_args(ev.Appeal) for roll in (HIT, MISS) for deaf in (True, False)),
    ev.Scouted(ANN, ("east",), (ID["straw bed"],)), ev.Scouted(ANN, (), ()), ev.Yielded(GOBLIN, (SWORD,)),
    ev.Told("It hums."), ev.Received(ANN, SWORD), ev.Spent(ANN, SWORD), ev.Shut(ID["iron door"]),
    ev.Shifted(RAT, True), ev.Shifted(RAT, False), ev.Earned(ANN, 5), ev.Followed(ANN, ID["Cell"]),
    *(ev.Moved(ANN, way, ID["Cell"], ID["Gate"], True) for way in (None, "up")),
    *(ev.Turned(RAT, stance) for stance in ("hostile", "wary", "peaceful")),
    ev.Opened(ANN, ID["wooden chest"], ID["brass key"], (SWORD,)), ev.Opened(ANN, ID["wooden chest"], None),
    ev.Unsealed(ID["iron door"]), ev.Searched(ANN, ID["straw bed"], (SWORD,)), ev.Searched(ANN, None),
    ev.Waited(ANN), ev.Defended(ANN), ev.Fled(ANN, HIT), ev.Fled(ANN, MISS),
    *(ev.Struck(ANN, RAT, roll, 4 * roll.success, 1, weapon, blow)
      for roll in (HIT, MISS, ev.Roll(1, 10), ev.Roll(20, 10))
      for weapon, blow in ((None, "plain"), (SWORD, "plain"), (SWORD, "thrown"))),
    *(ev.Struck(foe, ANN, roll, 4 * roll.success, 9, None, blow, guarded)
      for foe in (GOBLIN, RAT) for roll in (HIT, MISS)
      for blow in ("plain", "heavy", "parting") for guarded in (True, False)),
    *(ev.Stunted(ANN, GOBLIN, stunt, roll, roll.success, True) for stunt in STUNTS for roll in (HIT, MISS)),
    *(ev.Faltered(GOBLIN, status) for status in spoken("foe_faltered")),
    *(ev.Recovered(who, status, cured) for who, sort in ((ANN, "hero"), (GOBLIN, "foe"))
      for cured in (True, False) for status in spoken(f"{sort}_{'cured' if cured else 'lost'}")),
    *(ev.Afflicted(who, status) for who, sort in ((ANN, "hero"), (GOBLIN, "foe"))
      for status in spoken(f"{sort}_gained")),
    *(ev.Voiced(rule.text, ANN, GOBLIN) for calling in CLASSES.values()
      for rule in (ability.rule for ability in calling.abilities)),
    ev.Shielded(GOBLIN, RAT), ev.Resisted(RAT), ev.Stole(RAT, ANN, POTION), ev.Routed(RAT, "east", (SWORD,)),
    ev.Rose(RAT), ev.Roused((RAT,)), ev.Roused((RAT, GOBLIN)), ev.Learnt(RAT, "trip"), ev.Refreshed(ANN),
    *(ev.Sneaked(ANN, roll, *how) for roll in (HIT, MISS) for how in ((True,), (False,), (False, True))),
    ev.Heard(ANN, ()), ev.Heard(ANN, (("east", "gnawing"),)), ev.Dodged(ANN, HIT), ev.Rested(ANN, "dug in"),
    ev.WoundUp(GOBLIN, ANN), ev.Harmed(ANN, 1, "poisoned"), ev.Fed(RAT, 2), ev.Fell(ANN, None, "poisoned"),
    ev.Arrived(RAT, ID["Cell"], "east"), ev.Left(RAT, "east"), ev.Left(RAT, "east", fleeing=True),
    ev.Died(GOBLIN, ANN, 10, (SWORD,)), ev.Fell(ANN, RAT), ev.Fell(ANN, None),
    ev.Talked(ANN, ID["straw bed"], "Hush.", (SWORD,)), ev.Said(ANN, "Hello."), ev.Levelled(ANN, 2, 5),
    ev.StepDone(WORLD.quest.steps[0].id), ev.Won(10, (SWORD,)), ev.Won(0), ev.Lost(), ev.Lost(gave_up=True),
]  # fmt: skip
PARTY_SAMPLES = [
    ev.Revived(ANN, BO, 5),
    ev.Gave(ANN, SWORD, BO),
    ev.Joined(BO),
    ev.Departed("Cy", ID["Cell"], (SWORD,)),
]


def wordings(game, *events, voice="prison"):
    """Every way in which the events are told, as the turns go by."""
    world = replace(game.world, voice=voice)
    games = (replace(game, world=world, state=replace(game.state, turn=turn)) for turn in range(12))
    return {tell(then, then, events) for then in games}


def told(*lines, game=SOLO):
    for line in lines:
        outcome = play(game, ANN, parse(game, ANN, line))
        game = outcome.game
    return outcome.text


def sentences(text):
    return re.split(r"(?<=[.!?])\s+", text)


def test_the_samples_hold_every_event():
    # These need a trap, a class or a trader, and are told in the tests of those.
    elsewhere = {ev.Tried, ev.Spotted, ev.Disarmed, ev.Chose, ev.Traded}
    assert {type(event) for event in SAMPLES + PARTY_SAMPLES} == set(get_args(ev.Event)) - elsewhere


@pytest.mark.parametrize("voice", builtin_themes())
def test_every_wording_is_whole_sentences_to_you_alone_and_by_name_in_a_party(voice):
    for game, events in ((SOLO, SAMPLES), (PARTY, SAMPLES + PARTY_SAMPLES)):
        for event in events:
            for text in wordings(game, event, voice=voice):
                assert re.fullmatch(r'[A-Z][^{}<>\[\]|]*[.!"]', text), text
                assert not re.search(r"[.!?] [a-z]|None|  ", text), text
                if game is SOLO:
                    assert "Ann" not in text
                elif not isinstance(event, ev.Won | ev.Lost):
                    assert not re.search(r"(?i)\b(you|your|he|she|his|her|him)\b", text), text


@pytest.mark.parametrize("voice", builtin_themes())
def test_a_themes_phrases_ask_for_no_more_than_the_narrator_gives(voice):
    def slots(phrases):
        return {name.lower() for p in phrases for _, name, _, _ in Formatter().parse(p.singular) if name}

    assert phrases_of(voice)
    for key in phrases_of(voice):
        assert slots(phrasebook(voice, True)[key]) == slots(phrasebook("", True)[key])


def test_every_wording_of_a_wound_states_the_damage_and_of_a_wind_up_the_answer():
    for event in SAMPLES:
        if isinstance(event, ev.Struck):
            assert all(("4 damage" in text) == event.roll.success for text in wordings(SOLO, event))
    assert all("heavy blow" in text and "Defend" in text for text in wordings(SOLO, ev.WoundUp(GOBLIN, ANN)))


def test_a_beast_bites_and_the_armed_do_not():
    rat, goblin = (" ".join(wordings(SOLO, ev.Struck(foe, ANN, HIT, 2, 30))) for foe in (RAT, GOBLIN))
    assert "bites" in rat and "swings" not in rat
    assert "swings" in goblin and "bites" not in goblin


def test_verbs_agree_with_the_hero_and_with_a_plural_name():
    assert "You wait." in wordings(SOLO, ev.Waited(ANN))
    assert "Ann waits." in wordings(PARTY, ev.Waited(ANN))
    rats = replace(WORLD, monsters=WORLD.monsters | {RAT: replace(WORLD.monsters[RAT], name="rats")})
    assert "The rats bite you for 2 damage." in wordings(
        replace(SOLO, world=rats), ev.Struck(RAT, ANN, HIT, 2, 30)
    )


def test_what_belongs_together_is_one_sentence():
    [taking] = sentences(told("take all"))
    assert "the healing potion and the leather armor" in taking
    assert all(
        len(sentences(text)) == 1 for text in wordings(SOLO, ev.Took(ANN, SWORD), ev.Equipped(ANN, SWORD))
    )
    assert "You take two healing potions." in wordings(SOLO, ev.Took(ANN, POTION), ev.Took(ANN, POTION))
    walk = (
        ev.Moved(ANN, "south", ID["Damp Cave"], ID["Guard Post"], False),
        ev.Moved(ANN, "west", ID["Guard Post"], ID["Cell"], False),
    )
    assert "You pass through the Guard Post to the Cell." in wordings(SOLO, *walk)


def test_a_room_is_described_in_full_once_and_whenever_a_hero_looks():
    post = WORLD.rooms[ID["Guard Post"]].description
    assert post in told("go east")
    assert "The iron door to the east is locked." in told("go east")
    again = told("go east", "go west", "go east")
    assert post not in again and "goblin guard" in again and "rusty sword" in again
    assert WORLD.rooms[WORLD.start].description in describe_room(SOLO, ANN)
    assert "Bo is here." in describe_room(PARTY, ANN)
    assert opening(SOLO).startswith(WORLD.quest.description)


def test_a_monster_is_named_in_full_once_unless_another_could_be_meant():
    events = [ev.Struck(ANN, RAT, HIT, 10, 2), ev.Fed(RAT, 1)]
    for text in wordings(SOLO, *events):
        assert text.lower().count("the giant rat") == 1
        assert sentences(text)[-1].startswith("It ")
    two_rats = replace(
        WORLD, monsters=WORLD.monsters | {GOBLIN: replace(WORLD.monsters[GOBLIN], name="lean rat")}
    )
    for text in wordings(replace(SOLO, world=two_rats), *events, ev.Struck(GOBLIN, ANN, MISS, 0, 30)):
        assert "the rat" not in text.lower()


def test_each_exchange_of_a_chained_line_has_a_line_of_its_own():
    blows = [ev.Struck(ANN, RAT, HIT, 4, 8), ev.Struck(RAT, ANN, MISS, 0, 30)]
    chores = [ev.Took(ANN, POTION), ev.Dropped(ANN, POTION)]
    assert {text.count("\n") for text in wordings(SOLO, *chores, *blows, *blows)} == {1}


def test_each_of_two_new_monsters_is_described():
    text = tell(SOLO, SOLO, [ev.Moved(ANN, "east", ID["Cell"], ID["Guard Post"], False, (GOBLIN, RAT))])
    assert WORLD.monsters[GOBLIN].description in text and WORLD.monsters[RAT].description in text


def test_poison_that_ends_and_is_renewed_in_one_turn_is_one_sentence():
    for text in wordings(SOLO, ev.Recovered(ANN, "poisoned"), ev.Afflicted(ANN, "poisoned", RAT)):
        assert len(sentences(text)) == 1 and "fresh" in text


@pytest.mark.parametrize(
    ("event", "fact"),
    [
        (ev.Struck(ANN, RAT, HIT, 4, 8, SWORD, "thrown"), "on the floor"),
        (ev.Afflicted(RAT, "staggered"), "move|opening"),
        (ev.Struck(ANN, RAT, HIT, 2, 10, shared=True), "less"),
        (ev.Took(ANN, ID["leather armor"]), r"if equipped: \+2 defense"),
        (ev.Levelled(ANN, 2), r"\+1 attack"),
    ],
)
def test_what_bears_on_the_next_choice_is_told(event, fact):
    assert all(re.search(fact, text) for text in wordings(PARTY, event))


def test_a_players_words_stay_text():
    words = "{hero} {0.__class__} <s> [a|b] %s"
    assert tell(SOLO, SOLO, [ev.Said(ANN, words)]) == f'You say, "{words}"'


def test_dice_are_listed_beside_the_text():
    events = [ev.Struck(ANN, RAT, HIT, 4, 8), ev.Waited(ANN), ev.Struck(RAT, ANN, MISS, 0, 9, None, "heavy")]
    assert [(die.label, die.die, die.success, die.damage) for die in dice_of(PARTY, events)] == [
        ("Ann attacks", 15, True, 4),
        ("The giant rat's heavy blow", 5, False, 0),
    ]


@pytest.mark.parametrize("theme", builtin_themes().values(), ids=builtin_themes())
@pytest.mark.parametrize(("bot", "friends"), [(Tactician, ()), (Careful, ("Bo",))])
def test_a_whole_game_never_repeats_itself_or_names_what_is_hidden(theme, bot, friends):
    story = []
    for _, outcome in playthrough(new_game(seed=3, theme=theme), bot, friends):
        story += sentences(outcome.text)
        world, state = outcome.game.world, outcome.game.state
        seen = {
            world.items[item].name for item in world.items if state.places.get(item) not in world.features
        }
        hidden = {item.name for item in world.items.values()} - seen
        hidden |= {f"the {room.name}" for room in world.rooms.values() if room.id not in state.visited}
        if not any(isinstance(event, ev.Talked) for event in outcome.events):
            assert [name for name in hidden if name in outcome.text] == []
    assert len(story) > 100
    assert [first for first, second in pairwise(story) if first == second] == []
