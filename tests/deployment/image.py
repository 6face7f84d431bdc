"""Performs a Dockerfile's steps without Docker. Each stage's file system is a folder."""

import json
import re
import shlex
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from pathspec import GitIgnoreSpec

from tests.support.installs import ROOT, outside_environment, run

# The folders that the image adds to its base. Any other absolute path means the machine's own.
_IMAGE_PATH = re.compile(r"(?<![\w./-])/(?=(?:src|opt|data|adventures)\b)")


@dataclass
class Stage:
    root: Path
    workdir: str = "/"
    env: dict = field(default_factory=dict)
    owners: dict = field(default_factory=dict)
    # USER, CMD, HEALTHCHECK, EXPOSE and VOLUME, as written.
    declared: dict = field(default_factory=dict)

    def inside(self, text):
        return _IMAGE_PATH.sub(f"{self.root}/", text)

    def path(self, name):
        return self.root / Path(self.workdir, name).relative_to("/")

    def command(self, instruction):
        text = self.declared[instruction]
        return json.loads(text[text.index("[") :])


def instructions():
    text = re.sub(r"^\s*#.*\n", "", (ROOT / "Dockerfile").read_text(), flags=re.MULTILINE)
    return [line.split(maxsplit=1) for line in text.replace("\\\n", " ").splitlines() if line.strip()]


def build(folder):
    """Returns the last stage. The others are deleted, so it cannot lean on them."""
    root, base = folder / "root", folder / "base"
    base.mkdir()
    (base / "python").symlink_to(Path(sys.executable).resolve())
    machine = outside_environment()
    finished, name, stage = folder / "stages", None, None
    finished.mkdir()
    for keyword, text in instructions():
        match keyword:
            case "FROM":
                # Every stage is built at the same path, as in Docker, or a copied venv would not work.
                if stage:
                    root.rename(finished / name)
                root.mkdir()
                name, stage = text.split()[-1], Stage(root, env={"PATH": f"{base}:{machine['PATH']}"})
            case "ENV":
                pairs = (word.split("=", 1) for word in shlex.split(stage.inside(text)))
                stage.env |= {key: Template(value).substitute(stage.env) for key, value in pairs}
            case "WORKDIR":
                stage.workdir = text
                stage.path(".").mkdir(parents=True, exist_ok=True)
            case "COPY":
                _copy(stage, text.split(), finished)
            case "RUN":
                run("sh", "-c", stage.inside(text), cwd=stage.path("."), env=machine | stage.env)
            case "USER" | "CMD" | "HEALTHCHECK" | "EXPOSE" | "VOLUME":
                stage.declared[keyword] = text
            case _:
                raise NotImplementedError(f"this test cannot perform {keyword}")
    shutil.rmtree(finished)
    return stage


def left_out(path):
    """Whether .dockerignore keeps this path of the checkout from the builder. The last match decides."""
    verdict = False
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        # Unlike git's, Docker's patterns are all anchored at the top.
        if line and line[0] != "#" and GitIgnoreSpec.from_lines([f"/{line.lstrip('!')}"]).match_file(path):
            verdict = not line.startswith("!")
    return verdict


def _copy(stage, words, finished):
    flags = dict(word[2:].split("=") for word in words if word.startswith("--"))
    *sources, destination = (word for word in words if not word.startswith("--"))
    target = stage.path(destination)
    stage.owners[destination] = flags.get("chown", "0:0")
    for source in sources:
        if "from" in flags:
            shutil.copytree(finished / flags["from"] / source.lstrip("/"), target, symlinks=True)
        elif left_out(source):
            raise FileNotFoundError(f".dockerignore leaves out {source}")
        elif (ROOT / source).is_dir():
            shutil.copytree(ROOT / source, target, ignore=_ignored, dirs_exist_ok=True)
        else:
            (target if destination.endswith("/") else target.parent).mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / source, target)


def _ignored(folder, names):
    return [name for name in names if left_out(Path(folder, name).relative_to(ROOT))]
