"""Monsters that work together, and show what they mean to do."""

import pytest
from msgspec.structs import replace

from llm_rpg_engine import parse, play
from llm_rpg_engine.model import events as e
from llm_rpg_engine.model.commands import Attack, Defend, Go, Stunt, Talk, Throw, Wait
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.rules import perform
from llm_rpg_engine.view import view
from tests.support.chaos import wander
from tests.support.drawn import HIT, LOW, MISS, Table, feature, item, kinds, monster, only


def intent(table, name):
    return next(foe.intent for foe in table.view().room.monsters if foe.id == name)


def test_a_special_move_is_shown_a_turn_ahead_and_kept_whatever_the_hero_does():
    table = Table("A", monster("orc", "A", hp=6), monster("nurse", "A", traits=("mending",)))
    assert intent(table, "nurse").kind == "attack"
    assert e.Healed not in map(type, table.do(Attack("orc"), HIT, LOW))
    assert (intent(table, "nurse").kind, intent(table, "nurse").text) == ("aid", "Means to mend a friend")
    assert only(table.do(Wait()), e.Healed) == e.Healed("orc", 3)


def test_a_hero_who_has_only_just_walked_in_gets_no_special_move():
    table = Table("A-B", monster("drake", "B", traits=("fiery",)))
    assert kinds(table.do(Go("east"))) == ["Moved", "Struck"]
    assert intent(table, "drake").damage == 4


@pytest.mark.parametrize(
    ("command", "faces", "damage"), [(Wait(), (), 4), (Defend(), (), 2), (Stunt("trip", "drake"), (HIT,), 0)]
)
def test_a_guard_halves_a_move_and_a_stunt_spoils_it(command, faces, damage):
    table = Table("A", monster("drake", "A", traits=("fiery",)))
    table.do(command, *faces)
    assert table.hero().hp == 40 - damage


def test_a_line_breaks_off_before_a_special_attack_that_its_typist_had_not_seen():
    table = Table("A-B", monster("drake", "B", traits=("fiery",)))
    game, ann = table.game, table.hero().id
    assert play(game, ann, parse(game, ann, "go east and attack the drake")).understood == ("go east",)


def test_in_random_play_a_foe_that_is_left_alone_does_what_it_showed():
    told = {"attack": e.Struck, "heavy": e.Struck, "wind_up": e.WoundUp, "flee": e.Left}
    checked = set()
    for game, hero_id, _ in (step for seed in range(0, 16, 4) for step in wander(seed, 500)):
        foes = view(game, hero_id).room.monsters
        if len(foes) == 1 and game.state.status == "playing" and not foes[0].conditions:
            shown, events = foes[0].intent, perform(game, hero_id, Wait()).events
            plain = shown.text.endswith(("attack", "blow", "wind up", "for help"))
            assert (told[shown.kind] if plain else e.Voiced) in map(type, events)
            checked.add(shown.kind)
    assert len(checked) >= 3


def test_a_game_from_before_intents_shows_none_and_its_runner_bolts_at_once():
    table = Table("A-B", monster("imp", "A", "runner", hp=6, leash=3))
    world = table.game.world
    table.game = Game(replace(world, balance=replace(world.balance, tactics=None)), table.game.state)
    assert intent(table, "imp") is None
    assert only(table.do(Attack("imp"), HIT, LOW), e.Left).fleeing


def test_a_guard_takes_blows_for_its_friends_but_not_what_is_thrown_and_not_from_the_floor():
    things = monster("ward", "A", traits=("protective",)), monster("witch", "A"), item("bomb", "A", damage=5)
    table = Table("A", *things)
    table.game.state.places["bomb"] = table.hero().id
    assert table.do(Attack("witch"), HIT, LOW)[1].target == "ward"
    assert table.do(Throw("bomb", "witch"), HIT, LOW)[0].target == "witch"
    table.do(Stunt("trip", "ward"), HIT)
    assert table.do(Attack("witch"), HIT, LOW)[0].target == "witch"


def test_a_shield_lasts_only_while_its_bearer_has_company():
    table = Table("A", monster("lich", "A", traits=("sheltered",)), monster("rat", "A", hp=1))
    table.do(Wait())
    assert table.do(Attack("lich"), HIT, LOW)[0].damage == 1
    assert e.Recovered("lich", "shielded") in table.do(Attack("rat"), HIT, LOW)
    assert table.do(Attack("lich"), HIT, LOW)[0].damage == 3


def test_a_crier_calls_the_nearest_monster_in():
    table = Table("A-B-C", monster("crow", "A", traits=("crying",)), monster("orc", "C"))
    assert only(table.do(Wait()), e.Arrived) == e.Arrived("orc", "A", "east")


def test_the_raised_dead_earn_nothing_twice():
    table = Table("A", monster("surgeon", "A", traits=("raising",)), monster("rat", "A", hp=2))
    table.do(Attack("rat"), HIT, LOW)
    assert only(table.do(Wait()), e.Rose) == e.Rose("rat")
    table.do(Attack("rat"), HIT, LOW)
    assert (table.foe("rat").hp, table.hero().xp) == (0, 5)


def test_a_thief_takes_a_potion_and_never_a_key():
    things = item("potion", "A", hp=5), item("key", "A", "key"), monster("thief", "A", traits=("thieving",))
    table = Table("A", *things)
    table.game.state.places.update(potion=table.hero().id, key=table.hero().id)
    table.do(Wait())
    assert (table.place("potion"), table.place("key")) == ("thief", table.hero().id)


def test_a_threat_frightens_off_a_half_beaten_monster_but_not_a_boss():
    table = Table(
        "A-B", monster("orc", "A", hp=6), item("key", "orc", "key"), monster("king", "A", "boss", hp=6)
    )
    for name in ("orc", "king"):
        table.do(Attack(name), HIT, LOW)
        table.do(Stunt("intimidate", name), HIT)
    assert (table.foe("orc").room, table.foe("orc").stance, table.place("key")) == ("B", "peaceful", "A")
    assert (table.foe("king").stance, table.hero().xp) == ("hostile", 5)


@pytest.mark.parametrize("telling", [(Talk("captive"),), (Stunt("blind", "king"), MISS)])
def test_a_weakness_shows_in_no_odds_until_it_is_told_or_tried(telling):
    table = Table("A", monster("king", "A", "boss", weakness="blind"), feature("captive", "A", "prisoner"))
    assert table.offered()["blind king"] == table.offered()["trip king"]
    table.do(*telling)
    assert table.offered()["blind king"] >= 75 > table.offered()["trip king"]
