"""An adventure's tips, each shown the first time that its occasion comes."""

from collections.abc import Sequence

from ..model.events import Event
from ..model.state import Game
from ..model.world import Tip
from .turn import Turn


def note_tips(turn: Turn) -> None:
    state = turn.state
    for index, tip in enumerate(turn.world.tips):
        if index not in state.tips and any(_brings_up(event, tip) for event in turn.events):
            state.tips += (index,)


def tips_for(before: Game | None, after: Game, events: Sequence[Event]) -> str:
    """The tips that these events brought up; with no game before, the opening ones."""
    tips = after.world.tips
    if before is None:
        return " ".join(tip.text for tip in tips if tip.when == "start")
    fresh = after.state.tips[len(before.state.tips) :] if events else ()
    return " ".join(tips[index].text for index in fresh)


def _brings_up(event: Event, tip: Tip) -> bool:
    if event.__struct_config__.tag != tip.when:
        return False
    # The room that a hero has just left is not what a move is about.
    values = [getattr(event, field) for field in event.__struct_fields__ if field != "origin"]
    return tip.about is None or any(
        tip.about in value if isinstance(value, tuple) else tip.about == value for value in values
    )
