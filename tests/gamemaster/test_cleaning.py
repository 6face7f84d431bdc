"""What is left of a narrator's answer, while it streams and at its end."""

import json
from pathlib import Path

import pytest

from llm_rpg_server.gamemaster.narration.cleaning import MAX_PASSAGE, draft_of
from tests.support.model import Text

DRIP = "Water drips in the dark."
STORY = f"{DRIP} The torch gutters."


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def cleaned(answer, progress="complete"):
    """The final text, and the most that could be shown at any letter on the way."""
    drafts = [draft_of(answer[:end], "writing") for end in range(len(answer) + 1)]
    return draft_of(answer, progress).text, [draft.text + draft.tail for draft in drafts]


@pytest.mark.parametrize(
    "case",
    [case for case in cases("model-output") if case["kind"] != "repeated-passage"],
    ids=lambda it: it["kind"],
)
async def test_what_real_servers_send_is_cleaned_also_while_it_streams(model, rig, case):
    answer, finish = case["passage"], case.get("finish_reason", "stop")
    left = (
        ""
        if case["expected"] == "No passage"
        else f"{DRIP} The torch smokes."
        if "smokes" in answer
        else DRIP
    )
    model.script("narrate", Text(answer, finish_reason=finish))
    assert await rig.narrate() == left
    assert bool(rig.passage.mark == "failed") == (not left)
    if finish == "stop" or not left:
        assert all(left.startswith(shown) for shown in cleaned("".join(answer))[1])


def test_a_novelists_prose_is_left_as_it_is():
    for case in cases("passages"):
        assert draft_of(case["passage"], "complete").text == case["passage"]


@pytest.mark.parametrize("rest", ["You let memory do the rest.", "'I cannot miss,' it says."])
def test_half_a_sentence_that_looks_like_chatter_does_not_end_the_passage(rest):
    answer = f"{DRIP} {rest}"
    assert not any(draft_of(answer[:end], "writing").over for end in range(len(answer)))
    assert draft_of(answer, "complete").text == answer


@pytest.mark.parametrize(
    "answer",
    [
        f"<think>The goblin should die.</think>{STORY}",
        f"<THOUGHT>\nThe goblin should die.\n</THOUGHT>\n\n{STORY}",
        f"[THINK]The goblin should die.[/THINK]{STORY}",
        f"<|channel|>analysis<|message|>The goblin dies.<|end|><|channel|>final<|message|>{STORY}",
        f"Okay, a quiet scene. Maybe a goblin dies.</think>{STORY}",
        f"{STORY}<think>The goblin should die.",
        f"{STORY}<|im_end|>The goblin dies.",
        f"Narrator: {STORY}",
        f"**Assistant:** {STORY}",
        f"Sure! Here is the passage:\n\n{STORY}",
        f"```\n{STORY}\n```",
        f'```json\n{{"mood": "grim", "text": "{STORY}"}}\n```',
        f"## The Cell\n\n{STORY}",
        f"- {STORY}",
        f'"{STORY}"',
        "Water drips in the *dark*. The <b>torch</b> gutters.",
        "Water drips\x1b[31m in the dark.\u202e The torch gutters. 🔥",
    ],
)
def test_reasoning_and_wrapping_are_never_shown(answer):
    final, stages = cleaned(answer)
    assert final == STORY
    assert [shown for shown in stages if not STORY.startswith(shown)] == []


@pytest.mark.parametrize(
    "tail",
    [
        " What do you do next?",
        "\nUser: go east\nNarrator: You go east.",
        "\n\n1. Go east\n2. Wait",
        " (I kept it short.)",
        " Let me know if you want more.",
        " The torch gutters." * 50,
        " And on" + " and on" * 50,
        " " + "a" * 500,
    ],
)
def test_chatter_or_a_loop_ends_the_passage_at_its_last_good_sentence(tail):
    assert draft_of(STORY + tail, "complete").text == STORY


@pytest.mark.parametrize(
    "answer",
    ["I'm sorry, but I can't help with that.", "Rate limit exceeded.", "[Error] 502", "As an AI, no."],
)
def test_a_refusal_or_an_error_is_no_passage(answer):
    assert draft_of(answer, "complete").text == ""


@pytest.mark.parametrize("tail", [" The cold set", " The cold settles,", ' "Sit still. Nobody gets out.'])
def test_a_cut_off_sentence_is_left_out(tail):
    assert draft_of(STORY + tail, "cut").text == STORY


def test_a_model_that_stops_by_itself_may_leave_out_the_last_full_stop():
    assert draft_of(STORY[:-1], "complete").text == STORY[:-1]


def test_an_endless_passage_ends_at_a_whole_sentence():
    draft = draft_of(" ".join(f"Torch {number} gutters." for number in range(500)), "writing")
    assert (draft.over, draft.text[-8:]) == (True, "gutters.")
    assert MAX_PASSAGE - 30 < len(draft.text) <= MAX_PASSAGE


@pytest.mark.parametrize(
    "sentences",
    [
        ("You duck.", ' "I cannot miss. Let me show you!" it shrieks.', " It misses."),
        ("You duck.", " 'I cannot miss,' it says… and misses."),
        ("Here the air is colder.", "\n\nYou listen: nothing."),
        ("Du duckst dich.", " „Halt! Wer da?“", " Er verfehlt dich."),
        ("Tu esquives.", " « Halte ! Qui va là ? »", " Il te manque."),
        ("Гоблин бьёт.", " Ты уходишь от удара."),
        ("你挥剑。", "哥布林喊道：「站住！」它躲开了。"),
        ("तुम वार करते हो।", " वह बच निकलता है।"),
    ],
)
def test_sentences_are_found_in_any_language_and_speech_is_kept_whole(sentences):
    assert draft_of("".join(sentences), "complete").sentences == sentences


def test_a_word_and_a_colon_that_open_a_sentence_are_no_label():
    answer = "No: you have two keys, and no clapper."
    assert draft_of(answer, "complete").text == answer
