"""What a predicate asserts. Each module reads one family of claims."""

from collections.abc import Iterator

from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents
from . import blows, endings, life, locks, movement, stunts, things, tricks, wounds

_TOLD = (
    blows.told, wounds.told, life.told, movement.told, locks.told, things.told, tricks.told, stunts.told,
    endings.told,
)  # fmt: skip
_DENIED = (
    blows.denied,
    wounds.denied,
    life.denied,
    locks.denied,
    things.denied,
    tricks.denied,
    stunts.denied,
)


def claims_of(predicate: Predicate, refs: Referents) -> Iterator[Claim]:
    if predicate.means("figurative"):
        return
    if predicate.recalled:
        yield from life.recalled(predicate, refs)
    elif predicate.mood == "unreal":
        yield from life.foretold(predicate, refs)
    else:
        for read in _TOLD if predicate.mood == "told" else _DENIED:
            yield from read(predicate, refs)
