import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.installs import ROOT, pinned

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PLAY = PYPROJECT["project"]["dependencies"] + PYPROJECT["project"]["optional-dependencies"]["postgres"]
DECLARED = {
    "play": PLAY,
    "test": PLAY + PYPROJECT["dependency-groups"]["dev"],
    "build": PYPROJECT["build-system"]["requires"],
}


@pytest.mark.parametrize("lock", DECLARED)
def test_a_lock_satisfies_the_pyproject(lock):
    pins = pinned(lock)
    for wanted in map(Requirement, DECLARED[lock]):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"run scripts/lock for {wanted}"


def imported_packages():
    """The distributions that the engine and the server import from."""
    modules = set()
    for source in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("server/**/*.py")]:
        for node in ast.walk(ast.parse(source.read_bytes())):
            match node:
                case ast.Import(names):
                    modules |= {alias.name.partition(".")[0] for alias in names}
                case ast.ImportFrom(module, level=0):
                    modules.add(module.partition(".")[0])
    modules -= {*sys.stdlib_module_names, "llm_rpg_engine", "llm_rpg_server"}
    distributions = packages_distributions()
    return {canonicalize_name(name) for module in modules for name in distributions[module]}


def test_the_game_depends_on_just_what_it_imports():
    for_uvicorn = {"httptools", "uvloop", "websockets"}
    assert {canonicalize_name(Requirement(line).name) for line in PLAY} == imported_packages() | for_uvicorn


def test_no_lock_is_tied_to_one_package_index():
    for lock in (ROOT / "requirements").iterdir():
        assert "://" not in lock.read_text(), lock
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text()


@pytest.mark.parametrize("name", ["aiosqlite", "httpx-aiohttp", "python-dotenv", "uvicorn"])
def test_a_package_whose_unexported_parts_are_used_has_an_upper_bound(name):
    (wanted,) = [wanted for wanted in map(Requirement, PLAY) if wanted.name == name]
    assert "<" in {bound.operator for bound in wanted.specifier}
