"""A game master on a local model server, with a clock and a ledger that a test can steer."""

import asyncio
from collections import Counter

from msgspec.structs import replace

from llm_rpg_engine import new_game, parse, play
from llm_rpg_server.gamemaster import GameMaster, ModelSettings, Scene

KEY = "sk-test-0123456789abcdef"
FLOWERY = "With trembling fingers I snatch the potion from the cold stones"
TAKE_POTION = {"commands": [{"quote": "snatch the potion", "verb": "take", "target": "potion", "other": ""}]}


class Ledger:
    def __init__(self):
        self.tokens, self.micro_usd = Counter(), Counter()
        self.broken = False
        self.reads = 0
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def charge(self, game_id, day, tokens_in, tokens_out, micro_usd):
        await self._reach()
        for key in (game_id, day):
            self.tokens[key] += tokens_in + tokens_out
            self.micro_usd[key] += micro_usd

    async def spent(self, game_id, day):
        self.reads += 1
        await self._reach()
        return tuple((self.tokens[key], self.micro_usd[key]) for key in (game_id, day))

    async def _reach(self):
        await self.flowing.wait()
        if self.broken:
            raise OSError("disk I/O error")


def after(*lines, game=None):
    """The tutorial, or another game, after these lines of its first hero's."""
    game = game or new_game(seed=1, adventure="tutorial")
    for line in lines:
        game = scene_of(line, game).after
    return game


def scene_of(line="wait", game=None, hero=0):
    game = game or after()
    hero_id = game.state.heroes[hero].id
    outcome = play(game, hero_id, parse(game, hero_id, line))
    assert outcome.kind == "turn", outcome.text
    return Scene(game, outcome.game, hero_id, line, outcome.events, outcome.text)


def settings_for(model, openrouter=False, **variables):
    """With `openrouter`, the local server is spoken to as OpenRouter would be."""
    env = {f"LLM_RPG_{name}": str(value) for name, value in ({"MODEL_DEADLINE": 60} | variables).items()}
    if openrouter:
        return replace(ModelSettings.from_env({"OPENROUTER_API_KEY": KEY} | env), url=model.url)
    return ModelSettings.from_env(model.env | {"LLM_RPG_MODEL_KEY": KEY} | env)


class Rig:
    def __init__(self, settings, ledger=None):
        self.now, self.day = 0.0, "2030-01-01"
        self.ledger = ledger or Ledger()
        self.master = GameMaster(settings, self.ledger, clock=lambda: self.now, today=lambda: self.day)
        self.batches = []
        self._emitted = asyncio.Event()

    @property
    def streamed(self):
        return "".join(self.batches)

    def voice(self, game_id="game"):
        return self.master.voice(game_id)

    async def narrate(self, game_id="game", scene=None):
        return await self.master.narrate(game_id, scene or scene_of(), self._emit)

    async def read(self, line=FLOWERY, game=None):
        game = game or after()
        return await self.master.read("game", game, game.state.heroes[0].id, line)

    async def shown(self, words):
        async with asyncio.timeout(60):
            while words not in self.streamed:
                self._emitted.clear()
                await self._emitted.wait()

    def _emit(self, text):
        self.batches.append(text)
        self._emitted.set()
