"""The routes under /api."""

from collections.abc import Awaitable, Callable
from datetime import date
from importlib.metadata import version

from msgspec import Raw
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from llm_rpg_engine.content.descent import MODES
from llm_rpg_engine.content.kinds import CLASSES
from llm_rpg_engine.content.themes import builtin_themes

from .. import protocol
from ..faults import Fault
from ..gamemaster import Bill
from ..gamemaster.drafting import tidy_premise
from ..games import daily, history, saves
from ..games.access import Pass, check_token
from ..games.lobby import load
from ..network import network_origin
from .admission import address_of
from .bodies import answer, bearer_token, read_body, read_new_game, read_upload, seq_parameter
from .events import EventStream
from .payers import is_at_this_machine, payer_of
from .services import Services, services_of

Handler = Callable[[Request, Services], Awaitable[Response]]

VERSION = version("llm-rpg")
routes: list[Route] = []


def route(method: str, path: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        async def endpoint(request: Request) -> Response:
            services = services_of(request)
            services.admission.check_name(request)
            services.admission.check_origin(request)
            await services.admission.check_request(request)
            return await handler(request, services)

        routes.append(Route(f"/api{path}", endpoint, methods=[method], name=handler.__name__))
        return handler

    return register


async def _bearer(request: Request, services: Services) -> Pass:
    return await check_token(services.store, request.path_params["game"], bearer_token(request))


def _payer(request: Request, services: Services) -> str:
    return payer_of(request, services.settings.model.own_addresses)


@route("GET", "/info")
async def info(request: Request, services: Services) -> Response:
    adventures = await services.adventures.all()
    gamemaster, bill = services.hub.context.gamemaster, Bill(address=_payer(request, services))
    await gamemaster.recall(bill)
    body = protocol.Info(
        version=VERSION,
        protocol=protocol.PROTOCOL,
        narrator=gamemaster.voice(bill),
        needs_password=services.settings.password is not None,
        can_draft=gamemaster.author.enabled,
        themes=[theme.title for theme in builtin_themes().values()],
        modes=[protocol.ModeCard(mode, *words) for mode, words in MODES.items()],
        classes=[
            protocol.ClassCard(
                key,
                it.name,
                it.description,
                [protocol.AbilityCard(a.name, a.description, a.uses) for a in it.abilities],
            )
            for key, it in CLASSES.items()
        ],
        adventures=[
            protocol.AdventureCard(name, world.title, world.quest.description, len(world.rooms))
            for name, world in adventures.items()
        ],
        network_origin=network_origin(services.settings.host, request.scope["server"][1])
        if is_at_this_machine(request)
        else None,
    )
    return answer(body)


@route("GET", "/public")
async def public_games(request: Request, services: Services) -> Response:
    return answer(protocol.PublicGames(await services.lobby.public_games()))


@route("GET", "/daily")
async def daily_table(request: Request, services: Services) -> Response:
    day = daily.today()
    if "day" in request.query_params:
        try:
            day = date.fromisoformat(request.query_params["day"])
        except ValueError:
            raise Fault("bad_request", "`day` must be a date, such as 2026-01-31.") from None
    return answer(await daily.standings(services.store, day))


@route("POST", "/adventures/check")
async def check_adventure(request: Request, services: Services) -> Response:
    await services.admission.check_upload(request)
    return answer(Raw(await services.uploads.check(await read_upload(request), address_of(request))))


@route("POST", "/adventures/draft")
async def draft_adventure(request: Request, services: Services) -> Response:
    body = await read_body(request, protocol.Premise)
    try:
        premise = tidy_premise(body.premise)
    except ValueError as error:
        raise Fault("bad_request", str(error)) from None
    await services.admission.check_draft(request, body.password)
    events = services.drafts.follow(premise, address_of(request), _payer(request, services))
    return EventStream(await anext(events), events)


@route("POST", "/games")
async def create_game(request: Request, services: Services) -> Response:
    return await _create(request, services, await read_new_game(request))


@route("POST", "/games/{game}/again")
async def play_again(request: Request, services: Services) -> Response:
    bearer, wish = await _bearer(request, services), await read_body(request, protocol.NewGame)
    bearer.player()
    lent = await _is_lent(bearer, services)
    wish = await services.lobby.as_before(bearer, wish)
    return await _create(request, services, replace(wish, source=await _source(bearer, services)), lent)


@route("GET", "/games/{game}/source")
async def download_source(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    if await _is_lent(bearer, services):
        raise Fault("forbidden", "Only the host who brought this adventure may read its file.")
    headers = _download(f"adventure-{bearer.card.id}.toml")
    return Response(await _source(bearer, services), 200, headers, "application/toml; charset=utf-8")


async def _is_lent(bearer: Pass, services: Services) -> bool:
    return await services.store.sources.standing(bearer.card.id, bearer.is_host) == "lent"


async def _source(bearer: Pass, services: Services) -> str:
    if source := await services.store.sources.of(bearer.card.id):
        return source
    raise Fault("no_adventure", "This game was not made from an adventure file that was sent to the server.")


def _download(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}


async def _create(
    request: Request, services: Services, wish: protocol.NewGame, lent: bool = False
) -> Response:
    await services.admission.check_new_game(request, wish.password)
    return answer(
        await services.lobby.create(wish, address_of(request), _payer(request, services), lent), 201
    )


@route("GET", "/games/{game}")
async def summary(request: Request, services: Services) -> Response:
    return answer(await services.lobby.summary(await _bearer(request, services)))


@route("DELETE", "/games/{game}")
async def delete_game(request: Request, services: Services) -> Response:
    await services.lobby.delete(await _bearer(request, services))
    return Response(status_code=204)


@route("POST", "/games/{game}/join")
async def join(request: Request, services: Services) -> Response:
    body = await read_body(request, protocol.Join)
    token = await services.lobby.join(request.path_params["game"], body)
    return answer(protocol.Seated(token), 201)


@route("DELETE", "/games/{game}/heroes/{hero}")
async def remove_hero(request: Request, services: Services) -> Response:
    await services.lobby.remove(await _bearer(request, services), request.path_params["hero"])
    return Response(status_code=204)


@route("POST", "/games/{game}/links")
async def renew_links(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    await services.lobby.renew_links(bearer)
    return answer(await services.lobby.summary(bearer))


@route("PUT", "/games/{game}/listing")
async def set_listing(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    await services.lobby.set_listing(bearer, (await read_body(request, protocol.Listing)).public)
    return answer(await services.lobby.summary(bearer))


@route("GET", "/games/{game}/log")
async def log(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    bearer.viewer()
    entries = await history.log_page(services.store, bearer.card.id, seq_parameter(request, "before"))
    return answer(protocol.LogPage(entries))


@route("GET", "/games/{game}/replay")
async def replay(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    own_hero, after = bearer.viewer(), seq_parameter(request, "after") or 0
    hero_id = request.query_params.get("hero_id", own_hero)
    return answer(await history.replay_page(services.store, bearer.card, hero_id, after))


@route("GET", "/games/{game}/story")
async def story(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    bearer.viewer()
    game_id = bearer.card.id
    game, seq = await load(services.store, game_id)
    headers = _download(f"story-{game_id}.md")
    return StreamingResponse(history.story(services.store, game, seq, game_id), 200, headers, "text/markdown")


@route("GET", "/games/{game}/saves")
async def list_saves(request: Request, services: Services) -> Response:
    bearer = await _bearer(request, services)
    bearer.player()
    return answer(protocol.Saves(await services.store.saves.of(bearer.card.id)))


@route("POST", "/games/{game}/saves")
async def add_save(request: Request, services: Services) -> Response:
    bearer, body = await _bearer(request, services), await read_body(request, protocol.NewSave)
    most = services.settings.limits.saves_per_game
    return answer(await saves.add_save(services.store, bearer, body.name, most), 201)


@route("DELETE", "/games/{game}/saves/{save}")
async def delete_save(request: Request, services: Services) -> Response:
    await saves.delete_save(services.store, await _bearer(request, services), request.path_params["save"])
    return Response(status_code=204)


@route("POST", "/games/{game}/saves/{save}/load")
async def load_save(request: Request, services: Services) -> Response:
    bearer, body = await _bearer(request, services), await read_body(request, protocol.Loading)
    await services.admission.check_new_game(request, body.password)
    storage, save_id = services.hub.context.storage, request.path_params["save"]
    return answer(await saves.load_save(services.store, storage, bearer, save_id, address_of(request)), 201)
