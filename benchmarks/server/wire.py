"""A WebSocket client with nothing to spare.

A library's client costs as much as the server's side does, so one core could not saturate the baseline.
"""

import asyncio
from collections.abc import Callable
from typing import Self, cast

Hearer = Callable[[bytes], None]

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_HANDSHAKE = (
    "GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def frame(payload: bytes, kind: int = _TEXT) -> bytes:
    """A mask of zeros leaves the payload as it is; the server still has to apply it."""
    length = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + len(payload).to_bytes(2)
    return bytes([kind]) + length + bytes(4) + payload


class Wire(asyncio.Protocol):
    def __init__(self) -> None:
        self.hear: Hearer = lambda payload: None
        self._buffer = b""
        self._opened = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port: int, path: str) -> Self:
        _, wire = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        wire.send(_HANDSHAKE.format(path).encode())
        await wire._opened
        return wire

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.send = cast(asyncio.Transport, transport).write
        self.close = transport.close

    def data_received(self, data: bytes) -> None:
        data, start = self._buffer + data, 0
        if not self._opened.done():
            if (start := data.find(b"\r\n\r\n") + 4) < 4:
                self._buffer = data
                return
            self._opened.set_result(None)
        while len(data) - start >= 2:
            length, body = data[start + 1], start + 2
            if length >= 126:
                body += 2 if length == 126 else 8
                length = int.from_bytes(data[start + 2 : body])
            if len(data) < body + length:
                break
            kind, payload, start = data[start], data[body : body + length], body + length
            if kind == _TEXT:
                self.hear(payload)
            elif kind == _PING:
                self.send(frame(payload, _PONG))
        self._buffer = data[start:]
