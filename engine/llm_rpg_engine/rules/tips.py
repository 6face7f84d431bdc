"""An adventure's tips, each shown the first time that its occasion comes."""

from ..model.state import Game
from .conditions import hold
from .turn import Turn


def note_tips(turn: Turn) -> None:
    state = turn.state
    for index, tip in enumerate(turn.world.tips):
        if tip.when and index not in state.tips and hold(turn.game, turn.hero, (tip.when,), "", turn.events):
            state.tips += (index,)


def tips_for(before: Game | None, after: Game) -> str:
    """The tips that have come up since `before`; with no game before, the opening ones."""
    tips = after.world.tips
    if before is None:
        return " ".join(tip.text for tip in tips if tip.when is None)
    return " ".join(tips[index].text for index in after.state.tips[len(before.state.tips) :])
