"""What the engine makes of a game master's reading."""

import pytest
from msgspec.structs import replace

from llm_rpg_engine import Memory, new_game, parse, play, view
from llm_rpg_engine.orders.plainness import is_plain
from llm_rpg_engine.orders.proposals import Proposal, reading_of
from llm_rpg_engine.rules.callings import choice
from llm_rpg_engine.rules.turn import copied
from llm_rpg_engine.worlds.hints import hint
from tests.engine.content.test_endings import HUNG, LOFT, PERSUADED, played
from tests.engine.typed_lines.keyboard import STURDY, Keyboard, party
from tests.engine.worlds.test_descent import Player, descent
from tests.support.arena import arena

CELL = Keyboard().game
POST = Keyboard(None, "take healing potion", "go east").game


def ruled(game, line, *rows, quote=None, unsure=False, memory=Memory()):  # noqa: B008
    """Each row is "move|what|target|means|difficulty"."""
    hero_id = game.hero_ids[0]
    proposals = [Proposal(line if quote is None else quote, *row.split("|")) for row in rows]
    reading = reading_of(game, hero_id, line, proposals, memory, unsure=unsure)
    return reading and play(game, hero_id, reading, memory)


def goes_to_a_model(game, line):
    hero_id = game.hero_ids[0]
    return not is_plain(game, hero_id, line, parse(game, hero_id, line), Memory())


def asks(outcome):
    return (outcome.kind, outcome.suggestions) == ("reply", ("yes", "no"))


@pytest.mark.parametrize(
    "options",
    [
        *({"adventure": name} for name in ("tutorial", "bellwater", "thole")),
        {"calling": "mage"},
        {"calling": "rogue", "mode": "descent"},
    ],
    ids=str,
)
def test_no_offered_command_goes_to_a_model(options):
    player, tried = Player(new_game(seed=1, **options)), set()
    while player.game.state.status == "playing" and (seen := player.view).floor == 1:
        offered = {action.command for action in seen.actions} - tried
        assert not [command for command in offered if goes_to_a_model(player.game, command)]
        tried |= offered
        player.game.state.heroes[0].hp = STURDY
        assert player.type(hint(player.game, player.hero_id).command).kind != "reply"


@pytest.mark.parametrize(
    "line",
    [
        "n",
        "look",
        "take xyzzy",
        "I grab the rusty sword and slash the goblin.",
        "say hello",
        "ooc: brb",
        "take xyzzy ((back in a minute))",
        "undo",
    ],
)
def test_plain_orders_stay_with_the_grammar(line):
    assert not goes_to_a_model(POST, line)


@pytest.mark.parametrize(
    "line",
    [
        "I dance a jig",
        "Who put me in here?",
        "I tell him I am the health inspector",
        "I take the chandelier off the ceiling",
        "I take the chandelier off the ceiling ((sorry))",
        "I hide behind the weapon rack",
        "Ich trete dem Goblin zwischen die Beine",
    ],
)
def test_every_other_line_goes_to_a_model(line):
    assert goes_to_a_model(POST, line)


def test_a_reading_runs_without_a_question():
    outcome = ruled(POST, "Steel first, then blood", "command|take rusty sword", "command|attack goblin")
    assert outcome.understood == ("take rusty sword", "attack goblin guard")


@pytest.mark.parametrize(
    ("line", "row", "options"),
    [
        ("I let him have it", "command|attack goblin", {"quote": "I attack"}),
        ("I let him have it", "command|attack goblin", {"unsure": True}),
        ("Wearily I trudge north", "command|go west", {}),
        ("I attack the dragon", "command|attack goblin", {}),
        ("I could do with a pick-me-up", "command|use healing potion", {}),
        ("I make myself at home", "command|drop all", {}),
        ("Here, have a little something", "speak|bribe|goblin|healing potion", {}),
    ],
)
def test_a_doubtful_reading_waits_for_a_yes(line, row, options):
    outcome = ruled(POST, line, row, **options)
    assert (outcome.kind, outcome.game, outcome.suggestions) == ("reply", POST, ("yes", "no"))
    hero_id = POST.hero_ids[0]
    assert play(POST, hero_id, parse(POST, hero_id, "yes", outcome.memory)).kind == "turn"


def test_an_item_is_not_spent_unnamed_as_a_pronoun_or_a_tool():
    memory = Keyboard(None, "take healing potion").memories[0]
    assert asks(ruled(POST, "Here goes nothing", "command|drink it", memory=memory))
    game = arena("brute", carried=["bomb"]).game
    (bomb,) = view(game, game.hero_ids[0]).inventory
    row = f"command|attack monster with {bomb.name}"
    assert asks(ruled(game, "I let him have it", row))
    assert ruled(game, f"He gets my {bomb.name}", row).kind == "turn"


def test_nothing_is_bought_or_sold_unnamed_and_nobody_goes_down_unasked():
    player = Player(descent(0)).to_stairs()
    for row in ("command|go down", "improvise|slip|down"):
        assert asks(ruled(player.game, "Onward, ever onward", row))
    game = player.to_camp().with_coins(500).game
    for verb in ("buy ", "sell "):
        trade = next(it.command for it in player.view.actions if it.command.startswith(verb))
        assert asks(ruled(game, "Let us haggle", f"command|{trade}"))
        assert ruled(game, f"Gladly would I {trade}", f"command|{trade}").kind == "turn"


def test_a_perk_is_chosen_only_after_a_yes():
    game = new_game(seed=3, calling="fighter")
    hero = game.state.heroes[0]
    hero.level = 2
    perk = choice(game.world, hero)[0].name
    outcome = ruled(game, f"{perk} sounds nice, I suppose", f"command|choose {perk}")
    assert asks(outcome)
    assert play(game, hero.id, parse(game, hero.id, "yes", outcome.memory)).game.hero(hero.id).perks


def test_an_authors_verb_ends_the_game_only_after_a_yes():
    game = played("bellwater", f"{LOFT}; {PERSUADED}; {HUNG}").game
    outcome = ruled(game, "What a fine bell that is", "command|ring bell")
    assert asks(outcome) and '"ring ' in outcome.text
    hero_id = game.hero_ids[0]
    assert play(game, hero_id, parse(game, hero_id, "yes", outcome.memory)).game.state.status == "won"


def test_not_what_i_meant_is_a_no_to_a_question():
    memory, hero_id = ruled(POST, "Hmm", "command|attack goblin", unsure=True).memory, POST.hero_ids[0]
    assert play(POST, hero_id, parse(POST, hero_id, "That's not what I meant", memory)).kind == "reply"


def test_a_ranked_game_asks_before_a_turn_and_not_before_an_answer():
    ranked = replace(POST, world=replace(POST.world, ranked=True))
    assert ruled(ranked, "I let him have it", "command|attack goblin").kind == "reply"
    assert ruled(ranked, "Is he tough?", "question").kind == "aside"


@pytest.mark.parametrize(
    ("row", "voicing"),
    [
        ("question", "question"),
        ("roleplay", "roleplay"),
        ("impossible", "impossible"),
        ("speak|chat|goblin", "speech"),
        ("command|examine goblin", "question"),
        ("command|take dragon", "impossible"),
    ],
)
def test_words_that_change_nothing_are_an_aside_beside_a_monster(row, voicing):
    outcome = ruled(POST, "Well now, what have we here", row)
    assert (outcome.kind, outcome.voicing, outcome.game.state) == ("aside", voicing, POST.state)


def test_chat_is_said_to_the_party_and_heard_by_nobody_else():
    outcome = ruled(party(POST, "Tobin"), "brb, goblin-sized pizza at the door", "chat")
    assert (outcome.kind, outcome.listener) == ("say", "")


def test_colour_beside_a_deed_is_left_to_the_narrator():
    assert ruled(POST, "I spit, and punch him", "roleplay", "command|attack goblin").understood == (
        "attack goblin guard",
    )


@pytest.mark.parametrize(
    "row", ["command|frobnicate wildly", "improvise|win|goblin", "command|say open sesame"]
)
def test_a_move_that_no_player_could_make_leaves_the_grammars_answer(row):
    assert ruled(POST, "I do the thing", row) is None


@pytest.mark.parametrize(("victim", "spent"), [("the ogre", 1), ("his face", 1), ("the dragon", 0)])
def test_with_no_model_a_prop_is_not_turned_on_another_foe_than_was_named(victim, spent):
    keys = arena("brute", props=["brazier"])
    assert goes_to_a_model(keys.game, f"tip brazier onto {victim}") != spent
    keys.type(f"tip brazier onto {victim}")
    assert keys.spent == spent


@pytest.mark.parametrize(("line", "kind"), [("I box his ears", "turn"), ("Time for some violence", "reply")])
def test_a_pronoun_names_the_one_peaceful_creature_here(line, kind):
    game = replace(POST, state=copied(POST.state))
    game.state.foes[view(game, game.hero_ids[0]).room.monsters[0].id].stance = "peaceful"
    assert ruled(game, line, "command|attack goblin").kind == kind


@pytest.mark.parametrize(
    ("row", "understood"),
    [
        ("command|take|rusty sword", "take rusty sword"),
        ("command|attack goblin guard|goblin guard", "attack goblin guard"),
        ("command|throw healing potion|goblin guard", "throw healing potion at goblin guard"),
    ],
)
def test_a_target_that_stands_beside_its_command_is_not_lost(row, understood):
    assert ruled(POST, "Have at it, potion and all", row).understood == (understood,)
