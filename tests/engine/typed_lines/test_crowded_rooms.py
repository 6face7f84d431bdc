"""The work of reading a line grows no faster than the room that it is typed in."""

import sys
from random import Random
from string import ascii_lowercase

import pytest
from msgspec.structs import replace

from llm_rpg_engine import parse, play
from llm_rpg_engine.parser import nouns
from llm_rpg_engine.rules import begin
from tests.support.drawn import draw, item


class Word(str):
    """A word whose comparisons are calls, and so are counted even inside a built-in search."""

    __hash__ = str.__hash__

    def __eq__(self, other):
        return str.__eq__(self, other)


def work(things, line):
    random = Random(things)

    def name():
        return "the " + " ".join("".join(random.choices(ascii_lowercase, k=7)) for _ in range(2))

    items = [
        (replace(item(name(), "A")[0], aliases=tuple(name() for _ in range(10))), "A") for _ in range(things)
    ]
    game, calls = begin(draw("A", *items), "Ann", 1), 0

    def count(*_):
        nonlocal calls
        calls += 1

    earlier = sys.getprofile()
    sys.setprofile(count)
    try:
        play(game, game.hero_ids[0], parse(game, game.hero_ids[0], line))
    finally:
        sys.setprofile(earlier)
    return calls


@pytest.mark.parametrize("line", ["flurb the zxcvb", "take the zork blarg"])
def test_four_times_the_things_are_about_four_times_the_work(line, monkeypatch):
    words_of = nouns.naming_words
    monkeypatch.setattr(nouns, "naming_words", lambda referent: frozenset(map(Word, words_of(referent))))
    work(1, line)
    assert work(20, line) < 5 * work(5, line)
