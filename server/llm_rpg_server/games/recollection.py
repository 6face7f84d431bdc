"""What the game master is reminded of. It comes from the log, so it outlasts a restart and all share it."""

from contextlib import suppress

from msgspec.structs import replace

from ..faults import Fault
from ..gamemaster import Exchange, Scene
from ..store.journal import Journal, Record

Past = list[tuple[Record, str]]
"""Updates and their passages, oldest first."""

_STORY = 6
"""How many earlier turns make up the story so far."""
_LONG_AGO = 150
"""How many updates back a conversation, or an answer, can reach."""


async def past_of(journal: Journal, game_id: str, last: int, reach: int) -> Past:
    """Chat is left out, and so is whatever was taken back."""
    past: list[tuple[int, Record, str]] = []
    undo_to = 0
    with suppress(Fault):
        for seq, record, passage in await journal.records(game_id, last - reach + 1, last):
            if record.kind == "undo":
                past = [each for each in past if each[0] <= undo_to]
            elif record.kind != "say" or record.listener:
                past.append((seq, record, passage.text if passage else ""))
            undo_to = record.undo_to
    return [(record, passage) for _, record, passage in past]


def exchanges_in(past: Past) -> tuple[Exchange, ...]:
    return tuple(Exchange(it.actor_name, it.input, passage or it.text) for it, passage in past if it.input)


def reach_of(scene: Scene) -> int:
    return _LONG_AGO if scene.voicing or scene.listener else 2 * _STORY


def reminded(scene: Scene, past: Past) -> Scene:
    """The story is the engine's accounts alone, so that no slip of a model's becomes a fact."""
    events = [record.text for record, _ in past if record.kind in ("turn", "join", "leave")]
    scene = replace(scene, story=tuple(events[-_STORY:]))
    if not (scene.voicing or scene.listener):
        return scene
    learnt = [it.text for it, _ in past if it.telling and scene.listener in ("", it.listener)]
    talk = [
        each for each in past if each[0].listener == scene.listener and (each[0].voicing or scene.listener)
    ]
    return replace(scene, learnt=tuple(dict.fromkeys(learnt)), conversation=exchanges_in(talk))
