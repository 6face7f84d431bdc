"""Who may come in, and how often: origins, addresses and the password."""

import ipaddress
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from ..bus.interface import Bus
from ..faults import Fault
from ..gamemaster.settings import LOCAL_DOMAINS
from ..games.access import Pass, check_token, same_secret
from ..limits import GUESS_SECONDS, SEAT_REQUESTS_PER_MINUTE, SEAT_SOCKETS, UNLIMITED
from ..settings import Settings
from ..store import Store
from .bodies import TooSoon, bearer_token

TurnAway = Callable[[Fault], None]


def address_of(connection: HTTPConnection) -> str:
    """The client, or whom a trusted proxy speaks for. An IPv6 client is its whole /64."""
    try:
        address = ipaddress.ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


class Admission:
    def __init__(self, settings: Settings, bus: Bus, store: Store) -> None:
        self._settings, self._limits, self._bus, self._store = settings, settings.limits, bus, store
        self._names = {_name_in(site.rpartition("/")[2]) for site in (settings.host, *settings.origins)}
        self._sockets: Counter[str] = Counter()
        """By address, and by seat."""
        self._silent: dict[str, dict[TurnAway, None]] = {}
        """Each address's sockets that have not said hello, oldest first."""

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

    def check_name(self, connection: HTTPConnection) -> None:
        """Keeps out a site that points its own name at this machine, and so has the right origin.

        That works only over plain HTTP, where a browser sends no `Sec-Fetch-Site` and a page cannot add one.
        A server behind a trusted proxy is meant to be reached by a public name.
        """
        if self._settings.trusted_proxies or "sec-fetch-site" in connection.headers:
            return
        name = _name_in(connection.headers.get("host", ""))
        if name not in self._names and not _is_no_sites_name(name):
            raise Fault(
                "bad_origin",
                "This server does not know the name that it was reached by. "
                "Use its IP address, or have its host list this page's origin in LLM_RPG_ORIGINS.",
            )

    async def check_request(self, connection: HTTPConnection, token: str | None = None) -> None:
        """Past its address's limit, a seat has an allowance of its own. `token` is a socket's."""
        most = self._limits.requests_per_minute
        cause = f"Too many requests: an address may make {most} a minute."
        try:
            await self._count(f"requests:{address_of(connection)}", most, 60, cause)
        except TooSoon:
            seat = await self._seat_of(connection, token)
            if seat is None:
                raise
            await self._count(f"requests:{seat}", SEAT_REQUESTS_PER_MINUTE, 60, cause)

    async def check_new_game(self, connection: HTTPConnection, password: str | None) -> None:
        address, most = address_of(connection), self._limits.games_per_hour
        if self._settings.password:
            await self._check_password(address, password, self._settings.password)
        cause = f"Too many new games: an address may make {most} an hour."
        await self._count(f"new games:{address}", most, 3600, cause)

    async def check_draft(self, connection: HTTPConnection, password: str | None) -> None:
        address, most = address_of(connection), self._limits.drafts_per_hour
        if self._settings.password:
            await self._check_password(address, password, self._settings.password)
        cause = f"Too many drafts: an address may ask for {most} an hour."
        await self._count(f"drafts:{address}", most, 3600, cause)

    async def check_upload(self, connection: HTTPConnection) -> None:
        most = self._limits.checks_per_minute
        cause = f"Too many checks: an address may ask for {most} a minute."
        await self._count(f"checks:{address_of(connection)}", most, 60, cause)

    @contextmanager
    def before_hello(self, connection: HTTPConnection, turn_away: TurnAway) -> Iterator[None]:
        """The oldest makes room, not the newest: that one may be a seat's, and a seat speaks at once."""
        address = address_of(connection)
        silent = self._silent.setdefault(address, {})
        if len(silent) >= self._limits.sockets_per_address:
            oldest = next(iter(silent))
            del silent[oldest]
            oldest(self._crowded())
        silent[turn_away] = None
        try:
            yield
        finally:
            silent.pop(turn_away, None)
            if not self._silent.get(address):
                self._silent.pop(address, None)

    @contextmanager
    def socket(self, connection: HTTPConnection, bearer: Pass) -> Iterator[None]:
        address, seat = address_of(connection), bearer.seat
        reserved = seat is not None and self._sockets[seat] < SEAT_SOCKETS
        if not reserved and self._sockets[address] >= self._limits.sockets_per_address:
            raise self._crowded()
        holders = [address, seat] if seat else [address]
        self._sockets.update(holders)
        try:
            yield
        finally:
            for holder in holders:
                self._sockets[holder] -= 1
                if not self._sockets[holder]:
                    del self._sockets[holder]

    def _crowded(self) -> Fault:
        most = self._limits.sockets_per_address
        return Fault("too_many_sockets", f"Your address has {most} connections open already.")

    async def _seat_of(self, connection: HTTPConnection, token: str | None) -> str | None:
        game_id = connection.path_params.get("game", "")
        try:
            return (await check_token(self._store, game_id, token or bearer_token(connection))).seat
        except Fault:
            return None

    async def _check_password(self, address: str, given: str | None, wanted: str) -> None:
        if not given:
            raise Fault("bad_password", "This server needs a password to start a game.")
        # Counted before it is looked at and taken back if right, so that guesses sent together gain nothing.
        key, cause = f"passwords:{address}", "Too many wrong passwords have come from your address."
        await self._count(key, self._limits.wrong_passwords, GUESS_SECONDS, cause)
        if not same_secret(_composed(given), _composed(wanted)):
            raise Fault("bad_password", "That password is wrong.")
        await self._bus.count(key, GUESS_SECONDS, -1)

    async def _count(self, key: str, most: int, seconds: int, cause: str) -> None:
        if most < UNLIMITED and await self._bus.count(key, seconds) > most:
            raise TooSoon(cause, await self._bus.seconds_left(key))


def _name_in(site: str) -> str:
    return re.sub(r":\d*$", "", site.lower()).removesuffix(".")


def _is_no_sites_name(name: str) -> bool:
    """An IP address, or a name that only this machine or its network can give out."""
    return bool(re.fullmatch(r"[^.]*|[\d.]+|\[.*\]", name)) or name.endswith(LOCAL_DOMAINS)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())
