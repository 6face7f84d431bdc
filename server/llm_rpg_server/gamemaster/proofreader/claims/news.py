"""What a prisoner said, retold without quotation marks. It speaks of things that are elsewhere."""

from collections.abc import Iterator

from ..facts import INVENTED, Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_WEAKNESSES = {"trip": "trip", "blind": "blind", "disarm": "disarm", "frighten": "intimidate"}
_STATES = {"sightless": "blind", "weaponless": "disarm", "afraid": "intimidate"}


def is_retold(noun: Mention | None, p: Predicate | None, refs: Referents) -> bool:
    """Whether the noun is an absent thing that the prisoner spoke of, and stays absent."""
    cast = refs.cast
    if noun is None or noun.pronoun or noun.ids & cast.present:
        return False
    if not cast.news.issuperset(noun.head.split()) or (
        noun.called("material") and not cast.news.issuperset(noun.modifiers)
    ):
        return False
    if p is None:
        return True
    if noun is p.subject:
        return not (p.means("attack", "wound", "strike", "enter", "travel", "slip") and not p.passive)
    finds = p.means("find") and bool(refs.being(p.subject) & cast.heroes)
    handles = finds or p.means("take", "give", "hold", "place", "open", "drop")
    return not (noun in p.objects and p.subject and handles)


def misreported(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """The prisoner named one weakness or direction, and the passage names another."""
    cast = refs.cast
    if not cast.news:
        return
    ways = {*p.extras, *(noun.head for _, noun in p.links)}.intersection(("north", "east", "south", "west"))
    if ways - cast.news and p.mood == "told" and is_retold(p.subject, p, refs):
        yield INVENTED
    told = cast.news.intersection(_WEAKNESSES.values())
    named = {stunt for sense, stunt in _WEAKNESSES.items() if p.means(sense)}
    named |= {stunt for state, stunt in _STATES.items() if p.means(state)}
    advised = p.mood == "unreal" or (p.parent or p).says("easily") or p.says("easily")
    if told and named and advised and not p.negated and told.isdisjoint(named):
        yield INVENTED
