"""A player is told what a thing does, and why something happened."""

import re

import pytest

from llm_rpg_engine.account import tell
from llm_rpg_engine.content.catalog import GEAR
from llm_rpg_engine.model import events as ev
from llm_rpg_engine.model.commands import Parley
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.world import Temper
from llm_rpg_engine.rules.turn import copied
from llm_rpg_engine.view import gist, view
from tests.engine.typed_lines.test_tactical_lines import DEAF, REASONABLE, learner
from tests.support.arena import arena
from tests.support.drawn import HIT, Table, item, monster


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("burning_weapon", "counts as fire, sometimes leaves the foe burning on a hit"),
        ("smoke_bomb", "leaves every foe blinded"),
    ],
)
def test_the_pack_says_what_an_item_does_besides_its_numbers(kind, told):
    keys = arena(carried=[kind])
    assert told in keys.type("inventory").text
    assert told in view(keys.game, keys.game.state.heroes[0].id).inventory[0].effects


def test_no_item_keeps_a_rule_or_a_burst_to_itself():
    items = arena(carried=list(GEAR)).game.world.items.values()
    active = [it for it in items if it.rules or it.burst]
    assert active
    for it in active:
        assert len(gist.of_item(it)) == len(it.rules) + bool(it.burst) + bool(it.element), it.name


def test_a_spell_does_the_damage_that_it_shows():
    keys = learner("mage", boss="tyrant", level=2)
    keys.type("choose hotter")
    shown = int(re.search(r"Damage: (\d+)", keys.type("examine fireball").text)[1])
    assert next(it.damage for it in keys.type("fireball").events if isinstance(it, ev.Harmed)) == shown


def test_help_lists_the_abilities():
    assert "use fireball, use slumber" in learner("mage").type("help").text


def test_a_change_to_worse_gear_says_what_was_given_up():
    keys = arena(carried=["light_armor", "quiet_armor"])
    assert "back in the pack" not in keys.type("wear jerkin").text
    assert "The leather jerkin goes back in the pack (+2 defense)." in keys.type("wear cloak").text


def test_burning_is_told_as_burning_when_several_burn():
    text = learner("mage", DEAF, DEAF, boss="tyrant").type("fireball").text
    assert len(re.findall("burns, for|The flames do", text)) == 3


def test_a_gong_says_what_it_did():
    assert "dazed" in arena(REASONABLE, props=["gong"]).type("ring gong").text


def told(table, command):
    before = table.game
    events = table.do(command, HIT)
    return tell(before, table.game, events)


@pytest.mark.parametrize("loot", [(), (item("ring", "orc"),)])
def test_a_foe_that_stands_aside_is_worth_pressing_only_if_it_has_something(loot):
    table = Table("A", monster("orc", "A", temper=Temper(yields=True)), *loot)
    assert ("more pressing" in told(table, Parley("orc", "persuade"))) == bool(loot)


def test_a_foe_that_is_frightened_into_yielding_is_not_first_ready_to_fight():
    before = arena(REASONABLE).game
    key = next(iter(before.state.foes))
    after = Game(before.world, copied(before.state))
    after.state.foes[key].yielded, after.state.foes[key].stance = True, "peaceful"
    text = tell(before, after, [ev.Turned(key, "hostile"), ev.Roused((key,)), ev.Yielded(key, ())])
    assert text.endswith("yields, and will fight no more.") and text.count(".") == 1
