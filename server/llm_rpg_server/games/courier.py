"""Carries requests to the process that owns a game, and its answers back."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable

from ..faults import Fault, internal
from .context import Context
from .messages import Answer, Ask, Refused, Request, Result, decode_letter, encode

Serve = Callable[[str, Request], Awaitable[Result | None]]


class Courier:
    def __init__(self, context: Context, serve: Serve) -> None:
        self._context, self._serve = context, serve
        self._tickets = itertools.count()
        self._waiting: dict[int, asyncio.Future[Result | None]] = {}

    async def start(self) -> None:
        await self._context.bus.subscribe(f"process:{self._context.process}", self._receive)

    async def ask(self, owner: str, game_id: str, request: Request) -> Result | None:
        """None if no answer came in time, or that process is no longer the owner."""
        context, ticket = self._context, next(self._tickets)
        answer: asyncio.Future[Result | None] = asyncio.get_running_loop().create_future()
        self._waiting[ticket] = answer
        context.tally["forwarded"] += 1
        context.bus.publish(f"process:{owner}", encode(Ask(context.process, ticket, game_id, request)))
        try:
            async with asyncio.timeout(context.timing.resend):
                return await answer
        except TimeoutError:
            return None
        finally:
            del self._waiting[ticket]

    def _receive(self, message: bytes) -> None:
        letter = decode_letter(message)
        if isinstance(letter, Ask):
            self._context.spawn(self._answer(letter))
        elif (waiting := self._waiting.get(letter.ticket)) and not waiting.done():
            waiting.set_result(letter.result)

    async def _answer(self, ask: Ask) -> None:
        try:
            result = await self._serve(ask.game_id, ask.request)
        except Exception as error:
            fault = error if isinstance(error, Fault) else internal(error)
            result = Refused(fault.code, fault.message)
        self._context.bus.publish(f"process:{ask.sender}", encode(Answer(ask.ticket, result)))
