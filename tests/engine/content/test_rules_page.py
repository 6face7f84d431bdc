"""The tables in docs/rules.md give the game's own numbers."""

from pathlib import Path

import pytest

from llm_rpg_engine.content.catalog import BREEDS, GEAR, MONSTERS, PROPS, TRAPS
from llm_rpg_engine.content.kinds import CLASSES, STATUSES
from llm_rpg_engine.content.numbers import BALANCE
from llm_rpg_engine.model.balance import STUNTS

PAGE = (Path(__file__).parents[3] / "docs" / "rules.md").read_text("utf-8")
ROWS = [
    [cell.strip(" *`") for cell in line.split("|")[1:-1]] for line in PAGE.splitlines() if line[:1] == "|"
]


def row(name):
    return next(cells[1:] for cells in ROWS if cells[0] == name)


@pytest.mark.parametrize("breed", BREEDS)
def test_a_breeds_row(breed):
    stats = MONSTERS[breed]
    needs = [stats.stunts[stunt] if stats.armed or stunt != "disarm" else "" for stunt in STUNTS]
    numbers = [stats.max_hp, stats.attack, stats.defense, stats.xp, stats.leash, *needs]
    assert row(breed)[1:] == [str(number) for number in numbers]


def test_the_levels_and_how_long_stunts_last():
    for number, level in enumerate(BALANCE.levels, 1):
        assert list(map(int, row(str(number)))) == [level.xp, level.max_hp, level.attack, level.defense]
    assert {stunt: int(row(stunt)[0]) for stunt in STUNTS} == {
        stunt: STATUSES[name].turns for stunt, name in BALANCE.stunts.items()
    }


@pytest.mark.parametrize("calling", CLASSES.values(), ids=list(CLASSES))
def test_a_classes_row(calling):
    hp, _, abilities = row(calling.name)
    assert int(hp) == BALANCE.levels[0].max_hp + calling.hp
    assert all(f"{it.name}** ({it.uses})" in abilities for it in calling.abilities)


def test_the_counts_of_kinds():
    roles = [kind.role for kind in MONSTERS.values() if kind.role]
    bosses, props = roles.count("boss"), [kind for kind in PROPS.values() if kind.sort == "prop"]
    assert f"{len(roles) - bosses} kinds of monster and {bosses} bosses" in PAGE
    assert f"{len(GEAR)} kinds of item" in PAGE
    assert f"one of {len(props)} props" in PAGE and f"of {len(TRAPS)} traps" in PAGE
