"""The games that are open in this process."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from llm_rpg_engine.model.sharing import shared

from ..faults import Fault, internal
from ..gamemaster import Bill
from ..protocol import Heartbeat
from .context import Context
from .forwarder import Forwarder
from .messages import Ask, Bulletin, Relinked, Result, encode, game_channel
from .open_game import OpenGame
from .replica import Replica, deleted, set_back

log = logging.getLogger(__name__)

_GRACE_SECONDS = 3


class Hub:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._forwarder = Forwarder(context, self._serve)
        self._open_games: dict[str, OpenGame] = {}
        self._opening: dict[str, asyncio.Task[OpenGame]] = {}
        self._closed = False

    async def start(self) -> None:
        await self.context.gamemaster.start()
        if self.context.alone:
            self.every(self.context.timing.heartbeat, self._survey)
        else:
            await self._forwarder.start()
            await self._renew()
            self.every(self.context.timing.survey, self._renew)
            self.every(self.context.timing.survey, self._survey)

    async def close(self) -> None:
        """Let the commands under way finish, and hand every game on at once."""
        self._closed = True
        open_games = list(self._open_games.values())
        if work := [task for open_game in open_games for task in open_game.work()]:
            await asyncio.wait(work, timeout=_GRACE_SECONDS)
        for task in (*work, *self.context.tasks):
            task.cancel()
        with suppress(Fault, TimeoutError):
            async with asyncio.timeout(_GRACE_SECONDS):
                await asyncio.gather(*(open_game.close() for open_game in open_games), return_exceptions=True)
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

    async def open(self, game_id: str) -> OpenGame:
        """The open game, loaded from the store if need be."""
        if self._closed:
            raise Fault("unavailable", "The server is restarting. Try again in a moment.")
        open_game = self._open_games.get(game_id)
        if open_game is None:
            if game_id not in self._opening:
                opening = self._opening[game_id] = asyncio.create_task(self._load(game_id))
                opening.add_done_callback(lambda _: self._opening.pop(game_id))
            open_game = await asyncio.shield(self._opening[game_id])
        open_game.used_at = time.monotonic()
        return open_game

    def count(self) -> int:
        return len(self._open_games)

    def is_open(self, game_id: str) -> bool:
        return game_id in self._open_games or game_id in self._opening

    async def relinked(self, game_id: str) -> None:
        """Put out every spectator whose link no longer holds."""
        context = self.context
        context.bus.publish(game_channel(game_id), encode(Bulletin(context.process, Relinked())))
        if self.is_open(game_id):
            await (await self.open(game_id)).relink()

    async def delete(self, game_id: str) -> None:
        """Other processes find out at their next survey."""
        await self.context.store.games.delete(game_id)
        if open_game := self._open_games.get(game_id):
            self._drop(open_game, deleted())

    def figures(self) -> dict[str, float]:
        audiences = [open_game.replica.audience for open_game in self._open_games.values()]
        return {
            **self.context.tally,
            **self.context.gamemaster.figures(),
            "open_games": len(audiences),
            "players": sum(sum(audience.sockets.values()) for audience in audiences),
            "spectators": sum(audience.watching for audience in audiences),
            "cpu_seconds": time.process_time(),
        }

    async def _load(self, game_id: str) -> OpenGame:
        context, store = self.context, self.context.store
        card = await store.games.card(game_id)
        world = shared(await store.games.world(game_id))
        latest = shared(await store.journal.latest(game_id))
        unfinished = [seq for seq in await store.journal.unfinished(game_id) if seq <= latest.seq]
        await context.gamemaster.recall(Bill(game_id))
        open_game = OpenGame(context, self._forwarder, Replica(context, card, world, latest, unfinished))
        if not context.alone:
            await context.bus.subscribe(game_channel(game_id), open_game.hear)
            open_game.presence.announce(new=True)
        self._open_games[game_id] = open_game
        self._beat_later(open_game)
        return open_game

    def _beat_later(self, open_game: OpenGame) -> None:
        """Each game has its own timer, so that ten thousand of them never beat in one go."""
        asyncio.get_running_loop().call_later(self.context.timing.heartbeat, self._beat, open_game)

    def _beat(self, open_game: OpenGame) -> None:
        if self._closed or self._open_games.get(open_game.replica.card.id) is not open_game:
            return
        if not open_game.busy and time.monotonic() - open_game.used_at > self.context.timing.idle:
            self._evict(open_game)
            return
        self._beat_later(open_game)
        open_game.replica.audience.broadcast(Heartbeat(open_game.replica.seq))
        open_game.check_passages()

    def _evict(self, open_game: OpenGame) -> None:
        game_id = open_game.replica.card.id
        del self._open_games[game_id]
        self.context.bus.unsubscribe(game_channel(game_id))
        self.context.gamemaster.forget(game_id)
        self.context.spawn(open_game.close())

    async def _serve(self, ask: Ask) -> Result | None:
        if self._closed:
            await asyncio.sleep(0.1)  # The sender would ask again at once, and the lease is about to be free.
            return None
        return await (await self.open(ask.game_id)).serve(ask)

    async def _renew(self) -> None:
        context = self.context
        figures = msgspec.json.encode(self.figures())
        await context.store.leases.renew(context.process, context.timing.lease, figures)

    async def _survey(self) -> None:
        """Check the open games against the store, which others may have changed."""
        known = {game_id: (each, each.replica.seq) for game_id, each in self._open_games.items()}
        for standing in await self.context.store.leases.survey(list(known)):
            open_game, seq = known.pop(standing.id)
            if standing.seq < seq:
                log.error(
                    "The database has lost updates %d to %d of game %s.", standing.seq + 1, seq, standing.id
                )
                self._drop(open_game, set_back())
            elif not self.context.alone:
                open_game.reconcile(standing)
        for open_game, _ in known.values():
            self._drop(open_game, deleted())

    def _drop(self, open_game: OpenGame, reason: Fault) -> None:
        audience = open_game.replica.audience
        for viewer in audience:
            audience.dismiss(viewer, reason)
        if self._open_games.get(open_game.replica.card.id) is open_game:
            self._evict(open_game)
