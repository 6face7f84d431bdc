"""How this turn's stunt went, going by any word that hints at it."""

from collections.abc import Iterator

from ..cast import NOBODY
from ..facts import Claim
from ..lexicon import read_lists
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_HINTS = {name: frozenset(words) for name, words in read_lists("stunts").items()}
HINTED = frozenset[str]().union(*_HINTS.values())
# A grin or a footing that is lost is no sign that the stunt failed.
_VANISHING = ("ebb", "die", "dissolve", "ruin", "depart", "backfire", "drop")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    for stunt in refs.cast.stunts:
        worked = Claim("tricked", frozenset({stunt.stunt}), frozenset({stunt.monster}))
        nouns = [noun for noun in p.nouns() if noun.real]
        concerned = NOBODY.union(*(refs.being(noun) or refs.owner(noun) for noun in nouns))
        if p.subject and (p.subject.is_a("trick", "grit") or refs.being(p.subject) & refs.cast.heroes):
            if p.means("miss", "astray", "backfire") and not p.continued:
                yield worked._replace(denied=True)
            elif p.means("succeed") and not p.objects and not p.links:
                yield worked
        elif stunt.monster in concerned and not (p.subject and p.subject.is_a("blow")):
            words = {
                p.verb.lemma,
                *p.extras,
                *(w for noun in nouns for w in (noun.singular, *noun.modifiers)),
            }
            if stunt.stunt == "disarm" and p.subject and p.subject.is_a("hand") and p.verb.lemma == "hold":
                yield worked._replace(denied=True)
            elif words & _HINTS[f"{stunt.stunt}_worked"]:
                yield worked
            elif (
                words & _HINTS[f"{stunt.stunt}_failed"]
                and not p.parent
                and not p.means("intend", "figurative", *_VANISHING)
            ):
                yield worked._replace(denied=True)
        if (stunt.stunt == "trip" and _floors(p, refs)) or (stunt.stunt == "blind" and _fills_eyes(p, nouns)):
            yield worked


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if p.subject and p.subject.is_a("trick") and p.means("succeed"):
        for stunt in refs.cast.stunts:
            yield Claim("tricked", frozenset({stunt.stunt}), frozenset({stunt.monster}), denied=True)


def _fills_eyes(p: Predicate, nouns: list[Mention]) -> bool:
    eyes = any(
        noun.singular == "eye" and noun not in p.linked("at", "toward", "for", "past") for noun in nouns
    )
    lodged = (
        p.means("wound", "strike", "reach")
        or (p.subject and p.subject.is_a("grit") and any(p.linked("into", "in")))
        or p.verb.lemma in ("fill", "full", "clog", "get")
    )
    return eyes and bool(lodged) and any(noun.is_a("grit") for noun in nouns)


def _floors(p: Predicate, refs: Referents) -> bool:
    """Whatever is done to a monster "to the floor" or "off its feet" brings it down."""
    if not p.objects or not refs.being(p.objects[0]) & refs.cast.monsters:
        return False
    landings = p.linked("to", "on", "onto", "off", "into")
    return any(noun.singular in _HINTS["trip_worked"] or noun.head in ("back", "feet") for noun in landings)
