"""uvicorn waits for a request's headers for ever, so a silent connection would keep its socket."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..limits import HELLO_SECONDS


class HeaderTimeoutHttp(HttpToolsProtocol):
    _headers_due: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_headers()

    def on_headers_complete(self) -> None:
        self._relax()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        self._expect_headers()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._relax()
        super().connection_lost(exc)

    def _expect_headers(self) -> None:
        self._relax()
        self._headers_due = self.loop.call_later(HELLO_SECONDS, self.transport.close)

    def _relax(self) -> None:
        if self._headers_due:
            self._headers_due.cancel()
