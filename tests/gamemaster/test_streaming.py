import asyncio

from llm_rpg_server.gamemaster import Bill
from tests.gamemaster.rig import scene_of
from tests.support.model import PASSAGE, Text, tokens_of

BATCH = "llm_rpg_server.gamemaster.narration.telling.BATCH_SECONDS"


async def test_the_first_words_do_not_wait_for_a_batch_and_later_ones_do(model, rig, monkeypatch):
    monkeypatch.setattr(BATCH, 1.0)
    gate = model.gated(PASSAGE)
    telling = asyncio.create_task(rig.narrate())
    gate.release(3)
    await rig.shown("Dust")
    gate.open()
    assert await telling == PASSAGE
    first, second, *last_word = rig.batches
    assert (first, first + second + "".join(last_word)) == ("Dust drifts", PASSAGE)
    assert len(second.split()) >= len(PASSAGE.split()) - 3


async def test_a_batch_goes_out_even_if_the_stream_then_pauses(model, rig):
    gate = model.gated(PASSAGE)
    telling = asyncio.create_task(rig.narrate())
    gate.release(5)
    await rig.shown("Dust drifts through the")
    assert not telling.done()
    gate.open()
    assert await telling == rig.streamed == PASSAGE


async def test_a_model_that_loops_for_ever_is_cut_off(model, rig):
    model.script("narrate", Text("Water drips in the dark. ", then="repeat"))
    assert await rig.narrate() == "Water drips in the dark."


async def test_the_token_limit_leaves_no_dangling_fragment(model, rig):
    model.script("narrate", Text("Water drips. The air grows col", finish_reason="length"))
    assert await rig.narrate() == "Water drips."


async def test_nothing_is_emitted_once_a_passage_is_cancelled(model, rig):
    gate = model.gated(PASSAGE)
    telling = asyncio.create_task(rig.narrate())
    gate.release(4)
    await rig.shown("Dust")
    telling.cancel()
    before = rig.streamed
    await asyncio.wait([telling])
    assert await asyncio.to_thread(model.calls()[0].ended.wait, 60)
    assert (telling.cancelled(), rig.streamed) == (True, before)


async def test_a_bug_downstream_is_logged_and_the_account_stands(rig, caplog):
    passage = await rig.master.narrate(Bill("game"), scene_of(), lambda text: 1 / 0)
    assert (passage.text, passage.mark) == ("", "failed")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_hundred_games_narrate_at_once_by_default(model, rig):
    gates, scene = [model.gated(PASSAGE) for _ in range(100)], scene_of()
    telling = asyncio.gather(*(rig.narrate(f"game {number}", scene) for number in range(100)))
    await asyncio.to_thread(model.wait_for, "narrate", 100)
    for gate in gates:
        gate.release(len(tokens_of(PASSAGE)) + 1)
    assert await telling == [PASSAGE] * 100
