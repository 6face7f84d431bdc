"""What is shown before a verdict, after one, and without one."""

import asyncio

import pytest

from llm_rpg_server.gamemaster.narration.telling import HELD_BATCH_SECONDS, MAX_OPENING
from llm_rpg_server.gamemaster.provider.breaker import FAILURES
from tests.support.model import PASSAGE, Hang, Status, Text

FOUR = "You lunge. The rat dodges. It bites you. You swear loudly."
TRUE, FALSE = {"faithful": True}, {"faithful": False}


@pytest.fixture
def rig(rig_with):
    return rig_with(CHECKER_MODEL="judge")


async def checked(model, count):
    """The passage that the checker was shown in that call."""
    call = await asyncio.to_thread(model.wait_for, "check", count)
    return call.question.rpartition("Passage: ")[2].strip('"')


async def test_one_check_is_in_flight_and_takes_all_the_sentences_finished_so_far(model, rig):
    words, first, second = model.gated(FOUR), model.gated(TRUE, "check"), model.gated(TRUE, "check")
    telling = asyncio.create_task(rig.narrate())
    words.release(6)
    assert await checked(model, 1) == "You lunge. The rat dodges."
    words.open()
    await asyncio.to_thread(model.calls("narrate")[0].ended.wait, 60)
    assert (rig.streamed, len(model.calls("check"))) == ("You lunge.", 1)
    first.open()
    await rig.shown("dodges.")
    assert await checked(model, 2) == FOUR
    assert rig.streamed == "You lunge. The rat dodges."
    second.open()
    assert await telling == rig.streamed == FOUR
    assert (rig.passage.mark, len(model.calls("check"))) == ("checked", 2)
    request = model.calls("check")[0].body
    assert (request["model"], request["response_format"]["json_schema"]["name"]) == ("judge", "verdict")


@pytest.mark.parametrize(("seconds", "second"), [(60, FOUR), (0, "You lunge. The rat dodges. It bites you.")])
async def test_only_a_slow_narrator_is_checked_again_before_it_ends(model, rig, monkeypatch, seconds, second):
    monkeypatch.setattr("llm_rpg_server.gamemaster.narration.telling.RECHECK_SECONDS", seconds)
    words = model.gated(FOUR)
    telling = asyncio.create_task(rig.narrate())
    words.release(6)
    await rig.shown("dodges.")
    words.release(3)
    await (asyncio.sleep(2 * HELD_BATCH_SECONDS) if seconds else checked(model, 2))
    words.open()
    assert (await telling, await checked(model, 2)) == (FOUR, second)


async def test_a_false_verdict_ends_the_call_without_waiting_for_the_narrator(model, rig):
    model.script("narrate", Text("Water drips. A wizard hands you a key. Then more ", then="hang"))
    model.script("check", FALSE)
    assert (await rig.narrate(), rig.streamed, rig.passage.mark) == ("", "Water drips.", "withdrawn")
    assert await asyncio.to_thread(model.calls()[0].ended.wait, 60)


async def test_a_later_false_verdict_withdraws_what_an_earlier_one_let_through(model, rig):
    words = model.gated(FOUR)
    model.script("check", TRUE, FALSE)
    telling = asyncio.create_task(rig.narrate())
    words.release(6)
    await rig.shown("dodges.")
    words.open()
    assert (await telling, rig.streamed) == ("", "You lunge. The rat dodges.")


async def test_a_lone_first_sentence_is_checked_too_and_a_long_one_does_not_all_stream(model, rig):
    model.script("narrate", ", and ".join(f"torch {number} gutters" for number in range(40)) + ".")
    model.script("check", FALSE)
    assert (await rig.narrate(), len(rig.streamed)) == ("", MAX_OPENING)


@pytest.mark.parametrize(
    "answer", ['```json\n{"Faithful": false}\n```', '<think>{"faithful": true}</think>{"faithful": "false"}']
)
async def test_a_loosely_written_verdict_counts(model, rig, answer):
    model.always("check", answer)
    assert await rig.narrate() == ""


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Hang(), "too long"),
        (Status(402), "credit"),
        ("Looks fine!", "not be read"),
        ({"faithful": None}, "not be read"),
    ],
)
async def test_with_no_usable_verdict_the_passage_stands_unchecked(model, rig_with, answer, reason):
    rig = rig_with(CHECKER_MODEL="judge", CHECKER_DEADLINE=0.5 if isinstance(answer, Hang) else 60)
    model.always("check", answer)
    assert await rig.narrate() == rig.streamed == PASSAGE
    assert (rig.passage.mark, reason in rig.passage.notice) == ("unchecked", True)


async def test_a_resting_checker_is_not_called_and_the_narrator_goes_on(model, rig):
    model.always("check", Status(401))
    assert [await rig.narrate() for _ in range(FAILURES + 2)] == [PASSAGE] * (FAILURES + 2)
    assert (len(model.calls("check")), rig.passage.mark) == (FAILURES, "unchecked")


async def test_with_the_checker_off_every_sentence_streams(model, rig_with):
    rig, words = rig_with(), model.gated(FOUR)
    telling = asyncio.create_task(rig.narrate())
    words.release(8)
    await rig.shown("The rat dodges. It bites")
    words.open()
    assert (await telling, rig.passage.mark, model.calls("check")) == (FOUR, "unchecked", [])


async def test_a_narrator_that_stalls_keeps_its_checked_sentences_and_says_why(model, rig_with):
    rig = rig_with(CHECKER_MODEL="judge", NARRATOR_DEADLINE=1)
    model.script("narrate", Text("You lunge. The rat dodges. It bi", then="hang"))
    assert await rig.narrate() == rig.streamed == "You lunge. The rat dodges."
    assert (rig.passage.mark, "too long" in rig.passage.notice) == ("checked", True)


async def test_with_one_slot_the_check_waits_for_the_narrator_to_leave_it(model, rig_with):
    rig = rig_with(CHECKER_MODEL="judge", MODEL_CALLS=1)
    model.script("narrate", Text(FOUR, pace=0.03))
    assert (await rig.narrate(), rig.passage.mark, await checked(model, 1)) == (FOUR, "checked", FOUR)
