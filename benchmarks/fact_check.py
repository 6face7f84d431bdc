"""Scores the fact check on a file of cases, or prints a case's scene for whoever is writing one.

python -m benchmarks.fact_check score tests/gamemaster/proofreader/cases/tutorial.jsonl
python -m benchmarks.fact_check scene '{"seed": 3, "theme": "crypt", "when": "poisoned"}'
"""

import re
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from llm_rpg_engine.sight import sight
from llm_rpg_server.gamemaster.proofreader import Proofreader
from llm_rpg_server.gamemaster.scene import Scene

from .fact_cases import Case, Stage, labels, read_cases, scene_of

TOKEN = 4
"""Characters in a chunk, as in a model's stream."""

app = typer.Typer(help=__doc__, add_completion=False)


class Reading(NamedTuple):
    streamed: str
    final: str
    fault: str | None


def proofread(scene: Scene, passage: str) -> Reading:
    reader = Proofreader(scene)
    shown = [reader.feed(passage[at : at + TOKEN]) for at in range(0, len(passage), TOKEN)]
    last, final = reader.finish(complete=True)
    return Reading("".join(shown) + last, final, reader.fault)


def is_right(case: Case, reading: Reading) -> bool:
    """A true passage arrives whole. A false one is dropped, and its tell-tale word is never shown."""
    if case.true:
        return reading.final == reading.streamed == case.passage
    leaked = case.tell and re.search(rf"\b{re.escape(case.tell)}\b", reading.streamed, re.IGNORECASE)
    return not reading.final and not leaked


@app.command()
def score(files: list[Path], mistakes: bool = False) -> None:
    """Print the share of right verdicts by kind, and with --mistakes each wrong one."""
    results: dict[tuple[bool, str], list[bool]] = defaultdict(list)
    seconds = words = 0.0
    try:
        staged = [(case, scene_of(case.stage)) for path in files for case in read_cases(path)]
    except (OSError, ValueError) as error:
        raise SystemExit(str(error)) from error
    for case, where in staged:
        started = time.process_time()
        reading = proofread(where, case.passage)
        if case.true:
            seconds += time.process_time() - started
            words += len(case.passage.split())
        results[case.true, case.kind].append(right := is_right(case, reading))
        if mistakes and not right:
            print(f"{'TRUE ' if case.true else 'FALSE'} {case.passage}\n      -> {reading.fault}")
    for true, title in ((False, "False passages stopped"), (True, "True passages passed")):
        rows = {kind: marks for (label, kind), marks in sorted(results.items()) if label == true}
        for name, marks in {title: [mark for marks in rows.values() for mark in marks], **rows}.items():
            if marks:
                print(f"{name if name == title else '  ' + name:26}{sum(marks):4} of {len(marks):<4}", end="")
                print(f"{sum(marks) / len(marks):7.1%}")
    if words:
        print(f"CPU for 80 words of true passages: {seconds / words * 80_000:.2f} ms")


@app.command()
def scene(stage: str) -> None:
    """Print what happened and what is visible. STAGE is a case, with or without its passage."""
    try:
        found = scene_of(msgspec.json.decode(stage, type=Stage))
    except (msgspec.MsgspecError, ValueError) as error:
        raise SystemExit(str(error)) from error
    seen = sight(found.after, found.hero_id)
    print(f"Line: {seen.hero.name}: {found.line}\nAccount: {found.account}")
    print("Events:", "; ".join(" ".join(sorted(labels(found, event))) for event in found.events))
    print(f"Room: {seen.room.name} (exits {', '.join(seen.room.exits)}). {seen.room.description}")
    for hero in (seen.hero, *seen.companions):
        print(f"Hero: {hero.name}, {hero.hp} of {hero.max_hp} hit points")
    groups = {"Carried": seen.carried, "Lying here": seen.items, "Feature": seen.features}
    for title, things in {**groups, "Monster": seen.monsters, "Corpse": seen.corpses}.items():
        for thing in things:
            used = " (equipped)" * (thing.id in (seen.hero.weapon, seen.hero.armor))
            print(f"{title}: {thing.name}{used}. {thing.description}")


if __name__ == "__main__":
    app()
