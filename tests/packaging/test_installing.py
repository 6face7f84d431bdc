"""Each way of installing gives a whole game outside the checkout, without the machine's Node.js."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.support.installs import ROOT, Installed, check_the_whole_game, outside_environment, pinned, run
from tests.support.released import assert_holds
from tests.support.services import free_port, program
from tests.support.sockets import seated

pytestmark = pytest.mark.timeout(600)

UV = find_uv_bin()
RELEASED = ROOT / "tests/fixtures/schema-1-format-1.db"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, less what git ignores, as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com", f"--git-dir={folder}"]
    env = outside_environment(GIT_CONFIG_GLOBAL=os.devnull)
    run(*git, "init", "--bare", cwd=ROOT, env=env)
    run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT, env=env)
    run(*git, f"--work-tree={ROOT}", "commit", "--message=Snapshot", cwd=ROOT, env=env)
    return folder


@pytest.fixture
def clone(repository, tmp_path):
    folder = tmp_path / "a clone"
    run("git", "clone", repository, folder, cwd=tmp_path)
    return folder


@pytest.fixture
def without_node(tmp_path):
    """An environment whose own node and npm fail."""
    (broken := tmp_path / "broken").mkdir()
    for name in ("node", "npm"):
        (broken / name).symlink_to(shutil.which("false"))
    env = outside_environment(PYTHON=sys.executable)
    return env | {"PATH": f"{broken}{os.pathsep}{env['PATH']}"}


async def check_the_install(repository, folder, env):
    """The venv here holds every file of both packages, serves the game, and opens a released database."""
    (packages,) = folder.glob("venv/lib/*/site-packages")
    sources = run("git", "ls-tree", "-r", "--name-only", "HEAD", "engine", "server", cwd=repository).stdout
    wanted = [name.partition("/")[2] for name in sources.splitlines()]
    assert "llm_rpg_engine/content/adventures/tutorial.toml" in wanted
    assert [name for name in wanted if not (packages / name).is_file()] == []
    port, db = free_port(), shutil.copy(RELEASED, folder)
    old = json.loads(RELEASED.with_suffix(".json").read_text())["solo"]
    with Installed([folder / "venv/bin/llm-rpg", "--port", port, "--db", db], folder, port, env) as server:
        await check_the_whole_game(server)
        async with seated(server, old) as player:
            assert_holds(player.view, old["view"], "solo")
            await player.play("wait")


async def test_a_wheel_built_from_the_source_distribution(repository, clone, tmp_path, without_node):
    build = [UV, "build", "--python", sys.executable, "--build-constraint", "requirements/build.txt"]
    run(*build, "--out-dir", tmp_path / "dist", cwd=clone, env=without_node)
    shutil.rmtree(clone)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    run(UV, "venv", "--python", sys.executable, "venv", cwd=tmp_path, env=without_node)
    install = [UV, "pip", "install", "--python", "venv", "--constraint", ROOT / "requirements/play.txt"]
    run(*install, wheel, cwd=tmp_path, env=without_node)
    await check_the_install(repository, tmp_path, without_node)


async def test_plain_pip_and_a_git_url(repository, tmp_path, without_node):
    # Without the hashes, since pip would then ask for one of the repository too.
    pins = tmp_path / "pins.txt"
    pins.write_text("".join(f"{name}=={version}\n" for name, version in pinned("play") + pinned("build")))
    env = without_node | {"PIP_CONSTRAINT": str(pins), "PIP_BUILD_CONSTRAINT": str(pins)}
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path, env=env)
    run("venv/bin/pip", "install", "--no-compile", f"git+{repository.as_uri()}", cwd=tmp_path, env=env)
    await check_the_install(repository, tmp_path, without_node)


async def test_scripts_play_sets_up_a_fresh_clone_and_then_redoes_only_what_changed(clone, without_node):
    def steps_taken():
        report = run(clone / "scripts/play", "--version", cwd=clone.parent, env=without_node).stderr
        return [line for line in report.splitlines() if line.startswith("==>")]

    assert any("requirements/play.txt" in step for step in steps_taken())
    assert steps_taken() == []

    page = clone / "web/index.html"
    page.write_text(page.read_text().replace("<head>", '<head><meta name="edited" />'))
    (step,) = steps_taken()
    assert "Building the web client" in step
    assert 'name="edited"' in (clone / "server/llm_rpg_server/static/index.html").read_text()

    port = free_port()
    # The command for Windows, where there is no shell to be found.
    command = [sys.executable, clone / "scripts/play.py", "--port", port]
    with Installed(command, clone.parent, port, without_node | {"PATH": ""}) as server:
        await check_the_whole_game(server)
    assert run("git", "status", "--porcelain", cwd=clone).stdout == " M web/index.html\n"


def test_scripts_play_says_so_when_there_is_no_python(tmp_path):
    for name in ("sh", "dirname"):
        (tmp_path / name).symlink_to(shutil.which(name))
    done = subprocess.run([ROOT / "scripts/play"], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or newer" in done.stderr
