"""What a page should flash or sound for a turn."""

from llm_rpg_engine.model import events
from llm_rpg_engine.model.events import Event

from ..protocol import Cue

_CUES: dict[type, Cue] = {
    events.Moved: "move",
    events.Took: "gain",
    events.Consumed: "heal",
    events.Revived: "heal",
    events.Opened: "unlock",
    events.Unsealed: "unlock",
    events.Received: "gain",
    events.Healed: "heal",
    events.WoundUp: "warn",
    events.Died: "kill",
    events.Fell: "fall",
    events.StepDone: "step",
    events.Levelled: "level",
    events.Won: "win",
}


def cues_of(happened: tuple[Event, ...], hero_id: str) -> tuple[Cue, ...]:
    cues: dict[Cue, None] = {}
    for event in happened:
        if isinstance(event, events.Struck) and event.target == hero_id:
            if event.damage:
                cues["hurt"] = None
        elif isinstance(event, events.Struck | events.Stunted):
            cues["hit" if event.roll.success else "miss"] = None
        elif isinstance(event, events.Harmed):
            cues["hurt" if event.who == hero_id else "hit"] = None
        elif isinstance(event, events.Afflicted) and event.status == "enraged":
            cues["warn"] = None
        elif cue := _CUES.get(type(event)):
            cues[cue] = None
    return tuple(cues)
