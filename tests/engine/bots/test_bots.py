import pytest

from llm_rpg_engine import new_game, parse, play, view
from llm_rpg_engine.bots import BOTS, Bot, Careful, Reckless, class_of
from llm_rpg_engine.bots.trial import run_trial
from llm_rpg_engine.model.commands import Go
from tests.support.drawn import Table


def wins(bot, games, party=1):
    endings = [run_trial(seed, bot, party).ending for seed in range(games)]
    assert "stuck" not in endings
    return endings.count("won") / games


def test_care_wins_most_games_and_recklessness_few():
    # The bounds allow for so small a sample; `llm-rpg simulate` gives the real figures.
    assert 0.4 <= wins(Careful, 50) <= 0.85
    assert 0.04 <= wins(Reckless, 50) <= 0.35


@pytest.mark.parametrize("name", [name for name in BOTS if class_of(name)])
def test_a_bot_that_knows_the_newer_moves_finishes_its_games(name):
    assert all(run_trial(seed, BOTS[name], 1, class_of(name)).ending != "stuck" for seed in range(3))


@pytest.mark.parametrize("party", [2, 4])
def test_parties_win(party):
    assert wins(Careful, 8, party) >= 0.5


def test_a_friend_waits_for_the_first_hero_and_then_follows():
    table, bot = Table("B-A-C", heroes=("Ann", "Bob")), Careful()
    assert bot.choose(table.view("Bob")) == "wait"
    table.do(Go("west"))
    assert bot.choose(table.view("Bob")) == "go west"


@pytest.mark.parametrize("name", [name for name in BOTS if name != "favoured"])
def test_every_bot_wins_the_tutorial_with_offered_actions_alone(name):
    game, bot = new_game(seed=1, adventure="tutorial"), BOTS[name]()
    hero = game.state.heroes[0].id
    while (seen := view(game, hero)).status == "playing" and seen.turn < 100:
        line = bot.choose(seen)
        assert line in [action.command for action in seen.actions]
        game = play(game, hero, parse(game, hero, line)).game
    assert seen.status == "won"


@pytest.mark.parametrize("line", ["look", "wait"])
def test_a_bot_that_gets_nowhere_is_reported_as_stuck(line, monkeypatch):
    class Dawdler(Bot):
        def choose(self, view):
            return line

    monkeypatch.setattr("llm_rpg_engine.bots.trial.MAX_ROUNDS", 3)
    assert run_trial(0, Dawdler).ending == "stuck"
