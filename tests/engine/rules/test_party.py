import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.commands import (
    Attack,
    Choose,
    Give,
    GiveUp,
    Go,
    Invoke,
    Refusal,
    Rest,
    Revive,
    Say,
    Take,
    Use,
    Wait,
)
from llm_rpg_engine.model.events import Afflicted, Lost, Recovered, Struck
from llm_rpg_engine.rules import leave
from llm_rpg_engine.rules.outnumbering import IDLE_AFTER
from tests.support.drawn import HIT, LOW, Table, draw, feature, item, kinds, monster, only

PAIR = ("Ann", "Bob")
FOUR = ("Ann", "Bob", "Cy", "Di")


def remove(table, name):
    step = leave(table.game, table.hero(name).id)
    table.game = step.game
    return step.events


def test_an_idle_hero_loses_nothing_through_a_hundred_actions_of_a_friend():
    table = Table("A", monster("wasp", "A", "stinger"), monster("ogre", "A", "brute"), heroes=PAIR)
    table.do(Wait(), by="Bob")
    table.do(Wait(), by="Bob")
    assert kinds(table.do(Wait(), HIT, by="Bob"))[-2:] == ["Afflicted", "WoundUp"]
    hp = table.hero("Bob").hp
    for _ in range(100):
        blows = [event for event in table.do(Wait()) if isinstance(event, Struck)]
        assert [blow.target for blow in blows] == [table.hero("Ann").id] * 2
    assert (table.hero("Bob").hp, table.hero("Bob").statuses) == (hp, {"poisoned": 4})
    assert table.do(Wait(), by="Bob")[-1].blow == "heavy"


def test_a_blow_raised_at_an_absent_hero_does_not_deny_a_friend_the_openings_of_a_wind_up():
    table = Table("A", monster("ogre", "A", "brute"), heroes=PAIR)
    for _ in range(3):
        table.do(Wait(), by="Bob")
    assert table.foe("ogre").winding_at == table.hero("Bob").id
    table.online = ("Ann",)
    assert [kinds(table.do(Wait()))[-1] for _ in range(3)] == ["Struck", "Struck", "WoundUp"]
    assert table.do(Wait())[-1].blow == "heavy"


def test_patrols_move_once_a_round_however_many_heroes_act():
    table = Table("A B-C", monster("orc", "B", leash=1), heroes=FOUR)
    moves = dict.fromkeys(FOUR, 0)
    for name in FOUR * 20:
        room = table.foe("orc").room
        table.do(Wait(), by=name)
        moves[name] += table.foe("orc").room != room
    assert moves["Ann"] > 5
    assert sum(moves.values()) == moves["Ann"]


@pytest.mark.parametrize(("online", "stays"), [(PAIR, True), (("Ann",), False)])
def test_a_monster_stays_with_a_connected_hero_only(online, stays):
    table = Table("B-A-C", monster("orc", "C", leash=1), heroes=PAIR)
    table.do(Go("east"), by="Bob")
    table.foe("orc").room = "C"
    table.online = online
    table.do(Go("west"))
    rooms = {table.do(Wait()) and table.foe("orc").room for _ in range(20)}
    assert (rooms == {"C"}) == stays


@pytest.mark.parametrize("gone", [False, True])
def test_a_friend_who_leaves_with_the_key_blocks_nobody(gone):
    table = Table("B-A=Z", feature("door", "A", "door", key="key"), item("key", "B", "key"), heroes=PAIR)
    table.do(Go("west"), by="Bob")
    table.do(Take("key"), by="Bob")
    table.online = ("Ann",)
    if gone:
        assert remove(table, "Bob")[0].items == ("key",)
        for command in (Go("west"), Take("key"), Go("east")):
            table.do(command)
    assert kinds(table.do(Go("east")))[-1] == "Won"


def test_a_monster_takes_less_from_each_blow_only_while_friends_keep_fighting():
    table = Table("A", monster("orc", "A", hp=99), heroes=FOUR)
    dealt = [table.do(Attack("orc"), HIT, 3, by=name)[0].damage for name in (*FOUR, "Di", "Di")]
    assert dealt == [5, 3, 2, 2, 5, 5]
    assert table.view().room.monsters[0].max_hp == 99


def test_an_absent_friend_makes_no_fight_harder():
    table = Table("A", monster("orc", "A"), heroes=PAIR)
    table.do(Attack("orc"), by="Bob")
    table.online = ("Ann",)
    assert table.do(Attack("orc"), HIT, LOW)[0].damage == 3


def test_the_slower_hand_is_told_who_took_it_even_once_it_is_drunk():
    table = Table("A-B", item("potion", "A", hp=5), heroes=PAIR, wounds=5)
    table.do(Take("potion"))
    assert table.refused(Take("potion"), by="Bob") == "Ann took the potion first."
    table.do(Use("potion"))
    assert table.refused(Take("potion"), by="Bob") == "Ann took the potion first."
    table.do(Go("east"), by="Bob")
    assert table.refused(Take("potion"), by="Bob") == table.refused(Take("xyzzy"), by="Bob")


def test_a_gift_needs_the_friend_in_the_room():
    table = Table("A-B", item("sword", "A", "weapon", attack=2), heroes=PAIR)
    bob = table.hero("Bob").id
    table.do(Take("sword"))
    table.do(Go("east"))
    table.refused(Give("sword", bob))
    table.do(Go("west"))
    table.do(Give("sword", bob))
    assert (table.place("sword"), table.hero("Ann").weapon) == (bob, None)


def test_everyone_earns_the_experience_and_a_latecomer_starts_level_with_them():
    table = Table("A", monster("rat", "A", hp=1, xp=20), heroes=PAIR)
    table.do(Attack("rat"), HIT)
    heroes = join(table.game, "Cy").game.state.heroes
    assert [(hero.xp, hero.level, hero.max_hp) for hero in heroes] == [(20, 2, 44)] * 3


def fallen_bob():
    table = Table("A", monster("dragon", "A", attack=60), heroes=PAIR)
    assert kinds(table.do(Wait(), HIT, by="Bob"))[-1] == "Fell"
    return table


def test_a_fallen_hero_can_only_speak_and_the_game_is_lost_when_all_have_fallen():
    table = fallen_bob()
    assert "fallen" in table.refused(Wait(), by="Bob")
    assert table.offered("Bob") == {}
    table.do(Say("help"), by="Bob")
    assert kinds(table.do(Wait(), HIT))[-1] == "Lost"


def test_a_party_has_two_revives():
    table = fallen_bob()
    bob = table.hero("Bob").id
    for _ in range(2):
        assert "revive bob" in table.offered()
        assert table.do(Revive(bob))[0].hp == 14
        table.do(Wait(), HIT, by="Bob")
    assert "no revives left" in table.refused(Revive(bob))
    assert "revive bob" not in table.offered()


def test_the_fallen_can_give_up_only_on_friends_who_are_absent():
    table = fallen_bob()
    assert "Ann is still" in table.refused(GiveUp(), by="Bob")
    table.online = ("Ann",)
    assert "standing" in table.refused(GiveUp())
    table.online = ("Bob",)
    assert only(table.do(GiveUp(), by="Bob"), Lost).gave_up


def test_removing_the_last_standing_hero_ends_the_game():
    assert kinds(remove(fallen_bob(), "Ann")) == ["Departed", "Lost"]


def test_leaving_and_joining_again_heals_nobody():
    table = Table("A", monster("orc", "A", attack=30), heroes=PAIR)
    table.do(Wait(), HIT, LOW, by="Bob")
    old = table.hero("Bob").id
    remove(table, "Bob")
    table.game = join(table.game, "Rob").game
    assert table.hero("Rob").hp == 10
    assert table.hero("Rob").id != old


def test_replacing_a_fallen_hero_spends_a_revive():
    table = fallen_bob()
    for health in (14, 14, 0):
        remove(table, "Bob")
        table.game = join(table.game, "Bob").game
        assert table.hero("Bob").hp == health
        table.hero("Bob").hp = 0


@pytest.mark.parametrize("name", ["Zoë", "zoe", " ZOË ", "Z-oe", "", "x" * 99])
def test_a_name_that_is_unusable_or_reads_like_a_friend_s_is_refused(name):
    assert isinstance(join(Table("A", heroes=("Zoë",)).game, name), Refusal)


def test_the_first_hero_s_name_is_checked_too_but_never_against_hidden_things():
    world = draw("A-B", monster("grumlock", "B"))
    with pytest.raises(ValueError, match="at least one letter"):
        new_game(seed=1, name="", adventure=world)
    assert new_game(seed=1, name="Grumlock", adventure=world).state.heroes[0].name == "Grumlock"


def test_a_party_holds_from_one_to_four():
    assert "full" in join(Table("A", heroes=FOUR).game, "Eve").text
    alone = Table("A")
    assert "last hero" in leave(alone.game, alone.hero().id).text


def with_a_mage():
    table = Table("A-B", monster("orc", "B", hp=99))
    table.game = join(table.game, "Bob", "mage").game
    table.hero("Bob").level, table.hero("Bob").xp, table.hero().xp = 4, 115, 115
    return table


def replace_bob(table, calling):
    remove(table, "Bob")
    table.game = join(table.game, "Bob", calling).game


def uses_left(table):
    return [it.left for it in table.view("Bob").hero.abilities]


@pytest.mark.parametrize(
    ("calling", "perks", "uses"),
    [
        ("mage", ("Hotter", "Stormcaller", "Deep Well"), [3, 1, 1]),
        ("fighter", ("Heavy Hand", "Stubborn"), [2, 2]),
    ],
)
def test_leaving_and_joining_brings_back_no_ability_until_a_rest(calling, perks, uses):
    table = with_a_mage()
    table.do(Go("east"), by="Bob")
    table.do(Invoke("Fireball"), by="Bob")
    replace_bob(table, calling)
    for perk in perks:
        table.do(Choose(perk), by="Bob")
    assert uses_left(table) == [0] * len(uses)
    table.do(Rest())
    assert uses_left(table) == uses
    replace_bob(table, "mage")
    assert uses_left(table) == [2, 1]


def test_leaving_and_joining_does_not_gain_a_perk_s_hit_points_twice():
    table = with_a_mage()
    healths = []
    for _ in range(2):
        replace_bob(table, "fighter")
        table.do(Choose("Thick Hide"), by="Bob")
        healths.append(table.hero("Bob").hp)
    assert healths[0] == healths[1] < table.hero("Bob").max_hp


def deep_down(*monsters):
    world = new_game(seed=1, mode="descent").world
    table = Table("A-B", *monsters, heroes=PAIR, balance=world.balance, statuses=world.statuses)
    table.do(Wait(), by="Bob")
    return table


def test_in_the_descent_a_lesser_monster_hits_a_party_harder_and_shows_it_first():
    table = deep_down(monster("orc", "A", attack=6))
    assert only(table.do(Wait(), HIT, LOW), Struck).damage == 6
    assert table.view().room.monsters[0].conditions == ("riled",)
    assert only(table.do(Wait(), HIT, LOW), Struck).damage == 9


def test_a_friend_who_is_idle_or_gone_riles_nothing():
    idle, gone = deep_down(monster("orc", "A")), deep_down(monster("orc", "A"))
    assert Afflicted("orc", "riled") in idle.do(Wait()) and Afflicted("orc", "riled") in gone.do(Wait())
    gone.online = ("Ann",)
    assert Recovered("orc", "riled") in gone.do(Wait())
    for _ in range(IDLE_AFTER):
        idle.do(Wait())
    assert not idle.foe("orc").statuses


def test_neither_a_boss_nor_its_servant_is_riled():
    table = deep_down(monster("king", "A", "boss", traits=()), monster("orc", "A"))
    table.do(Wait())
    assert not table.foe("king").statuses and not table.foe("orc").statuses
