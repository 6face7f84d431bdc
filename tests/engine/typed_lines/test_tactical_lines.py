"""A player's own words for abilities, props, traps and bargains."""

import pytest

from llm_rpg_engine import new_game
from llm_rpg_engine.content.catalog import MONSTERS
from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.rules import join
from tests.engine.typed_lines.keyboard import Keyboard
from tests.support.arena import arena

REASONABLE = next(key for key, kind in MONSTERS.items() if kind.temper and kind.role != "boss")
DEAF = next(key for key, kind in MONSTERS.items() if not kind.temper and kind.role != "boss")


def foe_of(keys):
    return keys.game.world.monsters[keys.game.hostiles(keys.game.state.heroes[0].room)[0]].name.lower()


def pack_of(keys):
    hero = keys.game.state.heroes[0].id
    return [
        keys.game.world.items[key].name.lower() for key, at in keys.game.state.places.items() if at == hero
    ]


@pytest.mark.parametrize(
    "line", ["give the {gift} to the {foe}", "offer it the {gift}", "hand it to the {foe}"]
)
def test_a_gift_to_a_foe_that_bargains_is_a_bribe(line):
    keys = arena(REASONABLE, carried=["light_armor"])
    foe, (gift,) = foe_of(keys), pack_of(keys)
    keys.type(f"examine {gift}")
    assert keys.type(line.format(foe=foe, gift=gift)).understood == (f"bribe {foe} with {gift}",)


def test_in_a_party_a_pronoun_never_hands_a_gift_to_the_enemy():
    keys = arena(REASONABLE, carried=["light_armor"])
    keys.game = join(keys.game, "Bo").game
    keys.type(f"examine {foe_of(keys)}")
    assert not keys.type(f"give him the {pack_of(keys)[0]}").understood[0].startswith("bribe")


@pytest.mark.parametrize(
    ("kind", "first"), [(REASONABLE, ("persuade", "bluff", "browbeat")), (DEAF, ("examine",))]
)
def test_words_to_a_foe_cost_nothing_and_bring_up_the_appeals_that_it_would_hear(kind, first):
    keys = arena(kind)
    outcome = keys.type(f"tell the {foe_of(keys)} that the roof is coming down")
    assert outcome.suggestions[0].startswith(first) and not keys.spent


@pytest.mark.parametrize(
    "line", ["burn the {foe}", "set the {foe} on fire", "torch the {foe} with the {brand}"]
)
def test_burning_a_foe_is_a_blow_with_the_weapon_that_burns(line):
    keys = arena(DEAF, carried=["burning_weapon"])
    foe, (brand,) = foe_of(keys), pack_of(keys)
    assert keys.type(line.format(foe=foe, brand=brand)).understood[0] == f"equip {brand}"


@pytest.mark.parametrize("line", ["douse the {foe}", "burn the {foe} with the jerkin"])
def test_no_other_play_with_fire_strikes_a_blow(line):
    keys = arena(DEAF, carried=["burning_weapon", "light_armor"])
    keys.type(line.format(foe=foe_of(keys)))
    assert not keys.spent


def test_carried_ashes_are_thrown_and_other_grit_is_a_stunt():
    keys = arena(DEAF, carried=["smoke_bomb"], theme=closest_theme("crypt"))
    foe = foe_of(keys)
    assert keys.type("throw some sand").understood == (f"blind {foe}",)
    assert keys.type("throw the ashes").understood == (f"throw ancestral ashes at {foe}",)


@pytest.mark.parametrize("line", ["light the fuse", "fire the gun"])
def test_a_prop_is_worked_by_its_parts(line):
    keys = arena(DEAF, props=["powder"], theme=closest_theme("wreck"))
    assert "You light the swivel gun" in keys.type(line).text


@pytest.mark.parametrize("line", ["open the brazier", "sniff the brazier", "revive the brazier"])
def test_the_wrong_verb_for_a_prop_brings_up_the_right_one(line):
    assert arena(DEAF, props=["brazier"]).type(line).suggestions == ("tip brazier",)


def test_after_a_prop_it_is_the_victim():
    keys = arena(boss="warlock", props=["gong"])
    for key in keys.game.hostiles(keys.game.state.heroes[0].room):
        keys.game.state.foes[key].hp *= keys.game.world.monsters[key].boss
    keys.type("ring the gong")
    assert keys.type("hit it").understood == (f"attack {foe_of(keys)}",)


def test_gear_is_picked_up_to_be_worn_only_while_no_foe_is_there():
    keys = Keyboard()
    assert keys.type("I'm going to try on the armor").understood == (
        "take leather armor",
        "equip leather armor",
    )
    keys.type("east")
    keys.type("wield the sword")
    assert not keys.spent


def test_leaving_a_place_is_never_a_walk_to_it():
    keys = Keyboard(new_game(seed=1, adventure="tutorial"))
    start = keys.game.state.heroes[0].room
    keys.type("east")
    keys.type(f"leave the {keys.game.world.rooms[start].name}")
    assert not keys.spent


def learner(calling, *monsters, level=1, **more):
    keys = arena(*monsters, **more)
    game = new_game(seed=0, adventure=keys.game.world, calling=calling)
    game.state.heroes[0].level = level
    return Keyboard(game)


@pytest.mark.parametrize("line", ["zap the {foe} with fireball", "hurl a fireball at the {foe}"])
def test_a_spell_may_be_named_as_a_weapon(line):
    keys = learner("mage", DEAF)
    assert keys.type(line.format(foe=foe_of(keys))).understood == ("use fireball",)


def test_a_perk_goes_by_its_name_or_by_what_it_teaches():
    keys = learner("mage", level=3)
    assert keys.type("I'll take mage armor").understood == ("choose mage armor",)
    keys.type("lightning")
    assert len(keys.game.state.heroes[0].perks) == 1
    assert keys.type("learn lightning").understood == ("choose stormcaller",)


def rogue_and_key(color):
    game = new_game(seed=422, theme="prison", calling="rogue")
    return Keyboard(game), next(it.id for it in game.world.items.values() if it.color == color)


def test_a_lock_that_cannot_be_picked_says_so():
    keys, key = rogue_and_key("red")
    keys.game.state.heroes[0].room = next(
        it.room for it in keys.game.world.features.values() if it.key == key
    )
    assert "is beyond any pick" in keys.type("pick the lock").text


def test_a_key_that_a_foe_carries_says_whose_pocket_is_meant():
    keys, key = rogue_and_key("blue")
    bearer = next(it.id for it in keys.game.world.monsters.values() if not it.boss)
    keys.game.state.foes[bearer].room = keys.game.state.heroes[0].room
    keys.game.state.places[key], foe = bearer, foe_of(keys)
    assert keys.type(f"steal the key from the {foe}").suggestions == (f"use pilfer on {foe}",)
    assert keys.type("pilfer the key").understood == (f"use pilfer on {foe}",)
    assert pack_of(keys) == ["blue key"]


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("put my ear to the north door", "listen"),
        ("talk the {foe} round", "persuade {foe}"),
        ("what is the {foe} carrying", "examine {foe}"),
        ("lure the {foe} into the gas trap", "spring gas trap on {foe}"),
    ],
)
def test_other_ways_to_say_it(line, understood):
    keys = learner("rogue", REASONABLE, traps=["gas"])
    keys.game.state.found = list(keys.game.world.traps)
    foe = foe_of(keys)
    assert keys.type(line.format(foe=foe)).understood == (understood.format(foe=foe),)


@pytest.mark.parametrize("line", ["put it to sleep", "I send the {foe} to sleep"])
def test_an_ability_may_be_worded_round_its_target(line):
    keys = learner("mage", DEAF)
    foe = foe_of(keys)
    keys.type(f"{line.format(foe=foe)}?")
    assert not keys.spent
    assert keys.type(line.format(foe=foe)).understood == (f"use slumber on {foe}",)


@pytest.mark.parametrize("line", ["pick his pocket", "pick the {foe}'s pockets"])
def test_a_pocket_is_picked_by_naming_its_owner(line):
    keys = learner("rogue", DEAF, carried=["light_armor"])
    (loot,), (bearer,) = keys.game.world.items, keys.game.world.monsters
    keys.game.state.places[loot], foe = bearer, foe_of(keys)
    assert keys.type(line.format(foe=foe)).understood == (f"use pilfer on {foe}",)


def test_speech_after_a_command_is_plain_as_it_is_suggested():
    keys = Keyboard()
    keys.type("search, then say take potion")
    assert not keys.reading.unread and [it.verb for it in keys.reading.orders] == ["search", "say"]


def test_a_leader_who_loses_two_followers_to_one_blast_loses_heart_once():
    keys = arena("sergeant", "archer", "hound", carried=["storm"])
    assert keys.type(f"use {pack_of(keys)[0]}").text.count("for support") == 1


def test_examining_what_can_be_used_up_suggests_using_it():
    keys = arena(carried=["informer"])
    (name,) = pack_of(keys)
    assert keys.type(f"read {name}").suggestions == (f"use {name}",)
