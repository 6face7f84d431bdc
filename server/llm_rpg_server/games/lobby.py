"""Starting games, and letting people in and out of them."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from llm_rpg_engine import new_game
from llm_rpg_engine.account import opening
from llm_rpg_engine.creation import DEFAULT_NAME, hero_problem, language_problem
from llm_rpg_engine.model.state import MAX_HEROES, Game
from llm_rpg_engine.model.theme import Theme
from llm_rpg_engine.parser.hero_names import name_problem
from llm_rpg_engine.rules import tips_for
from llm_rpg_engine.view import view

from ..faults import Fault
from ..gamemaster import Bill
from ..protocol import Created, Join, NewGame, Passage, PublicGame, Summary
from ..store import Store
from ..store.codec import pack
from ..store.games import Card
from ..store.journal import Record, Row, packed
from ..store.sources import attaching
from ..store.space import reserving
from .access import Pass, derived_token, new_id, new_token, same_secret, token_hash
from .adventures import Adventures
from .daily import random_seed, theme_of, today
from .hub import Hub
from .messages import Admit, Dismiss
from .uploads import Uploads

_LISTED = 20


async def load(store: Store, game_id: str) -> tuple[Game, int]:
    """A game as it stands, and its seq."""
    latest = await store.journal.latest(game_id)
    return Game(await store.games.world(game_id), latest.state), latest.seq


class Lobby:
    def __init__(self, hub: Hub, adventures: Adventures, uploads: Uploads) -> None:
        self._hub, self._adventures, self._store = hub, adventures, hub.context.store
        self._uploads = uploads

    async def create(self, wish: NewGame, maker: str, payer: str, lent: bool = False) -> Created:
        """`maker` is the address in whose name the game is stored. `payer` is charged for its theme.

        A `source` that is `lent` is someone else's, and the new host may not read it.
        """
        storage = self._hub.context.storage
        game_id, day = new_id(), today()
        name = (wish.name or "").strip() or DEFAULT_NAME
        if problem := name_problem(name):
            raise Fault("bad_name", problem)
        calling, backstory, language = wish.calling or "", wish.backstory or "", wish.language or ""
        if problem := hero_problem(calling, backstory) or language_problem(language):
            raise Fault("bad_request", problem)
        seed = random_seed() if wish.seed is None else wish.seed
        theme: Theme | str | None = None
        adventure = dice_seed = None
        notice = ""
        if wish.mode == "descent":
            if wish.source is not None or wish.adventure or wish.daily:
                raise Fault("bad_request", "The Descent goes with none of `adventure`, `source` and `daily`.")
            theme = wish.theme
        elif wish.source is not None:
            if wish.adventure or wish.daily:
                raise Fault(
                    "bad_request", "A `source` is a whole adventure: leave out `adventure` and `daily`."
                )
            adventure = await self._uploads.prove(wish.source, maker)
        elif wish.daily:
            if wish.seed is not None or wish.theme or wish.adventure:
                raise Fault("bad_request", "Today's dungeon has its own seed and theme: leave those out.")
            theme, dice_seed = theme_of(day), seed
            seed = await self._store.days.settle(day.isoformat(), random_seed())
        elif wish.adventure:
            adventure = await self._adventures.named(wish.adventure)
        else:
            if wish.theme or self._hub.context.gamemaster.enabled:
                await storage.check_new_game(maker)  # Before a model is paid for it.
            theme, notice = await self._hub.context.gamemaster.theme(Bill(game_id, payer), wish.theme, seed)
            self._hub.context.gamemaster.forget(game_id)
        try:
            # A Descent takes some tens of milliseconds, which other games should not wait for.
            game = await asyncio.to_thread(
                new_game,
                seed=seed,
                name=name,
                theme=theme,
                adventure=adventure,
                dice_seed=dice_seed,
                ranked=wish.daily,
                mode=wish.mode,
                calling=calling,
                backstory=backstory,
                language=language,
            )
        except ValueError as error:
            raise Fault("bad_name", str(error)) from error
        hero, token = game.state.heroes[0], new_token()
        card = Card(game_id, hero.id, new_token(), new_token(), day=day.isoformat() if wish.daily else None)
        place = game.world.rooms[hero.room].name
        start = Record("start", hero.id, hero.name, opening(game), place=place, tip=tips_for(None, game))
        first = Row(1, game.state, start, narration=Passage(notice=notice))
        history = [self._store.journal.appending(packed(game_id, 0, first))]
        size = len(pack(game.world))
        if wish.source:
            history.append(attaching(game_id, wish.source, lent))
            size += len(pack(wish.source))
        async with storage.new_game(maker, size) as reserved:
            space = reserving(game_id, maker, reserved)
            await self._store.games.create(card, game.world, token_hash(token), *history, space)
        self._hub.context.tally["games_created"] += 1
        return Created(game_id, token, card.invite, card.watch)

    async def as_before(self, bearer: Pass, wish: NewGame) -> NewGame:
        """With the class, backstory and language of the bearer's game, wherever the wish leaves them out."""
        game, _ = await load(self._store, bearer.card.id)
        hero = game.hero(bearer.player())
        had = {"calling": hero.calling, "backstory": hero.backstory, "language": game.world.language}
        return replace(wish, **{name: value for name, value in had.items() if getattr(wish, name) is None})

    async def join(self, game_id: str, wish: Join) -> str:
        """The new seat's token."""
        card = await self._store.games.card(game_id)
        token = derived_token(wish.invite, wish.id) if wish.id else new_token()
        if not same_secret(wish.invite, card.invite):
            # A join whose answer was lost keeps its seat, though the invite has been renewed since.
            if token_hash(token) in await self._store.games.seats(game_id):
                return token
            raise Fault("bad_token", "This invite does not open this game. Ask the host for a new link.")
        if card.day:
            raise Fault("ranked", "Today's dungeon is played alone.")
        calling, backstory = wish.calling or "", wish.backstory or ""
        if problem := hero_problem(calling, backstory):
            raise Fault("bad_request", problem)
        open_game = await self._hub.open(game_id)
        await open_game.submit(Admit(wish.name, token_hash(token), calling, backstory))
        return token

    async def remove(self, bearer: Pass, hero_id: str) -> None:
        if hero_id != bearer.player():
            bearer.host()
        if hero_id == bearer.card.host:
            raise Fault("forbidden", "The host cannot leave their own game.")
        open_game = await self._hub.open(bearer.card.id)
        await open_game.replica.catch_up()
        if not open_game.replica.has_hero(hero_id):
            raise Fault("no_hero", "There is no such hero in this party.")
        put_out = hero_id != bearer.hero_id
        if put_out:
            # Otherwise the link that let them in would do so again.
            await self._store.games.renew_invite(bearer.card.id, new_token())
        await open_game.submit(Dismiss(hero_id))
        if put_out:
            # Only now, since a seat can read the watch link for as long as it lasts.
            await self.renew_links(bearer)

    async def delete(self, bearer: Pass) -> None:
        bearer.host()
        await self._hub.delete(bearer.card.id)

    async def renew_links(self, bearer: Pass) -> None:
        bearer.host()
        await self._store.games.renew_links(bearer.card.id, new_token(), new_token())
        await self._hub.relinked(bearer.card.id)

    async def set_listing(self, bearer: Pass, public: bool) -> None:
        bearer.host()
        games, game_id = self._store.games, bearer.card.id
        await (games.list_publicly(game_id, new_token()) if public else games.unlist(game_id))
        await self._hub.relinked(game_id)

    async def summary(self, bearer: Pass) -> Summary:
        card = await self._store.games.card(bearer.card.id)
        game, seq = await load(self._store, card.id)
        seen = view(game, card.host)
        seated = (await self._store.games.seats(card.id)).values()
        return Summary(
            game=card.id,
            title=seen.title,
            status=seen.status,
            turn=seen.turn,
            seq=seq,
            party=seen.party,
            host_id=card.host,
            hero_id=bearer.hero_id,
            ranked=game.world.ranked,
            public=card.listing is not None,
            invite=card.invite if bearer.hero_id == card.host and not card.day else None,
            watch=card.watch if bearer.hero_id else None,
            places=0 if card.day else MAX_HEROES - len(seen.party),
            unclaimed=[hero.name for hero in seen.party if hero.id not in seated],
            source=await self._store.sources.standing(card.id, bearer.is_host),
            biome=seen.room.biome,
        )

    async def public_games(self) -> list[PublicGame]:
        games = []
        for game_id, token in await self._store.games.listed(_LISTED):
            with suppress(Fault):  # One damaged game must not hide the others.
                game, _ = await load(self._store, game_id)
                heroes = [hero.name for hero in game.state.heroes]
                games.append(
                    PublicGame(game_id, token, game.world.title, game.state.status, game.state.turn, heroes)
                )
        return games
