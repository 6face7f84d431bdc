"""One suite, run against SQLite and PostgreSQL."""

import asyncio
import time

import pytest

from llm_rpg_engine import new_game
from llm_rpg_server.faults import Fault, SetupError
from llm_rpg_server.protocol import Passage, Result, Save
from llm_rpg_server.store import Store, schema
from llm_rpg_server.store.codec import SAVE_FORMAT, pack
from llm_rpg_server.store.days import ranking
from llm_rpg_server.store.games import Card, seating
from llm_rpg_server.store.journal import UNTOLD, Record, Row, packed
from llm_rpg_server.store.saves import copying


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def store(target):
    store = await Store.open(target, "shared")
    yield store
    await store.close()


@pytest.fixture(scope="module")
def game():
    return new_game(seed=7)


def row(game, seq, command_id=None, hero="h1", narrating=False):
    record = Record("turn", hero, "Ada", f"Turn {seq}.", narrating=narrating)
    return Row(seq, game.state, record, command_id, None if narrating else UNTOLD)


async def create(store, game, game_id="g"):
    card = Card(game_id, "h1", "invite", "watch")
    await store.games.create(
        card, game.world, "hash", store.journal.appending(packed(game_id, 0, row(game, 1)))
    )
    return card


async def code_of(work):
    with pytest.raises(Fault) as raised:
        await work
    return raised.value.code


async def test_a_game_reads_back_whole_after_reopening(target, game):
    store = await Store.open(target, "alone")
    card = await create(store, game)
    await store.journal.append(packed("g", 0, row(game, 2, "nul\0 and 'quotes' ?1")))
    await store.close()
    store = await Store.open(target, "alone")
    try:
        assert await store.games.card("g") == card
        assert await store.games.world("g") == game.world
        assert await store.games.seats("g") == {"hash": "h1"}
        assert await store.journal.latest("g") == row(game, 2, "nul\0 and 'quotes' ?1")
    finally:
        await store.close()


@pytest.mark.parametrize("game_id", ["nothing", "a\0b", "'; DROP TABLE games; --", "é" * 500])
async def test_an_unknown_game_is_a_clear_fault(store, game_id):
    assert await code_of(store.games.card(game_id)) == "no_game"


async def test_a_seq_is_written_once(store, game):
    await create(store, game)
    assert await store.journal.append(packed("g", 0, row(game, 2, "a")))
    assert not await store.journal.append(packed("g", 0, row(game, 2, "b")))
    assert (await store.journal.latest("g")).command_id == "a"


async def test_a_command_id_is_used_once_for_each_hero(store, game):
    await create(store, game)
    assert await store.journal.append(packed("g", 0, row(game, 2, "a")))
    assert not await store.journal.append(packed("g", 0, row(game, 3, "a")))
    assert await store.journal.append(packed("g", 0, row(game, 3, "a", hero="h2")))
    assert [await store.journal.applied("g", hero, "a") for hero in ("h1", "h2", "h3")] == [2, 3, None]


async def test_a_stale_owner_writes_nothing(store, game):
    await create(store, game)
    old = await store.leases.claim("g", "old", alone=False)
    await store.journal.append(packed("g", old.epoch, row(game, 2, narrating=True)))
    new = await store.leases.claim("g", "new", alone=False)
    assert not await store.journal.append(packed("g", old.epoch, row(game, 3)))
    assert not await store.journal.append(packed("g", old.epoch, row(game, 3)), seating("g", "h2", "other"))
    assert not await store.journal.finish("g", old.epoch, 2, Passage("Too late."))
    assert await store.games.seats("g") == {"hash": "h1"}
    assert await store.journal.append(packed("g", new.epoch, row(game, 3)))


async def test_writes_that_share_a_commit_each_get_their_own_verdict(store, game):
    names = [f"g{n}" for n in range(150)]
    await asyncio.gather(*(create(store, game, name) for name in names))
    appends = [
        store.journal.append(packed(name, n % 3 // 2, row(game, 2, "c"))) for n, name in enumerate(names)
    ]
    verdicts = await asyncio.gather(*appends, store.games.take_seat("g0", "h1", "taken"))
    assert verdicts == [n % 3 != 2 for n in range(150)] + [False]
    assert [(await store.journal.latest(name)).seq == 2 for name in names] == verdicts[:-1]


async def test_a_failed_transaction_leaves_nothing_and_the_next_one_works(store, game):
    await create(store, game)
    broken = ("INSERT INTO no_such_table VALUES (1)", ())
    assert await code_of(store.journal.append(packed("g", 0, row(game, 2)), broken)) == "store_failed"
    assert (await store.journal.latest("g")).seq == 1
    assert await store.journal.append(packed("g", 0, row(game, 2)))


async def test_a_lease_holds_until_it_lapses_or_is_given_up(store, game):
    await create(store, game)
    leases = store.leases
    await leases.renew("a", 600, b"{}")
    await leases.renew("b", 600, b"{}")
    assert (await leases.claim("g", "a", alone=False)).owner == "a"
    assert (await leases.claim("g", "b", alone=False)).owner == "a"
    await leases.renew("a", -1, b"{}")
    taken = await leases.claim("g", "b", alone=False)
    assert (taken.owner, taken.epoch) == ("b", 2)
    assert list(await leases.figures()) == ["b"]
    await leases.resign("b")
    assert (await leases.claim("g", "a", alone=False)).owner == "a"


async def test_of_many_claimants_one_wins(store, game):
    await create(store, game)
    for name in "abcdef":
        await store.leases.renew(name, 600, b"{}")
    leases = await asyncio.gather(*(store.leases.claim("g", name, alone=False) for name in "abcdef"))
    assert len(set(leases)) == 1
    (standing,) = await store.leases.survey(["g", "gone"])
    assert (standing.epoch, standing.seq) == (1, 1)


async def test_a_passage_is_unfinished_until_it_is_saved_once(store, game):
    await create(store, game)
    await store.journal.append(packed("g", 0, row(game, 2, narrating=True)))
    assert await store.journal.unfinished("g") == [2]
    told = Passage("Water drips.\0", "unchecked", "The model took too long.")
    assert await store.journal.finish("g", 0, 2, told)
    assert not await store.journal.finish("g", 0, 2, UNTOLD)
    assert await store.journal.unfinished("g") == []
    assert [passage for _, _, passage in await store.journal.records("g", 1, 9)] == [UNTOLD, told]


async def test_a_damaged_row_is_a_clear_fault(store, game):
    await create(store, game)
    blob = bytearray(pack(game.state))
    blob[20] ^= 1
    await store.database.write(("UPDATE updates SET state = ?1", (bytes(blob),)))
    assert await code_of(store.journal.latest("g")) == "damaged_save"


async def test_a_newer_save_format_is_a_clear_fault(store, game, monkeypatch):
    monkeypatch.setattr("llm_rpg_server.store.codec._VERSION", bytes([SAVE_FORMAT + 1]))
    await create(store, game)
    assert await code_of(store.games.world("g")) == "newer_save"


async def test_a_newer_schema_is_refused_and_left_alone(store, target):
    await store.database.write(("UPDATE schema_version SET version = 99", ()))
    with pytest.raises(SetupError, match="schema version 99"):
        await Store.open(target, "shared")
    assert await store.database.fetch("SELECT version FROM schema_version") == [(99,)]


async def test_a_tool_upgrades_no_database_under_an_older_server(target, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        server = await Store.open(target, "alone")
    try:
        with pytest.raises(SetupError, match="older llm-rpg is serving"):
            await Store.open(target, "visit")
        assert await server.database.fetch("SELECT version FROM schema_version") == [(1,)]
    finally:
        await server.close()
    tool = await Store.open(target, "visit")
    assert await tool.database.fetch("SELECT version FROM schema_version") == [(schema.SCHEMA_VERSION,)]
    await tool.close()


async def test_a_lone_process_shares_with_nobody_but_tools(store, target):
    with pytest.raises(SetupError, match="Another llm-rpg process"):
        await Store.open(target, "alone")
    for access in ("shared", "visit"):
        await (await Store.open(target, access)).close()


async def test_a_copy_has_the_history_up_to_its_save(store, game):
    await create(store, game)
    await store.journal.append(packed("g", 0, row(game, 2, "a", narrating=True)))
    await store.journal.append(packed("g", 0, row(game, 3, "b")))
    await store.games.create(Card("copy", "h1", "i", "w"), game.world, "other", copying("g", 2, "copy"))
    rows = await store.journal.after("copy", 0, 10)
    assert [(r.seq, r.command_id, r.narration) for r in rows] == [(1, None, UNTOLD), (2, None, UNTOLD)]


async def test_a_copy_that_races_with_a_deletion_is_whole_or_is_not_made(store, game):
    def copy(name):
        card = Card(name, "h1", "i", "w")
        return store.games.create(card, game.world, name, copying("g", 1, name), copy_of="g")

    await create(store, game)
    await copy("early")
    await asyncio.gather(copy("a"), store.games.delete("g"), copy("b"), return_exceptions=True)
    assert await code_of(copy("late")) == "no_game"
    made = await store.space.games()
    assert ("early" in made, "late" in made) == (True, False)
    assert {(await store.journal.latest(name)).seq for name in made} == {1}


async def test_saves_are_counted(store, game):
    await create(store, game)
    saves = [Save(f"s{n}", "Before the door", n, n, "Cell", 100) for n in range(3)]
    assert [await store.saves.add("g", save, 2) for save in saves] == [True, True, False]
    await store.saves.delete("g", "s0")
    assert await store.saves.of("g") == [saves[1]]


async def test_a_day_has_one_seed_and_a_table_in_order(store):
    assert (
        len(set(await asyncio.gather(*(store.days.settle("2026-01-01", 2**52 + n) for n in range(5))))) == 1
    )
    results = [Result("Ada", 900, 120, "won"), Result("Bo", 900, 150, "won"), Result("Cy", 40, 9, "lost")]
    for result in reversed(results):
        await store.database.write(ranking(result.name, "2026-01-01", result))
    assert await store.days.results("2026-01-01", 10) == results


async def test_spending_adds_up_by_account_and_an_address_is_kept_for_its_day(store):
    old, new = "address:2030-01-01:ab", "address:2030-01-02:ab"
    await asyncio.gather(*(store.spending.charge(["day:d", name], 10, 1, 5) for name in (old, new, new)))
    assert await store.spending.spent([old, "game:c"]) == {old: (11, 5)}
    await store.spending.forget_addresses("2030-01-02")
    assert await store.spending.spent(["day:d", old, new]) == {"day:d": (33, 15), new: (22, 10)}


async def test_only_idle_games_expire_and_they_go_whole(store, game):
    await create(store, game, "old")
    await create(store, game, "new")
    await store.database.write(("UPDATE updates SET at = 5 WHERE game = 'old'", ()))
    cutoff = int(time.time()) - 600
    assert await store.games.idle_since(cutoff) == ["old"]
    assert [await store.games.expire(name, cutoff) for name in ("old", "new")] == [True, False]
    for table in ("worlds", "updates", "seats"):
        assert await store.database.fetch(f"SELECT game FROM {table}") == [("new",)]
