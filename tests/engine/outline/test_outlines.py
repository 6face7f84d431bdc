"""From an outline to a file: its map, its mistakes and its numbers."""

import tomllib
from random import Random

import msgspec
import pytest

from llm_rpg_engine.model.world import OFFSETS
from llm_rpg_engine.outline import Flawed, Outline, ease, prove
from llm_rpg_engine.outline.floorplan import lay_out
from tests.support.outlines import outline, room, rule, thing

SOUND = outline()


def finish(**changes):
    drafted = msgspec.convert(outline(**changes), Outline)
    prove(drafted)
    return ease(drafted)


@pytest.mark.parametrize("seed", range(30))
def test_any_tree_of_rooms_fits_on_the_grid_without_overlap(seed):
    rng, joins = Random(seed), []
    for far in range(1, 14):
        free = [near for near in range(far) if sum(near in join for join in joins) < 4]
        joins.append((rng.choice(free), far))
    ways = lay_out(
        [rng.choice((0, 0, 0, 1, -1)) for _ in range(14)], joins[::3], joins[1::3] + joins[2::3], ""
    )
    squares = {0: (0, 0, 0)}
    for near, far in joins:
        squares[far] = tuple(map(sum, zip(squares[near], OFFSETS[ways[near, far]], strict=True)))
    assert len(set(squares.values())) == 14


def test_a_ring_of_four_is_kept_and_a_ring_of_three_is_opened():
    assert len(lay_out([0] * 4, [], [(0, 1), (1, 2), (2, 3), (0, 3)], "")) == 4
    assert len(lay_out([0] * 3, [], [(0, 1), (1, 2), (0, 2)], "")) == 2


def test_a_higher_floor_is_reached_by_going_up():
    assert lay_out([0, 2, -1], [], [(0, 1), (0, 2)], "") == {(0, 1): "up", (0, 2): "down"}


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"rooms": SOUND["rooms"][:5]}, "rooms: There are 5. Write 6 to 14."),
        ({"rooms": [*SOUND["rooms"], room("Attic")]}, 'leads from the first room to "Attic"'),
        ({"rooms": [*SOUND["rooms"], room("Attic", "Shopp")]}, 'Did you mean "Shop"?'),
        ({"people": []}, "nobody to talk to"),
        ({"monsters": [SOUND["monsters"][0] | {"peaceful": True}]}, "no fight"),
        ({"endings": SOUND["endings"][:1]}, "endings: Write 2 to"),
        ({"rules": SOUND["rules"][:2]}, 'endings "silence": No rule leads here'),
        (
            {"rules": [*SOUND["rules"][:2], rule("push pendulum", ["end silence"], "It snaps.")]},
            'endings "silence": This can never be reached',
        ),
        (
            {"rules": [*SOUND["rules"], rule("give oil can to Odile", ["spend oil can"], "She keeps it.")]},
            'rule 4 "give oil can to Odile": There is a dead end',
        ),
        ({"items": [*SOUND["items"], thing("Odile", "Shop")]}, 'tell "Odile" from the'),
    ],
)
def test_a_mistake_is_named_in_the_outlines_own_terms(changes, flaw):
    with pytest.raises(Flawed) as raised:
        finish(**changes)
    said = "\n".join(raised.value.flaws)
    assert flaw in said and "line " not in said


def foes(count, breed):
    names = [f"{metal} ogre" for metal in ("iron", "gold", "lead", "zinc", "jade", "onyx", "ruby", "opal")]
    return [
        *SOUND["monsters"],
        *(thing(name, "Gallery", breed=breed, danger="hard") for name in names[:count]),
    ]


def test_hard_fights_are_eased_until_the_bots_win_them():
    assert finish().strength == 1
    assert finish(monsters=foes(2, "brute")).strength < 1


def test_fights_that_no_easing_makes_fair_are_a_mistake():
    with pytest.raises(Flawed, match="dies too often"):
        finish(monsters=foes(8, "brute"))


def test_any_text_survives_the_file_in_lines_that_fit_an_editor():
    opening = 'She wrote """stop""" on C:\\clock, and \'left\'. [[room]] # no.\n' * 6 + 'It ends "so"'
    source = finish(opening=opening).source
    assert tomllib.loads(source)["quest"]["description"].split() == opening.split()
    assert 'description = """\nShe wrote' in source
    assert max(map(len, source.splitlines())) <= 110
