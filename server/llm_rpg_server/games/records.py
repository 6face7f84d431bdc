"""What a line did, as the log keeps it and as the narrator is handed it."""

from llm_rpg_engine.model.events import Lost, Talked, Told
from llm_rpg_engine.model.lines import Outcome
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.model.views import View

from ..gamemaster import Scene
from ..store.journal import Record
from .messages import Play
from .recollection import in_character
from .sounds import cues_of


def record_of(
    before: Game,
    request: Play,
    outcome: Outcome,
    undo_to: int = 0,
    narrating: bool = False,
    unfinished: int = 0,
) -> Record:
    assert outcome.kind != "reply"
    world, hero, room = before.world, before.hero(request.hero_id), outcome.game.hero(request.hero_id).room
    return Record(
        kind=outcome.kind,
        actor_id=hero.id,
        actor_name=hero.name,
        text=outcome.text,
        input=request.line,
        understood=outcome.understood,
        undo_to=undo_to,
        cues=cues_of(outcome.events, hero.id),
        dice=outcome.dice,
        place="" if room == hero.room else outcome.game.world.rooms[room].name,
        tip=outcome.tip,
        narrating=narrating,
        room=world.rooms[hero.room].name,
        alone=len(before.state.heroes) == 1,
        stopped=outcome.stopped,
        unfinished=unfinished,
        read=bool(request.reading.line),
        voicing=outcome.voicing,
        listener=world.thing(outcome.listener).name if outcome.listener else "",
        suggestions=outcome.suggestions,
        notice=request.notice,
        telling=any(isinstance(event, Talked | Told | Lost) for event in outcome.events),
    )


def is_narrated(outcome: Outcome) -> bool:
    """Words that only the party heard are left as they were typed."""
    return outcome.kind != "say" or bool(outcome.listener)


def scene_of(request: Play, outcome: Outcome, record: Record, seen: View | None = None) -> Scene:
    line = request.reading.line or in_character(request.line)
    return Scene(
        outcome.game, request.hero_id, line, outcome.account, outcome.voicing, record.listener, seen=seen
    )
