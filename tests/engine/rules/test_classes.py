"""Classes, their abilities and their perks, as they are typed."""

import pytest

from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.model import events as e
from llm_rpg_engine.model.commands import Attack, Choose, Go, Invoke, Rest, Sneak, Wait
from llm_rpg_engine.rules import begin, join
from tests.support.drawn import HIT, LOW, Table, feature, item, kinds, monster, only


def as_a(calling, *things, plan="A-B"):
    table = Table(plan, *things)
    table.game = begin(table.game.world, "Ann", 1, calling)
    return table


def typed(table, line):
    reading = parse(table.game, table.hero().id, line)
    assert not reading.unread
    outcome = play(table.game, table.hero().id, reading)
    table.game = outcome.game
    return outcome


def test_a_hero_with_no_class_has_no_abilities_and_no_perks():
    table = Table("A", monster("orc", "A", hp=1, xp=20))
    table.do(Attack("orc"), HIT, LOW)
    hero = table.view().hero
    assert (hero.max_hp, hero.abilities, hero.choice, hero.calling) == (44, (), (), None)
    assert table.refused(Invoke("Cleave")) == "You have no such ability."


def test_an_ability_runs_out_and_only_a_rest_brings_it_back():
    table = as_a("fighter", monster("orc", "A", hp=6, xp=20), monster("imp", "A", hp=6))
    assert [it.target for it in table.do(Invoke("Cleave"), HIT, LOW, HIT, LOW)[1:3]] == ["orc", "imp"]
    table.do(Invoke("Cleave"), HIT, LOW, HIT, LOW)
    assert (table.hero().level, table.view().hero.abilities[0].left) == (2, 0)
    assert "used up" in table.refused(Invoke("Cleave"))
    table.do(Rest())
    assert "nothing here" in table.refused(Invoke("Cleave"))
    assert table.view().hero.abilities[0].left == 2


def test_a_fighters_wall_covers_a_friend():
    table = as_a("fighter", monster("orc", "A", attack=8))
    table.game = join(table.game, "Bo").game
    table.do(Invoke("Shield Wall"))
    assert only(table.do(Wait(), HIT, LOW, by="Bo"), e.Struck).damage == 4


def test_a_rogue_vanishes_from_a_fight_and_sneaks_on():
    table = as_a("rogue", monster("orc", "A"))
    table.foe("orc").statuses = {"poisoned": 4}
    assert kinds(table.do(Invoke("Vanish"))) == ["Voiced", "Afflicted", "Harmed"]
    table.do(Sneak("east"), 6)
    assert (table.hero().room, table.hero().xp) == ("B", 5)


def test_a_rogue_picks_pockets_and_chests_of_loot_but_no_lock_that_the_quest_hangs_on():
    locks = feature("box", "A", "chest", key="key"), feature("door", "A", "door", key="key")
    things = monster("orc", "A", starts=("dozing",)), item("key", "orc", "key"), item("cup", "box", hp=1)
    table = as_a("rogue", *locks, *things, plan="A=B")
    assert "beyond any pick" in table.refused(Invoke("Pilfer", "door"))
    assert typed(table, "pick the lock on the box").understood == ("use pilfer on box",)
    assert "Roused" not in kinds(typed(table, "pickpocket the orc").events)
    assert (table.place("cup"), table.place("key")) == ("A", table.hero().id)


def test_fire_does_more_to_some_and_nothing_to_others():
    foes = monster("vine", "A", traits=("flammable",)), monster("drake", "A", traits=("fiery",))
    table = as_a("mage", *foes)
    assert e.Resisted("drake") in table.do(Invoke("Fireball"))
    assert (table.foe("vine").hp, table.foe("drake").hp) == (30 - 2 * (6 + 2), 30)


def test_a_sleeper_sleeps_through_a_fight_until_it_is_hurt():
    table = as_a("mage", monster("orc", "A"), monster("imp", "A"))
    table.do(Invoke("Slumber", "orc"))
    assert [it.attacker for it in table.do(Attack("imp"))] == [table.hero().id, "imp"]
    assert e.Recovered("orc", "asleep") in table.do(Attack("orc"), HIT, LOW)


def test_a_priest_mends_a_friend_who_needs_it_and_rebukes_all_but_a_boss_into_giving_up():
    table = as_a("priest", monster("orc", "B"), monster("king", "B", "boss"))
    table.game = join(table.game, "Bo").game
    assert "no need" in typed(table, "cast mend on Bo").text
    table.hero("Bo").hp = 10
    typed(table, "mend bo")
    assert table.hero("Bo").hp == 24
    table.do(Go("east"))
    for name in ("orc", "king"):
        table.hero().spent = {}
        table.do(Invoke("Rebuke", name), HIT)
    assert (table.foe("orc").yielded, table.foe("king").yielded) == (True, False)
    assert "cowed" in table.foe("king").statuses


def test_heal_means_a_remedy_or_else_a_healing_ability_and_never_another_drink():
    table = as_a("priest", item("ale", "A"))
    table.game.state.places["ale"], table.hero().hp = table.hero().id, 5
    assert typed(table, "heal myself").understood == ("use mend on ann",)


def test_perks_wait_in_order_block_nothing_and_take_no_turn():
    table = as_a("fighter", monster("orc", "A", hp=1, xp=60))
    table.do(Attack("orc"), HIT, LOW)
    table.do(Go("east"))
    assert "Heavy Hand or Thick Hide" in table.refused(Choose("Wide Swing"))
    turn, attack = table.game.state.turn, table.hero().attack
    assert typed(table, "heavy hand").text == "You take Heavy Hand. +1 attack."
    typed(table, "choose wide swing")
    hero = table.view().hero
    assert (table.game.state.turn, hero.attack, hero.abilities[0].uses, hero.choice) == (
        turn,
        attack + 1,
        3,
        (),
    )


@pytest.mark.parametrize("calling", CLASSES)
@pytest.mark.parametrize("side", [0, 1])
def test_every_perk_and_ability_can_be_clicked(calling, side):
    table = as_a(calling, monster("orc", "A", hp=500, attack=0), item("cup", "orc", hp=1))
    table.hero().level = 6
    while choice := table.view().hero.choice:
        assert typed(table, choice[side].command).kind == "aside"
    assert len(table.hero().perks) == 5
    for ability in reversed(table.view().hero.abilities):
        table.hero().hp = 10
        command = next(line for line in table.offered() if line.startswith(ability.command))
        assert typed(table, command).understood == (command,)
    assert len(table.hero().spent) == len(table.view().hero.abilities)


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("I cast Fireball!", ["use fireball"]),
        ("fireball the orc", ["use fireball"]),
        ("use my slumber spell on the imp", ["use slumber on imp"]),
        ("cast slumber at the orc, then attack the imp", ["use slumber on orc", "attack imp"]),
        ("defend and cast fireball", ["defend", "use fireball"]),
    ],
)
def test_an_ability_is_typed_in_many_ways(line, understood):
    assert list(typed(as_a("mage", monster("orc", "A"), monster("imp", "A")), line).understood) == understood


@pytest.mark.parametrize(
    "line",
    ["cast fireball at the unicorn", "cast slumber", "fireball?", "say fireball", "dont cast fireball"],
)
def test_an_ability_is_never_spent_on_a_guess(line):
    table = as_a("mage", monster("orc", "A"), monster("imp", "A"))
    after = play(table.game, table.hero().id, parse(table.game, table.hero().id, line)).game
    assert after.state == table.game.state


def test_the_tutorial_teaches_a_prop_a_talk_and_where_abilities_are():
    table = Table("A")
    table.game = new_game(seed=1, adventure="tutorial", calling="priest")
    lines = ("search the bed", "take the key and open the chest", "take dagger", "go east", "ring the gong")
    tips = [typed(table, line).tip for line in lines]
    assert '"abilities"' in tips[2] and '"ring the gong"' in tips[3] and '"browbeat the goblin"' in tips[4]
    assert "Rebuke (1 of 1)" in typed(table, "abilities").text
    assert table.view().room.props[0].spent
    assert typed(table, "browbeat the goblin").understood == ("browbeat goblin guard",)
