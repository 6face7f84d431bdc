import json
import subprocess
import sys
import threading
from pathlib import Path

from tests.gamemaster.rig import moves
from tests.support.server import clean_environment

CASES = Path(__file__).parent / "cases/passages.jsonl"


def benchmark(name, *arguments, env):
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    env = clean_environment(env | {"COLUMNS": "120"})
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout


def test_the_free_lines_benchmark_keeps_a_transcript_and_scores_it_once_it_is_judged(model, tmp_path):
    cases, transcript = tmp_path / "cases.jsonl", tmp_path / "run.jsonl"
    scene = {"adventure": "tutorial", "setup": ["go east"], "wanted": "an answer"}
    cases.write_text(
        "".join(f"{json.dumps(scene | {'line': line})}\n" for line in ("wait", "Who is he, then?"))
    )
    model.always("parse", moves("command|attack goblin", quote="he"))
    assert "Lines: 2, of which 1 went to the parser" in benchmark(
        "free_lines", cases, transcript, env=model.env
    )
    plain, free = map(json.loads, transcript.read_text().splitlines())
    assert (free["understood"], free["mark"]) == (["attack goblin guard"], "checked")
    judged = (plain | {"verdict": "satisfying"}, free | {"verdict": "misread"})
    transcript.write_text("".join(f"{json.dumps(case)}\n" for case in judged))
    assert "Spent a turn on something else: 1" in benchmark("free_lines", cases, transcript, env={})


def test_the_checkers_benchmark_counts_each_kind_of_verdict_with_many_calls_in_flight(model):
    together = threading.Barrier(127)

    def verdict(call):
        together.wait(60)
        return "Who knows?" if "pearl rapier settles" in call.question else {"faithful": False}

    model.always("check", verdict)
    report = benchmark(
        "fact_check", CASES, "--at-once", "127", env=model.env | {"LLM_RPG_MODEL_DEADLINE": "60"}
    )
    assert "False passages stopped: 48 of 48, 100.0% (93% to 100%)" in report
    assert "True passages kept: 1 of 79" in report
    assert "so the passage stood: 1\n" in report
