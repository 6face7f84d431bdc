"""A bare Starlette echo and broadcast, on the game server's own uvicorn and socket settings."""

import sys
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from llm_rpg_server.serving import allow_many_sockets, listen, uvicorn_config

ANSWER = '{"type":"update","text":"%s"}' % ("x" * 573)
listeners: set[WebSocket] = set()


async def echo(websocket: WebSocket) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        while True:
            await websocket.receive_text()
            await websocket.send_text(ANSWER)


async def broadcast(websocket: WebSocket) -> None:
    await websocket.accept()
    listeners.add(websocket)
    with suppress(WebSocketDisconnect):
        while True:
            await websocket.receive_text()
            for listener in listeners:
                await listener.send_text(ANSWER)
    listeners.discard(websocket)


if __name__ == "__main__":
    allow_many_sockets()
    app = Starlette(routes=[WebSocketRoute("/echo", echo), WebSocketRoute("/broadcast", broadcast)])
    uvicorn.Server(uvicorn_config(app)).run([listen("127.0.0.1", int(sys.argv[1]))])
