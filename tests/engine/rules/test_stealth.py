"""Listening, sneaking, ambush, traps and rest."""

from msgspec.structs import replace

from llm_rpg_engine import parse, play
from llm_rpg_engine.model import events as e
from llm_rpg_engine.model.commands import Attack, Go, Listen, Rest, Search, Sneak, Take, Tamper, Wait
from llm_rpg_engine.model.effects import Hurt
from llm_rpg_engine.model.interactions import Trap
from llm_rpg_engine.model.world import Thing
from llm_rpg_engine.rules import begin
from tests.support.drawn import HIT, LOW, MISS, Table, item, kinds, monster, only


def sleepers(*more):
    table = Table("A-B-C", monster("orc", "B", starts=("unaware",)), *more)
    assert only(table.do(Go("east")), e.Moved).unnoticed
    return table


def test_a_monster_that_has_not_noticed_does_nothing():
    table = sleepers()
    assert kinds(table.do(Wait())) == ["Waited"]
    assert kinds(table.do(Go("west"))) == ["Moved"]


def test_an_ambush_does_more_and_wakes_the_room_which_loses_its_move():
    table = sleepers(monster("imp", "B", starts=("dozing",)))
    events = table.do(Attack("orc"), 3, LOW)
    assert (kinds(events), events[0].damage, events[1].monsters) == (["Struck", "Roused"], 5, ("orc", "imp"))
    assert kinds(table.do(Wait())) == ["Waited", "Struck", "Struck"]


def test_sneaking_by_earns_the_xp_once():
    table = sleepers()
    assert table.offered()["sneak east"] == 50
    table.do(Sneak("east"), 11)
    assert (table.hero().room, table.hero().xp) == ("C", 5)
    for command in (Go("west"), Go("west"), Go("east")):
        assert kinds(table.do(command)) == ["Moved"]
    table.foe("orc").hp = 1
    table.do(Attack("orc"), HIT, LOW)
    assert table.hero().xp == 5


def test_a_hero_who_is_caught_stays_and_is_easier_to_hit():
    table = sleepers()
    assert only(table.do(Sneak("east"), 10), e.Struck).roll.need == 6
    assert (table.hero().room, table.hero().statuses) == ("B", {})
    assert "seen" in table.refused(Sneak("east"))


def test_walking_on_by_or_fumbling_with_loot_wakes_them():
    assert kinds(sleepers().do(Go("east"))) == ["Roused", "Struck", "Moved"]
    assert "Roused" in kinds(sleepers(item("cup", "B", hp=1)).do(Take("cup"), 6))
    assert "Roused" not in kinds(sleepers(item("cup", "B", hp=1)).do(Take("cup"), 7))


def test_listening_is_free_and_lets_a_hero_creep_up_once():
    table = Table("A-B", monster("orc", "B", sound="snoring"))
    assert (table.view().room.exits[0].heard, "sneak east" in table.offered()) == (None, False)
    table.do(Listen())
    assert (table.game.state.turn, table.view().room.exits[0].heard) == (0, "snoring (one, alert)")
    assert kinds(table.do(Sneak("east"), HIT)) == ["Sneaked", "Moved"]
    table.do(Attack("orc"))
    table.do(Go("west"))
    assert "sneak east" not in table.offered()


def trapped(*things, calling=""):
    table = Table("A-B-C", *things)
    world, holes = table.game.world, Thing(id="holes", name="holes", description="")
    words = {"found": "{hero} see[s] darts.", "sprung": "Darts fly.", "turned": "Darts fly at {foe}."}
    trap = Trap(name="dart trap", dodge=12, disarm=9, xp=5, do=(Hurt(7, whom="it"),), **words)
    rooms = world.rooms | {"B": replace(world.rooms["B"], scenery=(holes,))}
    table.game = begin(replace(world, rooms=rooms, traps={"holes": trap}), "Ann", 1, calling)
    table.do(Go("east"))
    return table


def typed(table, line):
    outcome = play(table.game, table.hero().id, parse(table.game, table.hero().id, line))
    table.game = outcome.game
    return outcome


def test_a_trap_is_hidden_and_springs_once_on_whoever_crosses_its_room():
    table = trapped()
    assert table.view().room.props == ()
    assert typed(table, "disarm trap").text == typed(table, "disarm unicorn").text
    table.do(Go("east"), 11)
    table.do(Go("west"))
    table.do(Go("west"))
    assert table.hero().hp == 33


def test_turning_back_or_a_good_dodge_costs_nothing():
    assert kinds(trapped().do(Go("west"))) == ["Moved"]
    assert kinds(trapped().do(Go("east"), 12)) == ["Voiced", "Dodged", "Moved"]


def test_a_close_look_a_search_or_a_rogues_eye_finds_a_trap_which_is_then_stepped_round():
    looked, searched, rogue = trapped(), trapped(), trapped(calling="rogue")
    outcome = typed(looked, "look at the holes")
    assert (outcome.kind, outcome.text[:14]) == ("aside", "You see darts.")
    searched.do(Search())
    for table in (looked, searched, rogue):
        assert [prop.name for prop in table.view().room.props] == ["dart trap"]
        assert kinds(table.do(Go("east"))) == ["Moved"]


def test_a_found_trap_is_disarmed_for_xp_at_a_risk_or_sprung_on_a_monster():
    safe, clumsy, sly = trapped(), trapped(), trapped(monster("orc", "B"))
    for table in (safe, clumsy, sly):
        table.do(Search())
    safe.do(Tamper("holes"), 9)
    clumsy.do(Tamper("holes"), 8, MISS)
    assert (safe.hero().xp, safe.hero().hp, clumsy.hero().xp, clumsy.hero().hp) == (5, 40, 0, 33)
    assert typed(sly, "lure the orc into the trap").understood == ("spring dart trap on orc",)
    assert (sly.foe("orc").hp, sly.view().room.props[0].spent) == (23, True)


def test_a_rest_heals_and_makes_every_monster_stronger_and_there_are_only_two():
    table = Table("A-B", monster("orc", "B"))
    assert "rested" in table.refused(Rest())
    table.hero().hp = 1
    table.do(Rest())
    table.do(Rest())
    assert table.hero().hp == 29
    assert "all the rest" in table.refused(Rest())
    table.do(Go("east"))
    assert table.view().room.monsters[0].attack == 4
    assert "enemy" in table.refused(Rest())
