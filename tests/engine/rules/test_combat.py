import pytest

from llm_rpg_engine.model.commands import Attack, Defend, Equip, Flee, Go, Say, Take, Throw, Wait
from llm_rpg_engine.model.events import Died, Fled, Roll, Struck
from tests.support.drawn import HIT, LOW, MISS, Table, feature, item, kinds, monster, only


@pytest.mark.parametrize(("face", "hits"), [(10, False), (11, True)])
def test_a_blow_hits_on_ten_plus_defense_minus_attack(face, hits):
    table = Table("A", monster("orc", "A", defense=4))
    blow = table.do(Attack("orc"), face)[0]
    assert (blow.roll, blow.damage > 0) == (Roll(face, 10 + 4 - 3), hits)


@pytest.mark.parametrize("variance", [0, 1, 2])
def test_damage_is_attack_plus_weapon_plus_up_to_two(variance):
    table = Table("A", monster("orc", "A"), item("sword", "A", "weapon", attack=2))
    table.do(Take("sword"))
    table.do(Attack("orc"), HIT, variance + 1)
    assert table.foe("orc").hp == 30 - (3 + 2 + variance)


def test_a_natural_one_always_misses_and_a_natural_twenty_always_hits():
    table = Table("A", monster("slug", "A", defense=-30), monster("wall", "A", defense=30))
    assert table.do(Attack("slug"), 1)[0].damage == 0
    assert table.do(Attack("wall"), 20)[0].damage > 0


def test_monsters_use_the_same_formulas_and_armor_lowers_only_the_odds():
    table = Table("A", monster("orc", "A", attack=4), item("mail", "A", "armor", defense=3))
    table.do(Take("mail"))
    blow = only(table.do(Equip("mail"), 11, 3), Struck)
    assert (blow.roll.need, blow.damage, table.hero().hp) == (10 + 5 - 4, 4 + 2, 34)


def test_the_odds_shown_are_the_odds_rolled():
    table = Table("A", monster("orc", "A", attack=5, defense=4))
    seen = table.view().room.monsters[0]
    mine, its = table.do(Attack("orc"))
    assert table.offered()["attack orc"] == seen.hit_chance == (21 - mine.roll.need) * 5 == 50
    assert seen.threat == (21 - its.roll.need) * 5 == 70


def test_a_slain_monster_drops_its_things_once_and_never_strikes_again():
    table = Table("A", monster("rat", "A", hp=3), item("key", "rat", "key"))
    events = table.do(Attack("rat"), HIT)
    assert kinds(events) == ["Struck", "Died"]
    assert (only(events, Died).items, table.place("key")) == (("key",), "A")
    assert "already dead" in table.refused(Attack("rat"))
    assert [corpse.name for corpse in table.view().room.corpses] == ["rat"]


def test_walking_in_on_a_monster_draws_its_attack():
    assert kinds(Table("A-B", monster("orc", "B")).do(Go("east"))) == ["Moved", "Struck"]


def test_walking_out_draws_a_parting_blow():
    events = Table("A-B", monster("orc", "A")).do(Go("east"))
    assert (kinds(events), events[0].blow) == (["Struck", "Moved"], "parting")


def test_a_hero_felled_by_a_parting_blow_stays_in_the_room():
    table = Table("A-B", monster("orc", "A", attack=50))
    assert kinds(table.do(Go("east"), HIT)) == ["Struck", "Fell", "Lost"]
    assert table.hero().room == "A"


@pytest.mark.parametrize(("face", "told"), [(7, ["Fled", "Moved"]), (6, ["Fled", "Struck", "Moved"])])
def test_fleeing_goes_back_and_rolls_to_avoid_the_parting_blow(face, told):
    table = Table("A-B-C", monster("orc", "B"))
    table.do(Go("east"))
    events = table.do(Flee(), face)
    assert (kinds(events), only(events, Fled).roll.need, table.hero().room) == (told, 7, "A")


def test_fleeing_needs_a_monster_and_a_way_out():
    assert "nothing here" in Table("A-B").refused(Flee())
    cornered = Table("A=B", monster("orc", "A"), feature("door", "A", "door", seal="orc"))
    assert "nowhere" in cornered.refused(Flee())
    assert "flee" not in cornered.offered()


def test_defending_raises_defense_and_halves_damage_for_that_turn_only():
    table = Table("A", monster("orc", "A", attack=6))
    guarded, open_ = only(table.do(Defend(), HIT, LOW), Struck), only(table.do(Wait(), HIT, LOW), Struck)
    assert (guarded.roll.need, guarded.damage, guarded.guarded) == (8, 3, True)
    assert (open_.roll.need, open_.damage, open_.guarded) == (6, 6, False)


@pytest.mark.parametrize(("face", "damage"), [(HIT, 3 + 2 + 3), (MISS, 0)])
def test_a_thrown_weapon_hits_harder_and_lands_on_the_floor(face, damage):
    table = Table("A", monster("orc", "A"), item("axe", "A", "weapon", attack=2))
    table.do(Take("axe"))
    assert table.do(Throw("axe", "orc"), face)[0].damage == damage
    assert (table.place("axe"), table.hero().weapon) == ("A", None)


@pytest.mark.parametrize(("face", "place", "hp"), [(HIT, None, 18), (MISS, "A", 30)])
def test_a_bomb_is_spent_only_when_it_hits(face, place, hp):
    table = Table("A", monster("orc", "A"), item("bomb", "A", damage=12))
    table.do(Take("bomb"))
    table.do(Throw("bomb", "orc"), face)
    assert (table.place("bomb"), table.foe("orc").hp) == (place, hp)


def test_the_dead_can_speak_and_do_nothing_else():
    table = Table("A", monster("orc", "A", attack=50))
    table.do(Wait(), HIT)
    assert table.refused(Wait()) == "This game is over."
    assert kinds(table.do(Say("ouch"))) == ["Said"]
    assert table.game.state.turn == 1


@pytest.mark.parametrize(("ranked", "offered"), [(False, ["undo"]), (True, [])])
def test_undo_is_offered_after_a_lone_unranked_death(ranked, offered):
    table = Table("A", monster("orc", "A", attack=50), ranked=ranked)
    table.do(Wait(), HIT)
    assert list(table.offered()) == offered
    assert (table.view().recap.seed is None) == ranked
