"""Seeded random play of generated dungeons: any command, any id, and heroes who come and go."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.model import commands as c
from llm_rpg_engine.model.balance import STUNTS
from llm_rpg_engine.model.rulings import APPEALS, Aim
from llm_rpg_engine.model.world import COMPASS
from llm_rpg_engine.rules import begin, join, leave, options, perform
from llm_rpg_engine.rules.callings import choice, powers
from llm_rpg_engine.rules.options import scripted_options
from llm_rpg_engine.rules.paths import paths_from
from llm_rpg_engine.view.sight import sight
from llm_rpg_engine.worlds.generate import generate
from llm_rpg_engine.worlds.solver import plan


def sturdy(world):
    """Heroes who survive their own folly, so that play reaches the far end of the dungeon."""
    levels = tuple(replace(level, max_hp=level.max_hp * 50, attack=9) for level in world.balance.levels)
    return replace(world, balance=replace(world.balance, levels=levels))


def any_command(rng, game, hero_id):
    world, seen = game.world, sight(game, hero_id)

    def pick(things):
        if things and rng.random() < 0.9:
            return rng.choice(things).id
        return rng.choice([*world.items, *world.monsters, *world.features, *world.rooms, hero_id, ""])

    mine, foe, fixture, friend = map(pick, (seen.carried, seen.monsters, seen.features, seen.companions))
    way, hero, piece = rng.choice(COMPASS), game.hero(hero_id), pick(seen.room.scenery)
    ability = rng.choice(["Cleave", *(power.ability.name for power in powers(game, hero))])
    perk = rng.choice(["Venom", *(each.name for each in choice(world, hero))])
    return rng.choice([
        *[c.Go(way), c.Take(pick(seen.items)), c.Attack(foe)] * 5,
        c.Drop(mine), c.Equip(mine), c.Unequip(mine), c.Use(mine), c.Throw(mine, foe), c.Give(mine, friend),
        c.Open(fixture), c.Search(fixture), c.Search(), c.Talk(fixture), c.Stunt(rng.choice(STUNTS), foe),
        c.Wait(), c.Defend(), c.Flee(), c.Flee(way), c.Revive(friend), c.Say("hello"), c.GiveUp(),
        c.Give(mine, friend),
        *[c.Parley(foe, rng.choice(APPEALS)), c.Parley(foe, "bribe", mine)] * 2,
        c.Improvise(rng.choice(get_args(Aim)), "easy", rng.choice((foe, fixture, way)), mine),
        c.Improvise(rng.choice(("scout", "advantage")), "fair"),
        *[c.Invoke(ability, rng.choice(("", "", foe, foe, fixture, friend, hero_id))), c.Sneak(way)] * 2,
        c.Choose(perk), c.Listen(), c.Rest(), c.Notice(piece), c.Tamper(piece), c.Tamper(piece, foe),
        rng.choice([c.Wait(), *(option.command for option in scripted_options(game, hero))]),
    ])  # fmt: skip


def useful_command(game, hero_id):
    """A step towards a fallen friend or the quest's end, which chance alone would seldom reach."""
    here = game.hero(hero_id).room
    fallen = [hero for hero in game.state.heroes if hero.hp <= 0]
    if fallen and game.state.revives < game.world.balance.revives:
        path = paths_from(game, here, with_keys=True)[fallen[0].room]
        return c.Go(path[0]) if path else c.Revive(fallen[0].id)
    way = plan(game, hero_id)
    return way[0].command if way else c.Wait()


def wander(seed, tries):
    """Random play of a generated dungeon. Odd seeds play in a party."""
    rng, themes = Random(seed), list(builtin_themes().values())
    world = generate(seed, rng.choice(themes))
    game = begin(sturdy(world) if seed % 4 < 2 else world, "Ann", seed, ["", *world.classes][seed % 5])
    return blunder(game, rng, tries, party=seed % 2 == 1)


def blunder(game, rng, tries, *, party):
    """Yields (game, hero id, step) for whatever the rules accept."""
    for attempt in range(tries):
        hero_id = rng.choice(game.state.heroes).id
        online = frozenset(hero.id for hero in game.state.heroes if rng.random() < 0.9)
        chance = rng.random() if party else 1
        if chance < 0.03:
            step = join(game, f"Friend{attempt}", rng.choice(["", *game.world.classes]))
        elif chance < 0.04:
            step = leave(game, hero_id)
        elif rng.random() < 0.2:
            step = perform(game, hero_id, useful_command(game, hero_id), online)
        elif rng.random() < 0.3 and (legal := options(game, game.hero(hero_id))):
            step = perform(game, hero_id, rng.choice(legal).command, online)
        else:
            step = perform(game, hero_id, any_command(rng, game, hero_id), online)
        if isinstance(step, c.Step):
            yield game, hero_id, step
            game = step.game
        if game.state.status != "playing":
            return
