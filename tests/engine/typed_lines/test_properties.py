"""What holds of any line in any game. Every random choice is seeded."""

from functools import cache
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from llm_rpg_engine import Game, Memory, new_game, parse, play, view
from llm_rpg_engine.bots import Tactician
from llm_rpg_engine.english.words import fold
from llm_rpg_engine.grammar.vocabulary.gestures import GESTURES
from llm_rpg_engine.grammar.wordings import KEYWORDS
from llm_rpg_engine.model.lines import MAX_LINE, MAX_STEPS
from llm_rpg_engine.parser.hero_names import name_problem
from llm_rpg_engine.rules.turn import copied
from tests.engine.playthrough import playthrough

from .keyboard import ADVENTURES, Keyboard, staged
from .scoring import CASES, cases_in

SETTINGS = ("prison", "crypt", "wreck", "station", "bellwater", "tutorial")
ODD_THINGS = (
    "ball and chain", "Épée d'Azur", "Mother-of-Pearl Ax", "St. Elmo's lamp", "salt & pepper",
    "cat o' nine tails", "will-o'-the-wisp", "jack in the box", "north star", "pick axe",
    "take-away box", "no-name blade", "MK-2 rifle", "rod, cracked", "the last word", "drop of dew",
    "all-seeing eye", "Straße key", "меч", "魔剣", "eye at dawn", "ode to joy", "who goes there",
    "maybe stone", "attack dog", "look glass", "cover", "it bag", "lovely lily", "x-ray specs",
    '"lucky" coin', "wait staff", "say so", "2 iron", "hit and run", "left boot",
)  # fmt: skip
ODD_HEROES = (
    "<b>Bob</b>", "<script>x</script>", "Zoë", "O'Brien", "Mary Ann", "Tom & Jerry", "Dr. Who",
    "xX_Slayer_Xx", "42", "李雷", "Ñu", "**bold**", "{name}", "100%", "Not Bob", "Sword",
    "Goblin Guard", "Potion", "Ann to Bo", "Will", "Who?", 'The "Rat"', "Kelly", "Bob, Jr.", "a;b",
    "İpek", "Sam 🙂", "Maybe", "Cell", "Up Top", "Hope", "Door",
)  # fmt: skip


@cache
def moments(setting):
    """Games along the way of a bot's run, alone or in a party."""
    seed = SETTINGS.index(setting)
    named = {"adventure": ADVENTURES[setting]} if setting in ADVENTURES else {"theme": setting}
    run = playthrough(new_game(seed=seed, **named), Tactician, ("Mira",) * (seed % 2))
    return [game for game, _ in islice(run, 0, None, 2 if setting == "tutorial" else 9)]


def answer(game, line):
    hero = game.hero_ids[0]
    reading = parse(game, hero, line)
    return reading, play(game, hero, reading)


def assert_canonical(game, outcome, line):
    for command in (*outcome.understood, *outcome.suggestions):
        command = command[:MAX_LINE]
        reading = parse(game, game.hero_ids[0], command)
        assert reading.orders and not reading.confirm, (line, command)
        assert not reading.unread or any(it.verb in ("gesture", "say") for it in reading.orders), command
        assert command == command.lower(), line


def assert_offers_work(game):
    for action in view(game, game.hero_ids[0]).actions:
        reading, outcome = answer(game, action.command)
        assert not reading.unread, action.command
        assert outcome.kind == ("aside" if action.command.startswith(("listen", "choose ")) else "turn")
        assert outcome.understood == (action.command,) or action.command.startswith(("take all", "go to "))


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_offered_action_does_what_it_says(setting):
    for game in moments(setting):
        assert_offers_work(game)


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_name_in_a_view_can_be_typed(setting):
    for game in moments(setting):
        seen = view(game, game.hero_ids[0])
        for thing in (
            *seen.room.items,
            *seen.room.monsters,
            *seen.room.features,
            *seen.inventory,
            *seen.party,
        ):
            for line in (f"examine {thing.name}", f"I look at the {thing.name}."):
                reading, outcome = answer(game, line)
                assert (reading.unread, outcome.understood) == (False, (f"examine {thing.name.lower()}",))
                assert_canonical(game, outcome, line)
        for room in seen.map[::3]:
            reading, outcome = answer(game, f"go to {room.name}")
            assert not reading.unread and "no such" not in outcome.text, room.name


def renamed(old, new):
    game = staged("tutorial", here=("goblin guard", "rusty sword", "straw bed"), carried=("steel dagger",))
    tables = {
        table: {
            key: replace(thing, name=new) if thing.name == old else thing
            for key, thing in getattr(game.world, table).items()
        }
        for table in ("items", "monsters", "features", "rooms")
    }
    return Game(replace(game.world, **tables), game.state)


@pytest.mark.parametrize("name", ODD_THINGS)
def test_a_thing_with_an_awkward_name_can_be_typed(name):
    for old, lines in {
        "rusty sword": {"take {}": "take {}", "I pick up the {}": "take {}", "examine {}": "examine {}"},
        "steel dagger": {"drop {}": "drop {}", "throw {} at goblin": "throw {} at goblin guard"},
        "goblin guard": {"attack {}": "attack {}", "stab the {} in the face": "attack {}"},
        "straw bed": {"search {}": "search {}"},
    }.items():
        game = renamed(old, name)
        assert_offers_work(game)
        for line, command in lines.items():
            reading, outcome = answer(game, line.format(name))
            assert (reading.unread, outcome.understood) == (False, (command.format(name.lower()),)), line
    keyboard = Keyboard(renamed("Cell", name), "go east")
    assert keyboard.type(f"go to {name}").understood == ("go west",)


@pytest.mark.parametrize("name", ODD_HEROES)
def test_a_hero_with_an_awkward_name_can_be_typed_and_can_type(name):
    assert name_problem(name) is None
    scene = {"here": ("goblin guard", "rusty sword"), "carried": ("healing potion",)}
    standing, fallen = (
        staged("tutorial", **scene, friends=(name,)),
        staged("tutorial", **scene, fallen=(name,)),
    )
    assert_offers_work(fallen)
    for game, line in ((standing, f"give healing potion to {name}"), (fallen, f"revive {name}")):
        reading, outcome = answer(game, line)
        assert (reading.unread, outcome.kind, outcome.understood) == (False, "turn", (line.lower(),))
    assert Keyboard(standing).type("I grab the sword and hit the goblin", hero=1).understood == (
        "take rusty sword",
        "attack goblin guard",
    )


def without_hidden_things(game):
    """The same moment, in a dungeon where everything out of sight has other words."""
    seen = view(game, game.hero_ids[0])
    shown = {thing.id for thing in (*seen.room.items, *seen.room.features, *seen.map)}
    shown |= {key for key, foe in game.state.foes.items() if foe.room == seen.room.id}
    shown |= {key for key in game.world.items if game.holds(key)}
    tables, hidden = {}, []
    for table in ("items", "monsters", "features", "rooms"):
        things = getattr(game.world, table)
        hidden += [name for key, it in things.items() if key not in shown for name in (it.name, *it.aliases)]
        tables[table] = {
            key: it if key in shown else replace(it, name=f"qq{key}", aliases=(), description="")
            for key, it in things.items()
        }
    return Game(replace(game.world, **tables), game.state), hidden


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_hidden_thing_is_answered_as_one_that_does_not_exist(setting):
    random = Random(setting)
    lines = (
        "take {}", "x {}", "attack the {}", "go to {}", "open {}", "use {} on chest",
        "where is the {}?", "{}", "I frobnicate the {}", "push {}", "give {} to mira",
        "should I hit the {}", "take all except {}", "drink {}",
    )  # fmt: skip
    compared = 0
    for game in moments(setting)[:8]:
        other, hidden = without_hidden_things(game)
        for name in random.sample(hidden, min(10, len(hidden))):
            typo = name[:-2] + name[-1] + name[-2]
            for phrase in (name, typo, name.split()[-1]):
                line = random.choice(lines).format(phrase)
                (reading, real), (other_reading, unreal) = answer(game, line), answer(other, line)
                assert (reading, real.understood, real.kind) == (
                    other_reading,
                    unreal.understood,
                    unreal.kind,
                )
                if real.kind == "reply":
                    assert (real.text, real.suggestions) == (unreal.text, unreal.suggestions), line
                    compared += 1
    assert compared > 50


@pytest.mark.parametrize("name", [name for name in GESTURES if name not in ("own verb", "listen")])
def test_a_harmless_verb_is_listed_in_words_that_mean_it(name):
    _, outcome = answer(Keyboard().game, name)
    assert (outcome.kind, outcome.understood, outcome.text) == ("reply", (name,), outcome.text or None)


def nonsense(random, names, typed):
    match random.randrange(4):
        case 0:
            planes = (0x80, 0x80, 0x3000, 0x110000)
            return "".join(
                chr(random.randrange(random.choice(planes))) for _ in range(random.randrange(MAX_LINE))
            )
        case 1:
            pools = (
                WORDS,
                names,
                names,
                ("and", ",", ".", "it", "all", "the", '"', "?", "²", "٣", "x3", "{}"),
            )
            return " ".join(
                random.choice(random.choice(pools)) for _ in range(random.choice((2, 3, 4, 6, 90)))
            )
        case 2:
            return f"{random.choice(typed).rpartition(' ')[0]} {random.choice(names)}"
    return random.choice((" and ", ", ", " ")).join(random.sample(typed, random.choice((1, 1, 2, 12))))


WORDS = sorted(KEYWORDS)


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_line_crashes_and_every_answer_is_in_canonical_form(setting, lines=300):
    random = Random(setting)
    typed = [case.line for path in sorted(CASES.iterdir()) for case in cases_in(path)]
    memory = Memory()
    for _ in range(lines):
        game = random.choice(moments(setting)) if memory.question is None else game  # noqa: F821
        hero, seen = game.hero_ids[0], view(game, game.hero_ids[0])
        things = (
            *seen.room.items,
            *seen.room.monsters,
            *seen.room.features,
            *seen.inventory,
            *seen.party,
            seen.room,
        )
        line = nonsense(
            random, [word for thing in things for word in (thing.name, *fold(thing.name).split())], typed
        )
        before = copied(game.state)
        outcome = play(game, hero, parse(game, hero, line[:MAX_LINE], memory), memory)
        memory = outcome.memory
        assert game.state == before
        assert outcome.text or outcome.kind == "undo", line
        assert (outcome.kind == "turn") == (0 < outcome.game.state.turn - before.turn <= MAX_STEPS), line
        assert_canonical(game, outcome, line)
