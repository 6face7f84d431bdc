"""Bargaining with a foe."""

import pytest

from llm_rpg_engine.model import events as e
from llm_rpg_engine.model.commands import Attack, Go, Parley, Talk
from llm_rpg_engine.model.conditions import Known
from llm_rpg_engine.model.rulings import Temper
from tests.support.drawn import HIT, LOW, MISS, Table, feature, item, kinds, monster

VAIN = Temper(wants=("bluff",), sore=("browbeat",))


def facing(*things, temper=VAIN, **more):
    return Table("A-B", monster("orc", "A", temper=temper, **more), item("key", "orc", "key"), *things)


def test_what_it_wants_is_easier_a_sore_point_harder_and_losing_helps():
    table = facing(hp=6)
    assert [table.offered()[f"{it} orc"] for it in ("bluff", "persuade", "browbeat")] == [55, 35, 10]
    table.do(Attack("orc"), HIT, LOW)
    assert [table.offered()[f"{it} orc"] for it in ("bluff", "persuade", "browbeat")] == [65, 45, 30]


def test_talk_moves_it_aside_for_its_xp_and_pressing_makes_it_give_up_what_it_has():
    table = facing()
    table.do(Parley("orc", "bluff"), HIT)
    assert (table.foe("orc").stance, table.place("key"), table.hero().xp) == ("wary", "orc", 5)
    table.do(Parley("orc", "persuade"), HIT)
    assert (table.foe("orc").stance, table.place("key"), table.hero().xp) == ("peaceful", "A", 5)
    assert kinds(table.do(Go("east"))) == ["Moved"]


@pytest.mark.parametrize("appeals", [("bluff", "persuade"), ("browbeat",)])
def test_its_patience_runs_out_and_twice_as_fast_on_a_sore_point(appeals):
    table = facing()
    for appeal in appeals:
        assert "Struck" in kinds(table.do(Parley("orc", appeal), MISS))
    assert "patience" in table.refused(Parley("orc", "bluff"))
    assert "bluff orc" not in table.offered()


def test_a_bribe_is_kept_only_if_it_works_and_is_never_a_key():
    table = facing(item("cup", "A", hp=1), item("spare", "A", "key"))
    table.game.state.places.update(cup=table.hero().id, spare=table.hero().id)
    assert "may need" in table.refused(Parley("orc", "bribe", "spare"))
    table.do(Parley("orc", "bribe", "cup"), MISS)
    assert table.place("cup") == table.hero().id
    table.do(Parley("orc", "bribe", "cup"), HIT)
    assert (table.place("cup"), table.place("key")) == ("orc", "A")


def test_a_boss_is_ended_without_a_kill_by_its_secret_told_twice():
    temper = Temper(wants=("confront",), resolve=2, truth=Known())
    table = facing(feature("captive", "A", "prisoner"), temper=temper, breed="boss", secret="It is a fraud.")
    assert "know nothing" in table.refused(Parley("orc", "confront"))
    assert "It is a fraud." in table.do(Talk("captive"))[0].speech
    assert kinds(table.do(Parley("orc", "confront"), HIT)) == ["Appealed"]
    assert e.Yielded("orc", ("key",)) in table.do(Parley("orc", "confront"), HIT)


def test_there_is_no_reasoning_with_a_beast():
    assert "no reasoning" in facing(temper=None).refused(Parley("orc", "persuade"))
