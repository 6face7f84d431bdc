"""Builds the Dockerfile with buildah, and plays the result. Only scripts/check-image runs this file."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest

from tests.deployment.compose import SERVICES, game_environment
from tests.support.installs import ROOT, Installed, check_the_whole_game, outside_environment, run
from tests.support.model import PASSAGE, running_model
from tests.support.services import free_port, running_redis
from tests.support.sockets import seated

pytestmark = pytest.mark.timeout(3600)

BASE = "docker.io/library/python:3.11-slim"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"
PRIVATE = [".env", "web/.env", "llm-rpg.db", ".git/config", ".venv/bin/python", "adventures/mine.toml"]
USER = 10001


class Buildah:
    """With a store of its own, so that the stand-in never passes for the real base elsewhere."""

    def __init__(self, folder):
        self.command = ["buildah", "--storage-driver=vfs", f"--root={folder}/root", f"--runroot={folder}/run"]
        self.env = outside_environment(BUILDAH_ISOLATION="chroot", BUILDAH_FORMAT="docker")

    def __call__(self, *arguments):
        return run(*self.command, *arguments, cwd=ROOT, env=self.env).stdout.strip()


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    return Buildah(tmp_path_factory.mktemp("store"))


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    """The work tree less what git ignores, with the private files that a host's has."""
    folder = tmp_path_factory.mktemp("context")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for name in PRIVATE:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("private")
    return folder


@pytest.fixture(scope="module")
def container(buildah, context):
    base = buildah("from", "scratch")
    buildah("copy", base, os.environ["STAND_IN"], "/")
    path = "/usr/local/bin:/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin"
    variables = [f"PATH={path}", f"PIP_CERT={TRUSTED}", f"NODE_EXTRA_CA_CERTS={TRUSTED}"]
    buildah("config", *(f"--env={variable}" for variable in variables), base)
    buildah("commit", "--rm", base, BASE)
    buildah("build", "--pull-never", "--tag=llm-rpg", context)
    return buildah("from", "--pull-never", "llm-rpg")


@pytest.fixture(scope="module")
def config(buildah, container):
    return json.loads(buildah("inspect", container))["Docker"]["config"]


def test_the_builder_gets_no_key_and_no_saved_game(buildah, context, tmp_path):
    (tmp_path / "Dockerfile").write_text("FROM scratch\nCOPY . /\n")
    buildah("build", "--tag=context", f"--file={tmp_path}/Dockerfile", context)
    seen = Path(buildah("mount", buildah("from", "--pull-never", "context")))
    assert [name for name in ["pyproject.toml", *PRIVATE] if (seen / name).exists()] == ["pyproject.toml"]


def test_the_image_and_the_compose_file_agree(config):
    game, env = SERVICES["game"], dict(variable.split("=", 1) for variable in config["Env"])
    assert game["build"] == "."
    assert env["LLM_RPG_HOST"] == "0.0.0.0"
    (published,), (exposed,), (volume,) = game["ports"], config["ExposedPorts"], config["Volumes"]
    assert published.rpartition(":")[2] == exposed.removesuffix("/tcp") == env["LLM_RPG_PORT"]
    assert f"data:{volume}" in game["volumes"]


def test_the_image_has_the_postgres_driver(buildah, container):
    found = buildah("run", container, "python", "-c", "import asyncpg; print(asyncpg.__file__)")
    assert found.startswith("/opt/llm-rpg/")


async def test_the_image_plays_as_its_own_user_with_the_compose_files_settings(
    buildah, container, config, context, tmp_path
):
    port, root, data = free_port(), Path(buildah("mount", container)), tmp_path / "data"
    # As Docker fills a new volume: from the image's folder, with its owner.
    run("cp", "--archive", root / "data", data, cwd=tmp_path)
    shutil.copy(next(ROOT.glob("engine/**/tutorial.toml")), context / "adventures/mine.toml")
    _, *redis_flags = SERVICES["redis"]["command"]
    with running_redis(*redis_flags) as redis, running_model() as model:
        redis_check = SERVICES["redis"]["healthcheck"]["test"][1:]
        assert run(redis_check[0], "-p", str(redis.port), *redis_check[1:], cwd=tmp_path).stdout == "PONG\n"
        addresses = {"LLM_RPG_HOST": "127.0.0.1", "LLM_RPG_PORT": port, "LLM_RPG_REDIS": redis.url}
        variables = game_environment(tmp_path, model.env) | addresses
        flags = [f"--volume={data}:/data", f"--volume={context}/adventures:/adventures:ro"]
        flags += [f"--env={name}={value}" for name, value in variables.items()]
        inside = [*buildah.command, "run", *flags, container, "--"]

        def attempt(*command, stdin=None):
            options = {"env": buildah.env, "stdin": stdin, "capture_output": True, "text": True}
            return subprocess.run([*inside, *command], **options)

        def healthy():
            return attempt(*config["Healthcheck"]["Test"][1:]).returncode == 0

        def workers():
            processes = psutil.Process(server.process.pid).children(recursive=True)
            spawned = [process for process in processes if "--multiprocessing-fork" in process.cmdline()]
            # A worker spawns one of its own, to check adventure files.
            return [process for process in spawned if process.parent() not in spawned]

        def stop():
            """As Docker does. Sent to buildah, the signal would end in a kill."""
            workers()[0].parent().terminate()
            assert server.process.wait(60) == 0

        def own_files():
            return [file for file in root.rglob("*") if file.lstat().st_uid == USER]

        assert not healthy()
        with Installed([*inside, *config["Cmd"]], tmp_path, port, buildah.env) as server:
            game = await check_the_whole_game(server)
            assert healthy()
            assert [worker.uids().effective for worker in workers()] == [USER, USER]
            assert "1 in /adventures" in attempt("llm-rpg", "doctor").stdout
            assert attempt("llm-rpg", "backup", "/data/copy.db").returncode == 0
            async with seated(server, game) as player:
                update = await player.play("wait")
                assert PASSAGE in (await player.next("narration_end", seq=update["seq"]))["text"]

            stop()
            assert (data / "llm-rpg.db").stat().st_uid == USER
            server.start()
            async with seated(server, game) as player:
                assert player.view["turn"] == 2
            stop()

            with (data / "copy.db").open("rb") as backup:
                assert attempt("llm-rpg", "restore", "-", stdin=backup).returncode == 0
            server.start()
            async with seated(server, game) as player:
                assert player.view["turn"] == 1
            stop()
        assert all(json.loads(line)["message"] for line in server.output().splitlines())
        assert own_files() == [root / "data"], "under Compose, all but the volume is read-only"
