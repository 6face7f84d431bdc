"""Claims that no parse finds: set phrases, and the drift of a whole passage."""

import json

import pytest

from benchmarks.fact_cases import read_case
from benchmarks.fact_check import Reading, proofread
from llm_rpg_server.gamemaster.proofreader.lexicon import LEXICON, read_lists


def read(when: str, passage: str, chunk: int = 4) -> Reading:
    fight = {"setup": ["go east", "take rusty sword"], "line": "attack goblin guard until " + when}
    _, scene = read_case(
        json.dumps({"kind": "saying", **fight, "when": when, "passage": passage, "true": True})
    )
    return proofread(scene, passage, chunk)


def test_a_saying_is_false_only_if_the_facts_are_otherwise():
    passage = "One thrust, and there is one goblin fewer in the world."
    assert read("died", passage).final == passage
    assert read("hit, no died", passage).final == ""


@pytest.mark.parametrize("opening", ["You wish for", "Soon there may be", "There is not yet"])
def test_a_saying_claims_nothing_in_a_wish_or_a_denial(opening):
    passage = f"Your blade bites, and the goblin snarls. {opening} one goblin fewer."
    assert read("hit, no died", passage).final == passage


@pytest.mark.parametrize("chunk", [1, 7, 1000])
def test_a_passage_that_drifts_from_the_outcome_is_dropped_with_its_last_claim_unsent(chunk):
    reading = read("hit, no died", "Smoke curls. Your attack is clumsy.", chunk)
    assert reading == Reading("Smoke curls. Your", "", "the hit was told as a miss")


@pytest.mark.parametrize("name", ["sayings", "drift"])
def test_every_list_that_a_pattern_names_exists(name):
    known = {f"#{tag}" for tag in read_lists("nouns")}
    known |= {
        f"@{sense}" for meanings in LEXICON.senses.values() for _, senses in meanings for sense in senses
    }
    terms = " ".join(text for texts in read_lists(name).values() for text in texts).replace("|", " ").split()
    assert {term for term in terms if term[0] in "#@"} <= known
