"""`llm-rpg play`, as a real process."""

import subprocess
from importlib.resources import files

import pytest

from tests.support.server import PROGRAM, clean_environment

TUTORIAL = ("--adventure", "tutorial", "--seed", "1")


@pytest.fixture
def play(tmp_path):
    def run(typed, *flags):
        done = subprocess.run(
            [*PROGRAM, "play", *flags],
            input=typed,
            cwd=tmp_path,
            env=clean_environment(),
            capture_output=True,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_the_tutorial_is_won_from_a_pipe_saved_on_windows(play):
    lines = ["\ufefftake all", "wear armor", "e", "take sword", "attack goblin x10", "take key", "e", "look"]
    code, shown, errors = play("\r\n".join(lines).encode(), *TUTORIAL)
    assert (code, errors) == (0, "")
    assert "(take healing potion, take leather armor)" in shown
    assert "You have won." in shown.strip().splitlines()[-1]


def test_undo_does_not_reroll_and_quit_ends_the_game(play):
    code, shown, _ = play(b"undo\ne\nattack\nundo\nattack\nQuit.\ninventory\n", *TUTORIAL)
    _, nothing, _, first, _, second, *_ = shown.split("\n> ")
    assert "nothing to take back" in nothing
    assert "rolled" in first
    assert (code, first) == (0, second)
    assert "inventory" not in shown


def test_terminal_escapes_and_broken_bytes_are_never_echoed(play):
    typed = b"say \x1b[2J\x1b]0;title\x07 hi\nx \xff\xfe\x00\xc2\x9b31m\n" + b"z" * 100_000 + b"\nwait"
    code, shown, errors = play(typed, "--seed", "3", "--theme", "space station")
    assert (code, errors) == (0, "")
    assert shown.replace("\n", "").isprintable()
    assert "too long" in shown
    assert "(wait)" in shown


def test_an_adventure_file_is_played(play, tmp_path):
    source = (files("llm_rpg_engine.content") / "adventures/tutorial.toml").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(source.replace("healing potion", "crème brûlée"), encoding="utf-8")
    code, shown, _ = play(b"take the creme brulee\n", "--adventure", "mine.toml")
    assert code == 0
    assert "(take crème brûlée)" in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--seed", "-1"), "--seed"),
        (("--adventure", "nowhere"), "tutorial"),
        (("--adventure", "."), "directory"),
        (("--adventure", "broken.toml"), "broken.toml:1"),
        (("--name", "north"), "Choose another name"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(play, tmp_path, flags, cause):
    (tmp_path / "broken.toml").write_text("title = = 1")
    code, shown, errors = play(b"", *flags)
    assert (code != 0, shown) == (True, "")
    assert cause in errors
    assert "Traceback" not in errors


def test_what_lies_about_is_offered(play):
    _, shown, _ = play(b"take all\n", "--class", "mage", "--seed", "533", "--theme", "station")
    opening, taken, *_ = shown.split("\n> ")
    assert "take all" in opening and "Also: take" not in taken
