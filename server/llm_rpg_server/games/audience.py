"""The sockets that this process holds for one game, grouped by the hero whose view they get."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.views import View
from llm_rpg_engine.view import view

from ..faults import Fault
from ..protocol import Frame, Patch, Update
from ..store.journal import Row
from .outbox import Outbox, framed

assert Patch.__struct_fields__ == View.__struct_fields__, "A patch is built by position."


def patch_between(old: View | None, new: View) -> Patch:
    if old is None:
        return Patch(*astuple(new))
    return Patch(*[UNSET if a is b or a == b else b for a, b in zip(astuple(old), astuple(new), strict=True)])


@dataclass(slots=True, eq=False)
class Viewer:
    outbox: Outbox
    hero_id: str
    watch_token: str | None
    """A spectator's; a player has none."""
    held: list[bytes] | None = None
    """Frames that wait behind a welcome which is still being read from the store."""
    payer: str = ""
    """The stranger's address that model calls are charged to. Empty for the host."""

    def send(self, data: bytes) -> None:
        if self.held is None:
            self.outbox.put(data)
        else:
            self.held.append(data)


class Following(Struct):
    view: View
    viewers: dict[Viewer, None]


class Audience:
    __slots__ = ("_followings", "sockets", "watching")

    def __init__(self) -> None:
        self._followings: dict[str, Following] = {}
        self.sockets: dict[str, int] = {}
        """How many sockets each connected player has."""
        self.watching = 0

    def __bool__(self) -> bool:
        return bool(self._followings)

    def __iter__(self) -> Iterator[Viewer]:
        return iter([viewer for following in self._followings.values() for viewer in following.viewers])

    def view_of(self, hero_id: str) -> View | None:
        """What those who follow this hero were last shown."""
        following = self._followings.get(hero_id)
        return following.view if following else None

    def add(self, viewer: Viewer, game: Game) -> View:
        following = self._followings.get(viewer.hero_id)
        if following is None:
            following = self._followings[viewer.hero_id] = Following(view(game, viewer.hero_id), {})
        following.viewers[viewer] = None
        self._count(viewer, 1)
        return following.view

    def remove(self, viewer: Viewer) -> None:
        following = self._followings.get(viewer.hero_id)
        if following and viewer in following.viewers:
            del following.viewers[viewer]
            if not following.viewers:
                del self._followings[viewer.hero_id]
            self._count(viewer, -1)

    def dismiss(self, viewer: Viewer, reason: Fault) -> None:
        self.remove(viewer)
        viewer.outbox.close(reason)

    def broadcast(self, frame: Frame) -> None:
        if self._followings:
            data = framed(frame)
            for following in self._followings.values():
                for viewer in following.viewers:
                    viewer.send(data)

    def show(self, game: Game, row: Row) -> None:
        """Send an update, encoded once for each hero who is followed."""
        record = row.record
        for hero_id, following in self._followings.items():
            old = following.view
            if record.kind != "leave" or record.actor_id != hero_id:
                following.view = view(game, hero_id)
            update = Update(
                seq=row.seq,
                kind=record.kind,
                actor_id=record.actor_id,
                input=record.input,
                understood=record.understood,
                text=record.text,
                narrating=record.narrating,
                patch=patch_between(old, following.view),
                actor_name=record.actor_name,
                id=row.command_id,
                dice=record.dice,
                tip=record.tip,
                place=record.place,
                cues=record.cues,
                room=record.room,
                alone=record.alone,
                stopped=record.stopped,
                read=record.read,
                voicing=record.voicing,
                listener=record.listener,
                weight=record.weight,
                suggestions=record.suggestions,
                notice=record.notice,
            )
            data = framed(update)
            for viewer in following.viewers:
                viewer.send(data)

    def _count(self, viewer: Viewer, change: int) -> None:
        if viewer.watch_token:
            self.watching += change
        elif count := self.sockets.pop(viewer.hero_id, 0) + change:
            self.sockets[viewer.hero_id] = count
