import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.installs import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PLAY = PYPROJECT["project"]["dependencies"] + PYPROJECT["project"]["optional-dependencies"]["postgres"]
DECLARED = {
    "play": PLAY,
    "test": PLAY + PYPROJECT["dependency-groups"]["dev"],
    "build": PYPROJECT["build-system"]["requires"],
}


@pytest.mark.parametrize("lock", DECLARED)
def test_a_lock_satisfies_the_pyproject(lock):
    pins = re.findall(r"^(\S+)==(\S+)", (ROOT / f"requirements/{lock}.txt").read_text(), re.MULTILINE)
    for wanted in map(Requirement, DECLARED[lock]):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"run scripts/lock for {wanted}"


def test_no_lock_is_tied_to_one_package_index():
    for lock in (ROOT / "requirements").iterdir():
        assert "://" not in lock.read_text(), lock
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text()
