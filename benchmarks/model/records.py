"""The cases, and the transcript of a run."""

from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from llm_rpg_engine import Game, new_game, parse, play

T = TypeVar("T")

Arm = Literal["game", "plain"]
Verdict = Literal["right", "asked", "nothing", "wrong"]


class Case(Struct, frozen=True):
    kind: str
    setup: tuple[str, ...]
    line: str
    understood: tuple[str, ...] = ()
    """Empty if the line must not take a turn."""

    def game(self) -> tuple[Game, str]:
        """The tutorial after the set-up, and the hero who types."""
        game = new_game(seed=1, name="Mira", adventure="tutorial")
        hero_id = game.hero_ids[0]
        for line in self.setup:
            game = play(game, hero_id, parse(game, hero_id, line)).game
        return game, hero_id


class Parsing(Struct, kw_only=True):
    arm: Arm
    model: str
    line: str
    kind: str
    answer: str = ""
    """All that the model wrote."""
    failure: str = ""
    seconds: float = 0.0
    tokens: int = 0
    micro_usd: int = 0
    understood: tuple[str, ...] = ()
    verdict: Verdict = "nothing"


def read_lines(path: Path, shape: type[T]) -> list[T]:
    return msgspec.json.Decoder(shape).decode_lines(path.read_text(encoding="utf-8-sig"))
