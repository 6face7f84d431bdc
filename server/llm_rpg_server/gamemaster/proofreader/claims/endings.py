"""Winning, losing, levels, and heroes who join or quit."""

from collections.abc import Iterator

from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    subject, cast = p.subject, refs.cast
    heroes = refs.being(subject) & cast.heroes
    nouns = [noun for noun in (subject, *p.objects) if noun]
    if heroes and "advance" in p.fixed:
        yield Claim("level", heroes)
    if heroes and p.means("join", "desert"):
        yield Claim("join", heroes) if p.means("join") else Claim("desert")
    if (p.means("end") or p.says("over")) and any(noun.is_a("quest") for noun in nouns) and not cast.stepped:
        yield Claim("over")
    if (
        subject
        and subject.is_a("fight")
        and cast.living
        and ((p.says("over") and not p.links) or p.means("end", "win"))
    ):
        yield Claim("fight ends")
    if heroes and p.verb.lemma == "be" and p.says("free") and not p.links:
        yield Claim("win")
    if heroes and p.means("win", "victorious") and not (p.verb.form == "ing" and p.parent):
        if any(noun.is_a("dungeon", "outdoors", "quest") for noun in (*p.objects, *p.linked("from", "into"))):
            yield Claim("win")
        elif cast.monsters and not p.objects and not p.links and p.verb.lemma not in ("escape", "break"):
            yield Claim("triumph")
    if subject and p.means("owned"):
        if subject.is_a("outdoors"):
            yield Claim("win")
        elif subject.is_a("victory"):
            yield Claim("triumph")
