"""Who may come in, and how often: origins, addresses and the password."""

import ipaddress
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from ..bus.interface import Bus
from ..faults import Fault
from ..games.access import same_secret
from ..limits import UNLIMITED
from ..settings import Settings


def address_of(connection: HTTPConnection) -> str:
    """The client, as uvicorn has worked it out from trusted proxies. An IPv6 client is its whole /64."""
    try:
        address = ipaddress.ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


class Admission:
    def __init__(self, settings: Settings, bus: Bus) -> None:
        self._settings, self._limits, self._bus = settings, settings.limits, bus
        self._sockets: Counter[str] = Counter()

    def check_origin(self, connection: HTTPConnection) -> None:
        """Keeps other sites' pages out. Only browsers send an origin, and only they need the check."""
        origin = connection.headers.get("origin", "").lower()
        if not origin or origin in self._settings.origins:
            return
        site = origin.partition("://")[2]
        # A page cannot set either header. Proxies often pass on a host's name without its port.
        hosts = {connection.headers.get(name, "").lower() for name in ("host", "x-forwarded-host")} - {""}
        if not hosts & {site, site.rpartition(":")[0]}:
            raise Fault(
                "bad_origin",
                "This page's origin is not this server's. "
                "Have the proxy pass on the Host header, or list the origin in LLM_RPG_ORIGINS.",
            )

    async def check_request(self, connection: HTTPConnection) -> None:
        await self._count(connection, "requests", self._limits.requests_per_minute, 60, "a minute")

    async def check_new_game(self, connection: HTTPConnection, password: str | None) -> None:
        """The attempt counts before the password is looked at, which also bounds guessing."""
        await self._count(connection, "new games", self._limits.games_per_hour, 3600, "an hour")
        wanted = self._settings.password
        if wanted and not same_secret(_composed(password or ""), _composed(wanted)):
            problem = (
                "That password is wrong." if password else "This server needs a password to start a game."
            )
            raise Fault("bad_password", problem)

    @contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        address, most = address_of(connection), self._limits.sockets_per_address
        if self._sockets[address] >= most:
            raise Fault("too_many_sockets", f"Your address has {most} connections open already.")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def _count(self, connection: HTTPConnection, what: str, most: int, seconds: int, per: str) -> None:
        if most < UNLIMITED and await self._bus.count(f"{what}:{address_of(connection)}", seconds) > most:
            raise Fault(
                "rate_limited", f"Too many {what}: an address may make {most} {per}. Try again later."
            )


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())
