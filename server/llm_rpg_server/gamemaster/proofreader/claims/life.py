"""Who dies, who lives on, and whether the dead stay dead."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents
from . import deaths

_LIVELY = ("live", "attack", "travel", "rise", "wound", "strike", "dodge", "flee", "cower", "person")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    if p.verb.lemma in ("surrender", "capitulate") and not p.objects and who & refs.cast.monsters:
        yield Claim("intimidate", None, who)
    for noun in p.linked("over"):
        if noun.head in ("body", "remains") and (slain := refs.owner(noun) & refs.cast.monsters):
            yield Claim("down", None, slain)
    if victim := deaths.killed(p, refs):
        killer = refs.striker(p.subject) if p.subject and p.subject.head != "it" else NOBODY
        yield Claim("dead", None, victim) if p.passive else Claim("kill", killer or None, victim)
    elif dead := deaths.dead(p, refs):
        yield Claim("dead", None, dead)
    elif fallen := deaths.fallen(p, refs):
        yield Claim("down", None, fallen)
    elif who and (p.means("footing") or _survives(p)):
        yield Claim("alive", who)
        if len(who) == 1:
            yield Claim("died", None, who, denied=True)
    elif who and p.means("revive") and (friend := _patient(p, refs) - who):
        yield Claim("revive", who, friend)
    elif who and _is_lively(p, refs):
        yield Claim("alive", who)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    victim = _patient(p, refs) if p.means("kill") else who if p.means("dead", "die") else NOBODY
    if len(victim) == 1:
        yield Claim("dead", None, victim, denied=True)
    elif who and p.verb.lemma == "survive":
        yield Claim("dead", None, who)
    elif len(who) == 1 and p.means("collapse") and not p.objects and not p.links:
        yield Claim("died", None, who, denied=True)
    elif who & refs.cast.monsters:
        if p.verb.lemma == "breathe" or (p.verb.lemma in ("move", "stir") and p.says("again")):
            yield Claim("dead", None, who)
        elif p.means("rise") and p.verb.lemma != "stir":
            yield Claim("down", None, who)


def foretold(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """A death may be told in the future tense: "it will never rise again"."""
    who = refs.being(p.subject) & refs.cast.monsters
    anything = p.means("rise") or all(noun.head in ("anything", "anyone", "you") for noun in p.objects)
    again = p.says("again") and anything and not p.links and not p.means("harmless", "intend")
    if who and ((p.negated and (again or "rise" in p.fixed)) or ("die" in p.fixed and p.says("no more"))):
        yield Claim("dead", None, who)


def recalled(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """A memory is free, except that the living were never killed."""
    if p.mood == "told" and p.means("kill") and (victim := _patient(p, refs) & refs.cast.monsters):
        yield Claim("dead", None, victim)


def _patient(p: Predicate, refs: Referents) -> Ids:
    return refs.being(p.objects[0]) if p.objects else NOBODY


def _survives(p: Predicate) -> bool:
    return p.means("survive") and p.verb.lemma != "stand" and all(n.is_a("blow", "wound") for n in p.objects)


def _is_lively(p: Predicate, refs: Referents) -> bool:
    """Whether the subject does something that the dead do not."""
    subject = p.subject
    if subject is None or subject.kind == "folk" or subject.head == "you" or p.means("repose"):
        return False
    if p.verb.form in ("past", None) and (p.parent or p.opener == ","):
        return False
    if p.verb.lemma == "be":
        return p.says("up") or any(noun.head == "feet" for noun in p.linked("on"))
    if subject.pronoun:
        return p.means("live", "attack", "rise")
    hostile = any(refs.body(n) & refs.cast.heroes for n in (*p.objects, *p.linked("at", "toward", "for")))
    return p.means(*_LIVELY) or p.comes_in or hostile or any(map(refs.is_arms, p.objects))
