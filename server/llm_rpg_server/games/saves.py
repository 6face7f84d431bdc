"""Named saves. Loading one makes a new game, and leaves the old one as it is."""

import time

from llm_rpg_engine.english.words import printable

from ..faults import Fault
from ..protocol import Created, Save
from ..store import Store
from ..store.games import Card
from ..store.saves import copying, inheriting
from ..store.sources import passing_on
from ..store.space import reserving
from ..store.spending import carrying_over
from .access import Pass, new_id, new_token, token_hash
from .lobby import load
from .storage import Storage

MAX_SAVE_NAME = 60


def _saver(bearer: Pass) -> str:
    hero_id = bearer.player()
    if bearer.card.day:
        raise Fault("ranked", "Today's dungeon has no named saves.")
    return hero_id


async def _find(store: Store, game_id: str, save_id: str) -> Save:
    for save in await store.saves.of(game_id):
        if save.id == save_id:
            return save
    raise Fault("no_save", "This game has no such save.")


async def add_save(store: Store, bearer: Pass, name: str, most: int) -> Save:
    hero_id = _saver(bearer)
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_SAVE_NAME or printable(name) != name:
        raise Fault("bad_name", f"A save's name has 1 to {MAX_SAVE_NAME} printable characters.")
    game, seq = await load(store, bearer.card.id)
    room = game.world.rooms[game.hero(hero_id).room]
    save = Save(new_id(), name, seq, game.state.turn, room.name, int(time.time()))
    if not await store.saves.add(bearer.card.id, save, most):
        raise Fault("too_many_saves", f"A game keeps {most} named saves. Delete one first.")
    return save


async def delete_save(store: Store, bearer: Pass, save_id: str) -> None:
    bearer.host()
    save = await _find(store, bearer.card.id, save_id)
    await store.saves.delete(bearer.card.id, save.id)


async def load_save(store: Store, storage: Storage, bearer: Pass, save_id: str, maker: str) -> Created:
    """The bearer hosts the new game. Any other heroes wait in it for their players to join by name."""
    hero_id, source_id = _saver(bearer), bearer.card.id
    save = await _find(store, source_id, save_id)
    saved = await store.journal.at(source_id, save.seq)
    if all(hero.id != hero_id for hero in saved.state.heroes):
        raise Fault("no_hero", "You had not joined the party when that save was made.")
    card, token = Card(new_id(), hero_id, new_token(), new_token()), new_token()
    world = await store.games.world(source_id)
    past = copying(source_id, save.seq, card.id), inheriting(source_id, save.seq, card.id)
    lent = await store.sources.standing(source_id, bearer.is_host) == "lent"
    async with storage.new_game(maker, await store.space.up_to(source_id, save.seq)) as reserved:
        accounts = reserving(card.id, maker, reserved), carrying_over(source_id, card.id)
        file = passing_on(source_id, card.id, lent)
        await store.games.create(card, world, token_hash(token), *past, *accounts, file, copy_of=source_id)
    return Created(card.id, token, card.invite, card.watch)
