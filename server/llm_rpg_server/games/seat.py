"""One player's commands, in the order sent, from however many tabs."""

import asyncio
from collections.abc import Awaitable, Callable

from llm_rpg_engine import parse
from llm_rpg_engine.model.lines import MAX_LINE, Memory, Reading
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.orders.plainness import is_plain

from ..faults import Fault, internal
from ..gamemaster import Bill, Exchange
from ..limits import MAX_QUEUED_COMMANDS, Bucket
from ..protocol import Command, Reply
from .audience import Viewer
from .context import Context
from .messages import Applied, Play, Replied, Request
from .outbox import framed
from .recollection import exchange, exchanges_in, in_character, past_of
from .replica import Replica, removed

Submit = Callable[[Request], Awaitable[Applied | Replied]]

_RECENT = 4
"""How many updates the parser may be reminded of."""


class Seat:
    __slots__ = (
        "_bucket",
        "_context",
        "_hero_id",
        "_memory",
        "_queue",
        "_replica",
        "_replied",
        "_seq",
        "_submit",
        "working",
    )

    def __init__(self, context: Context, replica: Replica, hero_id: str, submit: Submit) -> None:
        self._context, self._replica, self._hero_id, self._submit = context, replica, hero_id, submit
        self._bucket = Bucket(context.limits.commands_per_second)
        self._memory = Memory()
        self._replied: Exchange | None = None
        """The last line, if its answer was not one for the log."""
        self._seq = 0
        """The latest update that was made through this seat, in this process."""
        self._queue: list[tuple[Viewer, Command]] = []
        self.working: asyncio.Task[None] | None = None

    def count_command(self) -> None:
        if not self._bucket.take():
            rate = self._context.limits.commands_per_second
            raise Fault("rate_limited", f"Too many commands: a player may send {rate} a second.")

    def forget(self) -> None:
        """A question back is better than an "it" or an "again" that is out of date."""
        self._memory = Memory()

    async def take(self, viewer: Viewer, command: Command) -> None:
        """Queue a command. This waits only when the queue is full, which stops the socket being read."""
        self.count_command()
        if len(command.text) > MAX_LINE:
            length = len(command.text)
            raise Fault("line_too_long", f"A line may have {MAX_LINE} characters, and that one has {length}.")
        while self.working and len(self._queue) >= MAX_QUEUED_COMMANDS:
            await asyncio.wait([self.working])
        self._queue.append((viewer, command))
        self.working = self.working or asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._queue:
            viewer, command = self._queue.pop(0)
            try:
                if reply := await self._run(command, viewer.payer):
                    viewer.send(framed(reply))
            except Exception as error:
                fault = error if isinstance(error, Fault) else internal(error)
                self._context.tally[f"fault:{fault.code}"] += 1
                viewer.send(framed(fault.frame(command.id)))
        self.working = None

    async def _run(self, command: Command, payer: str) -> Reply | None:
        """The reply, unless the command's answer is an update."""
        replica, hero_id = self._replica, self._hero_id
        game, seq, room = replica.game, replica.seq, None
        if not replica.has_hero(hero_id):
            raise removed()
        if replica.acted.get(hero_id, 0) > self._seq:
            self._seq = replica.acted[hero_id]
            self.forget()
        reading = parse(game, hero_id, command.text, self._memory)
        guess, notice = None, ""
        if self._context.gamemaster.reads and not is_plain(
            game, hero_id, command.text, reading, self._memory
        ):
            # The model reads here, outside the actor, so that a slow parse holds up nobody but this player.
            guess, notice = await self._ask_model(game, command, payer)
        if guess:
            reading, room = guess, game.hero(hero_id).room
        result = await self._submit(
            Play(hero_id, command.id, command.text, reading, self._memory, room, payer, notice)
        )
        self._replied = None
        if result.memory is not None:
            self._memory = result.memory
        if isinstance(result, Replied):
            self._context.tally["replies"] += 1
            self._replied = exchange(game.hero(hero_id).name, command.text, result.reply.text)
            return result.reply
        self._seq = max(self._seq, result.seq)
        if result.seq > seq:
            return None
        ((_, record, _),) = await self._context.store.journal.records(replica.card.id, result.seq, result.seq)
        return Reply(command.id, record.understood, record.text, seq=result.seq, stopped=record.stopped)

    async def _ask_model(self, game: Game, command: Command, payer: str) -> tuple[Reading | None, str]:
        context, game_id = self._context, self._replica.card.id
        if await context.store.journal.applied(game_id, self._hero_id, command.id):
            return None, ""  # A retry is not worth paying for twice.
        earlier = exchanges_in(await past_of(context.store.journal, game_id, self._replica.seq, _RECENT))
        earlier += (self._replied,) if self._replied else ()
        bill, line = Bill(game_id, payer), in_character(command.text)
        return await context.gamemaster.read(bill, game, self._hero_id, line, earlier, self._memory)
