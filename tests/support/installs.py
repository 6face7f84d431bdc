"""For tests that install the game somewhere else and play it there."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx

from .adventures import WELL
from .server import clean_environment
from .services import Service, listening
from .sockets import seated

ROOT = Path(__file__).resolve().parents[2]


def pinned(lock):
    """The names and versions in one of the files in requirements/."""
    return re.findall(r"^(\S+)==(\S+)", (ROOT / f"requirements/{lock}.txt").read_text(), re.MULTILINE)


def outside_environment(**extra):
    """As on a user's machine, where nothing leads back to this checkout or its virtual environment."""
    env = {k: v for k, v in clean_environment().items() if k not in ("VIRTUAL_ENV", "PYTHONPATH")}
    folders = [folder for folder in env["PATH"].split(os.pathsep) if Path(folder) != Path(sys.prefix, "bin")]
    return env | {"PATH": os.pathsep.join(folders)} | extra


def run(*command, cwd, env=None):
    """Runs a command that must succeed."""
    done = subprocess.run(command, cwd=cwd, env=env or outside_environment(), capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done


class Installed(Service):
    """A game server that was started by any command at all."""

    def __init__(self, command, folder, port, env):
        self.url, self.ws_url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}"
        super().__init__(command, folder, lambda: listening(port), env=env)


async def check_the_whole_game(server):
    """Fetches the page and a scene, proves a file, and plays a turn of everything. Returns the last game."""
    async with httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False) as http:

        async def call(method, path, **options):
            return (await http.request(method, path, **options)).raise_for_status()

        page = (await call("GET", "/workshop")).text
        script = await call("GET", page.partition(' src="')[2].partition('"')[0])
        editor = await call("GET", "/assets/" + re.search(r"Workshop-[\w-]+\.js", script.text)[0])
        assert ["javascript" in it.headers["content-type"] for it in (script, editor)] == [True, True]
        scene = "assets/images/rooms/dungeon_boss_lmr.png"
        assert (await call("GET", scene)).content == (ROOT / "web/public" / scene).read_bytes()
        assert (await call("POST", "/api/adventures/check", json={"source": WELL})).json()["mistakes"] == []
        wishes = [
            {"source": WELL},
            *({"mode": mode} for mode in ("escape", "descent")),
            *({"adventure": name} for name in ("bellwater", "thole", "tutorial")),
        ]
        games = [(await call("POST", "/api/games", json=wish)).json() for wish in wishes]
    for game in games:
        async with seated(server, game) as player:
            assert (await player.play("wait"))["text"]
            assert player.view["turn"] == 1
    return game
