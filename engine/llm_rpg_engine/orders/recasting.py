"""Orders that come to another verb, once it is plain what they name: a gift to a foe is a bribe."""

from ..english.words import fold, stems
from ..grammar.vocabulary import PRONOUNS
from ..model.lines import Order
from ..model.world import Item, Monster
from ..parser.nouns import Suits
from ..parser.scope import Referent
from .resolve import Blank, choose, is_carried, is_foe, is_monster
from .run import Run
from .tactics import ability_named

_KINDLING = frozenset({"burn", "light", "ignite", "kindle", "torch"})


def recast(run: Run, order: Order) -> Order:
    """The order itself, unless what it names makes it another."""
    if order.verb == "attack" and order.other and ability_named(run, order.other):
        return Order("use", order.other, order.target)
    if order.verb == "throw" and ability_named(run, order.target):
        return Order("use", order.target, order.other)
    if order.verb == "give":
        return _as_bribe(run, order) or order
    if order.verb == "gesture" and order.sense in _KINDLING:
        return _as_fiery_blow(run, order) or order
    if order.verb == "use" and stems(order.other)[-1:] == ("key",):
        return _as_theft(run, order) or order
    return order


def _as_bribe(run: Run, order: Order) -> Order | None:
    """Never where the words could mean a friend."""
    in_party = len(run.game.state.heroes) > 1
    if in_party and (
        fold(order.other) in PRONOUNS or _meant(run, order, lambda it: it.place == "friend", "other")
    ):
        return None
    foe, gift = _meant(run, order, is_foe, "other"), _meant(run, order, is_carried, "target")
    if foe and gift and isinstance(foe.thing, Monster) and foe.thing.temper:
        return Order("bribe", foe.label, gift.label)
    return None


def _as_fiery_blow(run: Run, order: Order) -> Order | None:
    """What can be used up, a spell or a flask, is spent only if it is named."""

    def burns(each: Referent) -> bool:
        return is_carried(each) and isinstance(each.thing, Item) and each.thing.element == "fire"

    foe = _meant(run, order, is_monster, "target")
    if foe and order.other and ability_named(run, order.other):
        return Order("use", order.other, foe.label)
    brands = (each for each in run.in_sight if burns(each) and ":weapon" in each.kinds)
    flame = _meant(run, order, burns, "other") if order.other else next(brands, None)
    return Order("attack", foe.label, flame.label) if foe and flame else None


def _as_theft(run: Run, order: Order) -> Order | None:
    """A key that a foe is seen to have is no thing in sight, but it says whose pocket is meant."""
    ability = ability_named(run, order.target)
    bearers = [each for each in run.in_sight if is_foe(each) and run.game.has_key(each.thing.id)]
    if ability and ability.target == "holder" and len(bearers) == 1:
        return Order("use", order.target, bearers[0].label)
    return None


def _meant(run: Run, order: Order, suits: Suits, blank: Blank) -> Referent | None:
    """The suitable thing that the order names, leaving "it" as it was."""
    if not getattr(order, blank):
        return None
    it, target = run.it, run.target
    found = choose(run, order, suits, blank=blank)
    run.it, run.target = it, target
    return found if isinstance(found, Referent) and suits(found) else None
