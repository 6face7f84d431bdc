"""Lends the app each WebSocket's transport. Through ASGI, a broadcast is framed again for every viewer."""

import asyncio

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_KEY = "transport"


class LendingWebSockets(WebSocketsSansIOProtocol):
    """uvicorn writes whole frames, and closes the transport with its close frame, so the two can share it."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {_KEY: transport}


def transport_of(websocket: WebSocket) -> asyncio.WriteTransport:
    transport: asyncio.WriteTransport = websocket.scope["state"][_KEY]
    return transport
