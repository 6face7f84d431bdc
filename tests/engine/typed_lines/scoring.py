"""Reads and scores the typed lines in cases/. `python -m tests.engine.typed_lines.scoring` prints the scores.

In a .txt, `@ NAME; line; line` starts a scene from SCENES and types those lines first. Each case after it is
`line => command, command` for the commands that must run, or `line => -` for a line that must cost no turn.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from llm_rpg_engine import new_game
from llm_rpg_engine.content.verbs import takes_turn

from .keyboard import Keyboard, staged

CASES = Path(__file__).parent / "cases"

SCENES = {
    "prison": {
        "here": ("orc warder", "notched sword", "iron breastplate", "ale barrel", "blue chest"),
        "carried": ("fire pot", "healing potion", "bone shiv", "blue key", "leather jerkin"),
    },
    "crypt": {
        "here": (
            "barrow knight",
            "hungry ghost",
            "dawn sword",
            "saint's elixir",
            "pine coffin",
            "pale acolyte",
        ),
        "carried": ("holy flask", "healing draught", "mason's hammer", "quilted cassock", "green key"),
    },
    "wreck": {
        "here": ("Captain Brine", "navy cutlass", "golden spyglass", "bosun's locker", "green chest"),
        "carried": ("dry grenade", "healing grog", "gutting knife", "tarred coat", "green key"),
    },
    "station": {
        "here": (
            "riot sentry",
            "plasma blade",
            "red keycard",
            "vending machine",
            "blue safe",
            "elderly intern",
        ),
        "carried": ("cracked battery", "healing gel", "steel wrench", "pressure suit", "blue keycard"),
    },
    "bellwater": {
        "here": ("Abbot Orrin", "whaling harpoon", "copyist's desk", "Brother Wick", "saint's casket"),
        "carried": ("bronze clapper", "tower key"),
    },
    "party": {
        "here": ("goblin guard", "rusty sword"),
        "carried": ("healing potion", "steel dagger", "brass key"),
        "friends": ("Mira", "Big Tom"),
        "fallen": ("Zoë",),
    },
}


class Case(NamedTuple):
    scene: str
    setup: list[str]
    line: str
    understood: list[str] | None


def cases_in(path: Path) -> Iterator[Case]:
    scene, setup = "tutorial", []
    for row in path.read_text(encoding="utf-8").splitlines():
        if path.suffix == ".jsonl":
            case = json.loads(row)
            yield Case(scene, case["setup"], case["line"], case.get("understood"))
        elif row.startswith("@ "):
            scene, *setup = row[2:].split("; ")
        elif row and not row.startswith("# "):
            line, _, expected = row.rpartition(" => ")
            yield Case(scene, setup, line, None if expected == "-" else expected.split(", "))


def fault(case: Case) -> str | None:
    """What is wrong with the answer to a case. A wasted turn, the worst fault, is marked as one."""
    if case.scene == "tutorial":
        game = new_game(seed=1, adventure="tutorial")
    else:
        game = staged(case.scene.replace("party", "tutorial"), **SCENES[case.scene])
    keyboard = Keyboard(game, *case.setup)
    outcome = keyboard.type(case.line)
    asked = [command for command in case.understood or () if takes_turn(command.split()[0])]
    if keyboard.spent == len(asked) and case.understood in (None, list(outcome.understood)):
        return None
    ran = [command for command in outcome.understood if takes_turn(command.split()[0])]
    wasted = "WASTED TURN " if any(command not in asked for command in ran[: keyboard.spent]) else ""
    return f"{wasted}{case.line!r} gave {list(outcome.understood)}: {outcome.text[:110]!r}"


if __name__ == "__main__":
    for file in sorted(CASES.iterdir()):
        faults = [fault(case) for case in cases_in(file)]
        print(f"{file.name}: {faults.count(None)} of {len(faults)}", *filter(None, faults), sep="\n  ")
