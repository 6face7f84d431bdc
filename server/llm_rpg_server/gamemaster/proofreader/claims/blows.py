"""Attacks, and how the passage says that they went. `hits` and `misses` read the two outcomes."""

from collections.abc import Iterator

from ..cast import NOBODY
from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents
from . import hits, misses

_AT = ("at", "toward", "towards", "for")
# With no target, these tell of a noise or a feeling and not of an attack.
_IDLE = frozenset("hurt crash burn shove thud pound sting stamp stomp bang scratch beat".split())


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if not p.subject and not p.passive:
        return
    striker = refs.striker(p.subject)
    if claim := misses.dodge(p, refs) or misses.miss(p, refs, striker) or hits.hit(p, refs, striker):
        refs.attacker = NOBODY
        yield claim
    elif claim := hits.manhandling(p, refs) or hits.impact(p, refs):
        yield claim
    elif striker and _is_attack(p, refs):
        striker = refs.being(p.subject) or striker
        target = refs.first_body(striker, [*p.objects, *p.linked(*_AT)])
        refs.attacker, refs.victim = striker, target or refs.foes_of(striker)
        if target or striker - refs.cast.heroes or (refs.cast.monsters and p.verb.lemma != "swing"):
            yield Claim("attack", striker)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if not refs.cast.fighters:
        return
    striker, sufferer = (
        refs.striker(p.subject),
        refs.being(p.objects[0] if p.passive and p.objects else p.subject),
    )
    if p.means("dodge"):
        if sufferer and p.parent and p.parent.means("refuse"):
            yield Claim("hit", None, sufferer)
    elif striker and p.means("miss"):
        yield Claim("hit", striker)
    elif p.says("again", "deep", "deeply", "badly") or any(n.is_a("vital", "tender") for n in p.objects):
        return
    elif p.verb.lemma == "beat" and p.passive:
        # To be "far from beaten" is to fight on.
        return
    elif sufferer and ("suffer" in p.fixed or (p.passive and not p.subject and p.means("wound", "strike"))):
        yield Claim("scathed" if "suffer" in p.fixed else "caught", None, sufferer, denied=True)
    elif striker and p.verb.lemma in ("touch", "reach", "hit") and not p.links:
        yield Claim("only hit", striker, refs.first_body(striker, p.objects) or None, denied=True)
    elif striker and (hit := hits.hit(p, refs, striker)):
        yield Claim("only hit", hit.doers, hit.targets, denied=True)


def _is_attack(p: Predicate, refs: Referents) -> bool:
    if p.means("attack"):
        return bool(refs.being(p.subject)) and (not p.objects or p.verb.lemma != "thrust")
    aimed = any(refs.body(noun) for noun in p.linked(*_AT))
    if p.means("wound", "strike"):
        bare = not (p.objects or p.links or p.passive or p.fixed or p.means("snap", "live"))
        return aimed or (bare and p.verb.form != "past" and p.verb.lemma not in _IDLE)
    if _launches_blow(p, refs):
        return True
    armed = any(map(refs.is_arms, p.objects))
    return (aimed and armed and not p.means("perceive", "hold")) or (armed and p.says("down", "around"))


def _launches_blow(p: Predicate, refs: Referents) -> bool:
    """As in "you throw a punch" and "you aim a kick"."""
    launches = p.means("throw") or p.verb.lemma in ("aim", "try", "attempt", "loose", "unleash", "risk")
    blow = any(noun.is_a("blow") and noun.indefinite for noun in p.objects)
    return launches and blow and bool(refs.being(p.subject))
