"""The one writer of a game. It runs requests through the engine in turn, saves, and only then shows."""

import asyncio
import time
from typing import assert_never

from msgspec.structs import replace

from llm_rpg_engine import play
from llm_rpg_engine.account import tell
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.commands import Refusal, Step
from llm_rpg_engine.model.events import Departed
from llm_rpg_engine.model.lines import Outcome
from llm_rpg_engine.model.state import MAX_HEROES, Game, Hero, State
from llm_rpg_engine.rules import leave, namesake

from ..faults import Fault
from ..gamemaster import Bill
from ..protocol import Kind, Reply
from ..store.database import Statement
from ..store.games import seating, unseating
from ..store.journal import UNTOLD, Record, Row, packed
from ..store.space import Usage, size_of
from .context import Context
from .daily import result_of
from .messages import Admit, Applied, Committed, Dismiss, Finished, Play, Replied, Request, Story, Voiced
from .presence import Presence
from .records import is_narrated, record_of, scene_of
from .replica import Replica, removed
from .storage import Allowance
from .storyteller import INTERRUPTED, Storyteller

_NOT_YOURS = (
    "In a party you can take back only a turn of your own that the game master read, until someone acts."
)
_NOT_READ = 'Try it in other words. To take back your last turn as well, type "undo".'


class Deposed(Exception):
    """The store has moved on without this actor, so it must be replaced."""


class Actor:
    __slots__ = (
        "_allowance", "_context", "_game_id", "_journal", "_lock", "_presence", "_replica", "_teller",
        "epoch",
    )  # fmt: skip

    def __init__(
        self, context: Context, replica: Replica, presence: Presence, epoch: int, usage: Usage
    ) -> None:
        self._context, self._replica, self._presence, self.epoch = context, replica, presence, epoch
        self._allowance = Allowance(context.storage, usage)
        self._game_id, self._journal = replica.card.id, context.store.journal
        self._lock = asyncio.Lock()
        self._teller: Storyteller | None = None
        if context.gamemaster.enabled:
            self._teller = Storyteller(context, self._game_id, epoch, self._publish)

    async def end_passages(self) -> None:
        """End as empty whatever an earlier owner, or this one, has left untold."""
        for seq in await self._journal.unfinished(self._game_id):
            if await self._journal.finish(self._game_id, self.epoch, seq, INTERRUPTED):
                self._publish(Finished(seq, INTERRUPTED))

    def stop(self) -> None:
        if self._teller:
            self._teller.stop()

    async def handle(self, request: Request, expires: float | None = None) -> Applied | Replied:
        async with self._lock:
            if isinstance(request, Play):
                await self._context.pace.wait(request.payer)
            if expires and time.time() > expires:
                raise Fault("unavailable", "The request reached its game too late. Try again.")
            match request:
                case Play():
                    return await self._play(request)
                case Admit():
                    return await self._admit(request)
                case Dismiss():
                    return await self._dismiss(request)
                case _:
                    assert_never(request)

    async def _play(self, request: Play) -> Applied | Replied:
        replica, game, hero_id = self._replica, self._replica.game, request.hero_id
        try:
            hero = game.hero(hero_id)
        except KeyError:
            raise removed() from None
        if request.room not in (None, hero.room):
            text = "You had moved on before that line was understood, so nothing came of it."
            return await self._reply(request, Outcome(game, request.memory, "reply", (), text, stopped=True))
        solo = game.state.joined == 1
        online = None if solo else self._presence.online() | {hero_id}
        with self._context.pace.charging(request.payer):
            outcome = play(game, hero_id, request.reading, request.memory, online)
        if outcome.kind == "reply":
            return await self._reply(request, outcome)
        if outcome.kind == "undo":
            return await self._undo(request, hero, outcome)

        bill = Bill(self._game_id, request.payer)
        narrating = is_narrated(outcome) and self._will_narrate(bill)
        if outcome.kind == "turn":
            undo_to = replica.seq if solo or request.reading.line else 0
        else:
            undo_to = replica.undo_to if solo or outcome.game.state == game.state else 0
        record = record_of(game, request, outcome, undo_to, narrating, min(replica.telling, default=0))
        seq = replica.seq + 1
        also = result_of(replica.card, outcome.game, hero) if game.world.ranked else ()
        if not await self._commit(outcome.game.state, record, request.command_id, *also):
            return await self._repeat(request)
        if narrating and self._teller:
            seen = replica.audience.view_of(hero_id) if replica.seq == seq else None
            self._teller.tell(seq, scene_of(request, outcome, record, seen), bill)
        return Applied(seq, outcome.memory)

    async def _undo(self, request: Play, hero: Hero, outcome: Outcome) -> Applied | Replied:
        undo_to, solo = self._replica.undo_to, self._replica.game.state.joined == 1
        if not undo_to or not (solo or await self._was_misread(undo_to + 1, hero.id)):
            text = "There is nothing to take back." if solo else _NOT_YOURS
            return await self._reply(request, replace(outcome, text=text, stopped=True))
        if request.reading.orders[0].manner == "misread" and not await self._was_misread(
            undo_to + 1, hero.id
        ):
            # It may be meant of an answer that took no turn, and an undo cannot be undone.
            refusal = replace(outcome, text=_NOT_READ, suggestions=("undo",), stopped=True)
            return await self._reply(request, refusal)
        earlier = await self._journal.at(self._game_id, undo_to)
        then = Game(self._replica.game.world, earlier.state)
        room = then.world.rooms[then.hero(hero.id).room]
        record = Record(
            kind="undo",
            actor_id=hero.id,
            actor_name=hero.name,
            text=f"Time slips back a step, to turn {earlier.state.turn}: {room.name}.",
            input=request.line,
            understood=outcome.understood,
            undo_to=earlier.record.undo_to if solo else 0,
            place="" if room.id == hero.room else room.name,
            unfinished=min(self._replica.telling, default=0),
        )
        if not await self._commit(earlier.state, record, request.command_id):
            return await self._repeat(request)
        if self._teller:
            self._teller.forget()
        return Applied(self._replica.seq, outcome.memory)

    async def _was_misread(self, seq: int, hero_id: str) -> bool:
        ((_, record, _),) = await self._journal.records(self._game_id, seq, seq)
        return record.read and record.actor_id == hero_id

    async def _admit(self, request: Admit) -> Applied:
        game, games = self._replica.game, self._context.store.games
        seats = await games.seats(self._game_id)
        if request.token_hash in seats:
            return Applied(self._replica.seq)
        # A loaded save holds the old party's heroes, who wait for their players to join by name.
        waiting = namesake(game, request.name)
        if waiting and await games.take_seat(self._game_id, waiting.id, request.token_hash):
            return Applied(self._replica.seq)
        step = join(game, request.name, request.calling, request.backstory)
        if isinstance(step, Refusal):
            if game.state.status != "playing":
                raise Fault("game_over", step.text)
            raise Fault("party_full" if len(game.state.heroes) >= MAX_HEROES else "bad_name", step.text)
        hero = step.game.state.heroes[-1]
        return await self._change_party(
            "join", hero, step, seating(self._game_id, hero.id, request.token_hash)
        )

    async def _dismiss(self, request: Dismiss) -> Applied:
        game = self._replica.game
        if not self._replica.has_hero(request.hero_id):
            return Applied(self._replica.seq)
        hero = game.hero(request.hero_id)
        if game.state.status == "playing":
            step = leave(game, hero.id)
        elif hero.id in (await self._context.store.games.seats(self._game_id)).values():
            # A result is final: the player gives up the seat, and the hero stays as the game ended.
            step = Step(game, (Departed(hero.name, hero.room, ()),))
        else:
            return Applied(self._replica.seq)
        if isinstance(step, Refusal):
            raise Fault("forbidden", step.text)
        return await self._change_party("leave", hero, step, unseating(self._game_id, hero.id))

    async def _change_party(self, kind: Kind, hero: Hero, step: Step, seat: Statement) -> Applied:
        text = tell(self._replica.game, step.game, step.events)
        record = Record(kind, hero.id, hero.name, text, unfinished=min(self._replica.telling, default=0))
        if not await self._commit(step.game.state, record, None, seat):
            raise Deposed
        return Applied(self._replica.seq)

    async def _commit(self, state: State, record: Record, command_id: str | None, *also: Statement) -> bool:
        row = Row(self._replica.seq + 1, state, record, command_id, None if record.narrating else UNTOLD)
        stored = packed(self._game_id, self.epoch, row)
        size = size_of(stored)
        try:
            await self._allowance.make_room(record.kind, size)
        except Fault:
            if command_id and await self._journal.applied(self._game_id, record.actor_id, command_id):
                return False  # A retry needs no room.
            raise
        if not await self._journal.append(stored, *also):
            return False
        self._allowance.spend(size)
        self._context.tally["updates"] += 1
        self._publish(Committed(row))
        return True

    async def _reply(self, request: Play, outcome: Outcome) -> Applied | Replied:
        """A retried command is often refused the second time just because it worked the first."""
        # A reply commits nothing, so nothing else would tell a stale owner that its game has moved on.
        if not self._context.alone and await self._journal.after(self._game_id, self._replica.seq, 1):
            raise Deposed
        reply = Reply(
            request.command_id,
            outcome.understood,
            outcome.text,
            outcome.suggestions,
            stopped=outcome.stopped,
            notice=request.notice,
        )
        return await self._original(request) or Replied(reply, outcome.memory)

    async def _repeat(self, request: Play) -> Applied:
        """The store declined a command's update: it has one already, or this actor is out of date."""
        if applied := await self._original(request):
            return applied
        raise Deposed

    async def _original(self, request: Play) -> Applied | None:
        seq = await self._journal.applied(self._game_id, request.hero_id, request.command_id)
        if seq is not None and seq > self._replica.seq:
            raise Deposed
        return None if seq is None else Applied(seq)

    def _will_narrate(self, bill: Bill) -> bool:
        if self._teller is None:
            return False
        voice = self._context.gamemaster.voice(bill)
        self._publish(Voiced(voice))
        return voice.source == "model"

    def _publish(self, news: Story) -> None:
        self._replica.present(news)
        if self._presence.shared:
            self._presence.tell(news)
