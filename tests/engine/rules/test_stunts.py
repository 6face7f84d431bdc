import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.model.balance import STUNTS
from llm_rpg_engine.model.commands import Attack, Go, Stunt, Take, Wait
from llm_rpg_engine.model.events import Recovered, Struck, Stunted
from tests.support.drawn import HIT, LOW, MISS, Table, item, kinds, monster, only


def after(stunt, **stats):
    table = Table("A-B", monster("orc", "A", **{"attack": 6, "defense": 6} | stats))
    assert kinds(table.do(Stunt(stunt, "orc"), HIT)) == ["Stunted", "Faltered"]
    return table


def test_a_stunt_rolls_against_the_stated_difficulty_and_a_failure_costs_the_turn():
    table = Table("A", monster("orc", "A", stunts={"trip": 9}))
    assert table.offered()["trip orc"] == 60
    events = table.do(Stunt("trip", "orc"), 8)
    assert (kinds(events), events[0].roll.need) == (["Stunted", "Struck"], 9)


def test_a_monster_learns_from_a_repeated_trick_and_not_from_another():
    table = Table("A", monster("orc", "A", stunts={"trip": 9, "blind": 9}))
    tries = [table.do(Stunt(kind, "orc"), MISS)[0] for kind in ("trip", "trip", "trip", "blind")]
    assert [(it.roll.need, it.wary) for it in tries] == [(9, False), (12, True), (15, True), (9, False)]


@pytest.mark.parametrize(
    ("source", "needs"),
    [({}, [3, 9, 15]), ({"mode": "descent"}, [3, 9, 15]), ({"adventure": "tutorial"}, [3, 6, 9])],
)
def test_a_generated_boss_learns_twice_as_fast_and_so_cannot_be_kept_down(source, needs):
    foes = monster("king", "A", "boss", stunts={"trip": 3}), monster("orc", "A", stunts={"trip": 3})
    table = Table("A", *foes, balance=new_game(seed=1, **source).world.balance)
    assert [table.do(Stunt("trip", "king"), MISS)[0].roll.need for _ in needs] == needs
    assert [table.do(Stunt("trip", "orc"), MISS)[0].roll.need for _ in needs] == [3, 6, 9]


@pytest.mark.parametrize(("bonus", "need"), [(2, 12), (-2, 16)])
def test_gear_helps_or_hinders_stunts(bonus, need):
    table = Table("A", monster("orc", "A"), item("blade", "A", "weapon", stunt=bonus))
    table.do(Take("blade"))
    assert table.do(Stunt("blind", "orc"))[0].roll.need == need


@pytest.mark.parametrize(("stunt", "moves"), [("trip", 3), ("blind", 6), ("disarm", 6), ("intimidate", 6)])
def test_every_stunt_wears_off_and_cannot_be_stacked(stunt, moves):
    table = after(stunt)
    assert "already" in table.refused(Stunt(stunt, "orc"))
    ended = [
        Recovered("orc", table.game.world.balance.stunts[stunt]) in table.do(Wait()) for _ in range(moves - 1)
    ]
    assert ended == [False] * (moves - 2) + [True]
    assert table.view().room.monsters[0].conditions == ()


def test_a_tripped_monster_is_easier_to_hit_and_cannot_strike_even_in_parting():
    table = after("trip")
    events = table.do(Attack("orc"))
    assert (kinds(events), events[0].roll.need) == (["Struck", "Faltered"], 13 - 4)
    assert kinds(table.do(Go("east"))) == ["Moved"]


@pytest.mark.parametrize(
    ("stunt", "need", "damage"), [("blind", 14, 6), ("disarm", 9, 3), ("intimidate", 9, 3)]
)
def test_a_hampered_monster_strikes_worse(stunt, need, damage):
    blow = only(after(stunt).do(Wait(), HIT, LOW), Struck)
    assert (blow.roll.need, blow.damage) == (need, damage)


@pytest.mark.parametrize("breed", ["leech", "stinger"])
def test_a_cowed_monster_neither_feeds_nor_poisons(breed):
    table = after("intimidate", breed=breed)
    assert kinds(table.do(Attack("orc"), HIT, LOW, HIT, LOW)) == ["Struck", "Struck"]


@pytest.mark.parametrize("stunt", STUNTS)
def test_any_stunt_spoils_a_wind_up(stunt):
    table = Table("A", monster("ogre", "A", "brute"))
    for _ in range(3):
        table.do(Wait())
    events = table.do(Stunt(stunt, "ogre"), HIT)
    assert only(events, Stunted).interrupted
    assert "Struck" not in kinds(events)
    assert table.foe("ogre").winding_at is None


def test_only_an_armed_monster_can_be_disarmed():
    table = Table("A", monster("rat", "A", armed=False))
    assert "no weapon" in table.refused(Stunt("disarm", "rat"))
    assert "disarm rat" not in table.offered()
