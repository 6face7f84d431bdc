"""Who is connected to one game, across all processes."""

import asyncio
import time

from .. import protocol
from .context import Context
from .messages import Bulletin, Here, News, encode, game_channel
from .replica import Replica


class Presence:
    __slots__ = ("_context", "_others", "_replica", "_shown", "_timer")

    def __init__(self, context: Context, replica: Replica) -> None:
        self._context, self._replica = context, replica
        self._others: dict[str, tuple[Here, float]] = {}
        self._shown: protocol.Presence | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def shared(self) -> bool:
        """Whether another process has viewers of this game."""
        return bool(self._others)

    def online(self) -> frozenset[str]:
        return frozenset(self._replica.audience.sockets).union(*(h.sockets for h, _ in self._others.values()))

    def watching(self) -> int:
        return self._replica.audience.watching + sum(here.watching for here, _ in self._others.values())

    def sockets_of(self, hero_id: str) -> int:
        elsewhere = sum(here.sockets.get(hero_id, 0) for here, _ in self._others.values())
        return self._replica.audience.sockets.get(hero_id, 0) + elsewhere

    def tell(self, news: News) -> None:
        context = self._context
        context.bus.publish(game_channel(self._replica.card.id), encode(Bulletin(context.process, news)))

    def announce(self, *, new: bool = False) -> None:
        if not self._context.alone:
            audience = self._replica.audience
            self.tell(Here(audience.sockets, audience.watching, self._replica.seq, new))

    def hear(self, process: str, here: Here) -> None:
        present = bool(here.sockets or here.watching)
        if here.new or (present and process not in self._others):
            self.announce()
        if present:
            self._others[process] = here, time.monotonic() + self._context.timing.lease
        else:
            self._others.pop(process, None)
        self._show_soon()

    def changed(self, *, arrival: bool) -> None:
        """A socket here has come or gone."""
        if arrival:
            self._shown = None
        self.announce()
        self._show_soon()

    def forget_the_silent(self) -> None:
        now = time.monotonic()
        for process in [process for process, (_, until) in self._others.items() if until < now]:
            del self._others[process]
            self._show_soon()

    def _show_soon(self) -> None:
        if self._timer is None:
            # A crowd hears less often, since each telling costs a frame for every member.
            delay = self._context.timing.presence * (1 + self._replica.audience.watching / 200)
            self._timer = asyncio.get_running_loop().call_later(delay, self._show)

    def _show(self) -> None:
        self._timer = None
        frame = protocol.Presence(sorted(filter(self._replica.has_hero, self.online())), self.watching())
        if frame != self._shown:
            self._shown = frame
            self._replica.audience.broadcast(frame)
