"""What holds after any sequence of commands, alone or in a party."""

import re
from random import Random

import msgspec
import pytest

from llm_rpg_engine import parse, play
from llm_rpg_engine.model import commands as c
from llm_rpg_engine.model import events as e
from llm_rpg_engine.model.state import Game, State
from llm_rpg_engine.rules import begin, options, perform
from llm_rpg_engine.view import view
from llm_rpg_engine.view.sight import sight
from llm_rpg_engine.worlds.hints import hint
from tests.support.arena import arena
from tests.support.chaos import sturdy, wander

encode = msgspec.msgpack.encode
LEAVING = (c.Go, c.Flee, c.Sneak)
FREE = {"undo": "undo", "listen": "aside", "choose": "aside"}


@pytest.fixture(scope="module")
def plays():
    dungeons = [list(wander(seed, 1200 if seed % 4 < 2 else 400)) for seed in range(16)]
    return [*dungeons, *(list(brawl(seed)) for seed in range(18))]


def brawl(seed):
    """Random play that stays in one room, which is stocked with what few dungeons draw."""
    foes = (("thief", "firebreather"), ("raiser", "grunt", "grunt"), ())[seed % 3]
    pack = ["restorative", "restorative", "light_armor", "light_weapon"]
    staged = arena(*foes, boss="" if foes else "tyrant", props=["brazier"], carried=pack).game
    game, rng = begin(sturdy(staged.world), "Ann", seed, ("rogue", "mage")[seed % 2]), Random(seed)
    (hero_id,), loot = game.hero_ids, next(iter(staged.world.items))
    game.state.places = staged.state.places | {loot: next(iter(game.world.monsters))}
    for _ in range(40):
        hero = game.hero(hero_id)
        commands = [*(it.command for it in options(game, hero)), *map(c.Unequip, hero.gear)]
        step = perform(game, hero_id, rng.choice([it for it in commands if not isinstance(it, LEAVING)]))
        yield game, hero_id, step
        game = step.game


def steps(plays):
    return (step for steps in plays for step in steps)


def test_random_play_meets_every_kind_of_event(plays):
    met = {type(event) for *_, step in steps(plays) for event in step.events}
    scripted = {e.Shut, e.Told, e.Spent, e.Shifted, e.Followed, e.Traded}
    assert set(e.Event.__args__) - met - scripted == set()


def test_no_item_is_duplicated_or_lost_and_no_key_is_spent(plays):
    for before, _, step in steps(plays):
        world, state = step.game.world, step.game.state
        spent = {event.item for event in step.events if isinstance(event, e.Consumed)}
        spent |= {
            event.weapon
            for event in step.events
            if isinstance(event, e.Struck) and event.blow == "thrown" and event.damage
            if world.items[event.weapon].damage
        }
        granted = set(world.quest.reward_items if state.status == "won" else ())
        assert set(state.places) == set(before.state.places) - spent | granted
        assert set(world.keys) <= set(state.places)
        holders = {
            *state.visited,
            *world.monsters,
            *world.places.values(),
            *(hero.id for hero in state.heroes),
        }
        assert set(state.places.values()) <= holders
        for hero in state.heroes:
            assert all(state.places[gear] == hero.id for gear in (hero.weapon, hero.armor) if gear)


def test_only_the_hero_who_acted_is_hurt_and_numbers_stay_in_bounds(plays):
    for before, actor, step in steps(plays):
        world, had = before.world, {hero.id: hero.hp for hero in before.state.heroes}
        for hero in step.game.state.heroes:
            assert 0 <= hero.hp <= hero.max_hp
            assert hero.id == actor or hero.hp >= had.get(hero.id, 0)
        for key, foe in step.game.state.foes.items():
            stands = before.state.foes[key].hp or e.Rose(key) in step.events
            assert 0 <= foe.hp <= (world.monsters[key].max_hp if stands else 0)


def test_a_monster_leaves_its_beat_only_when_it_is_routed_or_a_crier_calls_it(plays):
    for before, actor, step in steps(plays):
        world, was, now = before.world, before.state.foes, step.game.state.foes
        calls = {
            move.intent for trait in world.traits.values() for move in trait.moves if move.kind == "call"
        }
        cried = any(calls.intersection(foe.made[len(was[key].made) :]) for key, foe in now.items())
        for key, foe in now.items():
            if foe.room != was[key].room and foe.room not in world.beats[key]:
                routed = any(isinstance(it, e.Routed) and it.monster == key for it in step.events)
                assert routed or (cried and foe.room == step.game.hero(actor).room)


def test_the_same_seed_and_commands_give_the_same_game(plays):
    assert list(wander(3, 400)) == plays[3]


@pytest.mark.parametrize("seed", range(4))
def test_the_rules_never_change_a_game_that_they_were_given(seed):
    moments = [(step.game.state, encode(step.game.state)) for *_, step in wander(seed, 600)]
    assert all(encode(state) == stored for state, stored in moments)


def test_a_saved_state_is_small_and_gives_the_same_views(plays):
    for *_, step in steps(plays):
        game, stored = step.game, encode(step.game.state)
        loaded = Game(game.world, msgspec.msgpack.decode(stored, type=State))
        assert loaded == game
        assert view(loaded, game.state.heroes[0].id) == view(game, game.state.heroes[0].id)
        assert len(stored) < 1400 + 200 * len(game.state.heroes)


def in_sight(game):
    for hero in game.state.heroes:
        seen = sight(game, hero.id)
        yield from (seen.room, *seen.items, *seen.carried, *seen.monsters, *seen.corpses, *seen.features)


def test_nothing_unseen_shows_in_a_view_an_event_or_a_hint(plays):
    for moments in plays:
        world = moments[0][0].world
        hidden = world.rooms | world.items | world.monsters | world.features
        known = {thing.name for thing in in_sight(moments[0][0])}
        for before, _, step in moments:
            game, hero_id = step.game, step.game.state.heroes[0].id
            for thing in (*in_sight(before), *in_sight(game)):
                hidden.pop(thing.id, None)
                known.add(thing.name)
            shown = msgspec.json.encode([step.events, [view(game, hero.id) for hero in game.state.heroes]])
            strings = set(re.findall(r'"([^"]*)"', shown.decode()))
            advice = hint(game, hero_id).told(2)
            for name in known:
                advice = advice.replace(name, "").replace(name.lower(), "")
            assert not strings & set(hidden)
            for name in {thing.name for thing in hidden.values()} - known:
                assert name not in strings and name not in advice


def test_every_offered_action_is_accepted_as_it_stands(plays):
    tried = set()
    for *_, step in list(steps(plays))[::5]:
        for hero in step.game.state.heroes:
            for action in view(step.game, hero.id).actions:
                outcome = play(step.game, hero.id, parse(step.game, hero.id, action.command))
                verb, several = action.command.split()[0], action.command.startswith(("take all", "go to "))
                assert several or outcome.understood == (action.command,)
                assert outcome.kind == FREE.get(verb, "turn"), (action.command, outcome.text)
                tried.add(action.command.split()[0])
    assert len(tried) >= 16


def test_however_it_was_played_a_game_can_still_be_won_by_following_the_hints(plays):
    for moments in plays:
        midway = moments[len(moments) // 2][0]
        state = msgspec.msgpack.decode(encode(midway.state), type=State)
        hero = state.heroes[0]
        hero.hp, hero.max_hp, hero.attack = 2000, 2000, 12
        game = Game(sturdy(midway.world), state)
        for _ in range(600):
            if game.state.status == "playing":
                game = play(game, hero.id, parse(game, hero.id, hint(game, hero.id).command)).game
        assert game.state.status == "won"
