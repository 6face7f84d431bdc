"""New content needs no code. The entries are those that docs/contributing.md shows."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import llm_rpg_engine

GUIDE = (Path(__file__).parents[3] / "docs" / "contributing.md").read_text("utf-8")

PLAY = """
from itertools import count
from llm_rpg_engine import new_game, parse, play

for seed in count():
    game = new_game(seed=seed)
    if moths := [key for key, it in game.world.monsters.items() if it.name == "dust moth"]:
        break
    assert seed < 100
hero = game.state.heroes[0]
game.state.foes[moths[0]].room = hero.room
for line in ["examine moth", *["wait"] * 8]:
    outcome = play(game, hero.id, parse(game, hero.id, line))
    game = outcome.game
    print(outcome.text)
"""


def test_a_monster_its_trait_and_a_status_are_added_as_data_and_played(tmp_path):
    engine = shutil.copytree(Path(llm_rpg_engine.__file__).parent, tmp_path / "llm_rpg_engine")
    additions = re.findall(r"^# content/(\w+\.toml)\n(.*?)(?=^# content/|^```)", GUIDE, re.M | re.S)
    assert len(additions) == 3
    for name, entry in additions:
        with (engine / "content" / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{entry}")
    story = subprocess.check_output([sys.executable, "-c", PLAY], cwd=tmp_path, text=True)
    assert "It sheds as it flies." in story
    assert "You are sneezing." in story
    assert "The sneezing does 1 damage to you." in story
