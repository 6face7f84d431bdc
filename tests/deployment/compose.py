"""What Compose itself makes of docker-compose.yml. It needs no Docker engine for that."""

import shutil
import subprocess

import yaml

from tests.support.installs import ROOT, outside_environment, run
from tests.support.services import program

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def compose():
    docker = shutil.which("docker")
    if docker and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0:
        return [docker, "compose"]
    return [program("docker-compose")]


def game_service(folder, dotenv=None):
    """The game's container, beside such a `.env`, and without this machine's own proxy or certificates."""
    for name in ("docker-compose.yml", "Dockerfile"):
        shutil.copy(ROOT / name, folder)
    if dotenv:
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in dotenv.items()))
    env = {name: value for name, value in outside_environment().items() if name in ("PATH", "HOME")}
    done = run(*compose(), "config", cwd=folder, env=env)
    assert done.stderr == ""
    return yaml.safe_load(done.stdout)["services"]["game"]


def game_environment(folder, dotenv=None):
    variables = game_service(folder, dotenv)["environment"]
    return {name: value for name, value in variables.items() if value is not None}
