import random
import re
import subprocess
import sys
import unicodedata

import pytest

from llm_rpg_engine.account import tell
from llm_rpg_engine.rules import begin
from llm_rpg_engine.view import view
from llm_rpg_engine.worlds.adventure import AdventureError, read_folder
from llm_rpg_engine.worlds.adventure.text import MAX_BYTES
from llm_rpg_engine.worlds.hints import hint
from tests.engine.adventure.example import MILL, changed, load, refusal
from tests.support.chaos import blunder

CLEAN = MILL.replace("hay fork", "épée").replace("flour sack", "miller's sack")


def curled(text):
    return re.sub(r'"([^"\n]*)"', r"“\1”", text).replace("'", "’")


SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "a code fence": f"```toml\n{CLEAN}```\n",
    "CR": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "curly quotes": curled(CLEAN),
    "one curly quote": changed('name = "Yard"', 'name = "Yard”', CLEAN),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "stray spaces": re.sub(r'= "(.*)"', r'=  " \1  " ', CLEAN).replace("\n", "\t\n  "),
    "upper-case keys": re.sub(r"(?m)^[\[\w]+(\.step)?", lambda key: key[0].upper(), CLEAN),
    "one heading in another case": changed("[[room]]", "[[Room]]", CLEAN),
    "upper-case references": re.sub(
        r"(?m)^(in|kind|breed|key|north|between) .*", lambda m: m[0].upper(), CLEAN
    ),
    "a reference with an article": changed('in = "king rat"', 'in = "the king rat"', CLEAN),
    "a quoted number and a capital flag": changed("attack = 2", 'attack = "2"\nproper = False', CLEAN),
    "wrapped text": changed(
        '"It smells of wet fur."', '"""\nIt smells\n  of wet fur."""  # it\'s "wet"', CLEAN
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(how):
    assert SAVED[how] not in (CLEAN, CLEAN.encode())
    assert load(SAVED[how]) == load(CLEAN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{\\rtf1\\ansi title", "rich text"),
        (b"PK\x03\x04word/document.xml", "word processor"),
        (b"\0\1\2", "not text"),
        (b"#" * (MAX_BYTES + 1), "limit of 256 KB"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, cause):
    assert cause in str(refusal(data))


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "mac-roman", "utf-16", "utf-16-be", "utf-32"])
def test_another_encoding_is_never_guessed_at(encoding):
    for text in (CLEAN, MILL + "# é"):
        assert "as UTF-8" in str(refusal(text.encode(encoding)))


def test_a_byte_that_is_not_utf8_is_given_its_line():
    (mistake,) = refusal("\n\n".encode("utf-8-sig") + b"\xe9\n").mistakes
    assert mistake.line == 3


def test_no_mangled_file_crashes_the_loader_or_the_game():
    rng = random.Random(5)
    values = [
        *re.findall(r"= (.*)", MILL),
        "[]",
        "{}",
        "[[1]]",
        "[{}]",
        "nan",
        "-1",
        "1979-05-27",
        '""',
        '"\\u009b"',
    ]
    keys = [
        *re.findall(r"(?m)^\w+", MILL),
        "seal",
        "wins",
        "aliases",
        "step",
        "room",
        "quest",
        "format",
        "start",
    ]
    scraps = ["[", "]", '"', "'''", "“", "\\", ".", "=", "\x1b", "\n[[room]]\n", "\n[quest.step.x]\n", "{"]
    loaded = 0
    for _ in range(600):
        lines = MILL.split("\n")
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(lines))
            cut = rng.randint(0, len(lines[at]))
            lines[at] = rng.choice(
                [
                    "",
                    rng.choice(lines),
                    f"{lines[at].partition('=')[0]}= {rng.choice(values)}",
                    f"{lines[at]}\n{rng.choice(keys)} = {rng.choice(values)}",
                    lines[at][:cut] + rng.choice(scraps) + lines[at][cut:],
                ]
            )
        try:
            game = begin(load("\n".join(lines)), "Ann", 1)
        except AdventureError as error:
            assert error.mistakes
            assert str(error).replace("\n", "").isprintable()
        else:
            for before, _, step in blunder(game, rng, 60, party=True):
                hero = step.game.hero_ids[0]
                assert tell(before, step.game, step.events) and hint(step.game, hero).told(2)
                assert view(step.game, hero).turn == step.game.state.turn
            loaded += 1
    assert 10 < loaded < 300


def test_a_folder_gives_its_good_adventures_and_a_reason_for_each_other(tmp_path):
    (tmp_path / "Mill.TOML").write_text(MILL)
    (tmp_path / "broken.toml").write_text(changed("attack = 2", "attack = 99"))
    (tmp_path / "notepad.toml.txt").write_text(MILL)
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "._Mill.toml").write_bytes(b"\0\5")
    (tmp_path / "README.md").write_text("Mine.")
    worlds, problems = read_folder(tmp_path)
    assert worlds == {"mill": load(MILL)}
    for problem, cause in zip(problems, ("found 99", "not a file", "must end in .toml"), strict=True):
        assert cause in problem
    assert "cannot be read" in read_folder(tmp_path / "absent")[1][0]


def check(path):
    command = [sys.executable, "-c", "from llm_rpg_server.cli import main; main()", "check", str(path)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_passes_a_sound_file_and_fails_a_broken_or_missing_one(tmp_path):
    path = tmp_path / "mill.toml"
    missing = check(path)
    assert (missing.returncode, "cannot be read" in missing.stdout) == (1, True)
    path.write_text(MILL)
    sound = check(path)
    assert (sound.returncode, "winnable: 3 rooms" in sound.stdout) == (0, True)
    path.write_text(changed('east = "Cellar"', r'east = "Celar\u001b"'))
    broken = check(path)
    assert (broken.returncode, 'Did you mean "Cellar"?' in broken.stdout) == (1, True)
    assert "\x1b" not in broken.stdout
