"""A player at the keyboard, and the scenes that the cases are typed in."""

from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from llm_rpg_engine import Game, Memory, new_game, parse, play
from llm_rpg_engine.content.themes import closest_theme
from llm_rpg_engine.rules import join
from llm_rpg_engine.rules.turn import copied
from llm_rpg_engine.worlds.adventure import read_adventure
from llm_rpg_engine.worlds.build import assemble
from llm_rpg_engine.worlds.draft import Draft
from llm_rpg_engine.worlds.generate import generate
from llm_rpg_engine.worlds.generate.stock import Stock

STURDY = 500
"""Hit points that outlast any line, so that no case depends on the balance or the dice."""
ADVENTURES = {
    "tutorial": "tutorial",
    "bellwater": read_adventure(Path(__file__).parents[2] / "fixtures/adventure-format-1/bellwater.toml"),
}
"""The cases are typed in the released Bellwater, whose text never changes."""


class Keyboard:
    """Types lines into a game, keeping each hero's memory as a seat does."""

    def __init__(self, game=None, *setup):
        self.game, self.memories = game or new_game(seed=1, adventure="tutorial"), {}
        for line in setup:
            self.type(line)

    def type(self, line, hero=0):
        hero_id, memory = self.game.hero_ids[hero], self.memories.get(hero, Memory())
        turn = self.game.state.turn
        self.reading = parse(self.game, hero_id, line, memory)
        outcome = play(self.game, hero_id, self.reading, memory)
        self.game, self.memories[hero] = outcome.game, outcome.memory
        self.spent = self.game.state.turn - turn
        return outcome


def party(game, *names):
    for name in names:
        game = join(game, name).game
    return game


@cache
def staged(setting, here=(), carried=(), friends=(), fallen=()):
    """A game of that theme or adventure, in whose first room stand just the named things."""
    game = party(_game_with(setting, {*here, *carried}), *friends, *fallen)
    world, state = game.world, copied(game.state)
    hero = state.heroes[0]
    ids = {thing.name: thing.id for thing in _things(world)}
    elsewhere = next(room for room in reversed(world.rooms) if room != hero.room)
    wanted = {ids[name] for name in here}

    def spot(key, place):
        return hero.room if key in wanted else elsewhere if place == hero.room else place

    features = {key: replace(it, room=spot(key, it.room)) for key, it in world.features.items()}
    monsters = {key: replace(it, leash=0, max_hp=STURDY) for key, it in world.monsters.items()}
    state.places = {key: spot(key, place) for key, place in state.places.items()}
    state.places |= dict.fromkeys(sorted(wanted & set(world.items)), hero.room)
    state.places |= {ids[name]: hero.id for name in carried}
    for key, foe in state.foes.items():
        foe.room, foe.hp, foe.statuses = spot(key, foe.room), STURDY, {}
    for each in state.heroes:
        each.max_hp, each.hp = 2 * STURDY, 0 if each.name in fallen else STURDY
    return Game(replace(world, features=features, monsters=monsters), state)


def _game_with(setting, names):
    """A dungeon is given whichever of the named things it did not draw."""
    if setting in ADVENTURES:
        return new_game(seed=1, adventure=ADVENTURES[setting])
    theme = closest_theme(setting)
    world, stock = generate(0, theme), Stock(Random(0), theme)
    stock.ids = (f"x{number}" for number in count())
    missing, lair = names - {thing.name for thing in _things(world)}, list(world.rooms)[-1]
    for kind in [key for key, words in theme.items.items() if words.name in missing]:
        stock.item(kind, lair)
    for kind in [key for key, words in theme.monsters.items() if words.name in missing]:
        stock.monster(kind, lair)
    for words in [words for words in theme.furniture if words.name in missing]:
        stock.feature("furniture", words, lair)
    fields = ("items", "monsters", "features", "places")
    things = {field: getattr(world, field) | getattr(stock, field) for field in fields}
    draft = Draft(
        title=world.title,
        voice=world.voice,
        start=world.start,
        quest=world.quest,
        rooms=world.rooms,
        **things,
    )
    return new_game(seed=0, adventure=assemble(draft))


def _things(world):
    return (*world.items.values(), *world.monsters.values(), *world.features.values())
