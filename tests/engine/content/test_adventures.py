from llm_rpg_engine import new_game, parse, play
from llm_rpg_engine.bots import Careful
from llm_rpg_engine.worlds.adventure import builtin_adventures
from tests.engine.playthrough import playthrough

TUTORIAL = builtin_adventures()["tutorial"]
MOST_VARIANCE = 2


def ending(adventure, seed):
    *_, (_, last) = playthrough(new_game(seed=seed, adventure=adventure), Careful)
    return last.game.state.status


def test_the_tutorial_has_each_thing_in_its_place():
    things = TUTORIAL.rooms | TUTORIAL.items | TUTORIAL.monsters | TUTORIAL.features
    assert {things[item].name: things[place].name for item, place in TUTORIAL.places.items()} == {
        "healing potion": "Cell",
        "leather armor": "Cell",
        "brass key": "straw bed",
        "steel dagger": "wooden chest",
        "rusty sword": "Guard Post",
        "iron key": "goblin guard",
    }
    assert {(things[m.spawn].name, m.name, m.leash) for m in TUTORIAL.monsters.values()} == {
        ("Guard Post", "goblin guard", 0),
        ("Damp Cave", "giant rat", 0),
    }


def test_no_blow_in_the_tutorial_kills_at_full_health_not_even_a_thrown_dagger():
    first, second = TUTORIAL.balance.levels[:2]
    assert all(monster.xp < second.xp for monster in TUTORIAL.monsters.values())
    weapon = max(item.modifiers.get("attack", 0) for item in TUTORIAL.items.values())
    hardest = first.attack + weapon + TUTORIAL.balance.throw_damage + MOST_VARIANCE
    assert all(monster.max_hp > hardest for monster in TUTORIAL.monsters.values())


def test_a_hero_survives_ten_turns_of_the_tutorials_worst_dice():
    hero = new_game(seed=0, adventure="tutorial").state.heroes[0]
    assert hero.hp > 10 * (max(monster.attack for monster in TUTORIAL.monsters.values()) + MOST_VARIANCE)


def test_the_tutorials_potion_can_be_drunk_at_once():
    game = new_game(seed=0, adventure="tutorial")
    hero = game.state.heroes[0]
    after = play(game, hero.id, parse(game, hero.id, "take potion and drink it")).game
    assert after.hero(hero.id).hp > hero.hp


def test_a_careful_player_always_wins_the_tutorial():
    assert {ending("tutorial", seed) for seed in range(10)} == {"won"}
