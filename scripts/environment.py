"""Brings .venv and the built client up to date. Needs only the standard library."""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
TOOLS = ROOT / ".tools"
PAGE = ROOT / "server" / "llm_rpg_server" / "static" / "index.html"


def python_of(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if WINDOWS else "bin/python")


PYTHON = python_of(VENV)


@contextmanager
def step(doing: str) -> Iterator[None]:
    print(f"==> {doing}", file=sys.stderr, flush=True)
    try:
        yield
    except subprocess.CalledProcessError:
        sys.exit(f"Set-up stopped at: {doing}.\nThe cause is above. Run the same command again to carry on.")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    # Standard input and output are left to the game, which may be on either end of a pipe.
    subprocess.run(command, cwd=cwd, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def pip(scratch: Path) -> list[str | Path]:
    """A command that runs pip, which not every Python comes with."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if importlib.util.find_spec("ensurepip"):
        run(sys.executable, "-m", "venv", scratch)
        return [python_of(scratch), "-m", "pip"]
    if not shutil.which("apt-get"):
        sys.exit(f"{sys.executable} has neither pip nor ensurepip. Install pip or uv, then run this again.")
    # Debian leaves out both. With package lists of its own, apt can fetch pip without root.
    apt = ["apt-get", "-qq", "-o", f"Dir::State::lists={scratch}", "-o", f"Dir::Cache={scratch}"]
    (scratch / "partial").mkdir()
    run(*apt, "update")
    run(*apt, "download", "python3-pip-whl", cwd=scratch)
    run("dpkg-deb", "--extract", next(scratch.glob("*.deb")), scratch / "pip")
    return [sys.executable, next(scratch.glob("pip/usr/share/python-wheels/pip-*.whl")) / "pip"]


def uv() -> str | Path:
    # pip's --target names this folder `bin` on Windows too.
    own = TOOLS / "bin" / ("uv.exe" if WINDOWS else "uv")
    if found := shutil.which(str(own)) or shutil.which("uv"):
        return found
    with step("Installing uv into .tools"), tempfile.TemporaryDirectory() as scratch:
        run(*pip(Path(scratch)), "install", "-q", "--upgrade", "--target", TOOLS, "-r", "requirements/uv.txt")
    return own


def client_sources() -> Iterator[Path]:
    for folder, subfolders, files in os.walk(ROOT / "web"):
        subfolders[:] = sorted(name for name in subfolders if name != "node_modules")
        yield from (Path(folder, name) for name in sorted(files) if Path(folder, name).is_file())


def fingerprint(*files: Path) -> str:
    digest = hashlib.sha256()
    for file in files:
        # The path counts too: an editable install has to be redone when the checkout moves.
        digest.update(os.fsencode(file) + b"\0" + file.read_bytes())
    return digest.hexdigest()


def install(stamp: Path, wanted: str, doing: str, *arguments: str) -> None:
    """Runs `uv pip install`, unless the stamp shows that it has been done for these very inputs."""
    if stamp.exists() and stamp.read_text() == wanted:
        return
    installer = uv()
    with step(doing):
        run(installer, "pip", "install", "--quiet", "--python", PYTHON, *arguments)
    stamp.write_text(wanted)


def _update(purpose: str) -> None:
    if not PYTHON.exists():
        installer = uv()
        with step("Creating .venv"):
            # One that is there has lost its interpreter, as happens when Python is upgraded.
            shutil.rmtree(VENV, ignore_errors=True)
            run(installer, "venv", "--quiet", "--relocatable", "--python", sys.executable, VENV)
    lock = f"requirements/{purpose}.txt"
    doing = f"Installing the Python packages of {lock} into .venv"
    install(VENV / f".{purpose}", fingerprint(ROOT / lock), doing, "--require-hashes", "-r", lock)
    built = VENV / ".client"
    if not PAGE.exists() or (purpose == "test" and not (ROOT / "web" / "node_modules").exists()):
        built.unlink(missing_ok=True)
    install(
        built,
        fingerprint(ROOT / "pyproject.toml", *client_sources()),
        "Building the web client, with Node.js from a wheel and the packages of web/package-lock.json",
        *("--no-deps", "--reinstall", "--build-constraint", "requirements/build.txt", "--editable", "."),
    )


def prepare(purpose: str) -> None:
    """Installs what is needed to `play` or to `test`, or exits with the cause."""
    try:
        _update(purpose)
    except OSError as error:
        sys.exit(f"Set-up stopped: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def play(arguments: list[str]) -> None:
    prepare("play")
    command = [str(PYTHON), "-P", "-m", "llm_rpg_server", *arguments]
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the game too, which is left to stop in its own time.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    if sys.argv[1:] not in (["play"], ["test"]):
        sys.exit("Usage: scripts/install play|test")
    prepare(sys.argv[1])
