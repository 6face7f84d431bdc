"""Attacking, throwing, stunts, and helping a fallen friend."""

from typing import cast

from msgspec.structs import replace

from ..english.words import fold
from ..model.balance import StuntKind
from ..model.commands import Attack, Equip, Revive, Stunt, Throw
from ..model.lines import Order
from ..parser.canonical import spell
from ..parser.nouns import bare
from ..parser.scope import Referent
from . import tactics
from .described import is_backdrop
from .holding import not_in_hand
from .resolve import choose, is_carried, is_monster
from .run import Run, Stop, remark

_NO_FOE = "There is nothing here to fight."


def attack(run: Run, order: Order) -> Stop | None:
    # The tool goes first, since naming the foe changes what "it" means.
    tool = _tool(run, order) if order.other else None
    foe = _foe(run, order)
    if isinstance(foe, Stop):
        return foe
    if tool and is_monster(foe):
        if isinstance(tool, Stop):
            if tool.blank is None:
                return Stop("You have no such weapon.", (run.attempt,))
            return replace(tool, suggestions=tuple(f"{run.attempt} with {each}" for each in tool.choices))
        if not is_carried(tool):
            return not_in_hand(run, tool, run.attempt)
        if ":bomb" in tool.kinds:
            return throw(run, Order("throw", tool.label, foe.label))
        if ":weapon" not in tool.kinds:
            return remark(tool.thing, "You cannot fight with {}.", run.attempt)
        if tool.label != _wielded(run):
            run.intend("equip", tool)
            if (stop := run.do(Equip(tool.thing.id))) or run.finished:
                return stop
            run.intend("attack", foe)
    return run.do(Attack(foe.thing.id))


def stunt(run: Run, order: Order) -> Stop | None:
    meant = order.verb == "disarm" and (order.target or not run.placed("monster"))
    if meant and (trap := tactics.trap_named(run, order.target)):
        return tactics.disarm(run, trap)
    foe = _foe(run, order)
    return foe if isinstance(foe, Stop) else run.do(Stunt(cast(StuntKind, order.verb), foe.thing.id))


def throw(run: Run, order: Order) -> Stop | None:
    def missile(referent: Referent) -> bool:
        # Of two alike, the spare one is thrown.
        twin = any(each.label == referent.label and each != referent for each in run.placed("carried"))
        return is_carried(referent) and not (twin and referent.thing.id == run.hero.weapon)

    item = choose(run, order, missile, none="You are carrying nothing to throw.", assume=False)
    if isinstance(item, Stop):
        return item
    run.attempt = spell("throw", item.label, bare(order.other))
    if is_monster(item):
        return remark(item.thing, "You cannot lift {}, but you might trip it.", spell("trip", item.label))
    if not is_carried(item):
        return not_in_hand(run, item, run.attempt)
    none = "There is nothing here to throw it at."
    foe = choose(run, replace(order, target=item.label), is_monster, blank="other", none=none)
    if isinstance(foe, Stop):
        return Stop("That would gain you nothing.") if foe.missed and is_backdrop(run, order.other) else foe
    run.intend("throw", item, foe)
    if foe.place == "friend":
        return remark(foe.thing, "Better to hand it to {}.", spell("give", item.label, foe.label))
    if foe.place not in ("monster", "bystander", "corpse"):
        return remark(foe.thing, "Throwing things at {} would gain you nothing.")
    run.it = (foe.thing.id, item.thing.id)
    return run.do(Throw(item.thing.id, foe.thing.id))


def revive(run: Run, order: Order) -> Stop | None:
    def fallen(referent: Referent) -> bool:
        return referent.place == "friend" and run.game.hero(referent.thing.id).hp <= 0

    friend = choose(run, order, fallen, none="Nobody in the party has fallen.")
    if isinstance(friend, Stop):
        return friend
    run.intend("revive", friend)
    if friend.place != "friend":
        return Stop("Only a fallen friend can be revived.")
    return run.do(Revive(friend.thing.id))


def _foe(run: Run, order: Order) -> Referent | Stop:
    foe = _named_in_full(run, order) or choose(run, order, is_monster, none=_NO_FOE)
    if isinstance(foe, Stop):
        return foe
    run.intend(order.verb, foe)
    if foe.place in ("monster", "bystander", "corpse"):
        return foe
    if foe.place == "self":
        return Stop("There are enough here who wish you harm.")
    if foe.is_creature:
        return remark(foe.thing, "You have no quarrel with {}.")
    return remark(foe.thing, "Force gets you nowhere with {}.", spell("examine", foe.label))


def _named_in_full(run: Run, order: Order) -> Referent | None:
    """Most turns are this, and it needs no list of everything in sight."""
    here, monsters, phrase = run.hero.room, run.game.world.monsters, fold(order.target)
    for key, foe in run.game.state.foes.items():
        if foe.room == here and foe.hp > 0 and foe.stance == "hostile" and fold(monsters[key].name) == phrase:
            return run.mean(Referent(monsters[key], "monster"))
    return None


def _tool(run: Run, order: Order) -> Referent | Stop:
    """Of several weapons that fit the words, the wielded one is meant, unless they ask for the other."""
    tool = choose(run, order, _is_weapon_in_hand, blank="other")
    if not isinstance(tool, Stop) or (wielded := _wielded(run)) not in tool.choices:
        return tool
    spares = [label for label in tool.choices if label != wielded]
    meant = spares if "other" in order.other.split() else [wielded]
    if len(meant) > 1:
        return tool
    return next((each for each in run.placed("carried") if each.label == meant[0]), tool)


def _is_weapon_in_hand(referent: Referent) -> bool:
    return is_carried(referent) and ":weapon" in referent.kinds


def _wielded(run: Run) -> str | None:
    weapon = run.hero.weapon
    return run.game.world.items[weapon].name.lower() if weapon else None
