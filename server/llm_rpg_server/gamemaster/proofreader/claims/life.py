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
    "wring",
    "smash",
    "rip",
    "tear",
)
_SELVES = ("life", "soul", "spirit", "existence", "lifeblood")
_LIVELY = ("live", "attack", "travel", "rise", "wound", "strike", "dodge", "flee", "cower", "person")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    for noun in p.linked("over"):
        if noun.head in ("body", "remains") and (slain := refs.owner(noun) & refs.cast.monsters):
            yield Claim("down", None, slain)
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
    elif who and _is_lively(p, refs):
        yield Claim("alive", who)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    who = refs.being(p.subject)
    victim = _patient(p, refs) if p.means("kill") else who if p.means("dead", "die") else NOBODY
    if len(victim) == 1:
        yield Claim("dead", None, victim, denied=True)
    elif len(who) == 1 and p.means("collapse") and not p.objects and not p.links:
        yield Claim("died", None, who, denied=True)
    elif who & refs.cast.monsters and p.means("rise") and p.verb.lemma != "stir":
        yield Claim("down", None, who)
    elif who & refs.cast.monsters and (
        p.verb.lemma == "breathe" or (p.verb.lemma in ("move", "stir") and p.says("again"))
    ):
        yield Claim("dead", None, who)


def foretold(p: Predicate, refs: Referents) -> Iterator[Claim]:
    """ "It will never rise again" tells of a death, although it speaks of the future."""
    who = refs.being(p.subject) & refs.cast.monsters
    anything = p.means("rise") or all(noun.head in ("anything", "anyone", "you") for noun in p.objects)
    never_again = (
        p.negated and p.says("again") and anything and not p.links and not p.means("harmless", "intend")
    )
    if who and (never_again or (p.negated and "rise" in p.fixed) or ("die" in p.fixed and p.says("no more"))):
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
        if noun.is_a("life") and noun.owner:
            return refs.owner(noun)
        if "kill" in p.fixed and noun.singular in ("life", "head", "heart", "misery", "work", "end"):
            return refs.owner(noun) or refs.foes_of(striker)
        if p.says("through") and noun in p.linked("through") and not refs.is_arms(p.subject):
            return NOBODY
        if noun.whole and noun.is_a("work"):
            return refs.being(noun.whole)
        return refs.being(noun) - (striker if p.subject and p.subject.head != "it" else NOBODY)
    noun = next((each for each in p.objects if each.is_a("vital")), noun)
    if (
        noun.head in ("throat", "jugular")
        and p.verb.lemma in ("cut", "open", "slice", "slash")
        and not p.links
    ):
        return refs.owner(noun) - striker
    if noun.is_a("vital") and (p.verb.lemma in _SEVERING or (noun.head == "head" and p.says("off", "from"))):
        return (refs.owner(noun) or (NOBODY if noun.owner else refs.foes_of(striker))) - striker
    if p.verb.lemma in ("shatter", "pulverize", "pulverise", "vaporize", "disintegrate") and refs.being(noun):
        return refs.being(noun) & refs.cast.monsters
    halved = p.verb.lemma in _SEVERING and any(p.linked("from")) and any(p.linked("to"))
    if (
        halved
        or p.says("to pieces", "to ribbons", "to shreds", "to a pulp", "limb from limb")
        or any(noun.head == "death" for noun in p.linked("to"))
    ):
        return refs.being(noun)
    hearts = [noun for noun in (noun, *p.linked("through", "into")) if noun.head == "heart"]
    return (
        (refs.owner(hearts[0]) or refs.being(noun)) - striker
        if hearts and striker and not p.means("perceive", "miss")
        else NOBODY
    )


def _bulk(p: Predicate, refs: Referents) -> Ids:
    return (
        refs.owner(p.subject) if p.subject and p.subject.head in ("body", "form", "bulk", "frame") else NOBODY
    )


def _dies(p: Predicate, refs: Referents, who: Ids) -> Ids:
    subject, monsters = p.subject, refs.cast.monsters
    if subject is None:
        return monsters if p.means("dead") and refs.cast.fighters else NOBODY
    who = who or _bulk(p, refs)
    if p.means("dead") and p.parent and p.parent.objects and not p.parent.passive:
        return refs.being(p.parent.objects[0]) or who
    if who and p.means("dead"):
        return who
    if who & monsters and _is_gone(p):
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
    if p.means("lethal") and (subject.is_a("blow", "wound") or subject.head == "it"):
        return refs.victim or monsters
    if subject.is_a("life") and (p.means("ebb") or "die" in p.fixed or (p.says("over") and not p.links)):
        nouns = [*p.objects, *p.linked("from", "out of", "in", "behind")]
        found = [refs.body(noun) for noun in nouns if subject.head in _SELVES or noun.singular == "eye"]
        return next(filter(None, found), refs.owner(subject) if subject.head in _SELVES else NOBODY)
    if (
        subject.is_a("vital")
        and p.means("snap")
        and not p.objects
        and not p.says("back", "around", "round", "up")
    ):
        return refs.owner(subject) & monsters if subject.head != "head" or not p.extras else NOBODY
    shuts = p.means("shut") and p.says("forever", "for good", "for the last time")
    if (subject.singular == "eye" and (p.means("glaze") or shuts)) or (subject.head == "head" and _rolls(p)):
        return refs.owner(subject) or (
            monsters if subject.article == "the" and refs.cast.fighters else NOBODY
        )
    if subject.head in ("heart", "breathing") and p.verb.lemma in ("stop", "cease"):
        return refs.owner(subject) & monsters
    if subject.head == "death" and refs.cast.fighters and not p.means("perceive", "live", "repose"):
        return next(filter(None, map(refs.being, p.nouns())), monsters)
    if subject.head in ("darkness", "blackness") and p.verb.lemma in ("claim", "take"):
        return _patient(p, refs)
    return NOBODY


def _is_gone(p: Predicate) -> bool:
    """The monster "is no more", "falls to dust" or "gives one last twitch"."""
    if p.says("forever", "for good", "for the last time") and p.means("collapse", "repose", "figurative"):
        return True
    if p.verb.lemma == "be":
        stilled = (
            p.says("still") and p.opener in ("and", "then") and not (p.links or p.objects or p.continued)
        )
        return stilled or p.says("no more", "done for")
    if any(
        noun.is_a("remains") or (noun.whole and noun.whole.is_a("remains")) for noun in p.linked("into", "to")
    ):
        return p.means("ruin", "collapse", "dissolve", "slip") and not any(
            n.head == "heap" and not n.whole for n in p.nouns()
        )
    if p.verb.lemma in _SEVERING and not p.objects and any(p.linked("from")) and any(p.linked("to")):
        return True
    last = any(noun.is_a("throe") and noun.called("last") for noun in (*p.objects, *p.linked("with")))
    return last or (
        p.means("dissolve")
        and not p.objects
        and not any(p.linked("into", "from", "with", "through", "out of", "at", "toward", "across"))
    )


def _rolls(p: Predicate) -> bool:
    parts = p.says("across", "from", "off", "free") or any(
        n.is_a("ground") for n in (*p.objects, *p.linked("to"))
    )
    return (parts and not p.means("perceive", "repose")) or (p.verb.lemma == "roll" and not p.extras)


def _collapses(p: Predicate, refs: Referents) -> bool:
    # Out of a fight, a hero may sink or sprawl on purpose.
    if not refs.cast.fighters and refs.being(p.subject) & refs.cast.heroes and not p.means("swoon"):
        return False
    if p.verb.lemma == "drop" and p.followed_by == "and" and refs.being(p.subject) & refs.cast.heroes:
        return False
    if p.means("prone"):
        return True
    if not p.means("collapse") or (p.objects and "collapse" not in p.fixed):
        return False
    rests = any(
        not noun.is_a("ground", "body") or noun.head == "wall" or (noun.is_a("body") and not p.fixed)
        for noun in p.linked("against", "onto", "on", "upon", "from")
    )
    kneels = any(noun.singular in ("knee", "crouch", "sleep", "stance") for _, noun in p.links)
    return not (rests or kneels or p.says("back", "aside", "low", "beneath", "under", "behind"))


def _survives(p: Predicate) -> bool:
    return p.means("survive") and p.verb.lemma != "stand" and all(n.is_a("blow", "wound") for n in p.objects)


def _is_lively(p: Predicate, refs: Referents) -> bool:
    subject = p.subject
    if subject is None or subject.kind == "folk" or subject.head == "you":
        return False
    if p.verb.form in ("past", None) and (p.parent or p.opener == ","):
        return False
    if p.verb.lemma == "be":
        return p.says("up") or any(noun.head == "feet" for noun in p.linked("on"))
    if subject.pronoun:
        return p.means("live", "attack", "rise") and not p.means("repose")
    hostile = any(
        refs.body(noun) & refs.cast.heroes for noun in (*p.objects, *p.linked("at", "toward", "for"))
    )
    return (p.means(*_LIVELY) or hostile or any(map(refs.is_arms, p.objects))) and not p.means("repose")
