"""`llm-rpg list-games`, `delete-games` and `host-link`"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Annotated

import typer

from ..envfile import environment
from ..faults import Fault, SetupError
from ..games.access import new_token, token_hash
from ..games.lobby import load
from ..games.storage import MEGABYTE
from ..logs import printable
from ..settings import read_settings
from ..store import Store, is_postgres, sqlite_path
from ..store.space import Usage
from .options import Db

Address = Annotated[str | None, typer.Option(help="The games that this address created or loaded.")]


def list_games(address: Address = None, db: Db = None) -> None:
    """List the stored games, largest first."""
    asyncio.run(_list(address, db))


def delete_games(
    games: Annotated[list[str] | None, typer.Argument(help="Their ids.", metavar="[GAME]...")] = None,
    address: Address = None,
    db: Db = None,
) -> None:
    """Delete games and their saves for good. The server may be running."""
    if bool(games) == bool(address):
        raise SetupError("Name either the games or an --address. `llm-rpg list-games` shows both.")
    count = asyncio.run(_delete(games or [], address, db))
    typer.echo(f"Deleted {count} game{'' if count == 1 else 's'}.")


def host_link(
    game: Annotated[str, typer.Argument(help="Its id, which list-games shows.")], db: Db = None
) -> None:
    """Give a game's host a new seat link, in place of a lost one. The server may be running."""
    token = asyncio.run(_reseat(game, db))
    typer.echo("The old link no longer works. The new one is the server's address, followed by:", err=True)
    typer.echo(f"/g/{game}#seat={token}")


@asynccontextmanager
async def _visiting(db: str | None) -> AsyncIterator[Store]:
    place = read_settings(environment(), db=db).db
    if not is_postgres(place) and not sqlite_path(place).is_file():
        raise SetupError(f"There is no database at {place}. Name it with --db.")
    store = await Store.open(place, "visit")
    try:
        yield store
    except Fault as fault:
        raise SetupError(fault.message) from fault
    finally:
        await store.close()


async def _list(address: str | None, db: str | None) -> None:
    async with _visiting(db) as store:
        usages = [
            usage for each in await store.space.games(address) if (usage := await store.space.find(each))
        ]
        width = max([len("ADDRESS"), *(len(usage.maker or "") for usage in usages)])
        typer.echo(f"{'GAME':<12}  {'MB':>7}  {'LAST PLAYED (UTC)':<17}  {'ADDRESS':<{width}}  STORY")
        for usage in sorted(usages, key=lambda usage: -usage.size):
            played = datetime.fromtimestamp(usage.played or 0, UTC).strftime("%Y-%m-%d %H:%M")
            size, maker, story = usage.size / MEGABYTE, usage.maker or "-", await _story(store, usage)
            typer.echo(f"{usage.game:<12}  {size:>7.2f}  {played:<17}  {maker:<{width}}  {printable(story)}")


async def _story(store: Store, usage: Usage) -> str:
    try:
        game, _ = await load(store, usage.game)
    except Fault as fault:
        return f"({fault.code})"
    heroes = ", ".join(hero.name for hero in game.state.heroes)
    return f"{game.world.title}: {heroes} ({game.state.status}, turn {game.state.turn})"


async def _delete(games: list[str], address: str | None, db: str | None) -> int:
    async with _visiting(db) as store:
        stored = await store.space.games(address)
        if unknown := set(games).difference(stored):
            raise SetupError(
                f"There is no game {printable(', '.join(sorted(unknown)))}. Nothing was deleted."
            )
        return sum([await store.games.delete(game_id) for game_id in games or stored])


async def _reseat(game_id: str, db: str | None) -> str:
    token = new_token()
    async with _visiting(db) as store:
        if not await store.games.reseat_host(printable(game_id), token_hash(token)):
            raise SetupError(f"There is no game {printable(game_id)}. `llm-rpg list-games` shows them.")
    return token
