"""The one writer of a game. It runs requests through the engine in turn, saves, and only then shows."""

import asyncio
import time
from typing import assert_never

from llm_rpg_engine import play
from llm_rpg_engine.account import tell
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.commands import Refusal, Step
from llm_rpg_engine.model.events import Departed
from llm_rpg_engine.model.lines import Memory, Outcome
from llm_rpg_engine.model.state import MAX_HEROES, Hero, State
from llm_rpg_engine.rules import leave, namesake

from ..faults import Fault
from ..gamemaster import Bill, Scene
from ..protocol import Kind, Reply
from ..store.database import Statement
from ..store.games import seating, unseating
from ..store.journal import UNTOLD, Record, Row, packed
from ..store.space import Usage, size_of
from .context import Context
from .daily import result_of
from .messages import Admit, Applied, Committed, Dismiss, Finished, Play, Replied, Request, Story, Voiced
from .presence import Presence
from .replica import Replica, removed
from .sounds import cues_of
from .storage import Allowance
from .storyteller import INTERRUPTED, Storyteller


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
            return await self._reply(
                request, Reply(request.command_id, (), text, stopped=True), request.memory
            )
        solo = game.state.joined == 1
        online = None if solo else self._presence.online() | {hero_id}
        outcome = play(game, hero_id, request.reading, request.memory, online)
        if outcome.kind == "reply":
            reply = Reply(
                request.command_id,
                outcome.understood,
                outcome.text,
                outcome.suggestions,
                stopped=outcome.stopped,
            )
            return await self._reply(request, reply, outcome.memory)
        if outcome.kind == "undo":
            return await self._undo(request, hero, outcome)

        room = outcome.game.hero(hero_id).room
        bill = Bill(self._game_id, request.payer)
        narrating = outcome.kind == "turn" and self._will_narrate(bill)
        record = Record(
            kind=outcome.kind,
            actor_id=hero_id,
            actor_name=hero.name,
            text=outcome.text,
            input=request.line,
            understood=outcome.understood,
            undo_to=replica.undo_to if outcome.kind != "turn" else replica.seq if solo else 0,
            cues=cues_of(outcome.events, hero_id),
            dice=outcome.dice,
            place="" if room == hero.room else game.world.rooms[room].name,
            tip=outcome.tip,
            narrating=narrating,
            room=game.world.rooms[hero.room].name,
            alone=len(game.state.heroes) == 1,
            stopped=outcome.stopped,
            unfinished=min(replica.telling, default=0),
        )
        seq = replica.seq + 1
        also = result_of(replica.card, outcome.game, hero) if game.world.ranked else ()
        if not await self._commit(outcome.game.state, record, request.command_id, *also):
            return await self._repeat(request)
        if narrating and self._teller:
            self._teller.tell(seq, Scene(outcome.game, hero_id, request.line, outcome.account), bill)
        return Applied(seq, outcome.memory)

    async def _undo(self, request: Play, hero: Hero, outcome: Outcome) -> Applied | Replied:
        if not self._replica.undo_to:
            reply = Reply(
                request.command_id, outcome.understood, "There is nothing to take back.", stopped=True
            )
            return await self._reply(request, reply, outcome.memory)
        earlier = await self._journal.at(self._game_id, self._replica.undo_to)
        room = self._replica.game.world.rooms[earlier.state.heroes[0].room]
        record = Record(
            kind="undo",
            actor_id=hero.id,
            actor_name=hero.name,
            text=f"Time slips back a step, to turn {earlier.state.turn}: {room.name}.",
            input=request.line,
            understood=outcome.understood,
            undo_to=earlier.record.undo_to,
            place="" if room.id == hero.room else room.name,
            unfinished=min(self._replica.telling, default=0),
        )
        if not await self._commit(earlier.state, record, request.command_id):
            return await self._repeat(request)
        if self._teller:
            self._teller.forget()
        return Applied(self._replica.seq, outcome.memory)

    async def _admit(self, request: Admit) -> Applied:
        game, games = self._replica.game, self._context.store.games
        seats = await games.seats(self._game_id)
        if request.token_hash in seats:
            return Applied(self._replica.seq)
        # A loaded save holds the old party's heroes, who wait for their players to join by name.
        waiting = namesake(game, request.name)
        if waiting and await games.take_seat(self._game_id, waiting.id, request.token_hash):
            return Applied(self._replica.seq)
        step = join(game, request.name)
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

    async def _reply(self, request: Play, reply: Reply, memory: Memory) -> Applied | Replied:
        """A retried command is often refused the second time just because it worked the first."""
        # A reply commits nothing, so nothing else would tell a stale owner that its game has moved on.
        if not self._context.alone and await self._journal.after(self._game_id, self._replica.seq, 1):
            raise Deposed
        return await self._original(request) or Replied(reply, memory)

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
