"""A real `llm-rpg serve` process on a free loopback port."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx

from .services import Service, free_port

PROGRAM = [sys.executable, "-m", "llm_rpg_server"]


def clean_environment(extra=None):
    """Without the developer's own settings, so that no test can reach a real model."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("LLM_RPG_", "OPENROUTER_"))}
    return kept | (extra or {})


def run_program(*arguments, cwd, env=None, **options):
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=clean_environment(env), capture_output=True, text=True, timeout=90, **options
    )


class Server(Service):
    def __init__(self, folder, flags, env, db):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.folder = Path(folder)
        self.db = db or self.folder / "games.db"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        command = [*PROGRAM, "serve", "--port", self.port, "--db", self.db, *flags]
        super().__init__(command, folder, self._healthy, env=clean_environment(env))

    def create(self, **body):
        """Creates a game and returns `{game, token, invite, watch}`."""
        response = self.http.post("/api/games", json=body)
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, game, name):
        """Joins a created game and returns the new seat's token."""
        response = self.http.post(
            f"/api/games/{game['game']}/join", json={"invite": game["invite"], "name": name}
        )
        assert response.status_code == 201, response.text
        return response.json()["token"]

    def call(self, method, game, path="", token=None, **options):
        """Calls one of a game's routes, as its host unless given another token."""
        headers = {"Authorization": f"Bearer {token or game['token']}"}
        return self.http.request(method, f"/api/games/{game['game']}{path}", headers=headers, **options)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self):
        self.thaw()
        super().stop()

    def _healthy(self):
        try:
            return self.http.get("/healthz", timeout=1).status_code == 200
        except httpx.TransportError:
            return False


@contextmanager
def running_server(*flags, env=None, db=None):
    """`restart()` keeps the port and the database, and also works after `kill()`."""
    with tempfile.TemporaryDirectory(prefix="llm-rpg-") as folder:
        server = Server(folder, flags, env, db)
        with server.http, server:
            yield server
