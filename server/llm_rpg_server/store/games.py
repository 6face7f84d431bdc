"""Games, their worlds, and who may open them."""

import re

from msgspec import Struct

from llm_rpg_engine.model.world import World
from llm_rpg_engine.saves import format1
from llm_rpg_engine.saves.from_format1 import upgrade_world

from ..faults import Fault
from .codec import Unpacker, damaged, is_format_1, pack
from .database import Database, Statement
from .schema import GAME_TABLES

_world = Unpacker(World, "its world")
_old_world = Unpacker(format1.World, "its world")
_GAME_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
LAST_PLAYED = "(SELECT at FROM updates WHERE game = games.id ORDER BY seq DESC LIMIT 1)"


class Card(Struct, frozen=True, gc=False):
    """Who hosts a game, and the tokens of its links."""

    id: str
    host: str
    invite: str
    watch: str
    listing: str | None = None
    """A second watch token, which exists only while the game is listed publicly."""
    day: str | None = None
    """The day whose dungeon this is."""


def seating(game_id: str, hero_id: str, token_hash: str) -> Statement:
    return "INSERT INTO seats VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING", (game_id, hero_id, token_hash)


def unseating(game_id: str, hero_id: str) -> Statement:
    return "DELETE FROM seats WHERE game = ?1 AND hero = ?2", (game_id, hero_id)


def no_game() -> Fault:
    return Fault("no_game", "There is no such game on this server. Check the link.")


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def create(
        self, card: Card, world: World, token_hash: str, *history: Statement, copy_of: str | None = None
    ) -> None:
        """Store a game with its host's seat. `history` adds its first updates, at epoch 0, and the like.

        A copy is made only while the game that it is a `copy_of` is there, and so is whole.
        """
        sql = "INSERT INTO games (id, host, invite, watch, day, epoch) SELECT ?1, ?2, ?3, ?4, ?5, 0"
        values = [card.id, card.host, card.invite, card.watch, card.day]
        if copy_of:
            sql += f" FROM games WHERE id = ?6 {self._db.share_lock}"
            values.append(copy_of)
        stored = await self._db.write(
            (sql, values),
            ("INSERT INTO worlds VALUES (?1, ?2)", (card.id, pack(world))),
            seating(card.id, card.host, token_hash),
            *history,
        )
        if not stored:
            raise no_game()

    async def card(self, game_id: str) -> Card:
        sql = "SELECT id, host, invite, watch, listing, day FROM games WHERE id = ?1"
        found = await self._db.fetch(sql, game_id) if _GAME_ID.fullmatch(game_id) else ()
        if not found:
            raise no_game()
        return Card(*found[0])

    async def world(self, game_id: str) -> World:
        found = await self._db.fetch("SELECT world FROM worlds WHERE game = ?1", game_id)
        if not found:
            raise damaged("its world is missing")
        return upgrade_world(_old_world(found[0][0])) if is_format_1(found[0][0]) else _world(found[0][0])

    async def seats(self, game_id: str) -> dict[str, str]:
        """The hero of each seat token's hash."""
        found = await self._db.fetch("SELECT token_hash, hero FROM seats WHERE game = ?1", game_id)
        return {row[0]: row[1] for row in found}

    async def take_seat(self, game_id: str, hero_id: str, token_hash: str) -> bool:
        """Seat a player at a hero who has none."""
        return await self._db.write(seating(game_id, hero_id, token_hash))

    async def reseat_host(self, game_id: str, token_hash: str) -> bool:
        host = "(SELECT host FROM games WHERE id = ?1)"
        sql = f"UPDATE seats SET token_hash = ?2 WHERE game = ?1 AND hero = {host}"
        return await self._db.write((sql, (game_id, token_hash)))

    async def renew_invite(self, game_id: str, invite: str) -> None:
        await self._db.write(("UPDATE games SET invite = ?2 WHERE id = ?1", (game_id, invite)))

    async def renew_links(self, game_id: str, invite: str, watch: str) -> None:
        """Also unlists the game, since the list hands a way in to anyone."""
        sql = "UPDATE games SET invite = ?2, watch = ?3, listing = NULL WHERE id = ?1"
        await self._db.write((sql, (game_id, invite, watch)))

    async def list_publicly(self, game_id: str, token: str) -> None:
        sql = "UPDATE games SET listing = ?2 WHERE id = ?1 AND listing IS NULL"
        await self._db.write((sql, (game_id, token)))

    async def unlist(self, game_id: str) -> None:
        await self._db.write(("UPDATE games SET listing = NULL WHERE id = ?1", (game_id,)))

    async def listed(self, limit: int) -> list[tuple[str, str]]:
        """The id and public token of the listed games that were played last."""
        sql = f"SELECT id, listing FROM games WHERE listing IS NOT NULL ORDER BY {LAST_PLAYED} DESC LIMIT ?1"
        return [(game_id, token) for game_id, token in await self._db.fetch(sql, limit)]

    async def count(self) -> int:
        return int((await self._db.fetch("SELECT COUNT(*) FROM games"))[0][0])

    async def idle_since(self, moment: int) -> list[str]:
        found = await self._db.fetch(f"SELECT id FROM games WHERE {LAST_PLAYED} < ?1", moment)
        return [game_id for (game_id,) in found]

    async def expire(self, game_id: str, moment: int) -> bool:
        """Delete a game, unless it has been played since `moment`."""
        guard = f"DELETE FROM games WHERE id = ?1 AND {LAST_PLAYED} < ?2", (game_id, moment)
        return await self._db.write(guard, *_erasing(game_id))

    async def delete(self, game_id: str) -> bool:
        return await self._db.write(("DELETE FROM games WHERE id = ?1", (game_id,)), *_erasing(game_id))


def _erasing(game_id: str) -> list[Statement]:
    """All that goes with a game. Its place in a day's table stays."""
    rows = [f"DELETE FROM {table} WHERE game = ?1" for table in GAME_TABLES]
    return [(sql, (game_id,)) for sql in (*rows, "DELETE FROM spending WHERE account = 'game:' || ?1")]
