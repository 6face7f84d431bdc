"""Which lines are plain orders. The rest go to a game master, if there is one."""

from ..english.words import fold
from ..grammar.chat import split_chat
from ..model.lines import Memory, Reading
from ..model.state import Game
from ..parser.canonical import read_named, read_plain
from ..parser.reader import parse
from . import play
from .run import Run
from .scripted import scripted

_SENTENCE = 4
"""In words. Anything shorter is terse, and wants the grammar's instant answer even when that is a refusal."""


def is_plain(game: Game, hero_id: str, line: str, reading: Reading, memory: Memory) -> bool:
    """Whether the grammar's reading accounts for the whole line."""
    if reading.line or not (reading.orders or reading.unread) or read_plain(line):
        return True
    deeds, chat = split_chat(line)
    if chat:
        return not fold(deeds) or is_plain(game, hero_id, deeds, parse(game, hero_id, deeds, memory), memory)
    if reading.unread:
        # A harmless verb is a plain order where an interaction gives it a meaning.
        run = Run(game, hero_id, memory, None)
        terse = len(reading.orders) == 1 and not reading.confirm and "?" not in line
        return terse and reading.orders[0].verb == "gesture" and scripted(run, reading.orders[0]) is not None
    words = fold(line).split()
    if (len(words) < _SENTENCE and words[:1] != ["i"]) or read_named(game, hero_id, line):
        return True
    outcome = play(game, hero_id, reading, memory)
    refused = outcome.stopped and outcome.kind == "reply" and not outcome.memory.question
    return not refused or reading.orders[0].verb == "undo"
