"""Today's dungeon: one secret seed a day (UTC) for everyone on the server."""

import secrets
from datetime import UTC, date, datetime

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.creation import MAX_SEED
from llm_rpg_engine.model.state import Game, Hero
from llm_rpg_engine.model.theme import Theme
from llm_rpg_engine.rules import score

from ..protocol import Daily, Result
from ..store import Store
from ..store.database import Statement
from ..store.days import ranking
from ..store.games import Card

_TABLE_LENGTH = 100


def today() -> date:
    return datetime.now(UTC).date()


def random_seed() -> int:
    return secrets.randbelow(MAX_SEED + 1)


def theme_of(day: date) -> Theme:
    themes = list(builtin_themes().values())
    return themes[day.toordinal() % len(themes)]


def result_of(card: Card, game: Game, hero: Hero) -> tuple[Statement, ...]:
    """Enters a finished attempt in the table of the day on which it began."""
    if game.state.status == "playing" or card.day is None:
        return ()
    result = Result(hero.name, score(game), game.state.turn, game.state.status, hero.calling or None)
    return (ranking(card.id, card.day, result),)


async def standings(store: Store, day: date) -> Daily:
    name = day.isoformat()
    seed = await store.days.seed(name) if day < today() else None
    return Daily(name, theme_of(day).title, seed, await store.days.results(name, _TABLE_LENGTH))
