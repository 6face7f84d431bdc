"""The ways in which a passage says that a blow missed or was dodged."""

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..mentions import WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

_NEAR = ("wide of", "short of", "inches from", "an inch from", "a hair from", "a foot from")
_CLEAR = (
    "aside", "clear", "clear of", "sideways", "out of reach", "out of range", "out of the way", "out of harm",
    "beyond reach", "beyond your reach", "out of your reach", "out of its reach", "without a scratch",
    "without a mark",
)  # fmt: skip


def miss(p: Predicate, refs: Referents, striker: Ids) -> Claim | None:
    subject = p.subject
    if subject is None or not refs.cast.living:
        return None
    if any(noun.head == "miss" for noun in (subject, *p.objects)):
        return Claim("miss", refs.attacker or refs.cast.actor)
    if p.verb.lemma in ("bounce", "ring") and any(
        refs.body(n) & refs.cast.heroes and n.is_a("vital") for n in p.nouns()
    ):
        # A hero's skull is no armor.
        return Claim("hit", None, refs.cast.heroes)
    if p.means("miss") and refs.being(subject) and any(map(refs.is_arms, p.linked("off", "from"))):
        # What slides "off your blade" was on it.
        return None
    if not striker or not (_says_so(p, refs, subject) or _ends_elsewhere(p, refs, subject, striker)):
        return None
    if subject.head == "it" and any(stunt.stunt == "disarm" for stunt in refs.cast.stunts):
        return None
    if subject.head == "it" and (refs.cast.thrown or (not refs.attacker and (p.opener == "but" or p.fixed))):
        striker |= refs.cast.heroes
    if subject.head == "it" and p.opener != "but":
        # Once a monster is hit, the "it" that misses is likelier the monster than the blade.
        striker |= refs.struck & refs.cast.monsters
    if p.opener in ("that", "which") and subject.is_a("blow") and not subject.owner:
        # "It answers with a chop that dents the floor."
        striker |= refs.cast.fighters
    return Claim("miss", striker)


def dodge(p: Predicate, refs: Referents) -> Claim | None:
    if not refs.cast.living:
        return None
    if p.passive and p.means("dodge") and p.objects and refs.is_arms(p.objects[0]):
        return Claim("miss", refs.striker(p.objects[0]))
    dodger = refs.being(p.subject) or (refs.owner(p.subject) if p.means("dodge") and p.objects else NOBODY)
    if dodger and (p.means("unhurt") or p.says("without a scratch", "without a mark")):
        return Claim("scathed", None, dodger, denied=True)
    blows = [noun for noun in p.objects if refs.is_arms(noun) or noun.is_a("grit") or noun.head == "it"]
    if not dodger or not _evades(p, refs, dodger, blows) or (p.objects and not blows and not p.fixed):
        return None
    recoils = dodger <= refs.struck and not blows and p.says("away", "back", "aside", "sideways", "clear")
    # To beat a weapon aside "and" strike is part of one's own attack.
    opens = p.followed_by == "and" and bool(blows) and blows[0].is_a(*WEAPONS) and dodger <= refs.cast.heroes
    # A blow that is blocked "with your arm" still lands.
    bodily = p.verb.lemma == "block" and any(noun.is_a("body") for noun in p.linked("with", "on"))
    # "With room to spare" names no place.
    places = [noun for preposition, noun in p.links if preposition != "with" or noun.is_a("defence")]
    if recoils or opens or bodily or any(noun.is_a("way", "door", "room", "defence") for noun in places):
        return None
    if blows and blows[0].is_a("blow") and blows[0].owner:
        return Claim("miss", refs.owner(blows[0]) - dodger or None, dodger)
    attacker = next(filter(None, (refs.owner(noun) for _, noun in p.links if refs.is_arms(noun))), NOBODY)
    if attacker - dodger:
        return Claim("only hit", attacker, dodger, denied=True)
    return Claim("caught", None, dodger, denied=True)


def _evades(p: Predicate, refs: Referents, dodger: Ids, blows: list[Mention]) -> bool:
    if p.means("dodge") or any(
        n.head in ("reach", "way", "path", "range") for n in p.linked("out of", "beyond")
    ):
        return True
    if p.verb.lemma in ("catch", "turn", "stop", "take", "meet"):
        return bool(blows) and any(map(refs.is_arms, p.linked("on", "with")))
    vaults = any(
        refs.is_arms(noun) or (noun.is_a("body") and refs.owner(noun) - dodger)
        for noun in p.linked("over", "under", "beneath", "around", "round", "past")
    )
    if vaults and (p.means("travel") or p.unknown) and not p.means("reel"):
        # Slipping past a weapon is also how one gets close enough to strike.
        return p.followed_by != "and" or any(noun.is_a("blow") for _, noun in p.links)
    thrown = p.verb.lemma in ("knock", "throw", "fling", "hurl", "bowl", "spin") and p.verb.form == "past"
    return p.says(*_CLEAR) and not p.objects and not p.passive and not thrown


def _says_so(p: Predicate, refs: Referents, subject: Mention) -> bool:
    """By a word that means a miss: "misses", "glances off", "harmlessly"."""
    if subject.is_a("blow") and p.means("backfire") and not p.continued:
        return True
    if subject.head == "aim":
        return p.says("off", "poor", "bad", "wild", "dreadful") or p.verb.lemma in ("poor", "bad", "wild")
    if p.means("miss"):
        spared = any(noun.is_a("vital", "tender") for noun in p.objects) and (
            "but" in (p.opener, p.followed_by) or p.verb.form == "ing" or p.followed_by == "and"
        )
        first = p.objects[0] if p.objects else None
        aimed = (
            not first or p.fixed or refs.body(first) or first.is_a("blow") or first.head in ("mark", "target")
        )
        return bool(aimed) and not spared and not any(map(refs.body, p.linked("into")))
    if p.means("astray") and not (p.verb.lemma == "wide" and (p.continued or p.objects)):
        return refs.is_blow(subject) or bool(
            p.parent and p.parent.means("attack", "wound", "strike", "throw")
        )
    return False


def _ends_elsewhere(p: Predicate, refs: Referents, subject: Mention, striker: Ids) -> bool:
    """By where the blow goes: through thin air, into a wall, past an ear."""
    by_arms = refs.is_blow(subject)
    if not (by_arms or p.means("attack", "wound", "strike", "reach")) or p.means("miss", "astray"):
        return False
    ends = p.linked("through", "into", "in", "against", "on", "off", "nothing but", "with", "at")
    nouns = [noun for noun in (*p.objects, *ends) if noun.head != "itself"]
    if any(_is_thin_air(noun, p) for noun in nouns) or any(p.linked(*_NEAR)):
        return True
    if any(not refs.body(noun) and not noun.is_a("body") for noun in p.linked("nothing but")):
        return True
    if nouns and _is_scenery(nouns[0], p) and (by_arms or p.means("wound", "strike")):
        return p.is_action and not refs.first_body(striker, nouns) and refs.cast.fighters >= striker
    # Past the goblin's helmet is past the goblin.
    beside = [n.owner if n.owner and n.is_a("shield") else n for n in p.linked("past", "over", "above", "by")]
    passes = (p.says("past", "overhead", "by", "short") and not beside) or refs.first_body(striker, beside)
    return bool(by_arms and passes and not p.objects and not p.passive and not p.means("wound", "poise"))


def _is_scenery(noun: Mention, p: Predicate) -> bool:
    """Whether a blow that ends there has hit nobody."""
    if noun.head == "air":
        return noun in p.objects and not p.continued and p.followed_by in ("", "where")
    if noun.head == "sparks":
        return any(p.linked("from", "off"))
    if noun.is_a("grit") and noun not in p.objects and not any(p.linked("into", "in")):
        return False
    solid = noun.is_a("ground") or (noun.kind == "feature" and not noun.is_a("body"))
    return (
        solid and not p.means("slip", "poise", "place") and (p.verb.lemma == "hit" or not p.means("collapse"))
    )


def _is_thin_air(noun: Mention, p: Predicate) -> bool:
    """A blade may cut "through the air" on its way to a hit, but not "only air"."""
    if not noun.is_a("air") or (noun.head == "shadow" and not noun.called("empty")):
        return False
    return noun.called("empty") or p.says("only", "nothing but") or not (noun.article or noun.owner)
