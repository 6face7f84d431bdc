"""Blood, pain and broken bones, where no blow is named."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..mentions import WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if who := refs.body(p.subject):
        yield from _suffering(p, refs, who)
    if p.subject and p.subject.real and not p.subject.called("old"):
        yield from _signs(p, refs, p.subject)
    elif p.passive and p.objects and p.means("wound") and (who := refs.body(p.objects[0])):
        # To be "injured" is a state, where to be "stabbed" is an event.
        yield Claim("wounded" if p.means("lasting") else "hurt", None, who)
    yield from _wounds_named(p, refs)
    yield from _bloody_weapon(p, refs)


def sufferer(p: Predicate, refs: Referents, noun: Mention) -> Ids | None:
    """Whose blood or wound it is: its owner's, or that of the body where it shows."""
    nouns = [*p.objects, *(linked for _, linked in p.links)]
    bodies = (refs.body(other) or (refs.owner(other) if other.is_a("wound") else NOBODY) for other in nouns)
    return refs.owner(noun) or next(filter(None, bodies), None)


def _suffering(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    """The subject bleeds, takes a hit or howls in pain."""
    if p.means("bleed", "shed_blood"):
        yield Claim("bleeding", None, who)
    suffers = "suffer" in p.fixed or (p.means("suffer") and any(n.is_a("wound", "blow") for n in p.objects))
    if suffers and not any(map(refs.is_arms, p.linked("on", "with"))):
        yield Claim("hurt", None, who)
    tends = refs.cast.fighters and any(
        noun.is_a("wound") and noun.real and refs.owner(noun) <= who
        for noun in p.linked("at", "from", "over")
    )
    if tends or any(noun.is_a("pain") for noun in p.linked("in", "with")):
        yield Claim("wounded", None, who)


def _signs(p: Predicate, refs: Referents, subject: Mention) -> Iterator[Claim]:
    """The subject is the blood, the pain, the bone or the wound."""
    if subject.is_a("blood"):
        if (p.means("flow", "strike") or p.unknown) and not any(p.linked("through", "in")):
            # The one who is splashed need not be the one who bleeds.
            splashes = p.means("splash") and not any(p.linked("from"))
            yield Claim(
                "bleeding", None, refs.owner(subject) or None if splashes else sufferer(p, refs, subject)
            )
    elif subject.is_a("pain") and (p.means("flare", "flow") or p.unknown):
        yield Claim("hurt", None, sufferer(p, refs, subject))
    elif subject.is_a("body") and not subject.is_a("creaky") and p.means("snap") and not p.objects:
        if (who := refs.body(subject)) or refs.cast.monsters:
            yield Claim("hurt", None, who or refs.victim or None)
    elif subject.is_a("wound") and subject.indefinite and not p.means("perceive", "close"):
        yield Claim("hurt", None, sufferer(p, refs, subject))
    elif subject.is_a("health") and p.means("dwindle"):
        yield Claim("hurt", None, refs.owner(subject) or None)


def _wounds_named(p: Predicate, refs: Referents) -> Iterator[Claim]:
    for noun in p.objects:
        if not noun.is_a("wound") or noun.is_a("blow") or noun.called("old"):
            continue
        if noun.indefinite and (refs.striker(p.subject) or noun.called("fresh")):
            yield Claim("wounded" if p.means("perceive") else "hurt", None, sufferer(p, refs, noun))
        elif owner := refs.owner(noun) or (refs.body(p.subject) if noun.article else NOBODY):
            yield Claim("wounded", None, owner)


def _bloody_weapon(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """Either way round: "blood on your blade", "your blade drips with blood"."""
    if not p.links or not any(
        noun.is_a("blood") and noun.real and not noun.called("old") for noun in p.nouns()
    ):
        return
    stained = [*p.linked("on"), *([p.subject] if p.subject and any(p.linked("with", "in")) else [])]
    for noun in stained:
        if noun.is_a(*WEAPONS) and (wielder := refs.striker(noun)):
            yield Claim("bleeding", None, refs.foes_of(wielder) or None)
