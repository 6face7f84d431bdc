import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import yaml

from llm_rpg_server.gamemaster.settings import VARIABLES
from llm_rpg_server.settings import read_settings
from tests.deployment import image
from tests.support.installs import ROOT, Installed, check_the_whole_game, outside_environment, run
from tests.support.model import PASSAGE, running_model
from tests.support.services import free_port, program, running_redis
from tests.support.sockets import seated

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def compose():
    docker = shutil.which("docker")
    if docker and subprocess.run([docker, "compose", "version"], capture_output=True).returncode == 0:
        return [docker, "compose"]
    return [program("docker-compose")]


def game_environment(folder, dotenv=None):
    """The variables that Compose itself works out for the game, beside such a `.env`."""
    for name in ("docker-compose.yml", "Dockerfile"):
        shutil.copy(ROOT / name, folder)
    if dotenv:
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in dotenv.items()))
    done = run(*compose(), "config", cwd=folder)
    assert done.stderr == ""
    variables = yaml.safe_load(done.stdout)["services"]["game"]["environment"]
    return {name: value for name, value in variables.items() if value is not None}


def server_variables():
    asked = set(VARIABLES)

    class Recorder(dict):
        def get(self, name, default=None):
            asked.add(name)
            return default

    read_settings(Recorder())
    return asked


def test_hadolint_finds_nothing():
    hadolint = shutil.which("hadolint", path=Path(sys.prefix, "bin")) or program("hadolint")
    assert run(hadolint, "Dockerfile", cwd=ROOT).stdout == ""


def test_the_builder_gets_no_key_and_no_saved_game():
    assert all(map(image.left_out, [".env", "web/.env", "llm-rpg.db", ".git/config", ".venv/bin/python"]))


def test_compose_needs_no_env_file(tmp_path):
    assert game_environment(tmp_path) == {
        "LLM_RPG_WORKERS": "2",
        "LLM_RPG_REDIS": "redis://redis:6379",
        "LLM_RPG_DB": "/data/llm-rpg.db",
        "LLM_RPG_ADVENTURES": "/adventures",
        "LLM_RPG_LOG_FORMAT": "json",
    }


def test_every_setting_reaches_the_container_but_those_that_it_fixes(tmp_path):
    variables = server_variables()
    passed = game_environment(tmp_path, dict.fromkeys(variables, "mine"))
    fixed = {f"LLM_RPG_{name}" for name in ("HOST", "PORT", "REDIS", "WORKERS", "ADVENTURES")}
    assert {name for name, value in passed.items() if value == "mine"} == variables - fixed
    assert passed.keys() <= variables


def test_the_example_env_file_offers_only_real_settings():
    offered = set(re.findall(r"^#(\w+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))
    for_compose = set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()))
    assert "OPENROUTER_API_KEY" in offered
    assert offered <= server_variables() | for_compose


def test_the_manual_names_every_setting_and_no_other():
    manual = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    assert set(re.findall(r"\b(?:LLM_RPG|OPENROUTER)(?:_[A-Z]+)+\b", manual)) == server_variables()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return image.build(tmp_path_factory.mktemp("image"))


@pytest.mark.timeout(600)
def test_the_image_and_the_compose_file_agree(built):
    game = SERVICES["game"]
    assert game["build"] == "."
    assert built.env["LLM_RPG_HOST"] == "0.0.0.0"
    (published,) = game["ports"]
    assert published.rpartition(":")[2] == built.declared["EXPOSE"] == built.env["LLM_RPG_PORT"]
    assert f"data:{built.declared['VOLUME']}" in game["volumes"]
    assert built.owners[built.declared["VOLUME"]] == built.declared["USER"]
    assert int(built.declared["USER"].partition(":")[0]) != 0


@pytest.mark.timeout(600)
def test_the_image_has_the_postgres_driver(built):
    found = run("python", "-c", "import asyncpg; print(asyncpg.__file__)", cwd=built.root, env=built.env)
    assert found.stdout.startswith(str(built.root))


@pytest.mark.timeout(600)
async def test_the_image_plays_with_the_compose_files_settings(built, tmp_path):
    port = free_port()
    for volume in SERVICES["game"]["volumes"]:
        built.path(volume.split(":")[1]).mkdir(exist_ok=True)
    _, *redis_flags = SERVICES["redis"]["command"]
    with running_redis(*redis_flags) as redis, running_model() as model:
        redis_check = SERVICES["redis"]["healthcheck"]["test"][1:]
        assert run(redis_check[0], "-p", str(redis.port), *redis_check[1:], cwd=tmp_path).stdout == "PONG\n"
        settings = {k: built.inside(v) for k, v in game_environment(tmp_path, model.env).items()}
        addresses = {"LLM_RPG_HOST": "127.0.0.1", "LLM_RPG_PORT": str(port), "LLM_RPG_REDIS": redis.url}
        env = outside_environment() | built.env | settings | addresses

        def healthy():
            return subprocess.run(built.command("HEALTHCHECK"), env=env, capture_output=True).returncode == 0

        def files_outside_the_volume():
            return {file for file in built.root.rglob("*") if not file.is_relative_to(built.path("/data"))}

        shipped = files_outside_the_volume()
        assert not healthy()
        with Installed(built.command("CMD"), built.path("."), port, env) as server:
            game = await check_the_whole_game(server)
            assert healthy()
            children = psutil.Process(server.process.pid).children()
            assert sum("--multiprocessing-fork" in child.cmdline() for child in children) == 2
            async with seated(server, game) as player:
                update = await player.play("wait")
                assert (await player.next("narration_end", seq=update["seq"]))["text"] == PASSAGE

            server.stop()
            assert server.process.returncode == 0
            assert built.path("/data/llm-rpg.db").exists()
            server.start()
            async with seated(server, game) as player:
                assert player.view["turn"] == 2
        assert all(json.loads(line)["message"] for line in server.output().splitlines())
        assert files_outside_the_volume() == shipped, "the container's file system is read-only"
