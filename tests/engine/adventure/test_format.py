import re

import pytest

from llm_rpg_engine import new_game, view
from llm_rpg_engine.content.catalog import MONSTERS
from llm_rpg_engine.content.themes import FIGURES
from llm_rpg_engine.worlds.adventure.things import PEOPLE
from tests.engine.adventure.example import MANUAL, MILL, changed, load, named, refusal
from tests.support.adventures import adventure, thing


def test_the_way_back_and_the_map_follow_from_the_exits():
    world = load(MILL)
    yard, mill, cellar = (named(world.rooms, name) for name in ("Yard", "Mill", "Cellar"))
    assert world.start == yard.id
    assert [(room.x, room.y) for room in (yard, mill, cellar)] == [(0, 1), (0, 0), (1, 0)]
    assert mill.exits["south"].to == yard.id
    assert mill.exits["east"].door == cellar.exits["west"].door == named(world.features, "trapdoor").id


def test_a_monster_has_its_breeds_numbers_unless_it_states_its_own():
    rat = named(load(changed('breed = "stinger"', 'breed = "stinger"\nhp = 99')).monsters, "king rat")
    assert (rat.max_hp, rat.attack, rat.figure) == (99, MONSTERS["stinger"].attack, "rat")


def test_a_person_is_shown_as_the_figure_that_the_author_names():
    game = new_game(seed=1, adventure="thole")
    assert [person.figure for person in view(game, game.state.heroes[0].id).room.people] == ["gentleman"]


def test_a_weakness_makes_its_stunt_easier():
    rat = named(load(MILL + 'weakness = "trip"').monsters, "king rat")
    assert rat.stunts["trip"] < MONSTERS["stinger"].stunts["trip"]


def test_a_list_of_places_makes_copies():
    world = load(changed('in = "Yard"', 'in = ["Yard", "flour sack"]'))
    places = {world.places[item.id] for item in world.items.values() if item.name == "hay fork"}
    assert places == {world.start, named(world.features, "flour sack").id}


def test_a_quest_has_every_kind_of_step_either_way_to_win_and_rewards():
    text = changed("reward_xp = 20", 'reward_items = "loaf"') + (
        '[[item]]\nname = "loaf"\ndescription = "Warm."\nkind = "consumable"\nhp = 3\n'
        '[[quest.step]]\ndescription = "Go down"\nreach = "Cellar"\n'
        '[[quest.step]]\ndescription = "Kill it"\nkill = "king rat"\n'
    )
    world = load(text)
    assert [type(step.when[0]).__name__ for step in world.quest.steps] == ["IsOpen", "Has", "Visited", "Dead"]
    assert world.quest.reward_items == (named(world.items, "loaf").id,)
    assert world.quest.win == "ALL_STEPS"
    assert load(text + "wins = true").quest.win == world.quest.steps[-1].id


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('east = "Cellar"', 'east = "Celar"', 'room "Mill", east', 'Did you mean "Cellar"?'),
        ('in = "flour sack"', 'in = "sack"', 'item "tin key", in', 'Did you mean "flour sack"?'),
        ("attack = 2", "atack = 2", 'item "hay fork", atack', 'Did you mean "attack"?'),
        ('kind = "weapon"', 'kind = "wepon"', 'item "hay fork", kind', 'Did you mean "weapon"?'),
        ("[[monster]]", "[[monsters]]", "monsters", 'Did you mean "monster"?'),
        ('breed = "stinger"', 'figure = "kumquat"', 'monster "king rat", figure', "Choose from bandit"),
        ('breed = "stinger"', 'breed = "warlock"', 'monster "king rat", breed', "Choose from grunt"),
        ("attack = 2", "attack = 9000", 'item "hay fork", attack', "from -5 to 10, but found 9000"),
        ("attack = 2", "attack = true", 'item "hay fork", attack', "but found true"),
        ("attack = 2", "hp = 2", 'item "hay fork", hp', "does nothing"),
        ('key = "tin key"', 'key = "hay fork"', 'door "trapdoor", key', 'kind = "key"'),
        ('key = "tin key"', 'key = "Mill"', 'door "trapdoor", key', 'room "Mill"'),
        ('["Mill", "Cellar"]', '["Yard", "Cellar"]', 'door "trapdoor", between', "No exit"),
        ('name = "hay fork"', 'name = "fork and spoon"', 'item "fork and spoon", name', "cannot be typed"),
        ('name = "hay fork"', 'name = "North"', 'item "North", name', "cannot be typed"),
        ('name = "hay fork"', 'name = "***"', 'item "***", name', "cannot be typed"),
        ('name = "hay fork"', 'name = "Tín Keys"', 'item "Tín Keys", name', "could not tell"),
        ("attack = 2", 'aliases = ["king rat"]', 'item "hay fork", aliases', "could not tell"),
        ('find = "gold ring"', 'reach = "Yard"', "step, reach", "start in this room"),
        ('scenery."stream" = "Cracked mud."', 'south = "Yard"', 'room "Yard", south', "its own room"),
        ('"It smells of wet fur."', "7", 'room "Cellar", description', "in quotes"),
        ("Two prongs", r"\u001b[2J", 'item "hay fork", description', "U+001B"),
        ('name = "hay fork"', "name = hay fork", "name = hay fork", "needs double quotes"),
        ('name = "hay fork"', 'name = "hay fork', 'name = "hay fork', "closing quote"),
        ("attack = 2", 'Kind = "key"', "Kind", "already given on line"),
        ("title = ", 'format = 3\ntitle = ', "format", "only format = 1"),
    ],
)  # fmt: skip
def test_one_slip_is_one_mistake_with_its_line_place_and_cause(old, new, place, cause):
    [mistake] = refusal(changed(old, new)).mistakes
    assert mistake.line == MILL[: MILL.index(old)].count("\n") + 1
    assert mistake.place == place
    assert cause in mistake.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('title = "Nothing"', "needs a [quest]"),
        (changed('description = "White with flour."\n', ""), "missing"),
        (changed('in = "Yard"\n', ""), "Say where this item is"),
        (changed('east = "Cellar"\n', ""), "No chain of exits"),
        (changed('east = "Cellar"', 'south = "Cellar"'), 'there is already "Yard"'),
        (changed('north = "Mill"', 'north = "Mill"\neast = "Cellar"'), "already"),
        (changed('north = "Mill"', 'north = "Mill"\nwest = "Cellar"'), "does not fit on a grid"),
        (changed('in = "flour sack"', 'in = ["Yard", "Mill"]'), "needs just one"),
        (changed('key = "tin key"', 'seal = "king rat"'), 'The monster "king rat" is out of reach'),
        (changed('in = "flour sack"', 'in = "king rat"'), 'on the monster "king rat", in the room "Cellar"'),
        (MILL.replace("[[room]]", "[room]"), "double brackets"),
        (MILL + "[[tip]]\n" * 101, "the limit is 100"),
        (MILL + "x = " + "[" * 5000, "nested too deeply"),
        (MILL + "a." * 5000 + "b = 1", "nested too deeply"),
        (MILL + "hp = " + "9" * 5000, "too long"),
        (MILL + "hp = 0x" + "f" * 5000, "a huge number"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_adventure_is_refused_with_the_cause(text, cause):
    assert cause in str(refusal(text))


def test_every_mistake_is_reported_in_one_run():
    text = changed("attack = 2", "attack = 99", changed('north = "Mill"', 'north = "Mil"')) + "colour = 1"
    assert len(refusal(text).mistakes) == 3
    text = changed('name = "Yard"', "name = Yard", changed('"Cellar"]', '"Cellar"')) + "hp ="
    assert len(refusal(text).mistakes) == 3


def test_the_manual_quotes_real_messages_and_lists_every_figure():
    assert str(refusal(changed('east = "Cellar"', 'east = "Celar"'))) in MANUAL
    assert str(refusal(changed('in = "flour sack"', 'in = "Cellar"'))) in MANUAL
    assert [figure for figure in (*FIGURES, *PEOPLE) if figure not in MANUAL] == []


@pytest.mark.parametrize("key", ["kind", "color", "breed", "figure", "weakness", "scene", "biome", "voice"])
def test_every_choice_that_a_mistake_lists_can_be_made(key):
    def written(value):
        def given(*keys):
            return {key: value} if key in keys else {}

        return f'voice = "{value}"\n' * (key == "voice") + adventure(
            thing("room", "Hall", east="Vault", **given("scene", "biome")),
            thing("room", "Vault"),
            thing("item", "oddment", in_="Hall", **{"kind": "key"} | given("kind", "color")),
            thing("monster", "ogre", in_="Vault", armed=True, **given("breed", "figure", "weakness")),
        )

    listed = re.search(r"Choose from (.*)\.", str(refusal(written("zzzzzz"))))[1]
    for value in re.split(", | or ", listed):
        text = written(value)
        assert load(text.replace('"consumable"', '"consumable"\nhp = 5'))
