import pytest

from llm_rpg_engine.model.commands import Attack, Defend, Go, Take, Use, Wait
from llm_rpg_engine.model.events import Arrived, Fed, Left, Struck
from tests.support.drawn import HIT, LOW, MISS, Table, feature, item, kinds, monster, only


def wound_up(breed="brute"):
    table = Table("A-B", monster("ogre", "A", breed, attack=4))
    assert [kinds(table.do(Wait()))[-1] for _ in range(3)] == ["Struck", "Struck", "WoundUp"]
    return table


@pytest.mark.parametrize("breed", ["brute", "boss"])
def test_a_strong_monster_winds_up_in_plain_sight_and_then_hits_far_harder(breed):
    table = wound_up(breed)
    assert table.view().room.monsters[0].winding_up
    blow = only(table.do(Wait(), HIT, LOW), Struck)
    assert (blow.blow, blow.damage, blow.roll.need) == ("heavy", 7, 6)
    assert not table.view().room.monsters[0].winding_up


def test_a_heavy_blow_that_meets_a_guard_staggers_its_maker():
    table = wound_up()
    assert only(table.do(Defend(), HIT, LOW), Struck).damage == 3
    assert table.view().room.monsters[0].threat == 0
    assert kinds(table.do(Wait())) == ["Waited", "Faltered", "Recovered"]
    assert kinds(table.do(Wait())) == ["Waited", "Struck"]


def test_walking_away_does_not_dodge_a_heavy_blow():
    table = wound_up()
    assert only(table.do(Go("east"), HIT, LOW), Struck).damage == 7
    assert table.foe("ogre").winding_at is None


def test_at_half_health_the_boss_hits_harder_and_winds_up_sooner():
    table = Table("A", monster("king", "A", "boss", hp=6, attack=4))
    events = table.do(Attack("king"), HIT, LOW, HIT, LOW)
    assert (kinds(events), events[-1].damage) == (["Struck", "Afflicted", "Struck"], 6)
    assert kinds(table.do(Attack("king"), MISS)) == ["Struck", "WoundUp"]


def poisoned():
    table = Table("A", monster("wasp", "A", "stinger"), item("antidote", "A", cure=1))
    assert kinds(table.do(Take("antidote"), HIT, LOW))[-1] == "Afflicted"
    return table


def test_poison_costs_one_hit_point_on_each_of_four_actions():
    table = poisoned()
    told = [kinds(table.do(Wait())) for _ in range(5)]
    assert ["Harmed" in turn for turn in told] == [True] * 4 + [False]
    assert "Recovered" in told[3]
    assert table.hero().hp == 40 - 2 - 4


def test_an_antidote_ends_poison_before_it_bites():
    table = poisoned()
    assert kinds(table.do(Use("antidote"))) == ["Consumed", "Recovered", "Struck"]
    assert table.view().hero.conditions == ()


def test_a_leech_heals_by_what_it_deals_up_to_full_health():
    table = Table("A", monster("leech", "A", "leech", attack=2))
    assert only(table.do(Attack("leech"), HIT, LOW, HIT, LOW), Fed).healed == 2
    assert only(table.do(Wait(), HIT, LOW), Fed).healed == 1
    assert table.foe("leech").hp == 30


def test_a_hurt_runner_flees_towards_help_which_comes():
    runner, help_ = monster("imp", "A", "runner", hp=6, leash=3), monster("orc", "D", leash=3)
    table = Table("E-A-B-C-D", runner, help_)
    table.do(Attack("imp"), HIT, LOW)
    assert table.view().room.monsters[0].intent.kind == "flee"
    assert only(table.do(Wait()), Left) == Left("imp", "east", fleeing=True)
    events = table.do(Wait()) + table.do(Wait())
    assert Arrived("orc", "A", "east") in events


def test_a_cornered_runner_fights_on():
    table = Table(
        "A=B", monster("imp", "A", "runner", hp=6, leash=3), feature("door", "A", "door", seal="imp")
    )
    assert kinds(table.do(Attack("imp"), HIT, LOW)) == ["Struck", "Struck"]


def trail(table, name, turns):
    rooms = []
    for _ in range(turns):
        table.do(Wait())
        rooms.append(table.foe(name).room)
    return rooms


def test_a_patrol_keeps_within_its_leash_and_stays_put_a_quarter_of_the_time():
    rooms = trail(Table("A B-C-D-E-F-G-H-I-J", monster("orc", "F", leash=3)), "orc", 2000)
    assert set(rooms) == set("CDEFGHI")
    stays = sum(room == rooms[index] for index, room in enumerate(rooms[1:]))
    assert stays / len(rooms) == pytest.approx(0.25, abs=0.03)


def test_a_locked_door_stops_a_patrol_even_if_it_carries_the_key():
    door = feature("door", "A", "door", key="key")
    table = Table("A=B-C", monster("orc", "B", leash=3), door, item("key", "orc", "key"))
    assert set(trail(table, "orc", 50)) == {"B", "C"}


def test_a_monster_that_wanders_in_strikes_only_on_the_next_turn_and_then_stays():
    table = Table("A-B", monster("orc", "B", leash=1))
    arrival = next(events for _ in range(50) if len(events := table.do(Wait())) > 1)
    assert kinds(arrival) == ["Waited", "Arrived"]
    assert all(kinds(table.do(Wait())) == ["Waited", "Struck"] for _ in range(20))


def test_patrols_keep_apart_and_so_never_pile_into_a_fight():
    table = Table("A-B-C-D", *(monster(f"orc {room}", room, leash=3) for room in "BCD"))
    for _ in range(200):
        table.do(Wait())
        assert len({foe.room for foe in table.game.state.foes.values()}) == 3
    assert len(table.view().room.monsters) == 1


def test_an_alarm_brings_help_into_a_fight():
    runner = monster("imp", "A", "runner", hp=6, leash=1)
    table = Table("A-B", monster("ogre", "A"), runner, monster("orc", "B", leash=1))
    table.do(Attack("imp"), HIT, LOW)
    table.do(Wait())
    assert [seen.name for seen in table.view().room.monsters] == ["ogre", "orc"]


def test_patrols_give_the_heroes_a_head_start_in_the_first_room():
    rooms = trail(Table("A-B", monster("orc", "B", leash=1)), "orc", 20)
    assert set(rooms[:12]) == {"B"} and rooms[-1] == "A"
