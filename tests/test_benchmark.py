import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.timeout(600)
@pytest.mark.skipif(sys.platform != "linux", reason="The benchmark pins processes to cores.")
def test_the_server_benchmark_still_runs(tmp_path):
    chart = tmp_path / "chart.png"
    command = [sys.executable, "-m", "benchmarks.server", "--scale", "0.001", "--chart", chart]
    run = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=590)
    assert run.returncode == 0, run.stderr
    for figure in ("turns per CPU-second", "KB per game", "most games held", "forwarded: p99 ms", "MB after"):
        assert figure in run.stdout
    for figure in (
        "most tangled: checks",
        "parser: dollars",
        "| CPU for a turn on The Descent's last floor |",
    ):
        assert figure in run.stdout
    assert " inf " not in run.stdout, "A passage did not come whole and checked."
    assert chart.stat().st_size
