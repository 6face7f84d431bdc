"""The parts of the storage limits that depend on the disk and the calendar."""

import asyncio
import shutil

import pytest

from llm_rpg_engine import new_game
from llm_rpg_server.faults import Fault
from llm_rpg_server.games.storage import COUNTED_DAYS, MEGABYTE, STEP, Storage
from llm_rpg_server.limits import Limits
from llm_rpg_server.store import Store
from llm_rpg_server.store.games import Card
from llm_rpg_server.store.journal import Record, Row, packed
from llm_rpg_server.store.space import reserving

GAME = new_game(seed=1, adventure="tutorial")


@pytest.fixture
async def store(tmp_path):
    store = await Store.open(str(tmp_path / "games.db"), "alone")
    yield store
    await store.close()


async def create(store, storage, game_id):
    first = store.journal.appending(packed(game_id, 0, Row(1, GAME.state, Record("start", "h", "Ada", ""))))
    try:
        async with storage.new_game("address", 0) as reserved:
            space = reserving(game_id, "address", reserved)
            await store.games.create(Card(game_id, "h", "i", "w"), GAME.world, "hash", first, space)
    except Fault as fault:
        return fault.code
    return "made"


async def test_new_games_stop_before_the_disk_fills_and_games_under_way_later(store, monkeypatch, caplog):
    def leave(megabytes):
        monkeypatch.setattr(shutil, "disk_usage", lambda _: (50_000 * MEGABYTE, 0, megabytes * MEGABYTE))

    storage = Storage(store, Limits.lifted())
    leave(201)
    assert await create(store, storage, "a") == "made"
    leave(199)
    assert await create(store, storage, "b") == "storage_full"
    assert "the disk has only 199 MB left" in caplog.text
    usage = await storage.extend(await store.space.find("a"), STEP + 1)
    leave(99)
    with pytest.raises(Fault, match="out of space"):
        await storage.extend(usage, 2 * STEP + 1)


async def test_games_made_together_share_one_limit_and_those_long_unplayed_do_not_count(store):
    storage = Storage(store, Limits(megabytes_per_address=1))
    made = await asyncio.gather(*(create(store, storage, name) for name in "abcd"))
    assert made == ["made", "made", "storage_full", "storage_full"]
    await store.database.write(("UPDATE updates SET at = at - ?1 WHERE game = 'a'", (COUNTED_DAYS * 86401,)))
    assert [await create(store, storage, name) for name in "ef"] == ["made", "storage_full"]
