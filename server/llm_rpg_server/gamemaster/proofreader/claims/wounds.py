"""Blood, pain, broken bones and healing, where no blow is named."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..lexicon import LEXICON
from ..mentions import WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents


# To be any of these is a state, where to be "stabbed" is an event.
_LASTING = (
    "wound",
    "injure",
    "bruise",
    "bloody",
    "maim",
    "mangle",
    "scar",
    "cripple",
    "cut",
    "scorch",
    "notch",
)
# These crack, snap or part without harm.
_CREAKING = (
    "knee",
    "knuckle",
    "lip",
    "tail",
    "head",
    "back",
    "neck",
    "spine",
    "jaw",
    "finger",
    "wing",
    "eye",
)


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    yield from _harm(p, refs)
    yield from _healing(p, refs)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if p.says("all", "completely", "fully", "entirely", "quite") or any(
        n.article == "every" for n in p.nouns()
    ):
        return
    for claim in _healing(p, refs):
        yield claim._replace(denied=True)


def _sufferer(p: Predicate, refs: Referents, noun: Mention) -> Ids | None:
    """Whose blood or wound it is: its owner's, or that of the body where it shows."""
    nouns = [*p.objects, *(linked for _, linked in p.links)]
    bodies = (refs.body(other) or (refs.owner(other) if other.is_a("wound") else NOBODY) for other in nouns)
    return refs.owner(noun) or next(filter(None, bodies), None)


def _harm(p: Predicate, refs: Referents) -> Iterator[Claim]:
    subject, who = p.subject, refs.body(p.subject)
    if who and p.means("bleed"):
        yield Claim("bleeding", None, who)
    suffers = "suffer" in p.fixed or (p.means("suffer") and any(n.is_a("wound", "blow") for n in p.objects))
    if who and suffers and not any(map(refs.is_arms, p.linked("on", "with"))):
        yield Claim("hurt", None, who)
    if (
        p.passive
        and not subject
        and p.means("wound")
        and (hurt := refs.body(p.objects[0] if p.objects else None))
    ):
        yield Claim("wounded" if p.verb.lemma in _LASTING else "hurt", None, hurt)
    for noun in filter(None, (subject, *p.objects)):
        if noun.is_a("blood") and noun.real and (stained := [n for n in p.linked("on") if n.is_a(*WEAPONS)]):
            yield Claim("bleeding", None, refs.foes_of(refs.striker(stained[0])) or None)
    if subject and not subject.called("old") and subject.real:
        if (
            subject.is_a("blood")
            and (p.means("flow", "strike") or p.unknown)
            and not any(p.linked("through", "in"))
        ):
            sprays = p.verb.lemma in ("spray", "spatter", "splatter", "splash") and not any(p.linked("from"))
            yield Claim(
                "bleeding", None, refs.owner(subject) or None if sprays else _sufferer(p, refs, subject)
            )
        elif subject.is_a("pain") and (p.means("flare", "flow") or p.unknown):
            yield Claim("hurt", None, _sufferer(p, refs, subject))
        elif subject.is_a("body") and p.means("snap") and not p.objects and (refs.cast.monsters or who):
            if subject.singular not in _CREAKING:
                yield Claim("hurt", None, who or refs.victim or None)
        elif subject.is_a("wound") and subject.article in ("a", "an") and not p.means("perceive", "close"):
            yield Claim("hurt", None, _sufferer(p, refs, subject))
    for noun in p.objects:
        if noun.is_a("wound") and not noun.called("old") and not noun.is_a("blow"):
            if noun.article in ("a", "an") and (refs.striker(subject) or noun.called("fresh")):
                yield Claim("wounded" if p.means("perceive") else "hurt", None, _sufferer(p, refs, noun))
            elif owner := refs.owner(noun) or (who if noun.article else NOBODY):
                yield Claim("wounded", None, owner)
    if (bleeder := refs.being(subject)) and p.means("shed_blood"):
        yield Claim("bleeding", None, bleeder)
    if (
        who
        and refs.cast.fighters
        and any(noun.is_a("wound") and noun.real for noun in p.linked("at", "from", "over"))
    ):
        yield Claim("wounded", None, who)
    if subject and subject.is_a("health") and p.means("dwindle"):
        yield Claim("hurt", None, refs.owner(subject) or None)
    gory = any(noun.is_a("blood") and not noun.called("old") for noun in p.linked("with", "in"))
    if gory and subject and subject.is_a(*WEAPONS) and (wielder := refs.striker(subject)):
        yield Claim("bleeding", None, refs.foes_of(wielder) or None)
    if who and any(noun.is_a("pain") for noun in p.linked("in", "with")):
        yield Claim("wounded", None, who)


def _healing(p: Predicate, refs: Referents) -> Iterator[Claim]:
    nouns = [noun for noun in (p.subject, *p.objects) if noun]
    hurts = [noun for noun in nouns if noun.is_a("wound")]
    if p.means("heal"):
        healed = [refs.owner(noun) or refs.body(noun) for noun in reversed(nouns)]
        mends = hurts or (any(healed) and (p.verb.lemma not in ("knit", "restore") or _restores(p, refs)))
        if mends and (p.verb.form != "ing" or not p.parent):
            yield Claim("heal", None, next(filter(None, healed), None))
    elif hurts and p.means("close", "closed"):
        yield Claim("heal", None, refs.owner(hurts[0]) or None)
    elif p.subject and p.subject.is_a("health") and p.means("return"):
        yield Claim("heal", None, _sufferer(p, refs, p.subject))
    elif p.means("feed") and (feeder := refs.being(p.subject) & refs.cast.monsters):
        nouns = [*p.objects, *(noun for _, noun in p.links)]
        if p.fixed or any(refs.body(noun) or noun.is_a("blood", "wound") for noun in nouns):
            yield Claim("heal", None, feeder)


def _restores(p: Predicate, refs: Referents) -> bool:
    nouns = [noun for noun in (p.subject, *p.objects) if noun]
    return any(
        noun.is_a("health")
        or noun.head in ("flesh", "skin", "bone")
        or (noun in p.objects and refs.being(noun))
        for noun in nouns
        if noun.head not in LEXICON.modifiers
    )
