"""The way to the model's server: the proxy and the certificates that the host's variables name."""

import ssl
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import httpx
from msgspec import Struct

# A proxy would look for these on its own machine.
THIS_MACHINE = ("127.0.0.1", "localhost", "::1", "host.docker.internal")
IDLE_SECONDS = 60.0
"""Long enough to span a player's thinking, and shorter than most firewalls keep a silent connection."""


class Route(Struct, frozen=True):
    proxy: httpx.Proxy | None = None
    trusted: ssl.SSLContext | None = None
    """None trusts the usual authorities."""

    @classmethod
    def to(cls, url: str, variable: Callable[[str], str]) -> Self:
        """Raises a ValueError that names the variable and the cause."""
        return cls(_proxy(url, variable) if url else None, _trusted(url, variable))

    def transport(self) -> httpx.AsyncBaseTransport:
        """It opens a connection for each request in flight, so callers bound their calls."""
        limits = httpx.Limits(
            max_connections=None, max_keepalive_connections=20, keepalive_expiry=IDLE_SECONDS
        )
        verify = self.trusted or httpx.create_ssl_context(trust_env=False)
        if self.proxy and self.proxy.url.scheme != "http":
            return httpx.AsyncHTTPTransport(verify=verify, limits=limits, proxy=self.proxy)
        # httpx's own transport speaks SOCKS, but costs far more for each token of many slow streams.
        # This one is imported late, since a server without a model never needs it.
        from .gathering import GatheringTransport

        return GatheringTransport(verify=verify, limits=limits, proxy=self.proxy)


def _proxy(url: str, variable: Callable[[str], str]) -> httpx.Proxy | None:
    parts = urlsplit(url)
    name = f"{parts.scheme.upper()}_PROXY"
    name = name if variable(name) else "ALL_PROXY"
    direct = [entry.lstrip("*.") for entry in variable("NO_PROXY").lower().replace(",", " ").split()]
    names = (f".{parts.hostname}", f".{parts.netloc.lower()}")
    exempt = any(not entry or host.endswith(f".{entry}") for entry in direct for host in names)
    if not (address := variable(name)) or exempt or parts.hostname in THIS_MACHINE:
        return None
    with suppress(ValueError, httpx.InvalidURL):
        proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
        if proxy.url.host and (proxy.url.port or 0) < 65536:
            return proxy
    # The message never repeats the value, which may hold a password.
    raise ValueError(f"{name} must be an http, https or socks5 address, such as socks5://127.0.0.1:1080.")


def _trusted(url: str, variable: Callable[[str], str]) -> ssl.SSLContext | None:
    file, folder = (
        Path(text).expanduser() if text else None for text in map(variable, ("SSL_CERT_FILE", "SSL_CERT_DIR"))
    )
    if not url.startswith("https") or not (file or folder):
        return None
    try:
        return ssl.create_default_context(cafile=file, capath=folder)
    except OSError as error:
        cause = "it holds no certificate in PEM form" if isinstance(error, ssl.SSLError) else error.strerror
        raise ValueError(f"SSL_CERT_FILE names {file}, which cannot be used: {cause}.") from None
