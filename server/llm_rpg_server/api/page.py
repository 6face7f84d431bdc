"""The built client, and the headers that every answer carries."""

import mimetypes
import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..faults import Fault

STATIC = Path(__file__).parent.parent / "static"

# Python takes these from the machine, and Windows's registry often calls a script `text/plain`.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]


async def page(request: Request) -> Response:
    index = STATIC / "index.html"
    if not index.is_file():
        raise Fault("unavailable", "This installation has no built page. Start it with scripts/play.")
    return FileResponse(index, headers={"cache-control": "no-cache"})


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)

    async def check_config(self) -> None:
        """Without a built page the API still works, and `page` says what is wrong."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD") or "\0" in path:
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        # The bundler puts a hash of its content in the name of each file directly under assets/.
        hashed = os.path.split(path)[0] == "assets"
        response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "max-age=3600"
        return response


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        await self._app(scope, receive, send_with_headers)
