import json
import subprocess
import sys
import threading
from pathlib import Path

from tests.support.server import clean_environment

CASES = Path(__file__).parent / "cases/passages.jsonl"


def benchmark(name, *arguments, env):
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    env = clean_environment(env | {"COLUMNS": "120"})
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout


def test_the_parsers_benchmark_runs_and_keeps_a_transcript(model, tmp_path):
    model.always("parse", [{"action": "attack", "target": "goblin guard"}])
    transcript = tmp_path / "run.jsonl"
    assert "Lines read right" in benchmark("model", transcript, "--lines", "99", env=model.env)
    records = [json.loads(line) for line in transcript.read_text().splitlines()]
    assert {record["arm"] for record in records if record["verdict"] == "wrong"} == {"plain"}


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
