"""What the game master is reminded of. It comes from the log, so it outlasts a restart and all share it."""

from contextlib import suppress

from msgspec.structs import replace

from llm_rpg_engine.grammar.chat import split_chat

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


def in_character(line: str) -> str:
    """What is marked as chat is for the party, and no model is sent it."""
    return split_chat(line)[0]


def _without_chat(line: str, text: str) -> str:
    """A line's chat is the first paragraph of its answer, if it was said at all."""
    first, _, rest = text.partition("\n\n")
    chat = split_chat(line)[1]
    return rest if chat and chat in first else text


def exchange(speaker: str, line: str, answer: str) -> Exchange:
    return Exchange(speaker, in_character(line), _without_chat(line, answer))


def exchanges_in(past: Past) -> tuple[Exchange, ...]:
    return tuple(exchange(it.actor_name, it.input, passage or it.text) for it, passage in past if it.input)


def reach_of(scene: Scene) -> int:
    return _LONG_AGO if scene.voicing or scene.listener else 2 * _STORY


def reminded(scene: Scene, past: Past) -> Scene:
    """The story is the engine's accounts alone, so that no slip of a model's becomes a fact."""
    events = [_without_chat(it.input, it.text) for it, _ in past if it.kind in ("turn", "join", "leave")]
    scene = replace(scene, story=tuple(events[-_STORY:]))
    if not (scene.voicing or scene.listener):
        return scene
    learnt = [
        _without_chat(it.input, it.text)
        for it, _ in past
        if it.telling and scene.listener in ("", it.listener)
    ]
    talk = [
        each for each in past if each[0].listener == scene.listener and (each[0].voicing or scene.listener)
    ]
    return replace(scene, learnt=tuple(dict.fromkeys(learnt)), conversation=exchanges_in(talk))
