import re
import shutil
import sys
from pathlib import Path

import pytest

from llm_rpg_server.gamemaster.settings import VARIABLES
from llm_rpg_server.settings import read_settings
from tests.deployment.compose import SERVICES, game_environment, game_service
from tests.support.installs import ROOT, run
from tests.support.services import program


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


def test_every_folder_that_compose_mounts_ships():
    """Docker would make a missing one, and root would own it."""
    folders = [volume.split(":")[0] for volume in SERVICES["game"]["volumes"] if volume.startswith("./")]
    assert folders == ["./adventures"]
    assert (ROOT / "adventures/README.md").is_file(), "git keeps no empty folder"


@pytest.mark.parametrize(("dotenv", "private"), [({}, True), ({"PUBLISH_ON": "8000"}, False)])
def test_the_port_is_for_this_machine_only_unless_the_host_opens_it(tmp_path, dotenv, private):
    (port,) = game_service(tmp_path, dotenv)["ports"]
    assert ("127.0.0.1" in str(port)) == private


def test_a_proxy_and_its_certificate_reach_the_container(tmp_path):
    names = [f"{scheme}_PROXY" for scheme in ("HTTP", "HTTPS", "ALL", "NO")]
    dotenv = dict.fromkeys(names + [name.lower() for name in names], "mine")
    dotenv |= {"SSL_CERT_FILE": "/etc/company.pem", "SSL_CERT_DIR": "/etc/company"}
    game = game_service(tmp_path, dotenv)
    assert dotenv.items() <= game["environment"].items()
    # Compose 1 prints a mount as text, and later releases as a table.
    mounts = [m.split(":")[:2] if isinstance(m, str) else [m["source"], m["target"]] for m in game["volumes"]]
    assert all([path, path] in mounts for path in ("/etc/company.pem", "/etc/company"))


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
