"""A game's past, read from its stored updates: log pages, replays and the story. No turn is played again."""

import re
from collections.abc import AsyncIterator

from llm_rpg_engine.content.descent import MODES
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.view import view

from ..limits import LOG_PAGE
from ..protocol import Entry, Moment, ReplayPage
from ..store import Store
from ..store.games import Card
from ..store.journal import UNTOLD, Record
from .audience import patch_between
from .lobby import load

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


async def log_page(store: Store, game_id: str, before: int | None) -> list[Entry]:
    last = (await store.journal.latest(game_id)).seq
    if before is not None:
        last = min(last, before - 1)
    records = await store.journal.records(game_id, last - LOG_PAGE + 1, last)
    return [record.entry(seq, passage) for seq, record, passage in records]


async def replay_page(store: Store, card: Card, hero_id: str, after: int) -> ReplayPage:
    """The game as one hero saw it, and as the host did while that hero was not in the party."""
    now, seq = await load(store, card.id)
    moments, previous = [], None
    for row in await store.journal.after(card.id, after, LOG_PAGE):
        party = [hero.id for hero in row.state.heroes]
        followed = next(candidate for candidate in (hero_id, card.host, party[0]) if candidate in party)
        now = Game(now.world, row.state)
        seen = view(now, followed)
        moments.append(
            Moment(row.record.entry(row.seq, row.narration or UNTOLD), patch_between(previous, seen))
        )
        previous, seq = seen, max(seq, row.seq)
    return ReplayPage(moments, seq)


async def story(store: Store, game: Game, seq: int, game_id: str) -> AsyncIterator[str]:
    """The game up to `seq` as Markdown, a page at a time."""
    names = ", ".join(hero.name for hero in game.state.heroes)
    # Each floor of The Descent has a title of its own.
    title = MODES["descent"][0] if game.world.stage else game.world.title
    yield f"# {_plain(title)}\n\n*{_plain(names)}*\n\n"
    party = False
    for first in range(1, seq + 1, LOG_PAGE):
        parts = []
        for _, record, passage in await store.journal.records(game_id, first, min(first + LOG_PAGE - 1, seq)):
            party = party or record.kind == "join"
            parts.extend(_paragraphs(record, (passage or UNTOLD).text, party))
        yield "".join(f"{part}\n\n" for part in parts)
    if recap := view(game, game.state.heroes[0].id).recap:
        seed = "" if recap.seed is None else f" Seed {recap.seed}."
        ending = f"{game.state.status.capitalize()} on turn {game.state.turn}"
        yield f"---\n\n{ending}. Score {recap.score}.{seed}\n"


def _paragraphs(record: Record, passage: str, party: bool) -> list[str]:
    speaker = f"**{_plain(record.actor_name)}:** " if party else ""
    quoted = [f"> {speaker}{_plain(record.input)}"] if record.input and record.kind != "say" else []
    heading = [f"## {_plain(record.place)}"] if record.place else []
    if not passage:
        return quoted + heading + _lines(record.text)
    # A passage may leave a fact out or break off, so the engine's account stays above it, as on the page.
    return quoted + heading + [f"*{line}*" for line in _lines(record.text)] + _lines(passage)


def _lines(text: str) -> list[str]:
    return [line for line in map(_plain, text.split("\n")) if line]


def _plain(text: str) -> str:
    """One line that Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS.sub(" ", text).strip())
