"""The games that are open in this process."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from ..faults import Fault, internal
from ..protocol import Heartbeat
from ..store.games import no_game
from .context import Context
from .courier import Courier
from .messages import Ask, Bulletin, Relinked, Result, encode, game_channel
from .stage import Stage
from .table import Table

_GRACE_SECONDS = 3


class Hub:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._courier = Courier(context, self._serve)
        self._tables: dict[str, Table] = {}
        self._opening: dict[str, asyncio.Task[Table]] = {}
        self._closed = False

    async def start(self) -> None:
        if not self.context.alone:
            await self._courier.start()
            await self._renew()
            self.every(self.context.timing.survey, self._renew)
            self.every(self.context.timing.survey, self._survey)

    async def close(self) -> None:
        """Let the commands under way finish, and hand every game on at once."""
        self._closed = True
        tables = list(self._tables.values())
        if work := [task for table in tables for task in table.work()]:
            await asyncio.wait(work, timeout=_GRACE_SECONDS)
        for task in (*work, *self.context.tasks):
            task.cancel()
        with suppress(Fault, TimeoutError):
            async with asyncio.timeout(_GRACE_SECONDS):
                await asyncio.gather(*(table.close() for table in tables), return_exceptions=True)
                if not self.context.alone:
                    await self.context.store.leases.resign(self.context.process)

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await chore()
                except Fault:
                    pass  # The store has told the host, and the next round tries again.
                except Exception as error:
                    internal(error)

        self.context.spawn(repeat())

    async def table(self, game_id: str) -> Table:
        """The open game, loaded from the store if need be."""
        if self._closed:
            raise Fault("unavailable", "The server is restarting. Try again in a moment.")
        table = self._tables.get(game_id)
        if table is None:
            if game_id not in self._opening:
                opening = self._opening[game_id] = asyncio.create_task(self._open(game_id))
                opening.add_done_callback(lambda _: self._opening.pop(game_id))
            table = await asyncio.shield(self._opening[game_id])
        table.used_at = time.monotonic()
        return table

    def count(self) -> int:
        return len(self._tables)

    def is_open(self, game_id: str) -> bool:
        return game_id in self._tables or game_id in self._opening

    async def relinked(self, game_id: str) -> None:
        """Put out every spectator whose link no longer holds."""
        context = self.context
        context.bus.publish(game_channel(game_id), encode(Bulletin(context.process, Relinked())))
        if self.is_open(game_id):
            await (await self.table(game_id)).relink()

    def figures(self) -> dict[str, float]:
        audiences = [table.stage.audience for table in self._tables.values()]
        return {
            **self.context.tally,
            **self.context.gamemaster.figures(),
            "open_games": len(audiences),
            "players": sum(sum(audience.sockets.values()) for audience in audiences),
            "spectators": sum(audience.watching for audience in audiences),
            "cpu_seconds": time.process_time(),
        }

    async def _open(self, game_id: str) -> Table:
        context, store = self.context, self.context.store
        card = await store.games.card(game_id)
        world = await store.games.world(game_id)
        latest = await store.journal.latest(game_id)
        unfinished = [seq for seq in await store.journal.unfinished(game_id) if seq <= latest.seq]
        table = Table(context, self._courier, Stage(context, card, world, latest, unfinished))
        if not context.alone:
            await context.bus.subscribe(game_channel(game_id), table.hear)
            table.company.announce(new=True)
        self._tables[game_id] = table
        self._beat_later(table)
        return table

    def _beat_later(self, table: Table) -> None:
        """Each game has its own timer, so that ten thousand of them never beat in one go."""
        asyncio.get_running_loop().call_later(self.context.timing.heartbeat, self._beat, table)

    def _beat(self, table: Table) -> None:
        if self._closed or self._tables.get(table.stage.card.id) is not table:
            return
        if not table.busy and time.monotonic() - table.used_at > self.context.timing.idle:
            self._evict(table)
            return
        self._beat_later(table)
        table.stage.audience.broadcast(Heartbeat(table.stage.seq))
        table.check_passages()

    def _evict(self, table: Table) -> None:
        game_id = table.stage.card.id
        del self._tables[game_id]
        self.context.bus.unsubscribe(game_channel(game_id))
        self.context.gamemaster.forget(game_id)
        self.context.spawn(table.close())

    async def _serve(self, ask: Ask) -> Result | None:
        if self._closed:
            await asyncio.sleep(0.1)  # The sender would ask again at once, and the lease is about to be free.
            return None
        return await (await self.table(ask.game_id)).serve(ask)

    async def _renew(self) -> None:
        context = self.context
        figures = msgspec.json.encode(self.figures())
        await context.store.leases.renew(context.process, context.timing.lease, figures)

    async def _survey(self) -> None:
        tables = self._tables.copy()
        for standing in await self.context.store.leases.survey(list(tables)):
            tables.pop(standing.id).reconcile(standing)
        for game_id, table in tables.items():  # Another process has expired these.
            for viewer in table.stage.audience:
                table.stage.audience.dismiss(viewer, no_game())
            if self._tables.get(game_id) is table:
                self._evict(table)
