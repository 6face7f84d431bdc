"""The answer when an order needs a thing in hand, and it is not."""

from ..english.names import the
from ..parser.scope import Referent
from ..rules.refusals import NOT_CARRIED
from .run import Run, Stop, remark


def not_in_hand(run: Run, referent: Referent, then: str) -> Stop:
    """Picking it up takes a turn, so that is offered and not assumed. `then` is what it is wanted for."""
    if referent.place == "floor" and then:
        return remark(referent.thing, "Take {} first.", f"take {referent.label}, then {then}")
    if referent.place == "held":
        return Stop(
            f"{run.game.hero(run.game.state.places[referent.thing.id]).name} has {the(referent.thing)}."
        )
    if referent.place == "floor":
        return Stop(NOT_CARRIED.text)
    return remark(referent.thing, "You cannot do that with {}.", f"examine {referent.label}")
