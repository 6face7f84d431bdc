"""What the routes and the socket work with."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from ..games.hub import Hub
from ..games.lobby import Lobby
from ..games.shelf import Shelf
from ..settings import Settings
from ..store import Store
from .door import Door


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    hub: Hub
    lobby: Lobby
    shelf: Shelf
    door: Door


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
