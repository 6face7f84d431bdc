"""Carries requests to the process that owns a game, and its answers back.

The bus may lose, delay or repeat a letter. So every copy of a request has one ticket and gets one answer, and
a request expires before its sender gives up on it: what was reported as failed does not happen later.
"""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from ..faults import Fault, internal
from .context import Context
from .messages import Answer, Ask, Refused, Request, Result, decode_letter, encode

Serve = Callable[[Ask], Awaitable[Result | None]]


class Forwarder:
    def __init__(self, context: Context, serve: Serve) -> None:
        self._context, self._serve = context, serve
        self._tickets = itertools.count()
        self._answers: dict[int, asyncio.Queue[Result | None]] = {}
        self._served: dict[tuple[str, int], Result | None] = {}
        """By sender and ticket. None: still under way."""

    async def start(self) -> None:
        await self._context.bus.subscribe(f"process:{self._context.process}", self._receive)

    @contextmanager
    def errand(self, game_id: str, request: Request) -> Iterator[Ask]:
        context = self._context
        ask = Ask(context.process, next(self._tickets), game_id, request, time.time() + context.timing.expiry)
        self._answers[ask.ticket] = asyncio.Queue()
        try:
            yield ask
        finally:
            del self._answers[ask.ticket]

    async def send(self, owner: str, ask: Ask) -> Result | None:
        """None if no answer has come yet, or that process is no longer the owner."""
        context = self._context
        context.tally["forwarded"] += 1
        context.bus.publish(f"process:{owner}", encode(ask))
        try:
            async with asyncio.timeout(context.timing.resend):
                return await self._answers[ask.ticket].get()
        except TimeoutError:
            return None

    def _receive(self, message: bytes) -> None:
        letter = decode_letter(message)
        if isinstance(letter, Answer):
            if answers := self._answers.get(letter.ticket):
                answers.put_nowait(letter.result)
        elif (key := (letter.sender, letter.ticket)) not in self._served:
            self._served[key] = None
            self._context.spawn(self._carry_out(letter))
        elif result := self._served[key]:
            self._answer(letter, result)

    async def _carry_out(self, ask: Ask) -> None:
        try:
            result = await self._serve(ask)
        except Exception as error:
            fault = error if isinstance(error, Fault) else internal(error)
            result = Refused(fault.code, fault.message)
        key = ask.sender, ask.ticket
        if result is None:
            del self._served[key]
        else:
            self._served[key] = result
            asyncio.get_running_loop().call_later(self._context.timing.forward, self._served.pop, key)
        self._answer(ask, result)

    def _answer(self, ask: Ask, result: Result | None) -> None:
        self._context.bus.publish(f"process:{ask.sender}", encode(Answer(ask.ticket, result)))
