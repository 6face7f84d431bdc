"""Starts the processes under test on one core, keeping the other for the load."""

import asyncio
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

_CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = _CORES[0], _CORES[-1]
_ROOT = Path(__file__).parents[2]


@dataclass
class Usage:
    cpu: float = 0
    wall: float = 0


@dataclass
class Running:
    port: int
    process: psutil.Process
    folder: Path

    @property
    def memory(self) -> int:
        return int(self.process.memory_info().rss)

    @property
    def cpu(self) -> float:
        """User and system seconds of all its threads, from the process's own high-resolution clock."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    @property
    def stored(self) -> int:
        """The bytes of a game server's SQLite database, indexes included."""
        with closing(sqlite3.connect(self.folder / "llm-rpg.db")) as database:
            pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return int(database.execute(pages).fetchone()[0])

    @contextmanager
    def measuring(self, usage: Usage) -> Iterator[Usage]:
        cpu, wall = self.cpu, time.perf_counter()
        yield usage
        usage.cpu += self.cpu - cpu
        usage.wall += time.perf_counter() - wall


@asynccontextmanager
async def _running(
    command: list[str], env: dict[str, str], core: int = SERVER_CORE
) -> AsyncIterator[Running]:
    """The command's last word is left for a free port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LLM_RPG_", "OPENROUTER_"))}
    # Beside the checkout, since a temporary folder may be in memory, where a commit would cost nothing.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=_ROOT) as folder:
        process = await asyncio.create_subprocess_exec(
            *("taskset", "--cpu-list", str(core), *command, str(port)),
            cwd=folder,
            env=inherited | {"PYTHONPATH": str(_ROOT), "LLM_RPG_LOG_LEVEL": "warning"} | env,
            stdout=subprocess.DEVNULL,
        )
        try:
            await _answers(port, process)
            yield Running(port, psutil.Process(process.pid), Path(folder))
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


async def _answers(port: int, process: asyncio.subprocess.Process) -> None:
    while process.returncode is None:
        try:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            await asyncio.sleep(0.05)
            continue
        writer.write(b"GET /healthz HTTP/1.0\r\n\r\n")
        await reader.read(1)
        writer.close()
        return
    raise RuntimeError("A process under test did not start.")


@asynccontextmanager
async def game_server(
    *flags: str, core: int = SERVER_CORE, env: dict[str, str] | None = None
) -> AsyncIterator[Running]:
    command = [sys.executable, "-m", "llm_rpg_server", "--no-rate-limit", *flags, "--port"]
    async with _running(command, env or {}, core) as running:
        yield running


@asynccontextmanager
async def baseline() -> AsyncIterator[Running]:
    async with _running([sys.executable, "-m", "benchmarks.server.baseline"], {}) as running:
        yield running


@asynccontextmanager
async def redis_server() -> AsyncIterator[Running]:
    program = shutil.which("redis-server")
    if program is None:
        raise SystemExit("The Redis measurement needs redis-server on PATH.")
    async with _running([program, "--bind", "127.0.0.1", "--save", "", "--port"], {}, LOAD_CORE) as running:
        yield running
