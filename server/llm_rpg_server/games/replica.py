"""This process's copy of one game, kept in step with what is saved and shown to its viewers."""

from typing import assert_never

from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.world import World

from ..faults import Fault
from ..gamemaster import Bill
from ..limits import LOG_PAGE
from ..protocol import PROTOCOL, Entry, Narration, NarrationEnd, Narrator, Welcome
from ..store.games import Card
from ..store.journal import UNTOLD, Row
from .audience import Audience, Viewer
from .context import Context
from .messages import Committed, Finished, Story, Told, Voiced
from .outbox import framed


def removed() -> Fault:
    return Fault("removed", "You are no longer in this party.")


def deleted() -> Fault:
    return Fault("no_game", "This game has been deleted.")


def set_back() -> Fault:
    return Fault("store_failed", "The server's database has gone back to an earlier moment of this game.")


class Replica:
    __slots__ = ("_context", "acted", "audience", "card", "game", "seq", "telling", "undo_to", "voice")

    def __init__(
        self, context: Context, card: Card, world: World, latest: Row, unfinished: list[int]
    ) -> None:
        self._context = context
        self.card = card
        self.game = Game(world, latest.state)
        self.seq = latest.seq
        self.undo_to = latest.record.undo_to
        self.telling = dict.fromkeys(unfinished, "")
        """The words so far of each unfinished passage."""
        self.voice = context.gamemaster.voice(Bill(card.id))
        self.audience = Audience()
        self.acted: dict[str, int] = {}
        """Each hero's latest update since the game was opened here."""

    def has_hero(self, hero_id: str) -> bool:
        return any(hero.id == hero_id for hero in self.game.state.heroes)

    def present(self, news: Story) -> None:
        """Show what the owner has done. Whatever is old, or comes after a gap, is left for `catch_up`."""
        match news:
            case Committed(row):
                if row.seq == self.seq + 1 and not (self.telling and self._ended_before(row)):
                    self._advance(row)
            case Told(seq, offset, text):
                if seq in self.telling and len(self.telling[seq]) == offset:
                    self.telling[seq] += text
                    self.audience.broadcast(Narration(seq, offset, text))
            case Finished(seq, passage):
                if self.telling.pop(seq, None) is not None:
                    self.audience.broadcast(NarrationEnd(seq, passage.text, passage.mark, passage.notice))
            case Voiced(voice):
                if voice != self.voice:
                    self.voice = voice
                    self.audience.broadcast(Narrator(voice))
            case _:
                assert_never(news)

    async def catch_up(self) -> None:
        """Show, from the store, every update and finished passage that the bus did not bring."""
        journal = self._context.store.journal
        while rows := await journal.after(self.card.id, self.seq, LOG_PAGE):
            for row in rows:
                for seq in self._ended_before(row):
                    ((_, _, passage),) = await journal.records(self.card.id, seq, seq)
                    self.present(Finished(seq, passage or UNTOLD))
                self.present(Committed(row))
        for seq in list(self.telling):
            for _, _, passage in await journal.records(self.card.id, seq, seq):
                if passage is not None:
                    self.present(Finished(seq, passage))

    async def welcome(self, viewer: Viewer, hero_id: str, after: int | None = None) -> None:
        """Have a viewer follow a hero from now on. What happens while the log is read follows the welcome."""
        self.audience.remove(viewer)
        viewer.hero_id = hero_id
        view, seq, voice = self.audience.add(viewer, self.game), self.seq, self.voice
        telling = self.telling.copy()
        held = viewer.held = [framed(Narration(told, 0, words)) for told, words in telling.items() if words]
        try:
            log = await self._recent(seq, after, telling)
        except Fault as fault:
            self.audience.dismiss(viewer, fault)
            return
        if viewer.held is not held:
            return  # A later welcome has taken this one's place.
        welcome = Welcome(
            protocol=PROTOCOL,
            role="spectator" if viewer.watch_token else "player",
            hero_id=hero_id,
            seq=seq,
            view=view,
            log=log,
            host_id=self.card.host,
            ranked=self.game.world.ranked,
            narrator=voice,
        )
        viewer.held = None
        for data in (framed(welcome), *held):
            viewer.send(data)

    def relink(self, card: Card) -> None:
        self.card = card
        for viewer in self.audience:
            if viewer.watch_token not in (None, card.watch, card.listing):
                self.audience.dismiss(viewer, Fault("bad_token", "The host has withdrawn this link."))

    async def _recent(self, seq: int, after: int | None, telling: dict[int, str]) -> list[Entry]:
        journal = self._context.store.journal
        first = max(1, seq - LOG_PAGE + 1)
        if after is not None and first <= after <= seq:
            # A passage that was unfinished when the viewer last looked may have ended unseen.
            seen = await journal.records(self.card.id, after, after)
            first = max(
                first, min(after, *telling, *(record.unfinished or after for _, record, _ in seen), seq)
            )
        return [
            record.entry(number, None if number in telling else passage or UNTOLD)
            for number, record, passage in await journal.records(self.card.id, first, seq)
        ]

    def _ended_before(self, row: Row) -> list[int]:
        """The passages that were over when this update was made, and whose end has not been shown here.

        Those come first, since a viewer who returns with this update's seq is taken to have seen them end.
        """
        return [seq for seq in self.telling if seq < (row.record.unfinished or row.seq)]

    def _advance(self, row: Row) -> None:
        before, record = self.game, row.record
        self.game, self.seq, self.undo_to = Game(before.world, row.state), row.seq, record.undo_to
        self.acted[record.actor_id] = row.seq
        self.audience.show(self.game, row)
        if record.narrating:
            self.telling[row.seq] = ""
            if row.narration is not None:
                self.present(Finished(row.seq, row.narration))
        if record.kind == "leave":
            self._lose(record.actor_id)

    def _lose(self, hero_id: str) -> None:
        for viewer in self.audience:
            if viewer.hero_id != hero_id:
                continue
            if viewer.watch_token:
                self.audience.remove(viewer)
                viewer.hero_id, viewer.held = self.card.host, []
                self.audience.add(viewer, self.game)
                self._context.spawn(self._welcome_back(viewer))
            else:
                self.audience.dismiss(viewer, removed())

    async def _welcome_back(self, viewer: Viewer) -> None:
        if viewer.outbox.open:
            await self.welcome(viewer, viewer.hero_id)
