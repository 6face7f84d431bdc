"""What a host sees when the set-up is wrong."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.support.server import PROGRAM, clean_environment, run_program
from tests.support.services import free_port


def complaint(*arguments, cwd, env=None):
    result = run_program(*arguments, cwd=cwd, env=env)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--prot", "1"], "--port"),
        (["--port", "many"], "--port"),
        (["--port", "70000"], "--port must be a whole number"),
        (["--workers", "2"], "need Redis"),
        (["--port", "0", "--redis", "localhost"], "--redis takes"),
        (["--port", "0", "--db", "."], "is a folder"),
        (["--port", "0", "--db", "mysql://me:hunter2@db/x"], "not mysql://db/x"),
        (["--port", "0", "--db", "/dev/null/games.db"], "Cannot open the database /dev/null/games.db"),
        (["--port", "0", "--db", "unmounted/games.db"], "there is no folder unmounted"),
        (["--host", "127.0.0.1:80"], "The port goes in --port"),
        (["backup", "copy.db"], "no database at llm-rpg.db"),
    ],
)
def test_a_bad_flag_is_named(tmp_path, arguments, cause):
    assert cause in complaint(*arguments, cwd=tmp_path)


def test_a_bad_setting_in_the_env_file_is_named(tmp_path):
    (tmp_path / ".env").write_text("LLM_RPG_PORT=eighty")
    assert "LLM_RPG_PORT must be a whole number" in complaint(cwd=tmp_path)


def test_a_busy_port_and_a_database_in_use_are_named(plain_server, tmp_path):
    assert f"Port {plain_server.port} on 127.0.0.1 is in use" in complaint(
        "--port", plain_server.port, cwd=tmp_path
    )
    assert "Another llm-rpg process" in complaint("--port", 0, "--db", plain_server.db, cwd=tmp_path)
    assert plain_server.create()["game"]


def test_a_read_only_database_is_named_and_opens_once_it_is_mended(plain_server, tmp_path):
    def doctor():
        # Root writes to anything, unless it gives that power up.
        mortal = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        command = [*mortal, *PROGRAM, "doctor", "--db", "copy.db"]
        return subprocess.run(command, cwd=tmp_path, env=clean_environment(), capture_output=True, text=True)

    run_program("backup", "copy.db", "--db", plain_server.db, cwd=tmp_path)
    (tmp_path / "copy.db").chmod(0o444)
    assert "copy.db is read-only" in doctor().stdout
    (tmp_path / "copy.db").chmod(0o644)
    assert "can be written" in doctor().stdout


def test_a_file_that_is_not_ours_is_left_alone(tmp_path):
    (tmp_path / "notes.db").write_text("Buy milk.\n" * 100)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name, cause in (("notes.db", "not a database"), ("other.db", "another program")):
        before = (tmp_path / name).read_bytes()
        assert cause in complaint("--port", 0, "--db", name, cwd=tmp_path)
        assert (tmp_path / name).read_bytes() == before


def test_the_doctor_passes_a_working_set_up_beside_its_server(narrated, redis, tmp_path):
    server, model = narrated
    result = run_program("doctor", "--db", server.db, "--redis", redis.url, cwd=tmp_path, env=model.env)
    assert "passes messages on" in result.stdout
    assert "can be written" in result.stdout
    assert {call.role for call in model.calls()} >= {"parse", "narrate", "theme"}


def test_the_doctor_names_each_failure_and_no_secret(tmp_path):
    nowhere = f"127.0.0.1:{free_port()}"
    env = {
        "LLM_RPG_DB": f"postgresql://me:hunter2@{nowhere}/games",
        "LLM_RPG_REDIS": f"redis://:hunter2@{nowhere}",
        "LLM_RPG_MODEL_URL": f"http://{nowhere}/v1",
        "LLM_RPG_MODEL": "m",
        "LLM_RPG_MODEL_KEY": "hunter2",
    }
    result = run_program("doctor", cwd=tmp_path, env=env)
    assert result.returncode == 1
    assert result.stdout.count("failed  ") >= 3
    assert "hunter2" not in result.stdout + result.stderr
