"""A second process, for work that would stall every game if it ran on the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, TypeVarTuple

from ..faults import Fault
from ..limits import MAX_PROOFS, MAX_PROOFS_PER_ADDRESS, PROOF_SECONDS

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_NICENESS = 5


class Worker:
    """Does one job at a time, in the order they came. The process is started by the first."""

    def __init__(self) -> None:
        self._jobs: Counter[str] = Counter()
        """Running and waiting, by address."""
        self._thread = ThreadPoolExecutor(1, "worker")
        self._child: tuple[BaseProcess, Connection] | None = None
        self._starting, self._closed = threading.Lock(), False

    async def run(
        self,
        address: str,
        job: Callable[[*Arguments], T],
        *arguments: *Arguments,
        seconds: float = PROOF_SECONDS,
    ) -> T:
        """`job` is a module's own function. It, its arguments and its result are pickled."""
        if self._jobs[address] >= MAX_PROOFS_PER_ADDRESS:
            raise Fault(
                "rate_limited", "Your address has adventures waiting to be checked. Try again in a moment."
            )
        if self._jobs.total() >= MAX_PROOFS:
            raise Fault("unavailable", "Many adventures are waiting to be checked. Try again in a moment.")
        self._jobs[address] += 1
        try:
            result: T = await asyncio.wrap_future(self._thread.submit(self._call, job, arguments, seconds))
            return result
        finally:
            self._jobs -= Counter([address])

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
            if child := self._child:
                child[0].kill()
        await asyncio.to_thread(self._thread.shutdown)
        self._end()

    def _call(self, job: Callable[..., object], arguments: tuple[object, ...], seconds: float) -> Any:
        try:
            with self._starting:
                pipe = self._pipe()
            pipe.send((job, arguments))
            if not pipe.poll(seconds):
                raise TimeoutError(f"it took more than {seconds:g} seconds")
            result, failure = pipe.recv()
        except (OSError, EOFError) as error:
            self._end()
            log.warning("The check of an adventure was given up: %s.", str(error) or "its process ended")
            raise Fault("unavailable", "The server could not finish checking this. Try again.") from None
        if failure:
            raise RuntimeError(f"The worker failed:\n{failure}")
        return result

    def _pipe(self) -> Connection:
        if self._closed:
            raise EOFError("the server is stopping")
        if self._child is None or not self._child[0].is_alive():
            self._end()
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
            self._child = process, ours
        return self._child[1]

    def _end(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()


def _serve(pipe: Connection) -> None:
    """Ends when the pipe closes, so it does not outlive a server that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)  # Where they share a core, the games come first.
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            try:
                answer = job(*arguments), ""
            except Exception:
                answer = None, traceback.format_exc()
            pipe.send(answer)
