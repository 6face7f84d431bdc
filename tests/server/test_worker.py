"""The process that proves uploads: its queue, and what becomes of a job that fails."""

import asyncio
import os
import signal

import pytest

from llm_rpg_server.faults import Fault
from llm_rpg_server.games.worker import Worker
from llm_rpg_server.limits import MAX_PROOFS


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


async def test_a_job_that_raises_or_crashes_does_not_stop_the_next(worker):
    first = await worker.run("a", os.getpid)
    with pytest.raises(RuntimeError, match="invalid literal"):
        await worker.run("a", int, "x")
    assert await worker.run("a", os.getpid) == first != os.getpid()
    with pytest.raises(Fault, match="could not finish"):
        await worker.run("a", os._exit, 1)
    assert await worker.run("a", os.getpid) != first


async def test_a_job_that_never_ends_is_given_up(worker):
    with pytest.raises(Fault, match="could not finish"):
        await worker.run("a", signal.pause, seconds=0.2)
    assert await worker.run("a", int, "7") == 7


async def test_the_queue_is_bounded_and_closing_empties_it(worker):
    waiting = [asyncio.create_task(worker.run(str(number), signal.pause)) for number in range(MAX_PROOFS)]
    with pytest.raises(Fault, match="Many adventures"):
        await asyncio.create_task(worker.run("late", os.getpid))
    await worker.close()
    await asyncio.gather(*waiting, return_exceptions=True)
