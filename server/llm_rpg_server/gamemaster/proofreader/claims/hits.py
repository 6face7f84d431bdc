"""The ways in which a passage says that a blow landed."""

from ..cast import NOBODY, Ids
from ..facts import Claim, Deed
from ..mentions import BEINGS, WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

_THROUGH = ("into", "across", "through", "against")
_ONTO = (*_THROUGH, "along", "in", "on", "onto", "upon", "with", "down", "between")
_HANDS_OFF = ("harmless", "perceive", "intend", "attack", "miss", "dodge", "live", "cause", "frighten")
_NO_CONTACT = ("perceive", "miss", "dodge", "astray", "hold", "intend", "live", "give", "wind_up", "defend")
_STUNTS = ("trip", "blind", "disarm", "frighten")
_SWORD_ARM = ("arm", "wrist", "hand", "palm", "finger", "shoulder", "elbow", "bone", "teeth")
_UNSEEN = ("something", "someone", "somebody")


def hit(p: Predicate, refs: Referents, striker: Ids) -> Claim | None:
    subject = p.subject
    if subject is None:
        struck = refs.body(p.objects[0]) if p.objects and p.means("strike") else NOBODY
        return Claim("wounded" if p.verb.lemma == "hurt" else "hit", None, struck) if struck else None
    if not striker:
        return _accident(p, refs, subject)
    anybodys = subject.head == "it" or not (subject.kind in BEINGS or subject.owner or subject.pronoun)
    if subject.head == "it" and _uses_own_arms(p, refs):
        anybodys, striker = False, refs.owner(p.objects[0])
    # "It" and "the blow" may be either side's, so the one who is struck tells more.
    if target := (anybodys and _contact(p, refs, subject, NOBODY)) or _contact(p, refs, subject, striker):
        if not anybodys and striker | target <= refs.cast.heroes and not p.means("wound"):
            return None
        if anybodys and target <= refs.cast.heroes and _is_recoil(p, subject):
            return None
        if (
            anybodys
            and subject.kind == "item"
            and target <= refs.cast.heroes
            and not p.means("wound", "strike")
        ):
            # A hero's own sword may drag at their arm.
            return None
        refs.victim = target
        refs.struck |= target if p.mood == "told" else NOBODY
        deed: Deed = "hurt" if p.means("wound") else "hit" if p.means("strike") or anybodys else "touch"
        deed = "hit" if target & refs.cast.heroes and deed == "touch" else deed
        return Claim(deed, refs.foes_of(target) if anybodys else striker, target)
    if _hurts_self(p, refs, striker):
        return Claim("hurt", None, striker)
    if refs.cast.monsters and _lands(p, refs, subject):
        refs.victim = refs.foes_of(striker)
        return Claim("hit", striker)
    return None


def manhandling(p: Predicate, refs: Referents) -> Claim | None:
    """Whatever a hero does to a monster is taken to touch it, unless the verb is known not to."""
    heroes = refs.being(p.subject)
    if not heroes or not heroes <= refs.cast.heroes or not p.objects or not p.is_action or p.fixed:
        return None
    noun = refs.thing(p.objects[0])
    if noun is None or not noun.real or p.means(*_HANDS_OFF):
        return None
    living = refs.body(noun) & refs.cast.living
    return Claim("touch", heroes, living) if living else None


def impact(p: Predicate, refs: Referents) -> Claim | None:
    """The blow is told by what it does: "the goblin reels from the impact"."""
    if p.verb.lemma == "be" and refs.cast.fighters:
        blow = next((noun for noun in (p.subject, *p.objects) if noun and noun.is_a("blow")), None)
        return Claim("hit", refs.striker(blow)) if blow and (blow.head == "hit" or p.says("true")) else None
    victim = refs.body(p.subject)
    causes = [*p.linked("from", "under", "beneath", "with", "at")] if p.means("reel") else []
    if p.verb.lemma in ("sway", "spin", "lurch") or p.says("back", "away"):
        # This is also how one gets clear of a blade.
        causes = [noun for noun in causes if not (noun.is_a(*WEAPONS) or noun.head in ("swing", "swipe"))]
    if p.verb.lemma in ("take", "receive", "bear", "feel", "taste"):
        causes = [noun for noun in p.objects if noun.owner]
    blows = [noun for noun in causes if noun.is_a("blow", "steel", *WEAPONS)]
    if victim and refs.cast.fighters and any(not refs.owner(noun) & victim for noun in blows):
        return Claim("hit", None, victim)
    return None


def _contact(p: Predicate, refs: Referents, subject: Mention, striker: Ids) -> Ids:
    """Who is hit, if the verb and its nouns make a hit."""
    if p.verb.lemma in ("take", "catch") and refs.being(subject) and _is_anothers_blow(p, refs):
        return NOBODY
    arms = [noun for noun in p.objects if _deals_harm(noun, refs, striker)]
    direct = refs.first_body(striker, [noun for noun in p.objects if noun not in arms])
    places = [noun for noun in p.linked(*_contacts(p, arms)) if noun.is_a("body") or not refs.is_arms(noun)]
    into = refs.first_body(striker, places)
    if p.means("wound", "strike"):
        return direct or into
    if arms and into and (p.means("reach", "deal") or p.verb.lemma == "swing" or any(p.linked(*_THROUGH))):
        return into
    by_arms = refs.is_blow(subject)
    if by_arms and not (refs.cast.living or p.means("reach")):
        return NOBODY
    if by_arms and into and any(p.linked("into", "through")) and p.is_action:
        return into
    if subject.is_a("blow") and direct and p.means("hold", "throw", "trip"):
        return direct
    if not p.is_action or p.means(*_STUNTS) or (p.means(*_NO_CONTACT) and not p.means("reach")):
        return NOBODY
    if by_arms:
        drives = p.means("reach") or p.verb.lemma in ("send", "knock") or not p.means("attack", "cause")
        return direct if direct and drives else into if arms or not p.objects or p.means("reach") else NOBODY
    if p.means("latch") or (striker and striker <= refs.cast.monsters and p.means("reach") and not p.objects):
        return into if any(noun.is_a("body") for noun in places) else NOBODY
    if p.means("reach") and (into or arms or any(map(refs.is_arms, p.linked("with")))):
        return direct
    return direct if (direct | striker) & refs.cast.monsters and _names_the_spot(p) else NOBODY


def _uses_own_arms(p: Predicate, refs: Referents) -> bool:
    """The "it" that puts "its teeth" into a hero is the monster."""
    arms = p.objects[0] if p.objects else None
    if not (arms and arms.owner and arms.owner.head == "it" and refs.is_arms(arms) and refs.owner(arms)):
        return False
    return any(refs.body(noun) & refs.cast.heroes for _, noun in p.links)


def _is_anothers_blow(p: Predicate, refs: Referents) -> bool:
    """To take "a cudgel across the shoulders" is to be hit, and not to hit."""
    first = p.objects[0] if p.objects else None
    return (
        first is not None and first.indefinite and refs.is_arms(first) and not first.ids & refs.cast.present
    )


def _is_recoil(p: Predicate, subject: Mention) -> bool:
    """A hero feels their own blow: "the impact jars your arm"."""
    limb = any(noun.singular in _SWORD_ARM for noun in p.nouns())
    return limb and (subject.head in ("impact", "hilt", "haft") or p.means("jar"))


def _contacts(p: Predicate, arms: list[Mention]) -> tuple[str, ...]:
    """The prepositions that lead to the one who is hit."""
    if arms and p.means("deal"):
        return (*_ONTO, "to")
    tears = p.means("wound", "strike") or any(noun.is_a("morsel") for noun in p.objects)
    return (*_ONTO, "from", "out of", "off") if tears and p.objects else _ONTO


def _deals_harm(noun: Mention, refs: Referents, striker: Ids) -> bool:
    """Whether the object is a weapon, a blow or a wound, and so not the one who is hit."""
    thing = refs.thing(noun)
    weapon = refs.is_arms(noun) or (thing is not None and thing.is_a(*WEAPONS))
    return noun.is_a("wound", "morsel") or (weapon and not refs.body(noun) - striker)


def _names_the_spot(p: Predicate) -> bool:
    """Any verb hits if it is done "in the ribs", and so does any unlisted one that is done to a limb."""
    spots = p.linked(*_ONTO, "about", "over", "under", "behind")
    limb = any(noun.is_a("body") and not noun.is_a("hand") for noun in p.objects)
    return any(noun.is_a("body") and not noun.owner for noun in spots) or (
        limb and (p.unknown or p.verb.lemma in ("catch", "open"))
    )


def _lands(p: Predicate, refs: Referents, subject: Mention) -> bool:
    """Whether it says that a blow hit, with no word of whom."""
    if any(noun.head in ("nobody", "no one", "nothing") for noun in p.objects):
        return False
    if p.says("short", "wide") or any(
        n.is_a("ground") or (n.owner and n.owner.is_a("ground")) for _, n in p.links
    ):
        return False
    if p.objects or p.links or p.means("land"):
        return p.means("land")
    if p.verb.lemma == "hit":
        return True
    enters = (
        p.says("in") and p.verb.lemma not in ("come", "dart", "sweep") and p.means("travel", "reach", "wound")
    )
    return refs.is_blow(subject) and (enters or p.verb.lemma in ("land", "bite", "tell", "succeed"))


def _hurts_self(p: Predicate, refs: Referents, striker: Ids) -> bool:
    own = bool(p.objects and refs.body(p.objects[0]) & striker)
    return own and p.means("wound", "mishap") and striker <= refs.being(p.subject) & refs.cast.heroes


def _accident(p: Predicate, refs: Referents, subject: Mention) -> Claim | None:
    """A wound from something that is nobody's weapon: a needle, a falling stone, "something"."""
    if subject.head == "it":
        subject = next((noun for noun in subject.earlier[:2] if noun.is_a("hazard")), subject)
    if subject.is_a("tender") or subject.head in ("heart", "pulse", "blood", "breath"):
        # A heart may hammer against the ribs.
        return None
    # A "splinter of hope" is hope.
    stuff = subject.whole if subject.whole and subject.whole.is_a("ambient") else subject
    if stuff.is_a("ambient", "pain", "poison", "grit") and not stuff.is_a("hazard"):
        return None
    if any(noun.is_a("ambient") and not noun.article for noun in p.linked("with")):
        # "The glass bites your palm with cold."
        return None
    if subject.head in ("fire", "flame", "lightning") and refs.cast.drinking:
        return None
    dangerous = (
        subject.is_a("hazard", "vermin", "creature", "bomb", "fist", *WEAPONS) or subject.head in _UNSEEN
    )
    if subject.head == "something" and refs.cast.rummaged:
        # What meets a searcher's fingers is the find.
        harms = p.means("wound", "strike") or any(noun.is_a("fist") for noun in p.objects)
    elif dangerous:
        touches = p.is_action and not p.means(*_HANDS_OFF, "repose")
        harms = touches or p.means("wound", "strike", "reach", "kill", "trip")
    else:
        foreign = not (subject.pronoun or subject.owner or subject.kind == "item")
        harms = p.means("wound") or (foreign and p.means("strike") and any(n.is_a("body") for n in p.nouns()))
    for noun in (*p.objects, *p.linked(*_ONTO, "under", "out of", "from")) if harms else ():
        if (who := refs.body(noun)) and (dangerous or not noun.is_a("tender")):
            return Claim("hurt", None, who)
    return None
