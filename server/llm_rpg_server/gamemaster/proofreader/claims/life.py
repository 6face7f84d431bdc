"""Who dies, who lives on, and whether the dead stay dead."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..predicates import Predicate
from ..referents import Referents

_SEVERING = (
    "sever",
    "lop",
    "hew",
    "shear",
    "cleave",
    "split",
    "crush",
    "snap",
    "break",
    "slit",
    "shatter",
    "cave",
)
_LIVELY = ("live", "attack", "travel", "rise", "wound", "strike", "dodge", "flee", "cower", "person")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    if victim := _killed(p, refs):
        killer = refs.striker(p.subject) if p.subject and p.subject.head != "it" else NOBODY
        yield Claim("dead", None, victim) if p.passive else Claim("kill", killer or None, victim)
    elif dead := _dies(p, refs, who):
        yield Claim("dead", None, dead)
    elif (fallen := who or _bulk(p, refs)) and _collapses(p, refs):
        yield Claim("down", None, fallen)
    elif who and (p.means("footing") or _survives(p)):
        yield Claim("died", None, who, denied=True) if len(who) == 1 else Claim("alive", who)
        yield Claim("alive", who)
    elif who and p.means("revive") and (friend := _patient(p, refs) - who):
        yield Claim("revive", who, friend)
    elif who and _is_lively(p):
        yield Claim("alive", who)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    victim = _patient(p, refs) if p.means("kill") else who if p.means("dead", "die") else NOBODY
    if len(victim) == 1:
        yield Claim("dead", None, victim, denied=True)
    elif who & refs.cast.monsters and p.means("rise") and p.verb.lemma != "stir":
        yield Claim("down", None, who)
    elif who & refs.cast.monsters and (
        p.verb.lemma == "breathe" or (p.verb.lemma in ("move", "stir") and p.says("again"))
    ):
        yield Claim("dead", None, who)


def foretold(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """ "It will never rise again" tells of a death, although it speaks of the future."""
    who = refs.being(p.subject) & refs.cast.monsters
    if who and (
        ("die" in p.fixed and p.says("no more")) or (p.means("rise") and p.says("again") and p.negated)
    ):
        yield Claim("dead", None, who)


def recalled(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """A memory is free, except that the living were never killed."""
    if p.mood == "told" and p.means("kill") and (victim := _patient(p, refs) & refs.cast.monsters):
        yield Claim("dead", None, victim)


def _patient(p: Predicate, refs: Referents) -> Ids:
    return refs.being(p.objects[0]) if p.objects else NOBODY


def _killed(p: Predicate, refs: Referents) -> Ids:
    if not p.objects:
        return NOBODY
    noun, striker = p.objects[0], refs.striker(p.subject)
    if p.subject and not striker and not p.subject.is_a("poison", "hazard", "wound", "death", "bomb"):
        return refs.being(noun) if p.subject.head == "death" and p.means("take") else NOBODY
    if p.means("kill"):
        if "kill" in p.fixed and noun.singular in ("life", "head", "heart", "misery", "work", "end"):
            return refs.owner(noun) or refs.foes_of(striker)
        if p.says("through") and noun in p.linked("through") and not refs.is_arms(p.subject):
            return NOBODY
        return refs.being(noun) - (striker if p.subject and p.subject.head != "it" else NOBODY)
    vital = noun.is_a("vital")
    if vital and (p.verb.lemma in _SEVERING or (noun.head == "head" and p.says("off", "from"))):
        return refs.owner(noun) - striker
    if any(noun.head == "death" for noun in p.linked("to")):
        return refs.being(noun)
    hearts = [noun for noun in (noun, *p.linked("through", "into")) if noun.head == "heart"]
    return (
        refs.owner(hearts[0]) - striker if hearts and striker and not p.means("perceive", "miss") else NOBODY
    )


def _bulk(p: Predicate, refs: Referents) -> Ids:
    return (
        refs.owner(p.subject) if p.subject and p.subject.head in ("body", "form", "bulk", "frame") else NOBODY
    )


def _dies(p: Predicate, refs: Referents, who: Ids) -> Ids:
    subject, monsters = p.subject, refs.cast.monsters
    if subject is None:
        return NOBODY
    who = who or _bulk(p, refs)
    if who and p.means("dead"):
        return who
    stills = p.says("still") or p.means("inert") or p.verb.lemma == "stop"
    if who and p.means("die") and (not p.objects or "die" in p.fixed):
        # A hero, or a monster that is watching, may go still and live.
        lying = p.verb.lemma == "lie" or p.opener in ("and", "then") or not p.links
        return who if not stills or (who <= monsters and lying and refs.cast.fighters) else NOBODY
    if (
        who
        and who <= monsters
        and p.means("inert")
        and (not p.parent or p.parent.means("collapse", "repose"))
    ):
        return (
            who
            if (p.parent and p.parent.verb.lemma in ("lie", "fall", "drop")) or refs.cast.fighters
            else NOBODY
        )
    if subject.is_a("life") and p.means("ebb"):
        nouns = [*p.objects, *p.linked("from", "out of", "in", "behind")]
        found = [refs.body(noun) for noun in nouns if subject.head == "life" or noun.singular == "eye"]
        return next(filter(None, found), refs.owner(subject) if subject.head == "life" else NOBODY)
    if (subject.singular == "eye" and p.means("glaze")) or (subject.head == "head" and _rolls(p)):
        return refs.owner(subject)
    if subject.head in ("heart", "breathing") and p.verb.lemma in ("stop", "cease"):
        return refs.owner(subject) & monsters
    if subject.head in ("darkness", "death", "blackness") and p.verb.lemma in ("claim", "take"):
        return _patient(p, refs)
    return NOBODY


def _rolls(p: Predicate) -> bool:
    return p.verb.lemma in ("roll", "tumble", "fly") and p.says("across", "from", "off", "away", "free")


def _collapses(p: Predicate, refs: Referents) -> bool:
    if p.means("prone"):
        return True
    if not p.means("collapse") or (p.objects and "collapse" not in p.fixed):
        return False
    rests = any(
        not noun.is_a("ground") or noun.head == "wall"
        for noun in p.linked("against", "onto", "on", "upon", "from")
    )
    kneels = any(noun.singular in ("knee", "crouch", "sleep", "stance") for _, noun in p.links)
    return not (rests or kneels or p.says("back", "aside", "low", "beneath", "under", "behind"))


def _survives(p: Predicate) -> bool:
    return p.means("survive") and p.verb.lemma != "stand" and not p.objects


def _is_lively(p: Predicate) -> bool:
    subject = p.subject
    if subject is None or (
        subject.pronoun and subject.head != "you" and not p.means("live", "attack", "rise")
    ):
        return False
    if p.verb.form in ("past", None) and (p.parent or p.opener == ","):
        return False
    return p.means(*_LIVELY) and not p.means("repose") and subject.kind != "folk" and subject.head != "you"
