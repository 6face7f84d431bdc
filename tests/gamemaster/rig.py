"""A game master on a local model server, with a clock and a ledger that a test can steer."""

import asyncio
from collections import Counter

from msgspec.structs import replace

from llm_rpg_engine import new_game, parse, play
from llm_rpg_server.gamemaster import Bill, GameMaster, ModelSettings, Scene

KEY = "sk-test-0123456789abcdef"
FLOWERY = "With trembling fingers I snatch the potion from the cold stones"


def moves(*rows, quote="", unsure=False):
    """A parser's answer. Each row is "move|what|target|means|difficulty"."""
    keys = ("move", "what", "target", "means", "difficulty")
    return {
        "commands": [{"quote": quote, **dict(zip(keys, row.split("|"), strict=False))} for row in rows],
        "unsure": unsure,
    }


TAKE_POTION = moves("command|take potion", quote="snatch the potion")


class Ledger:
    def __init__(self):
        self.tokens, self.micro_usd = Counter(), Counter()
        self.broken = False
        self.reads = 0
        self.flowing = asyncio.Event()
        self.flowing.set()

    async def charge(self, accounts, tokens_in, tokens_out, micro_usd):
        await self._reach()
        for account in accounts:
            self.tokens[account] += tokens_in + tokens_out
            self.micro_usd[account] += micro_usd

    async def spent(self, accounts):
        self.reads += 1
        await self._reach()
        return {account: (self.tokens[account], self.micro_usd[account]) for account in accounts}

    async def forget_addresses(self, today):
        await self._reach()

    async def _reach(self):
        await self.flowing.wait()
        if self.broken:
            raise OSError("disk I/O error")


def after(*lines, game=None):
    """The tutorial, or another game, after these lines of its first hero's."""
    game = game or new_game(seed=1, adventure="tutorial")
    for line in lines:
        game = scene_of(line, game).game
    return game


def scene_of(line="wait", game=None, hero=0):
    game = game or after()
    hero_id = game.state.heroes[hero].id
    outcome = play(game, hero_id, parse(game, hero_id, line))
    assert outcome.kind == "turn", outcome.text
    return Scene(outcome.game, hero_id, line, outcome.text)


def settings_for(model, openrouter=False, env=(), **variables):
    """With `openrouter`, the local server is spoken to as OpenRouter would be."""
    env = dict(env) | {
        f"LLM_RPG_{name}": str(value) for name, value in ({"MODEL_DEADLINE": 60} | variables).items()
    }
    if openrouter:
        return replace(ModelSettings.from_env({"OPENROUTER_API_KEY": KEY} | env), url=model.url)
    return ModelSettings.from_env(model.env | {"LLM_RPG_MODEL_KEY": KEY} | env)


class Rig:
    def __init__(self, settings, ledger=None):
        self.now, self.day = 0.0, "2030-01-01"
        self.ledger = ledger or Ledger()
        self.master = GameMaster(settings, self.ledger, clock=lambda: self.now, today=lambda: self.day)
        self.batches = []
        self.passage = self.notice = None
        self._emitted = asyncio.Event()

    @property
    def streamed(self):
        return "".join(self.batches)

    def voice(self, game_id="game", address=""):
        return self.master.voice(Bill(game_id, address))

    async def narrate(self, game_id="game", scene=None, address=""):
        """The final text. `passage` then has its mark and notice too."""
        self.passage = await self.master.narrate(Bill(game_id, address), scene or scene_of(), self._emit)
        return self.passage.text

    async def theme(self, wish=None):
        theme, self.notice = await self.master.theme(Bill("game"), wish, 0)
        return theme

    async def read(self, line=FLOWERY, game=None):
        game = game or after()
        reading, self.notice = await self.master.read(Bill("game"), game, game.hero_ids[0], line)
        return reading

    async def shown(self, words):
        async with asyncio.timeout(60):
            while words not in self.streamed:
                self._emitted.clear()
                await self._emitted.wait()

    def _emit(self, text):
        self.batches.append(text)
        self._emitted.set()
