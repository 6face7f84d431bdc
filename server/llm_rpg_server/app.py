"""Wires one process together."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from .api.admission import Admission
from .api.bodies import refusal
from .api.health import healthz, metrics
from .api.page import Assets, SecurityHeaders, page
from .api.proxies import Proxies
from .api.routes import routes
from .api.services import Services
from .api.socket import Sockets
from .bus import open_bus
from .faults import Fault
from .gamemaster import GameMaster
from .games.adventures import Adventures
from .games.context import Context, Timing
from .games.drafts import Drafts
from .games.expiry import expire_games
from .games.hub import Hub
from .games.lobby import Lobby
from .games.uploads import Uploads
from .games.worker import Worker
from .settings import Settings
from .store import Store


@asynccontextmanager
async def open_services(settings: Settings) -> AsyncIterator[Services]:
    alone = settings.redis is None
    async with AsyncExitStack() as stack:
        bus = await open_bus(settings.redis)
        stack.push_async_callback(bus.close)
        store = await Store.open(settings.db, "alone" if alone else "shared")
        stack.push_async_callback(store.close)
        gamemaster = GameMaster(settings.model, store.spending)
        stack.push_async_callback(gamemaster.aclose)
        hub = Hub(
            Context(store, bus, gamemaster, settings.limits, alone, Timing(heartbeat=settings.heartbeat))
        )
        stack.push_async_callback(hub.close)
        await hub.start()
        if settings.expire_days:
            expire = partial(expire_games, hub, settings.expire_days)
            await expire()
            hub.every(3600, expire)
        adventures = Adventures(settings.adventures)
        await adventures.all()
        worker = Worker()
        stack.push_async_callback(worker.close)
        uploads = Uploads(worker)
        drafts = Drafts(gamemaster)
        stack.push_async_callback(drafts.close)
        admission = Admission(settings, bus, store)
        lobby = Lobby(hub, adventures, uploads)
        yield Services(settings, store, hub, lobby, adventures, uploads, drafts, admission)


def create_app(services: Services) -> ASGIApp:
    app = Starlette(
        routes=[
            *routes,
            *(Route(path, page) for path in ("/", "/workshop", "/g/{game}", "/g/{game}/replay")),
            Route("/healthz", healthz),
            Route("/metrics", metrics),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={Fault: _refuse, HTTPException: _refuse, Exception: _refuse},
    )
    app.router.redirect_slashes = False
    app.state.services = services
    app.router.default = Assets()
    pages, sockets = SecurityHeaders(app), WebSocketRoute("/ws/{game}", Sockets(services))

    def either(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        """A socket passes the middleware by: none is for it, and it would hold their frames while open."""
        return (sockets if scope["type"] == "websocket" else pages)(scope, receive, send)

    return Proxies(either, services.settings.trusted_proxies)


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Fault):
        return refusal(error)
    if not isinstance(error, HTTPException):
        return refusal(
            Fault("internal", "The server failed on this request. The host's log has the details.")
        )
    if error.status_code == 405:
        return refusal(Fault("bad_method", f"This route does not take {request.method}."))
    return refusal(Fault("not_found", "There is nothing at this address."))
