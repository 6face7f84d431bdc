"""A verb in an adventure's rule, and the same verb as a player types it, come to one sense."""

import pytest

from llm_rpg_engine.grammar import own_verbs, sense_of
from llm_rpg_engine.grammar.clauses import clauses
from llm_rpg_engine.grammar.known import KnownNames
from llm_rpg_engine.grammar.meaning import orders_of
from llm_rpg_engine.grammar.scanner import scan
from llm_rpg_engine.grammar.vocabulary import SAME_VERBS


def read(line, *verbs):
    known = KnownNames(frozenset({"lever", "crown", "statue"}), verbs=own_verbs(verbs))
    return orders_of(clauses(scan(line, known)), None)


@pytest.mark.parametrize(
    ("phrase", "sense"),
    [
        ("wear", "equip"),
        ("read", "examine"),
        ("look under", "search"),
        ("Pick up", "take"),
        ("yank", "pull"),
        ("answer", "say"),
        ("Crank", "crank"),
    ],
)
def test_a_verb_has_its_commands_name_its_synonyms_name_or_its_own(phrase, sense):
    assert sense_of(phrase) == sense


@pytest.mark.parametrize(
    "pair", ["kiss,hug", "ring,play", "ring,knock", "light,extinguish", "turn on,turn off"]
)
def test_verbs_that_only_share_an_answer_differ(pair):
    assert len({*map(sense_of, pair.split(","))}) == 2


def test_every_listed_synonym_has_the_sense_that_it_is_listed_under():
    assert {verb: sense_of(verb) for verb in SAME_VERBS} == SAME_VERBS


@pytest.mark.parametrize(
    ("verb", "line"),
    [
        ("pull", "I quickly tug at the lever"),
        ("light", "set the statue on fire"),
        ("switch on", "turn the lever on"),
        ("crank", "cranks the lever"),
        ("summon", "summon the statue"),
        ("winch up", "try to winch up the statue"),
        ("climb", "climb the stairs"),
    ],
)
def test_a_typed_line_has_the_sense_of_the_authors_verb(verb, line):
    (order,) = read(line, verb)
    assert order.sense == sense_of(verb)
    assert order.target.startswith("the ")


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("put the crown on the statue", ("put", "the crown", "the statue")),
        ("show him the crown", ("show", "the crown", "him")),
        ("ask tam about the lever", ("talk", "tam", "the lever")),
        ("tell tam about rust", ("talk", "tam", "rust")),
        ("talk to tam about mira", ("talk", "tam", "mira")),
    ],
)
def test_a_second_object_or_a_topic_is_kept(line, parts):
    assert [(order.sense, order.target, order.other) for order in read(line)] == [parts]


@pytest.mark.parametrize(
    "line", ["u", "up", "climb up", "go upstairs", "climb the stairs", "walk up the steps"]
)
def test_the_ways_of_going_up_are_a_bearing(line):
    (order,) = read(line)
    assert order.verb == "go" and "up" in (order.target, order.manner)
