"""Frames on their way to one socket."""

import asyncio
from collections.abc import Callable

import msgspec
from websockets.frames import Frame as Wrapping
from websockets.frames import Opcode

from ..faults import Fault
from ..limits import MAX_BACKLOG
from ..protocol import Frame

_encode = msgspec.json.Encoder().encode


def framed(frame: Frame) -> bytes:
    """As it goes on the wire. With no compression, that is the same for every socket."""
    return Wrapping(Opcode.TEXT, _encode(frame)).serialize(mask=False)


class Outbox:
    """Sends in order and never waits. The transport keeps what a socket cannot take yet, up to a limit."""

    __slots__ = ("_hang_up", "_transport", "farewell", "open")

    def __init__(self, transport: asyncio.WriteTransport, hang_up: Callable[[], None]) -> None:
        self._transport, self._hang_up = transport, hang_up
        self.open = True
        self.farewell: Fault | None = None

    def put(self, data: bytes) -> None:
        if not self.open:
            return
        transport = self._transport
        if transport.is_closing():
            self.close()
        elif transport.get_write_buffer_size() > MAX_BACKLOG:
            self.close(Fault("too_slow", "This connection fell too far behind. Reconnect to catch up."))
        else:
            transport.write(data)

    def close(self, farewell: Fault | None = None) -> None:
        """Take no more frames, and have the socket closed with this reason."""
        if self.open:
            self.open, self.farewell = False, farewell
            self._hang_up()
