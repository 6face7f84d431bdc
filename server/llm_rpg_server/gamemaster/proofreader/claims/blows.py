"""Attacks, hits and misses, and who dealt them to whom."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..mentions import BEINGS, WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

_INTO = (
    "into",
    "across",
    "through",
    "against",
    "along",
    "in",
    "on",
    "onto",
    "upon",
    "with",
    "down",
    "between",
)
_AT = ("at", "toward", "towards", "for")
_INTRANSITIVE = (
    "hurt",
    "crash",
    "burn",
    "shove",
    "thud",
    "pound",
    "sting",
    "stamp",
    "stomp",
    "bang",
    "scratch",
)
_UNSEEN = ("something", "someone", "somebody")
_NEAR = ("wide of", "short of", "inches from", "an inch from", "a hair from", "a foot from")
_CLEAR = (
    "aside", "clear", "clear of", "sideways", "out of reach", "out of range", "out of the way", "out of harm",
    "beyond reach", "beyond your reach", "out of your reach", "out of its reach", "without a scratch",
    "without a mark",
)  # fmt: skip
_HANDS_OFF = (
    "harmless",
    "perceive",
    "intend",
    "attack",
    "miss",
    "dodge",
    "live",
    "cause",
    "frighten",
)
_NO_CONTACT = ("perceive", "miss", "dodge", "astray", "hold", "intend", "live", "give", "wind_up", "defend")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if not p.subject and not p.passive:
        return
    striker = refs.striker(p.subject)
    if claim := _dodge(p, refs) or _miss(p, refs, striker) or _hit(p, refs, striker):
        refs.attacker = NOBODY
        yield claim
    elif claim := _manhandles(p, refs) or _reels(p, refs):
        yield claim
    elif striker and _is_attack(p, refs):
        striker = refs.being(p.subject) or striker
        target = _first_body(p, refs, striker, [*p.objects, *p.linked(*_AT)])
        refs.attacker, refs.victim = striker, target or refs.foes_of(striker)
        if target or striker - refs.cast.heroes or (refs.cast.monsters and p.verb.lemma != "swing"):
            yield Claim("attack", striker)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    striker = refs.striker(p.subject)
    if p.means("dodge") and (dodger := refs.being(p.subject)) and refs.cast.fighters:
        if p.parent and p.parent.means("refuse"):
            yield Claim("hit", None, dodger)
    elif striker and p.means("miss") and refs.cast.fighters:
        yield Claim("hit", striker)
    elif p.says("again", "deep", "deeply") or any(noun.is_a("vital", "tender") for noun in p.objects):
        return
    elif striker and p.verb.lemma in ("touch", "reach") and p.objects and refs.cast.fighters:
        yield Claim("only hit", striker, refs.body(p.objects[0]) - striker or None, denied=True)
    elif striker and (hit := _hit(p, refs, striker)):
        yield Claim("only hit", hit.doers, hit.targets, denied=True)


def _manhandles(p: Predicate, refs: Referents) -> Claim | None:
    """Whatever a hero does to a monster is taken to touch it, unless the verb is known not to."""
    heroes = refs.being(p.subject)
    if not heroes or not heroes <= refs.cast.heroes or not p.objects or p.verb.form is None or p.fixed:
        return None
    if p.means(*_HANDS_OFF) or p.verb.lemma == "be" or not _is_monster(p.objects[0], refs):
        return None
    living = refs.body(p.objects[0]) & refs.cast.living
    return Claim("touch", heroes, living) if living and p.objects[0].real else None


def _is_monster(noun: Mention, refs: Referents) -> bool:
    thing = refs.thing(noun)
    return not noun.pronoun or (thing is not None and thing.kind == "monster")


def _reels(p: Predicate, refs: Referents) -> Claim | None:
    """The blow is told by what it does: "the goblin reels from the impact"."""
    landed = p.subject and (p.subject.head == "hit" or (p.subject.is_a("blow") and p.says("true")))
    if p.verb.lemma == "be" and landed and refs.cast.fighters:
        return Claim("hit", refs.striker(p.subject))
    victim = refs.body(p.subject)
    blows = [noun for noun in p.linked("from", "under", "beneath", "with", "at") if noun.is_a("blow")]
    if victim and p.means("reel") and any(not refs.owner(noun) & victim for noun in blows):
        return Claim("hit", None, victim)
    return None


def _is_attack(p: Predicate, refs: Referents) -> bool:
    if p.means("attack"):
        return bool(refs.being(p.subject)) and (not p.objects or p.verb.lemma != "thrust")
    aimed = any(refs.body(noun) for noun in p.linked(*_AT))
    if p.means("wound", "strike"):
        bare = not (p.objects or p.links or p.passive or p.fixed or p.means("snap", "live"))
        return aimed or (bare and p.verb.form != "past" and p.verb.lemma not in _INTRANSITIVE)
    armed = any(map(refs.is_arms, p.objects))
    return (aimed and armed and not p.means("perceive", "hold")) or (armed and p.says("down", "around"))


def _first_body(p: Predicate, refs: Referents, striker: Ids, nouns: list[Mention]) -> Ids:
    """Who is struck, going by the first of the nouns that is somebody else or a part of them."""
    for noun in nouns:
        if not noun.real and p.mood == "told":
            continue
        who = refs.body(noun)
        if not who and striker and noun.is_a("body") and not noun.owner and noun.kind == "other":
            who = refs.foes_of(striker) if refs.cast.monsters and noun.head != "side" else NOBODY
        if who - striker or (len(who) > 1 and who & refs.cast.monsters):
            return who - striker or who
    return NOBODY


def _hit(p: Predicate, refs: Referents, striker: Ids) -> Claim | None:
    if p.passive and not p.subject:
        struck = refs.body(p.objects[0]) if p.objects and p.verb.lemma in ("hit", "strike") else NOBODY
        return Claim("hit", None, struck) if struck else None
    if not striker:
        return _accident(p, refs)
    if _is_anybodys(p.subject) and (target := _contact(p, refs, NOBODY)):
        # "It" and "the blow" may be either side's, so the one who is struck tells more.
        refs.victim = target
        return Claim("hit", refs.foes_of(target), target)
    if target := _contact(p, refs, striker):
        if striker | target <= refs.cast.heroes and not p.means("wound"):
            return None
        refs.victim = target
        vague = p.subject is not None and not refs.being(p.subject) and not p.subject.owner
        return Claim("hurt" if p.means("wound") else "hit", None if vague else striker, target)
    if p.subject and p.subject.head == "you" and p.means("wound") and p.objects and refs.body(p.objects[0]):
        return Claim("hurt", None, striker)
    lands = p.verb.lemma in ("land", "hit", "bite", "tell") and not (
        p.objects or p.links or refs.being(p.subject)
    )
    if refs.cast.monsters and (lands or p.means("land")) and not p.says("short", "wide"):
        refs.victim = refs.foes_of(striker)
        return Claim("hit", striker)
    return None


def _is_weapon(noun: Mention, refs: Referents) -> bool:
    """In "run it through the goblin", "it" is the weapon named before."""
    thing = refs.thing(noun)
    return refs.is_arms(noun) or (thing is not None and thing.is_a(*WEAPONS))


def _is_anybodys(subject: Mention | None) -> bool:
    return subject is not None and (
        subject.head == "it" or (subject.kind not in BEINGS and not subject.owner and not subject.pronoun)
    )


def _contact(p: Predicate, refs: Referents, striker: Ids) -> Ids:
    """Who is hit, if the verb and its nouns make a hit."""
    subject = p.subject
    by_arms = subject is not None and (
        refs.is_arms(subject) or (subject.head == "it" and (bool(refs.attacker) or refs.is_missile(subject)))
    )
    arms = [
        noun
        for noun in p.objects
        if noun.is_a("wound") or (_is_weapon(noun, refs) and not refs.body(noun) - striker)
    ]
    direct = _first_body(p, refs, striker, [noun for noun in p.objects if noun not in arms])
    places = [noun for noun in p.linked(*_INTO) if not (refs.is_arms(noun) and not noun.is_a("body"))]
    into = _first_body(p, refs, striker, places)
    if p.verb.lemma in ("deal", "deliver", "land", "score") and arms:
        into = into or _first_body(p, refs, striker, list(p.linked("to")))
    if p.means("wound", "strike"):
        return direct or into
    if p.means(*_NO_CONTACT) and not p.means("reach") and not (p.verb.lemma == "swing" and into and arms):
        return NOBODY
    if p.verb.form is None or p.verb.lemma == "be" or p.means("trip", "blind", "disarm", "frighten"):
        return NOBODY
    if by_arms:
        if direct and (
            p.means("reach") or p.verb.lemma in ("send", "knock") or not p.means("attack", "cause")
        ):
            return direct
        return into
    if p.unknown and direct and any(noun.is_a("body") and not noun.is_a("hand") for noun in p.objects):
        return direct if (direct | striker) & refs.cast.monsters else NOBODY
    if striker and striker <= refs.cast.monsters and p.means("reach", "latch") and not p.objects:
        return into if any(noun.is_a("body") for noun in places) else NOBODY
    if subject and subject.head == "it" and p.means("latch"):
        return into
    if arms and into and (p.means("reach") or any(p.linked("into", "across", "through", "against"))):
        return into
    if direct and p.means("reach") and (into or arms or any(map(refs.is_arms, p.linked("with")))):
        return direct
    anatomy = any(
        noun.is_a("body") and not noun.owner for noun in p.linked(*_INTO, "about", "over", "under", "behind")
    )
    if direct and (anatomy or (p.verb.lemma in ("catch", "open") and p.objects[0].is_a("body"))):
        return direct if (direct | striker) & refs.cast.monsters else NOBODY
    return NOBODY


def _accident(p: Predicate, refs: Referents) -> Claim | None:
    """A wound from something that is nobody's weapon: a needle, a falling stone, "something"."""
    subject = p.subject
    if subject and subject.head == "it":
        subject = next((noun for noun in subject.earlier[:2] if noun.is_a("hazard")), subject)
    if subject is None or (subject.is_a("ambient", "pain", "poison", "grit") and not subject.is_a("hazard")):
        return None
    dangerous = (
        subject.is_a("hazard", "vermin", "creature", "bomb", "fist", *WEAPONS) or subject.head in _UNSEEN
    )
    touches = p.verb.form is not None and p.verb.lemma != "be" and not p.means(*_HANDS_OFF, "repose")
    if not (p.means("wound", "strike", "kill", "trip") or (dangerous and (touches or p.means("reach")))):
        return None
    if (
        not dangerous
        and not p.means("wound")
        and (subject.pronoun or subject.owner or subject.kind == "item")
    ):
        return None
    for noun in (*p.objects, *p.linked(*_INTO, "under", "out of")):
        bodily = p.means("wound") or any(each.is_a("body") for each in p.nouns())
        if (who := refs.body(noun)) and (dangerous or (bodily and not noun.is_a("tender"))):
            return Claim("hurt", None, who)
    return None


def _miss(p: Predicate, refs: Referents, striker: Ids) -> Claim | None:
    if not striker or not refs.cast.monsters or p.subject is None:
        return None
    by_arms = refs.is_arms(p.subject) or (p.subject.head == "it" and bool(refs.attacker))
    striking = p.means("attack", "wound", "strike", "reach") or by_arms
    nouns = [*p.objects, *p.linked("through", "into", "against", "on", "off", "nothing but", "with", "at")]
    if p.subject.is_a("blow") and p.means("backfire") and not p.continued:
        missed = True
    elif p.means("miss"):
        if any(noun.is_a("vital", "tender") for noun in p.objects) and p.opener == "but":
            return None
        aimed = not p.objects or p.fixed or refs.body(p.objects[0]) or p.objects[0].head in ("mark", "target")
        missed = bool(aimed or p.objects[0].is_a("blow"))
    elif p.means("astray"):
        aimed = by_arms or bool(p.parent and p.parent.means("attack", "wound", "strike", "throw"))
        missed = aimed and not (p.verb.lemma == "wide" and (p.continued or p.objects))
    elif not striking:
        missed = False
    elif any(not refs.body(noun) and not noun.is_a("body") for noun in p.linked("nothing but")):
        missed = True
    elif any(_is_thin_air(noun, p) for noun in nouns) or any(p.linked(*_NEAR)):
        missed = True
    elif by_arms and p.means("strike", "wound", "reach") and nouns and nouns[0].is_a("ground"):
        missed = not _first_body(p, refs, striker, nouns) and refs.cast.fighters >= striker
    else:
        beside = [*p.linked("past", "over", "above")]
        passes = (p.says("past", "overhead") and not beside) or _first_body(p, refs, striker, beside)
        missed = bool(by_arms and passes and not p.means("wound", "perceive"))
    if missed and p.subject.head == "it" and not refs.attacker and (p.opener == "but" or p.fixed):
        striker |= refs.cast.heroes
    return Claim("miss", striker) if missed else None


def _is_thin_air(noun: Mention, p: Predicate) -> bool:
    """A blade may cut "through the air" on its way to a hit, but not "only air"."""
    if not noun.is_a("air") or (noun.head == "shadow" and not noun.called("empty")):
        return False
    return noun.called("empty") or p.says("only", "nothing but") or not (noun.article or noun.owner)


def _dodge(p: Predicate, refs: Referents) -> Claim | None:
    cast = refs.cast
    if not cast.monsters:
        return None
    if p.passive and p.means("dodge") and p.objects and refs.is_arms(p.objects[0]):
        return Claim("miss", refs.striker(p.objects[0]))
    dodger = refs.being(p.subject) or (refs.owner(p.subject) if p.means("dodge") and p.objects else NOBODY)
    if p.means("unhurt") and dodger:
        return Claim("only hit", None, dodger, denied=True)
    out_of_reach = any(
        noun.head in ("reach", "way", "path", "range") for noun in p.linked("out of", "beyond")
    )
    vaults = p.means("travel") and any(
        refs.is_arms(noun) or (noun.is_a("body") and refs.owner(noun) - dodger)
        for noun in p.linked("over", "under", "beneath")
    )
    evades = out_of_reach or vaults or (p.says(*_CLEAR) and not p.objects and not p.passive)
    blows = [noun for noun in p.objects if refs.is_arms(noun) or noun.head == "it"]
    catches = (
        p.verb.lemma in ("catch", "turn", "stop") and blows and any(map(refs.is_arms, p.linked("on", "with")))
    )
    if not dodger or not (p.means("dodge") or evades or catches) or (p.objects and not blows and not p.fixed):
        return None
    if any(noun.is_a("way", "door", "room", "defence") for _, noun in p.links):
        return None
    if blows and blows[0].is_a("blow") and blows[0].owner:
        return Claim("miss", None, dodger)
    attacker = next(filter(None, (refs.owner(noun) for _, noun in p.links if refs.is_arms(noun))), NOBODY)
    if attacker - dodger:
        return Claim("only hit", attacker, dodger, denied=True)
    return Claim("caught", None, dodger, denied=True)
