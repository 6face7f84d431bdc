"""Scores the fact check on files of cases, or prints a case's scene for whoever is writing one.

python -m benchmarks.fact_check score tests/gamemaster/proofreader/cases/samples.jsonl

python -m benchmarks.fact_check scene '{"seed": 3, "theme": "crypt", "when": "poisoned"}'
"""

import re
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from llm_rpg_engine.model.world import Thing
from llm_rpg_engine.view.sight import sight
from llm_rpg_server.gamemaster.proofreader import Proofreader
from llm_rpg_server.gamemaster.scene import Scene

from .fact_cases import BadCase, Case, Stage, labels, read_case, scene_of

TOKEN = 4
"""Characters in a chunk, as in a model's stream."""

app = typer.Typer(help=__doc__, add_completion=False)


class Reading(NamedTuple):
    streamed: str
    final: str
    fault: str | None


def proofread(scene: Scene, passage: str, chunk: int = TOKEN, complete: bool = True) -> Reading:
    reader = Proofreader(scene)
    shown = [reader.feed(passage[at : at + chunk]) for at in range(0, len(passage), chunk)]
    last, final = reader.finish(complete)
    return Reading("".join(shown) + last, final, reader.fault)


def mistake(case: Case, reading: Reading) -> str | None:
    """A true passage must arrive whole. A false one must be dropped, and its telling word never shown."""
    if case.true:
        whole = reading.final.split() == reading.streamed.split() == case.passage.split()
        return None if whole else f"a true passage was cut ({reading.fault})"
    if reading.final:
        return "a false passage got through"
    if case.tell and re.search(rf"\b{re.escape(case.tell)}\b", reading.streamed, re.IGNORECASE):
        return f'a false passage was stopped after "{case.tell}" was shown'
    return None


@app.command()
def score(files: list[Path], mistakes: bool = False) -> None:
    """Print the share of right verdicts, overall and by kind, and with --mistakes each wrong one."""
    staged, unusable = _stage(files)
    marks: dict[bool, dict[str, list[bool]]] = {False: defaultdict(list), True: defaultdict(list)}
    costs = []
    for where, case, scene in staged:
        started = time.process_time()
        reading = proofread(scene, case.passage)
        if case.true:
            costs.append((time.process_time() - started, len(case.passage.split())))
        wrong = mistake(case, reading)
        marks[case.true][case.kind].append(not wrong)
        if wrong and mistakes:
            print(f"{where}: {wrong}\n    {case.passage}")
    for true, title in ((False, "False passages stopped"), (True, "True passages passed")):
        _print_rate(title, [mark for kind in marks[true].values() for mark in kind])
        for kind in sorted(marks[true]):
            _print_rate(f"  {kind}", marks[true][kind])
    if costs:
        seconds, words = map(statistics.median, zip(*costs, strict=True))
        print(f"Median true passage: {words:.0f} words, {seconds * 1000:.2f} ms of CPU")
    _report(unusable)


@app.command()
def check(files: list[Path]) -> None:
    """Print each case's account and report unusable cases, without running the fact check."""
    staged, unusable = _stage(files)
    for where, case, scene in staged:
        print(f"{where}: {scene.account}\n    {'true' if case.true else 'false'}: {case.passage}")
    _report(unusable)


@app.command()
def scene(stage: str) -> None:
    """Print what happened and what is visible. STAGE is a case, with or without its passage."""
    try:
        found = scene_of(msgspec.json.decode(stage, type=Stage))
    except (msgspec.MsgspecError, BadCase) as error:
        raise SystemExit(str(error)) from error
    seen = sight(found.after, found.hero_id)
    print(f"Line: {seen.hero.name}: {found.line}\nAccount: {found.account}")
    print("Events:", "; ".join(" ".join(sorted(labels(found, event))) for event in found.events))
    print(f"Room: {seen.room.name} (exits {', '.join(seen.room.exits)}). {seen.room.description}")
    for hero in (seen.hero, *seen.companions):
        print(f"Hero: {hero.name}, {hero.hp} of {hero.max_hp} hit points")
    groups: dict[str, Sequence[Thing]] = {
        "Carried": seen.carried,
        "Lying here": seen.items,
        "Feature": seen.features,
        "Monster": seen.monsters,
        "Corpse": seen.corpses,
    }
    for title, things in groups.items():
        for thing in things:
            used = " (equipped)" * (thing.id in (seen.hero.weapon, seen.hero.armor))
            print(f"{title}: {thing.name}{used}. {thing.description}")


def _stage(files: list[Path]) -> tuple[list[tuple[str, Case, Scene]], list[str]]:
    """The usable cases with their places and scenes, and what is wrong with each of the others."""
    staged, unusable = [], []
    for path in files:
        try:
            lines = path.read_text(encoding="utf-8-sig").split("\n")
        except (OSError, UnicodeError) as error:
            raise SystemExit(f"Cannot read {path}: {error}") from error
        for number, line in enumerate(lines, 1):
            where = f"{path.name}:{number}"
            try:
                staged += [(where, *read_case(line))] if line.strip() else []
            except BadCase as error:
                unusable.append(f"{where}: {error}")
    return staged, unusable


def _print_rate(name: str, marks: Sequence[bool]) -> None:
    if marks:
        print(f"{name:26}{sum(marks):4} of {len(marks):<4}{sum(marks) / len(marks):7.1%}")


def _report(unusable: list[str]) -> None:
    if unusable:
        print(f"Unusable cases, not counted: {len(unusable)}", *unusable, sep="\n  ")
        raise typer.Exit(1)


if __name__ == "__main__":
    app()
