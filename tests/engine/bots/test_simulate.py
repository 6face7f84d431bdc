import re

import pytest
import typer
from typer.testing import CliRunner

from llm_rpg_engine.bots import BOTS
from llm_rpg_engine.bots.trial import run_trial
from llm_rpg_server.commands.simulate import simulate


def run(*flags):
    app = typer.Typer()
    app.command()(simulate)
    return CliRunner().invoke(app, flags)


def test_it_reports_the_usual_bots_each_class_and_both_parties():
    rows = re.findall(r"^ *(\w+) +(\d) +1 +\d+\.\d% +0 ", run("--games", "1").stdout, re.MULTILINE)
    assert rows == [("reckless", "1"), ("careful", "1"), *(("veteran", size) for size in "111124")]


def test_its_rate_is_that_of_the_chosen_bot_party_and_seeds():
    won = sum(run_trial(seed, BOTS["reckless"], 2).ending == "won" for seed in range(40, 45))
    output = run("--games", "5", "--bot", "reckless", "--party", "2", "--first-seed", "40").stdout
    assert re.search(rf"reckless +2 +5 +{won * 20}\.0%", output)


@pytest.mark.parametrize(
    "flags", [("--bot", "genius"), ("--games", "0"), ("--party", "5"), ("--class", "bard")]
)
def test_a_bad_option_is_named(flags):
    result = run(*flags)
    assert result.exit_code == 2
    assert flags[0] in result.output
