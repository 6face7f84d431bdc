"""The WebSocket: a hello, and then commands in and frames out."""

import asyncio
import json
from contextlib import suppress

import msgspec
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..faults import Fault, internal
from ..games.access import Pass, check_token
from ..games.audience import Viewer
from ..games.open_game import OpenGame
from ..games.outbox import Outbox, framed
from ..limits import HELLO_SECONDS, MAX_FRAME_BYTES, Bucket
from ..protocol import ClientFrame, Command, Follow, Hello
from .payers import payer_of
from .services import Services
from .transport import transport_of

_decode = msgspec.json.Decoder(ClientFrame).decode
_FAREWELL_SECONDS = 2
_LAST_BYTES = 64 * 1024
"""A closed socket counts against no limit, so it may not keep a longer backlog than this."""
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013


class BadFrame(Fault):
    command_id: str | None = None


def _command_id(text: str) -> str | None:
    """Read by `json`, which unlike msgspec gets past half a surrogate pair elsewhere in the frame."""
    with suppress(ValueError, RecursionError):
        match json.loads(text, strict=False):
            case {"id": str(command_id)}:
                return command_id[:200].encode(errors="replace").decode()
    return None


class Sockets:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        websocket = WebSocket(scope, receive, send)
        await websocket.accept()
        await Connection(websocket, self._services).run()
        transport = transport_of(websocket)
        if transport.get_write_buffer_size() > _LAST_BYTES:
            transport.abort()


class Connection:
    __slots__ = ("_deadline", "_outbox", "_services", "_websocket")

    def __init__(self, websocket: WebSocket, services: Services) -> None:
        self._websocket, self._services = websocket, services
        self._outbox = Outbox(transport_of(websocket), self._hang_up)
        self._deadline: asyncio.Timeout | None = None

    async def run(self) -> None:
        admission, outbox = self._services.admission, self._outbox
        try:
            # The deadline first bounds the wait for a hello, and later lets the outbox end the connection.
            async with asyncio.timeout(HELLO_SECONDS) as self._deadline:
                admission.check_origin(self._websocket)
                with admission.before_hello(self._websocket, outbox.close):
                    hello = await self._receive()
                    self._deadline.reschedule(None)
                await self._admit(hello)
        except WebSocketDisconnect:
            return
        except TimeoutError:
            fault = Fault("hello_timeout", f"No `hello` frame came within {HELLO_SECONDS} seconds.")
        except Exception as error:
            fault = error if isinstance(error, Fault) else internal(error)
        finally:
            self._deadline = None
        outbox.close(fault)
        if outbox.farewell:
            await self._say_farewell(outbox.farewell)

    async def _admit(self, hello: ClientFrame) -> None:
        if not isinstance(hello, Hello):
            raise Fault("bad_frame", "The first frame must be a `hello`.")
        services, websocket = self._services, self._websocket
        await services.admission.check_request(websocket, hello.token)
        bearer = await check_token(services.store, websocket.path_params["game"], hello.token)
        with services.admission.socket(websocket, bearer):
            await self._attend(bearer, hello)

    async def _attend(self, bearer: Pass, hello: Hello) -> None:
        viewer = Viewer(self._outbox, bearer.viewer(), None if bearer.hero_id else hello.token)
        viewer.payer = payer_of(self._websocket, self._services.settings.model.own_addresses)
        open_game = await self._services.hub.open(bearer.card.id)
        try:
            await open_game.enter(viewer, hello.after)
            card = open_game.replica.card
            if viewer.watch_token not in (None, card.watch, card.listing):
                await open_game.relink()  # The link may have been withdrawn since it was checked.
            await self._listen(open_game, viewer)
        finally:
            open_game.exit(viewer)

    async def _listen(self, open_game: OpenGame, viewer: Viewer) -> None:
        seat = None if viewer.watch_token else open_game.seat(viewer.hero_id)
        context = self._services.hub.context
        follows = Bucket(context.limits.follows_per_second)
        while viewer.outbox.open:
            command_id: str | None = None
            try:
                match await self._receive():
                    case Command() as command:
                        command_id = command.id
                        if seat is None:
                            raise Fault("forbidden", "A spectator cannot act. Ask the host for an invite.")
                        await seat.take(viewer, command)
                    case Follow(hero_id=hero_id):
                        if seat is not None:
                            raise Fault("forbidden", "Only a spectator can follow another hero.")
                        if not follows.take():
                            raise Fault("rate_limited", "You are changing hero too quickly.")
                        if not open_game.replica.has_hero(hero_id):
                            raise Fault("no_hero", "There is no such hero in this party.")
                        await open_game.replica.welcome(viewer, hero_id)
                    case Hello():
                        raise Fault("bad_frame", "This connection has said `hello` already.")
            except Fault as fault:
                context.tally[f"fault:{fault.code}"] += 1
                viewer.send(
                    framed(fault.frame(fault.command_id if isinstance(fault, BadFrame) else command_id))
                )
        raise viewer.outbox.farewell or WebSocketDisconnect()

    async def _receive(self) -> ClientFrame:
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text: str | None = message.get("text")
        if text is None:
            raise Fault("bad_frame", "A frame must be JSON text, not binary.")
        data = text.encode()
        if len(data) > MAX_FRAME_BYTES:
            fault = BadFrame("too_large", f"A frame may have {MAX_FRAME_BYTES} bytes.")
        else:
            try:
                frame: ClientFrame = _decode(data)
                return frame
            except (ValueError, RecursionError) as error:
                fault = BadFrame("bad_frame", f"That is not a frame of this protocol: {str(error)[:200]}")
        # A command is answered by its id, even when the rest of it is wrong.
        fault.command_id = _command_id(text)
        raise fault

    def _hang_up(self) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(0)

    async def _say_farewell(self, fault: Fault) -> None:
        self._services.hub.context.tally[f"fault:{fault.code}"] += 1
        frame = fault.frame()
        # A viewer who is not reading never takes these.
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                await self._websocket.send_text(msgspec.json.encode(frame).decode())
                await self._websocket.close(
                    _TRY_AGAIN_LATER if frame.retryable else _POLICY_VIOLATION, fault.code
                )
