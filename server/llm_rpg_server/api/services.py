"""What the routes and the socket work with."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from ..games.adventures import Adventures
from ..games.drafts import Drafts
from ..games.hub import Hub
from ..games.lobby import Lobby
from ..games.uploads import Uploads
from ..settings import Settings
from ..store import Store
from .admission import Admission


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    hub: Hub
    lobby: Lobby
    adventures: Adventures
    uploads: Uploads
    drafts: Drafts
    admission: Admission


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
