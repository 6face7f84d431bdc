"""Real Redis and PostgreSQL servers for tests, each a child process on a free loopback port."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

START_SECONDS = 60


def program(name):
    """Where a program is. Without it the test is skipped, which CI counts as a failure."""
    # Debian keeps nginx and PostgreSQL's server programs off an ordinary user's PATH.
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    if found is None:
        pytest.skip(f"{name} is not installed; scripts/test installs it")
    return found


def chromium():
    """The browser that `CHROMIUM` names, or one on PATH. scripts/install-programs looks for the same."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None) or program("chromium")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    """A child process that counts as started once `ready()` is true."""

    def __init__(self, command, folder, ready, stop_signal=signal.SIGTERM, **popen):
        self._command = [str(word) for word in command]
        self._log = Path(folder) / "service.log"
        self._ready = ready
        self._stop_signal = stop_signal
        self._popen = {"cwd": folder, **popen}
        self.process = None

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._popen
            )
        deadline = time.monotonic() + START_SECONDS
        while not self._ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"{self._command[0]} did not start:\n{self.output()}")
            time.sleep(0.02)

    def stop(self):
        self.process.send_signal(self._stop_signal)
        try:
            self.process.wait(START_SECONDS)
        finally:
            self.process.kill()

    def restart(self):
        self.stop()
        self.start()

    def output(self):
        return self._log.read_text(errors="replace")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Redis(Service):
    """Saves nothing and is stopped by SIGKILL, so `restart()` is a crash that keeps the port."""

    def __init__(self, folder, flags):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        command = [program("redis-server"), *flags, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        super().__init__(command, folder, lambda: listening(self.port), signal.SIGKILL)


def _not_root(folder):
    """PostgreSQL and PgBouncer refuse to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres(Service):
    def __init__(self, folder):
        self.port = free_port()
        self.url = self._url("postgres")
        self._numbers = itertools.count(1)
        self._programs = Path(program("initdb")).resolve().parent
        account = _not_root(folder)
        initdb = [self._programs / "initdb", "-D", "data", "-U", "postgres", "-A", "trust"]
        initdb += ["--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run(initdb, cwd=folder, stdout=subprocess.DEVNULL, check=True, **account)
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        # SIGINT is the fast shutdown, which does not wait for clients to leave.
        super().__init__(command, folder, self._accepts_queries, signal.SIGINT, **account)

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        self._client("createdb", name).check_returncode()
        return self._url(name)

    def _url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def _accepts_queries(self):
        return self._client("pg_isready", "--quiet").returncode == 0

    def _client(self, name, *arguments):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres"]
        return subprocess.run([self._programs / name, *address, *arguments], check=False)


@contextmanager
def running_redis(*flags):
    with tempfile.TemporaryDirectory(prefix="redis-") as folder, Redis(folder, flags) as redis:
        yield redis


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder, Postgres(folder) as postgres:
        yield postgres


@contextmanager
def running_pgbouncer(postgres, mode):
    """Yields the address of a new database, through a pooler in this mode."""
    port, database = free_port(), postgres.new_database().rpartition("/")[2]
    with tempfile.TemporaryDirectory(prefix="pgbouncer-") as folder:
        Path(folder, "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        command = [program("pgbouncer"), "pooler.ini"]
        with Service(command, folder, lambda: listening(port), signal.SIGKILL, **_not_root(folder)):
            yield f"postgresql://postgres@127.0.0.1:{port}/{database}"
