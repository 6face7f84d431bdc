"""One game in one process: its viewers and seats, and the way to its actor, here or elsewhere."""

import asyncio
import time
from contextlib import suppress

from ..faults import Fault
from ..store.leases import Standing
from .actor import Actor, Deposed
from .audience import Viewer
from .context import Context
from .forwarder import Forwarder
from .messages import (
    Applied,
    Ask,
    Committed,
    Here,
    Play,
    Refused,
    Relinked,
    Replied,
    Request,
    decode_bulletin,
)
from .presence import Presence
from .replica import Replica, deleted, removed, set_back
from .seat import Seat


class OpenGame:
    __slots__ = (
        "_actor", "_context", "_electing", "_forwarder", "_owner", "_repairing", "_seats",
        "presence", "replica", "used_at",
    )  # fmt: skip

    def __init__(self, context: Context, forwarder: Forwarder, replica: Replica) -> None:
        self._context, self._forwarder, self.replica = context, forwarder, replica
        self.presence = Presence(context, replica)
        self.used_at = time.monotonic()
        self._seats: dict[str, Seat] = {}
        self._actor: Actor | None = None
        self._owner: str | None = None
        """The other process that was last known to own the game."""
        self._electing = asyncio.Lock()
        self._repairing: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(
            self.replica.audience
            or self.presence.shared
            or self.work()
            or (self._actor and self.replica.telling)
        )

    def work(self) -> list[asyncio.Task[None]]:
        """The commands that are under way."""
        return [seat.working for seat in self._seats.values() if seat.working]

    def seat(self, hero_id: str) -> Seat:
        if hero_id not in self._seats:
            self._seats[hero_id] = Seat(self._context, self.replica, hero_id, self.submit)
        return self._seats[hero_id]

    async def enter(self, viewer: Viewer, after: int | None) -> None:
        replica, limits = self.replica, self._context.limits
        if not self._context.alone:
            await replica.catch_up()
        if replica.telling:
            with suppress(Fault):  # Orphaned passages can wait; the viewer need not.
                await self._elect()
        if viewer.watch_token:
            if self.presence.watching() >= limits.sockets_per_game:
                raise Fault("too_many_sockets", f"This game has its {limits.sockets_per_game} spectators.")
        elif not replica.has_hero(viewer.hero_id):
            raise removed()
        elif self.presence.sockets_of(viewer.hero_id) >= limits.sockets_per_seat:
            raise Fault(
                "too_many_sockets", f"This seat is open {limits.sockets_per_seat} times. Close a tab."
            )
        # Runs as soon as the welcome has added the viewer and begun to wait for the store.
        asyncio.get_running_loop().call_soon(lambda: self.presence.changed(arrival=True))
        await replica.welcome(viewer, viewer.hero_id, after)

    def exit(self, viewer: Viewer) -> None:
        self.replica.audience.remove(viewer)
        gone = viewer.hero_id in self._seats and viewer.hero_id not in self.replica.audience.sockets
        if gone and not self._context.alone:
            self._seats[viewer.hero_id].forget()  # The player may go on in another process.
        self.presence.changed(arrival=False)
        self.used_at = time.monotonic()

    async def submit(self, request: Request) -> Applied | Replied:
        """Have the owner carry out a request, taking the game over if its owner has died."""
        if (self._actor or not self._owner) and (result := await self._try_here(request)):
            return result
        deadline, asked = time.monotonic() + self._context.timing.forward, None
        with self._forwarder.errand(self.replica.card.id, request) as ask:
            while time.monotonic() < deadline:
                if self._actor:
                    result = await self._try_here(request)
                elif owner := self._owner or await self._owner_after(asked):
                    asked, result = owner, await self._try_at(owner, ask)
                else:
                    result = None
                if result:
                    return result
        raise Fault("unavailable", "The server that runs this game is not answering. Try again.")

    async def serve(self, ask: Ask) -> Applied | Replied | None:
        """Carry out another process's request. None if the game is not this one's."""
        if isinstance(ask.request, Play):
            self.seat(ask.request.hero_id).count_command()
        return await self._try_here(ask.request, ask.expires)

    def hear(self, message: bytes) -> None:
        bulletin = decode_bulletin(message)
        news, behind = bulletin.news, False
        if bulletin.sender == self._context.process:
            return
        if isinstance(news, Here):
            self.presence.hear(bulletin.sender, news)
            behind = news.seq > self.replica.seq
        elif isinstance(news, Relinked):
            self._context.spawn(self.relink())
        else:
            self.replica.present(news)
            behind = isinstance(news, Committed) and news.row.seq > self.replica.seq
        if behind:
            self.repair()

    def reconcile(self, standing: Standing) -> None:
        """Mend whatever the bus has lost, given what the store says."""
        replica = self.replica
        if self._actor and standing.epoch > self._actor.epoch:
            self._retire(self._actor)
        if not self._actor and (standing.seq > replica.seq or replica.telling):
            self.repair()
        if (standing.watch, standing.listing) != (replica.card.watch, replica.card.listing):
            self._context.spawn(self.relink())
        self.presence.forget_the_silent()
        if replica.audience and (self.presence.shared or not self._actor):
            self.presence.announce()

    def repair(self) -> None:
        """Catch up with the store, and see that unfinished passages have an owner to end them."""
        if not self._repairing or self._repairing.done():
            self._repairing = self._context.spawn(self._repair())

    def check_passages(self) -> None:
        if self.replica.telling and not self._actor:
            self.repair()

    async def relink(self) -> None:
        self.replica.relink(await self._context.store.games.card(self.replica.card.id))

    async def close(self) -> None:
        if actor := self._actor:
            self._retire(actor)
            if self.replica.telling:
                await actor.end_passages()
            if not self._context.alone:
                await self._context.store.leases.release(self.replica.card.id, actor.epoch)

    async def _repair(self) -> None:
        await self.replica.catch_up()
        if self.replica.telling:
            await self._elect()

    async def _try_here(self, request: Request, expires: float | None = None) -> Applied | Replied | None:
        actor = self._actor or await self._elect()
        if actor is None:
            return None
        try:
            return await actor.handle(request, expires)
        except Deposed:
            self._retire(actor)
            return None

    async def _owner_after(self, asked: str | None) -> str | None:
        """Who to ask next, unless this process has become the owner."""
        try:
            await self._elect()
        except Fault:
            if asked is None:
                raise
            return asked  # It may yet carry the request out, so it is too soon to report a failure.
        return self._owner

    async def _try_at(self, owner: str, ask: Ask) -> Applied | Replied | None:
        result = await self._forwarder.send(owner, ask)
        if result is None:
            self._owner = None
        elif isinstance(result, Refused):
            raise Fault(result.code, result.message)
        elif isinstance(result, Applied) and result.seq > self.replica.seq:
            with suppress(Fault):  # It is done, and the next survey will show it.
                await self.replica.catch_up()
        return result

    async def _elect(self) -> Actor | None:
        """Become the owner, or else learn who is."""
        context = self._context
        async with self._electing:
            if self._actor:
                return self._actor
            lease = await context.store.leases.claim(
                self.replica.card.id, context.process, alone=context.alone
            )
            if lease.owner != context.process:
                self._owner = lease.owner
                return None
            await self.replica.catch_up()
            usage = await context.store.space.find(self.replica.card.id)
            if usage is None:
                raise deleted()
            if not await context.store.journal.reaches(self.replica.card.id, self.replica.seq):
                raise set_back()
            actor = Actor(context, self.replica, self.presence, lease.epoch, usage)
            await actor.end_passages()
            context.tally["claims"] += 1
            self._actor, self._owner = actor, None
            return actor

    def _retire(self, actor: Actor) -> None:
        actor.stop()
        if self._actor is actor:
            self._actor = None
