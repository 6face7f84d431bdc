"""Whose share of the day's cap a model call is charged to."""

import ipaddress
import re
from collections.abc import Sequence

from starlette.requests import HTTPConnection

from ..gamemaster.settings import Network
from .admission import address_of

_THIS_MACHINE = re.compile(r"(?:https?://)?(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?", re.I)
_PROXY_HEADER = re.compile(r"forwarded|via$|(?:real|client|connecting)-ip$")


def is_at_this_machine(connection: HTTPConnection) -> bool:
    return payer_of(connection, ()) == ""


def payer_of(connection: HTTPConnection, own_addresses: Sequence[Network]) -> str:
    """A stranger's address, or "" for the host, whose play is not rationed.

    Behind a proxy on this machine everyone connects from loopback, and a header can claim any address.
    So loopback is the host only where nothing shows a proxy.
    """
    headers, client = connection.headers, connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(client)
    except ValueError:
        return address_of(connection)
    address = getattr(address, "ipv4_mapped", None) or address
    proxied = any(_PROXY_HEADER.search(name) for name in headers)
    if str(address) in ("127.0.0.1", "::1"):
        names = [headers.get("host", ""), *headers.getlist("origin")]
        own = not proxied and all(_THIS_MACHINE.fullmatch(name) for name in names)
    else:
        # Unless the proxy is trusted, the address is its own, and stands for everyone.
        vouched = client in re.split(r"[,\s]+", ",".join(headers.getlist("x-forwarded-for")))
        own = (vouched or not proxied) and any(address in network for network in own_addresses)
    return "" if own else address_of(connection)
