"""An address as hosted databases hand it out, which is written for libpq, put into asyncpg's terms.

asyncpg sends every parameter that it does not know to the server as a setting, which suits `search_path`
and `options`, and fails for those that were meant for the client.
"""

import ipaddress
import ssl
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg

_CONNECT_SECONDS = 10
# None of these bears on who is trusted or on where rows go.
_FOR_OTHER_CLIENTS = frozenset({
    # libpq
    "fallback_application_name", "keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval",
    "load_balance_hosts", "sslcompression", "sslsni", "tcp_user_timeout",
    # Prisma, node-postgres and Supabase
    "connection_limit", "pgbouncer", "pool_timeout", "socket_timeout", "supa", "uselibpqcompat",
})  # fmt: skip
_DEFAULTS = {("gssencmode", "disable"), ("gssencmode", "prefer"), ("schema", "public")}


@dataclass(frozen=True, repr=False)
class Address:
    dsn: str
    timeout: float
    tls: ssl.SSLContext | None
    """Set when the server's certificate must be one that this system trusts."""

    async def connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        """A connection that leaves no prepared statement behind, in case it leads to a pooler."""
        return await asyncpg.connect(self.dsn, timeout=self.timeout, ssl=self.tls, statement_cache_size=0)


def read_address(url: str) -> Address:
    """Raises ValueError if it is malformed."""
    base, _, query = url.partition("?")
    given = parse_qsl(query, strict_parsing=True)
    kept = {
        key: value for key, value in given if key not in _FOR_OTHER_CLIENTS and (key, value) not in _DEFAULTS
    }
    timeout = int(kept.pop("connect_timeout", 0))
    if kept.get("ssl") == "true":
        del kept["ssl"]
        kept.setdefault("sslmode", "require")
    # asyncpg has no channel binding. Checking the certificate keeps out the same man in the middle.
    if kept.pop("channel_binding", None) == "require" and not _local(
        kept.get("host") or urlsplit(url).hostname
    ):
        kept["sslmode"] = "verify-full"
        kept.setdefault("sslrootcert", "system")
    tls = None
    if kept.get("sslrootcert") == "system":
        del kept["sslrootcert"]
        tls = ssl.create_default_context()
        if "sslcert" in kept:
            tls.load_cert_chain(kept["sslcert"], kept.get("sslkey"), kept.get("sslpassword"))
    return Address(f"{base}?{urlencode(kept)}", timeout if timeout > 0 else _CONNECT_SECONDS, tls)


def _local(host: str | None) -> bool:
    try:
        return (
            not host or host == "localhost" or host.startswith("/") or ipaddress.ip_address(host).is_loopback
        )
    except ValueError:
        return False
