from llm_rpg_engine.rules import begin
from llm_rpg_engine.worlds.solver import Effort, prove
from tests.support.drawn import draw, feature, item, monster, quest

DOOR = feature("door", "A", "door", key="iron")


def solve(world):
    return prove(begin(world, "Ann", 0), (), Effort())


def test_it_follows_a_chain_of_keys_through_furniture_chests_and_monsters():
    world = draw(
        "B-A=Z",
        DOOR,
        feature("chest", "A", "chest", key="brass"),
        feature("box", "B", "chest", key="tin"),
        feature("bed", "B"),
        monster("orc", "B"),
        item("iron", "chest", "key"),
        item("brass", "box", "key"),
        item("tin", "orc", "key"),
        item("coin", "bed"),
    )
    solution = solve(world)
    assert (len(solution.plan), solution.locks) == (9, ())


def test_it_names_the_lock_that_never_opens_and_what_that_cuts_off():
    solution = solve(draw("A=B-Z", DOOR, monster("orc", "B"), item("iron", "orc", "key")))
    assert solution.plan is None
    assert (solution.locks, solution.steps) == (("door",), ("step Z",))


def test_two_chests_that_hold_each_other_s_keys_never_open():
    chests = feature("left", "A", "chest", key="iron"), feature("right", "A", "chest", key="tin")
    world = draw("A=Z", DOOR, *chests, item("tin", "left", "key"), item("iron", "right", "key"))
    assert set(solve(world).locks) == {"left", "right", "door"}


def test_a_keeper_behind_its_own_seal_is_out_of_reach():
    assert not solve(draw("A=Z", feature("door", "A", "door", seal="orc"), monster("orc", "Z"))).plan


def test_a_way_round_a_locked_door_is_found():
    assert solve(draw("A=Z\n| |\nB-C", DOOR, item("iron", None, "key"))).plan


def test_only_the_winning_step_has_to_be_within_reach():
    goals = ("REACH_ROOM", "Z"), ("REACH_ROOM", "B")
    assert solve(draw("A-B", quest=quest(*goals, win="step B"))).plan
    assert not solve(draw("A-B", quest=quest(*goals))).plan
