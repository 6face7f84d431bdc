"""Whose word is taken for a client's address."""

import logging
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

log = logging.getLogger(__name__)

_MAPPED = IPv6Network("::ffff:0:0/96")
_MOST_REPORTED = 5
"""Anyone can send the header, so only a few senders get a line."""


class Proxies:
    """Believes the `X-Forwarded-For` of a trusted proxy, and tells the host of one that is not trusted."""

    def __init__(self, app: ASGIApp, trusted: Sequence[str]) -> None:
        self._trusted = [form for entry in trusted for form in _forms(ip_network(entry))]
        names = [str(network) for network in self._trusted]
        self._app: ASGIApp = ProxyHeadersMiddleware(app, names)  # type: ignore[arg-type, assignment]
        self._reported: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["client"] and "x-forwarded-for" in Headers(scope=scope):
            self._notice(scope["client"][0])
        await self._app(scope, receive, send)

    def _notice(self, peer: str) -> None:
        if peer in self._reported or len(self._reported) >= _MOST_REPORTED:
            return
        address = ip_address(peer)
        if not any(address in network for network in self._trusted):
            self._reported.add(peer)
            log.warning(
                "%s sent X-Forwarded-For, which was ignored. If it is your proxy, add it to "
                "LLM_RPG_TRUSTED_PROXIES: until then, all who come through it share one address's limits.",
                (isinstance(address, IPv6Address) and address.ipv4_mapped) or address,
            )


def _forms(network: IPv4Network | IPv6Network) -> list[IPv4Network | IPv6Network]:
    """A socket that listens on IPv6 as well knows 127.0.0.1 as ::ffff:127.0.0.1."""
    first = int(network.network_address)
    if isinstance(network, IPv4Network):
        return [network, IPv6Network((int(_MAPPED.network_address) + first, network.prefixlen + 96))]
    if network.subnet_of(_MAPPED):
        return [network, IPv4Network((first - int(_MAPPED.network_address), network.prefixlen - 96))]
    return [network]
