"""The model-written, model-labelled passages in cases/."""

from collections import Counter
from pathlib import Path

import pytest

from benchmarks.fact_cases import BadCase, read_case
from benchmarks.fact_check import mistake, proofread

CASES = Path(__file__).parent / "cases"
SAMPLES = (CASES / "samples.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", SAMPLES, ids=range(1, len(SAMPLES) + 1))
def test_a_sample_gets_the_right_verdict_however_the_stream_is_cut(line):
    case, scene = read_case(line)
    readings = {proofread(scene, case.passage, chunk) for chunk in (1, 2, 3, 5, 8, 13, 1000)}
    assert len(readings) == 1
    assert mistake(case, readings.pop()) is None


def test_nearly_all_of_the_tuning_cases_get_the_right_verdict():
    totals, wrong = Counter(), {True: [], False: []}
    for line in (CASES / "tuning.jsonl").read_text(encoding="utf-8").splitlines():
        try:
            case, scene = read_case(line)
        except BadCase as error:
            pytest.fail(f"{error}: {line}")
        totals[case.true] += 1
        if why := mistake(case, proofread(scene, case.passage)):
            wrong[case.true].append(f"{why}: {case.passage}")
    assert len(wrong[False]) <= 0.03 * totals[False], "\n".join(wrong[False])
    assert len(wrong[True]) <= 0.015 * totals[True], "\n".join(wrong[True])
