import pytest
from msgspec.structs import replace

from llm_rpg_engine.model.commands import (
    Attack,
    Drop,
    Equip,
    Go,
    Open,
    Search,
    Take,
    Talk,
    Throw,
    Unequip,
    Use,
)
from llm_rpg_engine.model.events import Healed, Opened, Searched, Talked
from llm_rpg_engine.rules import route
from tests.support.drawn import HIT, Table, feature, item, kinds, monster, only


def test_taking_a_weapon_equips_it_only_with_an_empty_hand():
    table = Table("A", item("club", "A", "weapon", attack=1), item("sword", "A", "weapon", attack=3))
    assert kinds(table.do(Take("club"))) == ["Took", "Equipped"]
    assert kinds(table.do(Take("sword"))) == ["Took"]
    assert table.view().hero.attack == 4
    table.do(Equip("sword"))
    assert table.view().hero.attack == 6


def test_only_better_gear_is_offered():
    table = Table("A", item("club", "A", "weapon", attack=1, stunt=2), item("sword", "A", "weapon", attack=3))
    table.do(Take("club"))
    table.do(Take("sword"))
    assert "equip sword" in table.offered()
    table.do(Equip("sword"))
    assert "equip club" not in table.offered()


@pytest.mark.parametrize("shed", [Drop, Unequip])
def test_gear_stops_counting_once_it_is_shed(shed):
    table = Table("A", item("mail", "A", "armor", defense=3))
    table.do(Take("mail"))
    table.do(Equip("mail"))
    table.do(shed("mail"))
    assert table.view().hero.defense == 2


def test_a_potion_heals_no_further_than_full_and_is_never_wasted_on_the_unhurt():
    table = Table("A", item("potion", "A", hp=8), item("spare", "A", hp=8), wounds=5)
    table.do(Take("potion"))
    table.do(Take("spare"))
    assert only(table.do(Use("potion")), Healed).amount == 5
    assert table.place("potion") is None
    assert "unhurt" in table.refused(Use("spare"))


@pytest.mark.parametrize(("target", "found"), [("bed", ("key",)), (None, ("key", "coin"))])
def test_what_a_search_finds_joins_the_room(target, found):
    table = Table("A", feature("bed", "A"), feature("desk", "A"), item("key", "bed"), item("coin", "desk"))
    assert only(table.do(Search(target)), Searched).items == found
    assert tuple(thing.id for thing in table.view().room.items) == found
    assert "nothing more" in table.refused(Search("bed"))


@pytest.mark.parametrize("command", [Open("chest"), Search("chest"), Use("key")])
def test_a_chest_opens_with_its_key_which_is_kept(command):
    chest = feature("chest", "A", "chest", key="key")
    table = Table("A", chest, item("key", "A", "key", color="blue"), item("gem", "chest"))
    assert "you need the blue key" in table.refused(Open("chest"))
    table.do(Take("key"))
    assert only(table.do(command), Opened).items == ("gem",)
    assert (table.place("gem"), table.place("key")) == ("A", table.hero().id)


def test_walking_into_a_locked_door_with_its_key_opens_it():
    table = Table("A=B", feature("door", "A", "door", key="key"), item("key", "A", "key"))
    assert "locked" in table.refused(Go("east"))
    table.do(Take("key"))
    assert kinds(table.do(Go("east"))) == ["Opened", "Moved"]
    assert not table.view().room.exits[0].locked


def test_a_sealed_door_opens_when_its_keeper_dies():
    table = Table("A=B", feature("door", "A", "door", seal="king"), monster("king", "A", hp=1))
    assert "sealed" in table.refused(Go("east"))
    assert kinds(table.do(Attack("king"), HIT)) == ["Struck", "Died", "Unsealed"]
    assert kinds(table.do(Go("east"))) == ["Moved"]


def test_nothing_that_opens_a_lock_can_be_used_up():
    door = feature("door", "B", "door", key="egg")
    table = Table("A-B=C", door, monster("orc", "A"), item("egg", "A", hp=5, damage=5), wounds=9)
    table.do(Take("egg"))
    table.refused(Use("egg"))
    table.do(Throw("egg", "orc"), HIT)
    assert table.place("egg") == "A"


@pytest.mark.parametrize("verb", [Take, Drop, Equip, Unequip, Use, Open, Search, Attack, Talk])
@pytest.mark.parametrize("hidden", ["key", "orc", "desk"])
def test_a_hidden_thing_is_refused_like_one_that_does_not_exist(verb, hidden):
    table = Table("A-B", feature("bed", "A"), item("key", "bed"), monster("orc", "B"), feature("desk", "B"))
    assert table.refused(verb(hidden)) == table.refused(verb("xyzzy"))


@pytest.mark.parametrize(
    ("place", "fact"),
    [
        ("bed", "is hidden one room south and two rooms east of here"),
        ("orc", "is on a monster, which is now one room east of here"),
        ("A", "is lying in this very room"),
    ],
)
def test_a_prisoner_tells_where_a_missing_key_really_is(place, fact):
    table = Table(
        "A-B-C=E\n    |\n    D",
        feature("monk", "A", "prisoner", speech="Hush."),
        feature("door", "C", "door", key="key"),
        feature("bed", "D"),
        monster("orc", "B"),
        item("key", place, "key", color="red"),
    )
    assert only(table.do(Talk("monk")), Talked).speech == f"Hush. The key {fact}."


def test_a_prisoner_knows_the_boss_s_weakness():
    king = monster("king", "B", "boss", stunts={"trip": 16, "blind": 4})
    table = Table("A-B", feature("monk", "A", "prisoner"), king)
    assert "easy to blind" in only(table.do(Talk("monk")), Talked).speech


def test_a_route_keeps_to_visited_rooms():
    table = Table("A-B-C\n|   |\nF-E-D")
    for direction in ("east", "east", "south", "west"):
        table.do(Go(direction))
    assert route(table.game, table.hero().id, "A") == ("east", "north", "west", "west")
    assert route(table.game, table.hero().id, "F") is None


@pytest.mark.parametrize(
    ("plan", "leash", "first_step"),
    [("A-B-C\n|   |\nF-E-D", 0, "south"), ("A-B-C\n|   |\nF-E-D", 1, "east"), ("A-B-C", 0, "east")],
    ids=["at its post", "on patrol", "no way round"],
)
def test_a_route_goes_round_a_foe_that_is_known_to_be_in_the_way(plan, leash, first_step):
    game = Table(plan, monster("orc", "B", leash=leash)).game
    explored = replace(game, state=replace(game.state, visited=list(game.world.rooms)))
    assert route(explored, game.hero_ids[0], "C")[0] == first_step


@pytest.mark.parametrize(
    ("walk", "picture"),
    [(["east"], "empty_lm"), (["east", "north"], "empty"), (["east", "north", "south"], "empty_lr")],
)
def test_the_picture_shows_the_exits_as_the_hero_faces_them(walk, picture):
    table = Table("  D\n  |\nA-B-C")
    for direction in walk:
        table.do(Go(direction))
    assert table.view().room.image == f"/assets/images/rooms/dungeon_{picture}.png"
