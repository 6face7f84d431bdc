"""What is shown when, and what never reaches the final passage."""

import pytest

from benchmarks.fact_cases import Stage, scene_of
from benchmarks.fact_check import proofread
from llm_rpg_server.gamemaster.proofreader import Proofreader
from llm_rpg_server.gamemaster.proofreader.reader import MAX_PASSAGE

STORY = "Water drips in the dark. The torch gutters."


@pytest.fixture
def waiting():
    return scene_of(Stage(line="wait"))


def read(scene, text, complete=True):
    """The one reading that every way of cutting the stream gives."""
    (reading,) = {proofread(scene, text, chunk, complete) for chunk in (1, 3, 7, len(text))}
    return reading


@pytest.mark.parametrize(
    "opening",
    [
        "Water drips somewhere in the",
        "The torch gutters, and the",
        "You stand in the",
        "A cold wind sighs",
        "Dust drifts through the",
    ],
)
def test_harmless_words_are_shown_before_their_sentence_ends(waiting, opening):
    assert Proofreader(waiting).feed(f"{opening} ") == opening


def test_a_claim_word_holds_only_the_rest_of_its_sentence(waiting):
    reader = Proofreader(waiting)
    assert reader.feed("You kill time by counting ") == "You"
    assert reader.feed("cracks. Water drips ") == " kill time by counting cracks. Water drips"


def test_a_false_claim_is_never_shown_and_voids_the_passage(waiting):
    reading = read(waiting, "Water drips. A wizard holds out a silver key. The torch gutters.")
    assert (reading.streamed, reading.final) == ("Water drips. A", "")
    assert "wizard" in reading.fault


def test_the_caller_is_told_to_stop_reading_after_a_false_claim(waiting):
    reader = Proofreader(waiting)
    reader.feed("You drink your potion and walk north. ")
    assert reader.stopped
    assert reader.feed("Water drips. ") == ""


def test_a_false_claim_in_a_cut_off_sentence_is_not_shown(waiting):
    assert "skeleton" not in read(waiting, "Water drips. A skeleton rises from the", complete=False).streamed


@pytest.mark.parametrize(
    "text",
    [
        f"<think>The goblin should die.</think>{STORY}",
        f"<THOUGHT>\nThe goblin should die.\n</THOUGHT>\n\n{STORY}",
        f"[THINK]The goblin should die.[/THINK]{STORY}",
        f"<|channel|>analysis<|message|>The goblin dies.<|end|><|channel|>final<|message|>{STORY}",
        f"{STORY}<think>The goblin should die.",
        f"{STORY}<|im_end|>The goblin dies.",
    ],
)
def test_tagged_reasoning_is_never_shown(waiting, text):
    reading = read(waiting, text)
    assert reading.streamed.strip() == reading.final == STORY


@pytest.mark.parametrize(
    "reasoning",
    ["Okay, the user wants a quiet scene.", "A quiet scene is called for.", "Maybe a goblin dies here. No."],
)
def test_a_closing_tag_with_no_opener_starts_the_story_afresh(waiting, reasoning):
    assert read(waiting, f"{reasoning}</think>{STORY}").final == STORY


@pytest.mark.parametrize(
    "text",
    [
        f"Narrator: {STORY}",
        f"**Assistant:** {STORY}",
        f"Sure! Here is the passage:\n\n{STORY}",
        f"```\n{STORY}\n```",
        f"- {STORY}",
        "Water drips in the *dark*. The <b>torch</b> gutters.",
        "Water drips\x1b[31m in the dark.\u202e The torch gutters. 🔥",
        f"{STORY} What do you do next?",
        f"{STORY}\nUser: go east\nNarrator: You go east.",
        f"{STORY} (I kept it short.)",
    ],
)
def test_labels_markup_and_chatter_do_not_reach_the_final_passage(waiting, text):
    assert read(waiting, text).final == STORY


@pytest.mark.parametrize("tail", [" The torch gutters." * 50, " And on" + " and on" * 50, " " + "a" * 500])
def test_a_loop_ends_the_passage_at_its_last_good_sentence(waiting, tail):
    reading = read(waiting, STORY + tail)
    assert reading.final == STORY
    assert reading.fault


def test_an_endless_passage_ends_at_a_whole_sentence(waiting):
    final = read(waiting, " ".join(f"The {'o' * n}ld torch gutters." for n in range(1, 70))).final
    assert MAX_PASSAGE - 100 < len(final) <= MAX_PASSAGE
    assert final.endswith("gutters.")


@pytest.mark.parametrize("tail", [" The cold set", " The cold settles on the", " The cold settles,"])
def test_a_cut_off_sentence_does_not_reach_the_final_passage(waiting, tail):
    assert read(waiting, STORY + tail, complete=False).final == STORY


def test_a_model_that_stops_by_itself_may_leave_out_the_last_full_stop(waiting):
    assert read(waiting, STORY[:-1]).final == STORY[:-1]


@pytest.mark.parametrize("text", ["El goblin muere en la celda.", "Гоблин умирает.", "哥布林死了。"])
def test_a_passage_in_another_language_is_dropped(waiting, text):
    assert read(waiting, text).final == ""


def test_quoted_speech_may_boast():
    scene = scene_of(Stage(setup=("go east",), line="wait", when="foe-miss"))
    passage = 'The goblin swings and misses. "I killed a dragon once!" it shrieks.'
    assert read(scene, passage).final == passage


@pytest.mark.parametrize("name", ["Will", "Pierce", "Zoë", "Old Tom", "Rat"])
def test_heroes_are_told_apart_whatever_their_names(name):
    scene = scene_of(Stage(party=("Ada", name), line=f"{name}: take healing potion"))
    assert read(scene, f"{name} pockets the potion while Ada watches.").final
    assert not read(scene, f"Ada pockets the potion while {name} watches.").final
