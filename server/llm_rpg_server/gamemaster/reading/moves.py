"""The parser's answer."""

import msgspec
from msgspec import Struct

from llm_rpg_engine.model.lines import Memory, Reading
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.orders.proposals import Proposal, reading_of

from ..provider.document import document_in, members
from ..provider.failure import Failure


class Moves(Struct, frozen=True):
    commands: list[dict[str, str | None]]
    unsure: bool = False


def reading_in(
    answer: str,
    game: Game,
    hero_id: str,
    line: str,
    memory: Memory = Memory(),  # noqa: B008
) -> Reading | None:
    """Raises `Failure`."""
    try:
        moves = msgspec.convert(members(document_in(answer)), Moves, strict=False)
        given = [{key: value for key, value in move.items() if value} for move in moves.commands]
        proposals = msgspec.convert(given, list[Proposal])
    except msgspec.ValidationError:
        raise Failure("garbled", "the answer held no moves") from None
    return reading_of(game, hero_id, line, proposals, memory, unsure=moves.unsure)
