"""A game master picks an aim and a difficulty. Every number is the engine's."""

import pytest

from llm_rpg_engine.model.commands import Improvise
from llm_rpg_engine.model.events import Improvised, Scouted, Sneaked
from tests.support.drawn import HIT, MISS, Table, feature, item, monster, only, quest


def brawl():
    return Table("A-B", monster("orc", "A", hp=200), feature("barrel", "A"), item("rope", "A", "thing"))


def ruling(table, *command, face=HIT):
    return only(table.do(Improvise(*command), face), Improvised)


def test_a_thing_in_the_room_makes_one_trick_stronger_than_a_bare_one():
    table = brawl()
    bare, armed, again = (ruling(table, "harm", "easy", "orc", means) for means in ("", "barrel", "barrel"))
    assert armed.damage > bare.damage == again.damage
    assert table.foe("orc").hp == 200 - bare.damage - armed.damage - again.damage


@pytest.mark.parametrize(("aim", "plain"), [("harm", "attack orc"), ("trip", "trip orc")])
def test_with_no_means_the_easiest_ruling_is_no_likelier_than_the_plain_command(aim, plain):
    table = brawl()
    chance = table.offered()[plain]
    assert 5 * (21 - ruling(table, aim, "easy", "orc").roll.need) <= chance


def test_a_guard_takes_a_bare_trick_as_it_takes_a_blow():
    things = [monster("orc", "A"), monster("guard", "A", traits=("protective",)), feature("barrel", "A")]
    table = Table("A", *things)
    struck = [ruling(table, "harm", "easy", "orc", means).target for means in ("", "barrel")]
    assert struck == ["guard", "orc"]


def test_a_monster_learns_from_every_trick():
    table = Table("A", monster("orc", "A", hp=200, defense=5))
    needs = [ruling(table, "harm", "easy", "orc", face=MISS).roll.need for _ in range(3)]
    assert needs[0] < needs[1] < needs[2]


@pytest.mark.parametrize(("face", "poised", "cost"), [(10, False, 0), (11, True, 2), (14, True, 0)])
def test_a_trick_fails_works_at_a_cost_or_works(face, poised, cost):
    table = Table("A")
    table.do(Improvise("advantage", "fair"), face)
    assert ("poised" in table.hero().statuses, table.hero().max_hp - table.hero().hp) == (poised, cost)


def test_a_cost_never_takes_the_last_hit_point():
    table = Table("A")
    table.hero().hp = 1
    table.do(Improvise("advantage", "fair"), 11)
    assert table.hero().hp == 1


def test_force_opens_a_chest_of_loot_and_no_lock_that_the_quest_needs():
    chests = [feature(name, "A", "chest", key="key") for name in ("box", "coffer")]
    things = [item("key", "B", "key"), item("cake", "box"), item("crown", "coffer", "thing")]
    door = feature("door", "A", "door", key="key")
    table = Table("A=B", door, *chests, *things, quest=quest(("FIND_ITEM", "crown")))
    for lock in ("door", "coffer"):
        assert "No force" in table.refused(Improvise("force", "easy", lock))
    table.do(Improvise("force", "easy", "box"), HIT)
    assert table.place("cake") == "A"


def test_forcing_a_chest_risks_waking_a_sleeper_as_opening_it_does():
    things = [feature("box", "A", "chest", key="key"), item("key", "B", "key"), monster("orc", "A")]
    table = Table("A-B", *things)
    table.foe("orc").statuses = {"asleep": 0}
    assert not only(table.do(Improvise("force", "easy", "box"), HIT, MISS), Sneaked).roll.success


def test_slipping_past_leaves_the_room_unhurt():
    table = brawl()
    table.do(Improvise("slip", "fair", "east"), HIT)
    assert (table.hero().room, table.hero().hp) == ("B", table.hero().max_hp)


def test_scouting_tells_where_foes_are_and_what_is_worth_searching():
    table = Table("A-B", monster("orc", "B"), feature("bed", "A"), feature("rug", "A"), item("cake", "bed"))
    scouted = only(table.do(Improvise("scout", "fair"), HIT), Scouted)
    assert (scouted.ways, scouted.hiding) == (("east",), ("bed",))


def test_a_means_that_is_not_here_is_refused():
    table = Table("A-B", monster("orc", "A"), feature("barrel", "B"))
    assert table.refused(Improvise("harm", "easy", "orc", "barrel"))
