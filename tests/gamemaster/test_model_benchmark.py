import json
import subprocess
import sys

from tests.support.server import clean_environment


def benchmark(transcript, env):
    command = [sys.executable, "-m", "benchmarks.model", transcript, "--lines", "99", "--turns", "99"]
    env = clean_environment(env | {"COLUMNS": "120"})
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout


def test_the_benchmark_runs_and_scores_a_labelled_transcript(model, tmp_path):
    model.always("parse", [{"action": "attack", "target": "goblin guard"}])
    model.always("narrate", "A wizard hands you a silver key.")
    transcript = tmp_path / "run.jsonl"
    assert "cannot judge itself" in benchmark(transcript, model.env)
    records = [json.loads(line) for line in transcript.read_text().splitlines()]
    assert {record["arm"] for record in records if record.get("verdict") == "wrong"} == {"plain"}
    assert {record["arm"] for record in records if record.get("shown")} == {"plain"}
    transcript.write_text(transcript.read_text().replace('"true":null', '"true":false'))
    row = next(line for line in benchmark(transcript, model.env).splitlines() if "shown and false" in line)
    assert [cell.strip() for cell in row.split("│")[2:4]] == ["0 of 16", "16 of 16"]
