"""What a predicate asserts. Each module reads one family of claims."""

from collections.abc import Iterator

from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents
from . import blows, endings, healing, life, locks, movement, news, searches, stunts, things, tricks, wounds

_DENIABLE = (blows, healing, life, locks, things, searches, tricks, stunts)
_TOLD = tuple(family.told for family in (*_DENIABLE, wounds, movement, endings))
_DENIED = tuple(family.denied for family in _DENIABLE)


def claims_of(predicate: Predicate, refs: Referents) -> Iterator[Claim]:
    if predicate.means("figurative"):
        return
    yield from news.misreported(predicate, refs)
    if news.is_retold(predicate.subject, predicate, refs):
        return
    if predicate.recalled:
        yield from life.recalled(predicate, refs)
    elif predicate.mood == "unreal":
        yield from life.foretold(predicate, refs)
    else:
        for read in _TOLD if predicate.mood == "told" else _DENIED:
            yield from read(predicate, refs)
