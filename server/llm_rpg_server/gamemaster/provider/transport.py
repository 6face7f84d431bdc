"""An httpx transport for many slow streams at once.

httpx's own spends most of a narrating server's time waking a task for each token, and reuses no connection
while many are busy. Here llhttp collects the body as it arrives, and the reader takes it in batches.
"""

import asyncio
import ssl
from collections.abc import AsyncIterator, Callable
from functools import cache
from socket import AF_INET, AF_INET6, gaierror
from typing import cast

import httptools
import httpx

IDLE_SECONDS = 60.0
"""Long enough to span a player's thinking, and shorter than most firewalls keep a silent connection."""
MAX_HEAD_BYTES = 64 << 10
MAX_BATCH_BYTES = 64 << 10


class Transport(httpx.AsyncBaseTransport):
    """For one origin. It opens a connection for each request in flight, so callers bound their calls."""

    def __init__(self) -> None:
        self._idle: dict[_Connection, asyncio.TimerHandle] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        content = await request.aread()
        connection = self._reuse() or await _connect(request.url)
        body = connection.body = Body(lambda: self._release(connection))
        fields = b"".join(b"%b: %b\r\n" % field for field in request.headers.raw)
        head = b"%b %b HTTP/1.1\r\n%b\r\n" % (request.method.encode(), request.url.raw_path, fields)
        try:
            if connection.socket.is_closing():
                raise httpx.WriteError("the server closed the connection")
            connection.socket.write(head + content)
            await body.begun()
        except BaseException:
            connection.socket.abort()
            raise
        return httpx.Response(body.status, headers=body.headers, stream=body, extensions={"body": body})

    async def aclose(self) -> None:
        for connection in list(self._idle):
            self._discard(connection)

    def _reuse(self) -> "_Connection | None":
        while self._idle:
            connection, expiry = self._idle.popitem()
            expiry.cancel()
            if not connection.socket.is_closing():
                return connection
        return None

    def _release(self, connection: "_Connection") -> None:
        connection.body = None
        if connection.reusable:
            connection.reusable = False
            expiry = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._discard, connection)
            self._idle[connection] = expiry
        else:
            connection.socket.abort()

    def _discard(self, connection: "_Connection") -> None:
        self._idle.pop(connection).cancel()
        connection.socket.abort()


class Body(httpx.AsyncByteStream):
    """One response as it arrives. Each read gives all that has come since the last."""

    def __init__(self, release: Callable[[], None]) -> None:
        self.status = 0
        self.headers: list[tuple[bytes, bytes]] = []
        self.unread = bytearray()
        self.ended = False
        self._error: httpx.TransportError | None = None
        self._release = release
        self._loop = asyncio.get_running_loop()
        self._waiter = self._loop.create_future()
        self._gathering = False

    async def begun(self) -> None:
        while not self.status:
            await self._more()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while self.unread or not self.ended or self._error:
            if self.unread:
                data = bytes(self.unread)
                self.unread.clear()
                yield data
            else:
                await self._more()

    async def gather(self, seconds: float) -> None:
        """Lets bytes pile up for that long, or until the body ends."""
        if self.ended:
            return
        self._gathering, timer = True, self._loop.call_later(seconds, self._wake)
        try:
            await self._more()
        finally:
            self._gathering = False
            timer.cancel()

    async def aclose(self) -> None:
        self._release()

    def arrived(self) -> None:
        if not self._gathering or len(self.unread) > MAX_BATCH_BYTES:
            self._wake()

    def end(self, error: httpx.TransportError | None = None) -> None:
        if not self.ended:
            self.ended, self._error = True, error
            self._wake()

    async def _more(self) -> None:
        if self._error:
            raise self._error
        self._waiter = self._loop.create_future()
        await self._waiter

    def _wake(self) -> None:
        if not self._waiter.done():
            self._waiter.set_result(None)


class _Connection(asyncio.Protocol):
    """The `on_` methods are the parser's callbacks."""

    socket: asyncio.Transport

    def __init__(self) -> None:
        self.body: Body | None = None
        self.reusable = False
        self._parser = httptools.HttpResponseParser(self)
        self._head_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.socket = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        body = self.body
        if body is None or body.ended:
            self.socket.abort()
            return
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
            body.end(httpx.RemoteProtocolError(f"the answer was not HTTP ({error})"))
            self.socket.abort()
        self._head_bytes = 0 if body.status else self._head_bytes + len(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            body.end(httpx.RemoteProtocolError("the answer's headers were far too long"))
        body.arrived()

    def connection_lost(self, exc: Exception | None) -> None:
        if body := self.body:
            framing = {name.lower() for name, _ in body.headers} & {b"content-length", b"transfer-encoding"}
            whole = body.status and not framing and not exc
            body.end(None if whole else httpx.ReadError(str(exc or "the server closed the connection")))

    def on_header(self, name: bytes, value: bytes) -> None:
        if self.body and not self.body.status:
            self.body.headers.append((name, value))

    def on_headers_complete(self) -> None:
        if self.body and not self.body.status:
            if (status := self._parser.get_status_code()) >= 200:
                self.body.status = status
            else:
                self.body.headers.clear()

    def on_body(self, data: bytes) -> None:
        if self.body and not self.body.ended:
            self.body.unread += data

    def on_message_complete(self) -> None:
        if self.body and self.body.status:
            self.reusable = self._parser.should_keep_alive()
            self.body.end()


async def _connect(url: httpx.URL) -> _Connection:
    secure, loop = url.scheme == "https", asyncio.get_running_loop()
    host, port = url.raw_host.decode(), url.port or (443 if secure else 80)
    tls, errors = _trusted() if secure else None, []
    # uvloop tries addresses one by one, and a broken IPv6 route is silent until long past any deadline.
    for family in (AF_INET, AF_INET6):
        try:
            return (await loop.create_connection(_Connection, host, port, ssl=tls, family=family))[1]
        except OSError as error:
            errors.append(error)
    raise httpx.ConnectError(str(min(errors, key=lambda error: isinstance(error, gaierror))))


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()
