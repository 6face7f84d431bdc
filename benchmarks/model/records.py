"""The cases, and the transcript of a run."""

from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from llm_rpg_engine import Game, new_game, parse, play
from llm_rpg_engine.creation import join
from llm_rpg_engine.model.commands import Step

T = TypeVar("T")

Arm = Literal["game", "plain"]
Verdict = Literal["right", "asked", "nothing", "wrong"]


class Case(Struct, frozen=True):
    kind: str
    setup: tuple[str, ...]
    line: str
    understood: tuple[str, ...] = ()
    """Empty if the line must not take a turn."""
    seed: int = 1
    party: bool = False

    def game(self) -> tuple[Game, str]:
        """The tutorial after the set-up, and the hero who types."""
        game = new_game(seed=self.seed, name="Mira", adventure="tutorial")
        if self.party and isinstance(joined := join(game, "Tobin"), Step):
            game = joined.game
        hero_id = game.state.heroes[0].id
        for line in self.setup:
            game = play(game, hero_id, parse(game, hero_id, line)).game
        return game, hero_id


class Attempt(Struct, kw_only=True, tag_field="task"):
    arm: Arm
    model: str
    line: str
    answer: str = ""
    """All that the model wrote."""
    failure: str = ""
    seconds: float = 0.0
    tokens: int = 0
    micro_usd: int = 0


class Parsing(Attempt, kw_only=True, tag="parsing"):
    kind: str
    understood: tuple[str, ...] = ()
    verdict: Verdict = "nothing"


class Narration(Attempt, kw_only=True, tag="narration"):
    account: str
    shown: str = ""
    """The final passage."""
    fault: str = ""
    """What the fact check says of the answer. It acts on that only in the game's arm."""
    first_words: float | None = None
    true: bool | None = None
    """Whether the answer keeps to the account. Whoever reads the transcript fills this in."""


def read_lines(path: Path, shape: type[T]) -> list[T]:
    return msgspec.json.Decoder(shape).decode_lines(path.read_text(encoding="utf-8-sig"))


def read_transcript(path: Path) -> list[Parsing | Narration]:
    return msgspec.json.Decoder(Parsing | Narration).decode_lines(path.read_text(encoding="utf-8-sig"))
