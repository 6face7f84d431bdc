from llm_rpg_engine import new_game
from llm_rpg_engine.bots.follower import follow_hints


def test_a_player_who_only_follows_hints_usually_wins_a_generated_dungeon():
    endings = [follow_hints(new_game(seed=seed)).ending for seed in range(20)]
    assert "stuck" not in endings
    assert endings.count("won") > len(endings) / 2
