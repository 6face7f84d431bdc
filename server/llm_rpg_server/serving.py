"""Listening on a port, in one process or several."""

import asyncio
import errno
import logging
import multiprocessing
import signal
import socket
import sys
import time
from contextlib import suppress
from ipaddress import ip_address
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import uvicorn
from starlette.types import ASGIApp

from .api.header_timeout import HeaderTimeoutHttp
from .api.transport import LendingWebSockets
from .app import create_app, open_services
from .faults import Fault, SetupError, without_secrets
from .games.drafts import Drafts
from .gc_tuning import SWEEP_SECONDS, GcTuning
from .limits import MAX_FRAME_BYTES
from .logs import always, start_logging
from .network import EVERYWHERE
from .settings import Settings
from .store import is_postgres, sqlite_path

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_SETUP_FAILED = 3
_PING_SECONDS = 10


def uvicorn_config(app: ASGIApp, workers: int = 1) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # It starts none. On Windows, this has it share the listening socket, on a loop that can.
        workers=workers,
        lifespan="off",
        http=HeaderTimeoutHttp,
        ws=LendingWebSockets,
        # Compression costs 2.5 times the CPU and 3 times the memory, and the outbox frames without it.
        ws_per_message_deflate=False,
        # Above the stated limit, so that a frame a little too large gets an `error` rather than a close.
        ws_max_size=4 * MAX_FRAME_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS * 1.5,
        # The app sees to them.
        proxy_headers=False,
        timeout_graceful_shutdown=3,
        backlog=4096,
        log_config=None,
        access_log=False,
        server_header=False,
    )


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::", backlog=4096
        )
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} on {host} is in use. Stop what uses it, or choose another --port."
            ) from None
        advice = " The port goes in --port." if host.count(":") == 1 else ""
        raise SetupError(f"Cannot listen on --host {host} --port {port}: {error}.{advice}") from None
    # Accepted sockets inherit these. They bound what the kernel keeps for a viewer who has stopped reading,
    # and for how long: neither a close nor a ping gets past a full buffer.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 20_000)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def serve(settings: Settings) -> None:
    """Run until told to stop. Raises SetupError if it cannot start."""
    start_logging(settings.log_format, settings.log_level)
    for warning in settings.warnings:
        always.warning("%s", warning)
    allow_many_sockets()
    with listen(settings.host, settings.port) as listener:
        if settings.workers == 1:
            _run(settings, listener, announce=True)
        else:
            asyncio.run(_rehearse(settings))
            _announce(settings, listener)
            _supervise(settings, listener)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, drafts: Drafts) -> None:
        super().__init__(config)
        self._drafts = drafts

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits a little for open requests and then breaks them, and a draft's lasts for minutes.
        self._drafts.abandon()
        await super().shutdown(sockets)


def _run(settings: Settings, listener: socket.socket, *, announce: bool) -> None:
    async def run() -> None:
        async with open_services(settings) as services:
            server = _Server(uvicorn_config(create_app(services), settings.workers), services.drafts)
            # Once stopped, uvicorn raises the signal again for whoever handled it before. The default
            # handler would cut the games' shutdown short.
            for number in _STOP_SIGNALS:
                signal.signal(number, lambda *_: setattr(server, "should_exit", True))
            if parent := multiprocessing.parent_process():

                async def stop_if_orphaned() -> None:
                    server.should_exit |= not parent.is_alive()

                services.hub.every(0.5, stop_if_orphaned)
            if settings.redis:
                log.info("Process %s is sharing games through Redis.", services.hub.context.process)
            if announce:
                _announce(settings, listener)
            services.hub.every(SWEEP_SECONDS, GcTuning(services.hub.count).sweep)
            await server.serve([listener])
        log.info("Stopped. Every turn is saved.")

    loops = uvicorn.Config("", log_config=None, workers=settings.workers).get_loop_factory()
    try:
        with asyncio.Runner(loop_factory=loops) as runner:
            runner.run(run())
    except Fault as fault:
        raise SetupError(fault.message) from fault


async def _rehearse(settings: Settings) -> None:
    """Meet any set-up error once, here, and upgrade the database before the workers race to."""
    async with open_services(settings):
        pass


def _announce(settings: Settings, listener: socket.socket) -> None:
    # A browser keeps its seats by address, so this is the one that a plain start gives.
    host = "127.0.0.1" if settings.host in EVERYWHERE else settings.host
    narrator = ", ".join(settings.model.models.get("narrator", ("built in",)))
    place = without_secrets(settings.db) if is_postgres(settings.db) else sqlite_path(settings.db).absolute()
    log.info("Games are saved in %s. The narrator is %s.", place, narrator)
    _announce_access(settings, listener)
    log.info("Play at http://%s:%d", f"[{host}]" if ":" in host else host, listener.getsockname()[1])


def _announce_access(settings: Settings, listener: socket.socket) -> None:
    address, port = listener.getsockname()[:2]
    exposed = not ip_address(address).is_loopback
    if exposed:
        place = "any of this machine's addresses" if ip_address(address).is_unspecified else address
        reach = f"Anyone who can connect to port {port} at {place} can reach the server."
    else:
        reach = "Only this machine, and a proxy or tunnel that runs on it, can reach the server."
    if settings.password:
        always.info("%s Starting a game needs the password.", reach)
    else:
        level = logging.WARNING if exposed or settings.trusted_proxies else logging.INFO
        always.log(level, "%s There is no password: set LLM_RPG_PASSWORD to say who may start games.", reach)


def _work(settings: Settings, listener: socket.socket) -> None:
    start_logging(settings.log_format, settings.log_level)
    try:
        _run(settings, listener, announce=False)
    except SetupError as error:
        log.error("%s", error)
        sys.exit(_SETUP_FAILED)


def _supervise(settings: Settings, listener: socket.socket) -> None:
    """Keep the workers running, replacing any that dies."""
    stopping = []
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda number, _: stopping.append(number))
    workers: list[BaseProcess] = []
    while not stopping:
        while len(workers) < settings.workers:
            workers.append(
                multiprocessing.get_context("spawn").Process(target=_work, args=(settings, listener))
            )
            workers[-1].start()
        wait([worker.sentinel for worker in workers], timeout=0.25)
        for worker in [worker for worker in workers if not worker.is_alive() and not stopping]:
            log.error("Worker %s ended with code %s; starting another.", worker.pid, worker.exitcode)
            workers.remove(worker)
            time.sleep(1 if worker.exitcode == _SETUP_FAILED else 0)
    listener.close()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(10)
        worker.kill()
