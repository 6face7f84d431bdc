import re
from pathlib import Path

import pytest

from llm_rpg_server.envfile import MAX_ENV_BYTES, environment, read_env_file
from llm_rpg_server.faults import SetupError
from llm_rpg_server.limits import Limits
from llm_rpg_server.settings import read_settings

CLEAN = "LLM_RPG_PORT=9000\nLLM_RPG_PASSWORD=sésame\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.lower().encode(),
        "# Mine\n\n  LLM_RPG_PORT = 9000  # ok\n\texport LLM_RPG_PASSWORD\u00a0=\u00a0'sésame' ".encode(),
        'LLM_RPG_PORT="9000"\nLLM_RPG_PASSWORD=“sésame”'.encode(),
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / ".env").write_bytes(data)
    assert read_env_file(tmp_path / ".env") == {"LLM_RPG_PORT": "9000", "LLM_RPG_PASSWORD": "sésame"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"A=1\n\nOPENROUTER_API_KEY hunter2\n", "line 3"),
        (b"LLM_RPG_PASSWORD: hunter2", "line 1"),
        (b'LLM_RPG_PASSWORD="hunter2\n', "line 1"),
        (b"\0\1\2", "not text"),
        (CLEAN.encode("cp1252"), "line 2: .* Save the file as UTF-8"),
        ("LLM_RPG_PASSWORD=пароль".encode("cp1251"), "Save the file as UTF-8"),
        (CLEAN.encode("utf-16"), "Save the file as UTF-8"),
        ("LLM_RPG_PASSWORD=hunter2".encode("utf-16-le"), "UTF-16"),
        (b"LLM_RPG_PASSWORD= #hunter2", "line 1: the # starts a comment"),
        (b"export llm_rpg_password = # hunter2", "single quotes"),
        (b"LLM_RPG_PASSWORD=my #hunter2", "single quotes"),
        (b"LLM_RPG_PASSWORD=hunter2\n\nLLM_RPG_PASSWORD=\n", "line 3: LLM_RPG_PASSWORD is blank here"),
        (b"LLM_RPG_DB=hunter2.db\nllm_rpg_db=''", "LLM_RPG_DB is blank here"),
        (b"LLM_RPG_PASSWORD=hunter2LLM_RPG_DB=/data/restored.db\n", "run together"),
        (b"#" * (MAX_ENV_BYTES + 1), "64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_env_file_is_named_without_repeating_its_secrets(tmp_path, data, cause):
    (tmp_path / ".env").write_bytes(data)
    with pytest.raises(SetupError, match=cause) as raised:
        read_env_file(tmp_path / ".env")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("text", "password"),
    [
        ("=#1dragon", "#1dragon"),
        ("= ' #1 dragon' #mine", " #1 dragon"),
        ("=dra#gon # for friends", "dra#gon"),
        ("=\n#LLM_RPG_PORT=1", ""),
        ("=\nLLM_RPG_PASSWORD=old\nLLM_RPG_PASSWORD=new", "new"),
    ],
)
def test_a_password_that_can_mean_only_one_thing_is_read(tmp_path, text, password):
    (tmp_path / ".env").write_text(f"LLM_RPG_PASSWORD{text}\nOPENROUTER_API_KEY= # paste it here\n")
    assert read_env_file(tmp_path / ".env")["LLM_RPG_PASSWORD"] == password


def test_a_flag_beats_a_variable_which_beats_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(
        "LLM_RPG_PORT=1\nLLM_RPG_HOST=file\nLLM_RPG_DB=file\nLLM_RPG_PASSWORD=a$b${c}"
    )
    for name, value in (("PORT", "2"), ("HOST", "variable"), ("DB", "")):
        monkeypatch.setenv(f"LLM_RPG_{name}", value)
    settings = read_settings(environment(tmp_path / ".env"), port=3, host=None)
    assert (settings.port, settings.host, settings.db, settings.password) == (
        3,
        "variable",
        "file",
        "a$b${c}",
    )
    assert "a$b" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "-1"),
        ("WORKERS", "0"),
        ("NO_RATE_LIMIT", "maybe"),
        ("HEARTBEAT", "nan"),
        ("GAMES_PER_HOUR", "1.5"),
        ("TRUSTED_PROXIES", "*"),
        ("ORIGINS", "rpg.example.com"),
        ("LOG_FORMAT", "xml"),
        ("EXPIRE_DAYS", "soon"),
        ("ADVENTURES", __file__),
        ("MODEL_URL", "localhost"),
    ],
)
def test_a_bad_variable_is_named(name, value):
    with pytest.raises(SetupError, match=f"LLM_RPG_{name} must be"):
        read_settings({f"LLM_RPG_{name}": value})


def test_a_misspelt_variable_gets_a_warning_with_the_nearest_name():
    warnings = read_settings({"LLM_RPG_PASWORD": "x", "OPENROUTER_KEY": "y", "LLM_RPG_PORT": "1"}).warnings
    assert [warning.split()[-1] for warning in warnings] == ["LLM_RPG_PASSWORD?", "OPENROUTER_API_KEY?"]


@pytest.mark.parametrize(
    "name",
    [
        "LLMRPG_PASSWORD",
        "LLM_PRG_PASSWORD",
        "LLM-RPG-PASSWORD",
        "RPG_PASSWORD",
        "llm_rpg_password",
        "PASSWORD",
    ],
)
def test_a_misspelt_prefix_gets_a_warning_and_another_programs_variable_none(name):
    others = ["PATH", "PORT", "PGPASSWORD", "POSTGRES_PASSWORD", "OPENAI_API_KEY", "PUBLISH_ON", "LOG_LEVEL"]
    (warning,) = read_settings(dict.fromkeys([name, *others], "x")).warnings
    assert warning == f"{name} is not a setting, so it is ignored. Did you mean LLM_RPG_PASSWORD?"


def test_every_default_can_be_written_as_the_manual_shows_it(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "operating.md").read_text()
    shown = dict(re.findall(r"^\| `(LLM_RPG_\w+)` \| `?([^|`]+?)`? \|", page, re.MULTILINE))
    assert shown["LLM_RPG_EXPIRE_DAYS"] == "never"
    monkeypatch.chdir(tmp_path)
    Path("adventures").mkdir()
    assert repr(read_settings(shown)) == repr(read_settings({}))


def test_the_docs_list_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "operating.md").read_text()
    for name in Limits.__struct_fields__:
        assert f"| `LLM_RPG_{name.upper()}` | {getattr(Limits(), name)} |" in page
