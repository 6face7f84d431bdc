"""Every game's updates: the state after each, and its entry in the log."""

import logging
import time
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from llm_rpg_engine.model.lines import Voicing
from llm_rpg_engine.model.state import State
from llm_rpg_engine.model.views import Die
from llm_rpg_engine.orders.rulings import FILLER
from llm_rpg_engine.saves import format1
from llm_rpg_engine.saves.from_format1 import upgrade_state

from ..faults import Fault
from ..protocol import Cue, Entry, Kind, Passage, Weight
from .codec import Unpacker, damaged, is_format_1, pack
from .database import Appended, Database, Statement, appending
from .games import Games

log = logging.getLogger(__name__)


UNTOLD = Passage()


class Record(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What an update said. It is saved as an array, so a new field goes last and has a default."""

    kind: Kind
    actor_id: str
    actor_name: str
    text: str
    input: str = ""
    understood: tuple[str, ...] = ()
    undo_to: int = 0
    """The update whose state `undo` would bring back, or 0."""
    cues: tuple[Cue, ...] = ()
    dice: tuple[Die, ...] = ()
    place: str = ""
    tip: str = ""
    narrating: bool = False
    unfinished: int = 0
    """The earliest update whose passage was still being told at the time, or 0."""
    room: str = ""
    alone: bool = False
    stopped: bool = False
    read: bool = False
    voicing: Voicing = ""
    listener: str = ""
    suggestions: tuple[str, ...] = ()
    notice: str = ""
    telling: bool = False
    """The text holds an author's or a speaker's own words, for the game master to remember, or a defeat."""

    @property
    def weight(self) -> Weight:
        if self.telling or "win" in self.cues:
            return "binding"
        return "filler" if FILLER.issuperset(filter(None, self.text.splitlines())) else ""

    def entry(self, seq: int, passage: Passage | None) -> Entry:
        return Entry(
            seq=seq,
            kind=self.kind,
            actor_id=self.actor_id,
            input=self.input,
            understood=self.understood,
            text=self.text,
            narrating=self.narrating,
            narration=passage.text if passage else None,
            mark=passage.mark if passage else "",
            notice=f"{self.notice} {passage.notice if passage else ''}".strip(),
            actor_name=self.actor_name,
            dice=self.dice,
            tip=self.tip,
            place=self.place,
            room=self.room,
            # Version 1 did not store this, but only a lone hero opens a game or has a turn to undo.
            alone=self.alone
            or self.kind == "start"
            or (self.kind == "turn" and self.undo_to > 0 and not self.read),
            read=self.read,
            voicing=self.voicing,
            listener=self.listener,
            weight=self.weight,
        )


class Row(Struct, frozen=True, gc=False):
    seq: int
    state: State
    record: Record
    command_id: str | None = None
    narration: Passage | None = UNTOLD
    """None while the passage is being told."""


_state = Unpacker(State, "a stored turn")
_old_state = Unpacker(format1.State, "a stored turn")
_record = Unpacker(Record, "a log entry")
_passage: Unpacker[Passage | str] = Unpacker(Passage | str, "a passage")  # type: ignore[arg-type]
_ROWS = "SELECT seq, state, record, command, narration FROM updates WHERE game = ?1"


def _narration(blob: bytes | None) -> Passage | None:
    if blob is None:
        return None
    passage = _passage(blob) if blob else UNTOLD
    # Format 1 saved the text alone.
    return Passage(passage, "unchecked") if isinstance(passage, str) else passage


def _legible(game_id: str, seq: int, record: bytes, narration: bytes | None) -> tuple[Record, Passage | None]:
    """A damaged entry in the log says so, and does not keep anyone out of a game that is otherwise sound."""
    try:
        return _record(record), _narration(narration)
    except Fault as fault:
        if fault.code != "damaged_save":
            raise
        log.error("Update %d of game %s is damaged.", seq, game_id)
        return Record("turn", "", "", fault.message), UNTOLD


def packed(game_id: str, epoch: int, row: Row) -> Appended:
    command = None if row.command_id is None else row.command_id.encode()
    narration = None if row.record.narrating else b"" if row.narration == UNTOLD else pack(row.narration)
    state, record = pack(row.state), pack(row.record)
    return Appended(
        game_id, row.seq, row.record.actor_id, command, int(time.time()), state, record, narration, epoch
    )


class Journal:
    def __init__(self, database: Database) -> None:
        self._db = database

    def appending(self, row: Appended) -> Statement:
        return appending(row, self._db.share_lock)

    async def append(self, row: Appended, *also: Statement) -> bool:
        """Commit an update. False if its writer is no longer the owner, or its seq or command id is wrong."""
        if also:
            return await self._db.write(self.appending(row), *also)
        return await self._db.append(row)

    async def reaches(self, game_id: str, seq: int) -> bool:
        return bool(await self._db.fetch("SELECT 1 FROM updates WHERE game = ?1 AND seq = ?2", game_id, seq))

    async def latest(self, game_id: str) -> Row:
        found = await self._db.fetch(f"{_ROWS} ORDER BY seq DESC LIMIT 1", game_id)
        if not found:
            raise damaged("it has no stored turn")
        return (await self._rows(game_id, found))[0]

    async def at(self, game_id: str, seq: int) -> Row:
        found = await self._db.fetch(f"{_ROWS} AND seq = ?2", game_id, seq)
        if not found:
            raise damaged(f"update {seq} is missing")
        return (await self._rows(game_id, found))[0]

    async def after(self, game_id: str, seq: int, limit: int) -> list[Row]:
        found = await self._db.fetch(f"{_ROWS} AND seq > ?2 ORDER BY seq LIMIT ?3", game_id, seq, limit)
        if found and found[-1][0] != seq + len(found):
            raise damaged(f"an update after {seq} is missing")
        return await self._rows(game_id, found)

    async def _rows(self, game_id: str, found: Sequence[Sequence[Any]]) -> list[Row]:
        """One game may hold rows of both formats."""
        world = await Games(self._db).world(game_id) if any(is_format_1(row[1]) for row in found) else None
        return [
            Row(
                seq,
                upgrade_state(_old_state(state), world) if world and is_format_1(state) else _state(state),
                _record(record),
                command.decode(errors="replace") if isinstance(command, bytes) else None,
                _narration(narration),
            )
            for seq, state, record, command, narration in found
        ]

    async def records(self, game_id: str, first: int, last: int) -> list[tuple[int, Record, Passage | None]]:
        """The seq, record and passage of each update from `first` to `last`."""
        found = await self._db.fetch(
            "SELECT seq, record, narration FROM updates "
            "WHERE game = ?1 AND seq BETWEEN ?2 AND ?3 ORDER BY seq",
            game_id,
            first,
            last,
        )
        return [(seq, *_legible(game_id, seq, record, narration)) for seq, record, narration in found]

    async def applied(self, game_id: str, hero_id: str, command_id: str) -> int | None:
        """The update that this command made, if it made one."""
        found = await self._db.fetch(
            "SELECT seq FROM updates WHERE game = ?1 AND hero = ?2 AND command = ?3",
            game_id,
            hero_id,
            command_id.encode(),
        )
        return int(found[0][0]) if found else None

    async def unfinished(self, game_id: str) -> list[int]:
        found = await self._db.fetch("SELECT seq FROM updates WHERE game = ?1 AND narration IS NULL", game_id)
        return sorted(seq for (seq,) in found)

    async def finish(self, game_id: str, epoch: int, seq: int, passage: Passage) -> bool:
        """Save a final passage. False if it has one already, or the writer is no longer the owner."""
        sql = (
            "UPDATE updates SET narration = ?4 WHERE game = ?1 AND seq = ?3 AND narration IS NULL "
            "AND EXISTS (SELECT 1 FROM games WHERE id = ?1 AND epoch = ?2)"
        )
        return await self._db.write((sql, (game_id, epoch, seq, pack(passage))))
