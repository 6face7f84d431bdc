"""The command that scores the fact check."""

import json

from typer.testing import CliRunner

from benchmarks.fact_check import app

TRUE = {"kind": "calm", "line": "wait", "passage": "Water drips.", "true": True}
FALSE = {"kind": "wizard", "line": "wait", "passage": "A wizard nods.", "true": False, "tell": "wizard"}


def run(tmp_path, *cases, command="score"):
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(case if isinstance(case, str) else json.dumps(case) for case in cases))
    result = CliRunner().invoke(app, [command, str(path)])
    return result.exit_code, " ".join(result.output.split())


def test_it_prints_rates_overall_and_by_kind(tmp_path):
    code, output = run(tmp_path, TRUE, FALSE, {**TRUE, "kind": "mislabelled", "true": False})
    assert code == 0
    assert "False passages stopped 1 of 2 50.0% mislabelled 0 of 1 0.0% wizard 1 of 1 100.0%" in output
    assert "True passages passed 1 of 1 100.0% calm 1 of 1" in output


def test_a_false_passage_whose_telling_word_was_shown_is_not_counted_as_stopped(tmp_path):
    _, output = run(tmp_path, {**FALSE, "passage": "Water drips. A wizard nods.", "tell": "drips"})
    assert "False passages stopped 0 of 1" in output


def test_unusable_cases_are_reported_apart_from_the_results(tmp_path):
    unusable = ["{", {**TRUE, "wen": "hit"}, {**FALSE, "tell": "witch"}, {**TRUE, "adventure": "nowhere"}]
    code, output = run(tmp_path, TRUE, *unusable, {**TRUE, "when": "hit"}, {**TRUE, "line": "take xyzzy"})
    assert code == 1
    assert "True passages passed 1 of 1" in output
    assert "Unusable cases, not counted: 6" in output
    for cause in ("cases.jsonl:2", "`wen`", "`tell`", "nowhere", "no update meets", "takes no turn"):
        assert cause in output


def test_checking_cases_shows_their_accounts_and_no_verdict(tmp_path):
    code, output = run(tmp_path, {**TRUE, "line": "take healing potion"}, command="check")
    assert code == 0
    assert "healing potion" in output
    assert "passed" not in output
