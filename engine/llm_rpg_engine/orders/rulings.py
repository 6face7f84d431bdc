"""The orders that only a game master gives: an improvised trick, and words that change nothing."""

from typing import cast

from ..grammar.vocabulary import BEARINGS
from ..model.commands import Improvise
from ..model.lines import Order, Voicing
from ..model.rulings import Aim, Difficulty
from ..parser.scope import Referent
from . import walking
from .exploring import has_lid
from .resolve import anything, choose, is_monster
from .run import Run, Stop, remark

_ASIDES = {
    "question": ("question", "No time passes."),
    "roleplay": ("role-play", "No time passes, and nothing changes."),
    "impossible": ("cannot be done", "That cannot be done here. No time passes."),
    "speech": ("speak", "No time passes."),
}
FILLER = frozenset(text for _, text in _ASIDES.values())
"""The engine's lines that say only that nothing happened."""


def improvise(run: Run, order: Order) -> Stop | None:
    aim = cast(Aim, order.manner)
    # A boot or a handful of grit has no entry. The trick is then tried with nothing that counts.
    means = choose(run, order, anything, blank="other") if order.other else None
    usable = isinstance(means, Referent) and means.place in ("scenery", "feature", "floor", "carried")
    tool = means if isinstance(means, Referent) and usable and not means.is_creature else None
    target = _target(run, order, aim)
    run.attempt = f"improvise: {aim}"
    if isinstance(target, Stop):
        return target
    key, name = (target.thing.id, target.label) if isinstance(target, Referent) else (target, target)
    run.attempt = " ".join(
        filter(None, [run.attempt, name, f"with {tool.label}" if tool else "", f"({order.word})"])
    )
    return run.do(Improvise(aim, cast(Difficulty, order.word), key, tool.thing.id if tool else ""))


def _target(run: Run, order: Order, aim: Aim) -> Referent | str | Stop:
    if aim in ("advantage", "scout"):
        return ""
    if aim == "slip":
        return walking.heading(run, BEARINGS.get(order.target, "back"))
    if aim == "force":
        return choose(run, order, has_lid, none="There is no lock here to force.")
    foe = choose(run, order, is_monster, none="There is nothing here to fight.")
    if isinstance(foe, Referent) and foe.place not in ("monster", "bystander"):
        return remark(foe.thing, "That gets you nowhere with {}.")
    return foe


def aside(run: Run, order: Order) -> None:
    run.attempt, text = _ASIDES[order.manner]
    listener = choose(run, order, lambda each: each.is_creature) if order.target else None
    if isinstance(listener, Referent):
        run.attempt, run.listener = f"speak to {listener.label}", listener.thing.id
    run.voicing = cast(Voicing, order.manner)
    run.answer(text)
