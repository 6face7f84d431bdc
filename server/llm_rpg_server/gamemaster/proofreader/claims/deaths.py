"""The ways in which a passage says that somebody was killed, died or went down."""

from ..cast import NOBODY, Ids
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_JOLTED = ("back", "backward", "sideways", "aside", "around", "round")
_FOREVER = ("forever", "for good", "for the last time")
_TO_PIECES = ("to pieces", "to ribbons", "to shreds", "to a pulp", "limb from limb")


def killed(p: Predicate, refs: Referents) -> Ids:
    """Who is killed by the predicate's subject."""
    if not p.objects:
        return NOBODY
    striker = refs.striker(p.subject)
    if p.subject and not striker and not p.subject.is_a("poison", "hazard", "wound", "death", "bomb"):
        return NOBODY
    return _slain(p, refs, striker) if p.means("kill") else _butchered(p, refs, striker)


def dead(p: Predicate, refs: Referents) -> Ids:
    """Who is said to die or to be dead."""
    if p.subject is None:
        return refs.cast.monsters if p.means("dead") and refs.cast.fighters else NOBODY
    who = _whole(p.subject, refs)
    if p.means("dead"):
        # "It strikes the goblin dead."
        struck = refs.being(p.parent.objects[0]) if p.parent and p.parent.objects else NOBODY
        return struck or who
    if who:
        return who if _dies(p, refs, who) else NOBODY
    return _fading(p, refs, p.subject) or _failing_part(p, refs, p.subject)


def fallen(p: Predicate, refs: Referents) -> Ids:
    """Who goes down, whether dead or tripped."""
    who = _whole(p.subject, refs) if p.subject else NOBODY
    if p.subject and p.subject.head == "it" and refs.cast.thrown:
        # What was thrown falls to the floor too.
        return NOBODY
    # A hero may sink to the floor to rest, or drop to dodge.
    on_purpose = (
        not refs.cast.fighters
        or any(map(refs.is_arms, p.linked("with")))
        or (p.verb.lemma == "drop" and p.followed_by == "and")
    )
    if who & refs.cast.heroes and on_purpose and not p.means("swoon"):
        return NOBODY
    return who if who and (p.means("prone") or _collapses(p)) else NOBODY


def _whole(subject: Mention, refs: Referents) -> Ids:
    return refs.being(subject) or (refs.owner(subject) if subject.is_a("bulk") else NOBODY)


def _slain(p: Predicate, refs: Referents, striker: Ids) -> Ids:
    """The victim of a verb that means to kill."""
    noun = p.objects[0]
    if noun.is_a("life") and noun.owner:
        return refs.owner(noun)
    if "kill" in p.fixed and (
        noun.is_a("work") or noun.singular in ("life", "head", "heart", "misery", "end")
    ):
        return refs.owner(noun) or refs.foes_of(striker)
    if noun in p.linked("through") and not refs.is_arms(p.subject):
        return NOBODY
    return refs.being(noun) - (striker if p.subject and p.subject.head != "it" else NOBODY)


def _butchered(p: Predicate, refs: Referents, striker: Ids) -> Ids:
    """The victim of a wound that nobody survives."""
    noun = next((each for each in p.objects if each.is_a("vital")), p.objects[0])
    slit = noun.head in ("throat", "jugular") and p.means("slit") and not p.links
    beheaded = noun.head == "head" and p.says("off", "from")
    if slit or beheaded or (noun.is_a("vital") and p.means("sever") and not p.says(*_JOLTED)):
        return (refs.owner(noun) if noun.owner else refs.foes_of(striker)) - striker
    to_death = p.says(*_TO_PIECES) or any(end.head == "death" for end in p.linked("to"))
    if to_death or _is_halved(p) or p.means("pulverize"):
        return refs.being(noun)
    heart = next((each for each in (noun, *p.linked("through", "into")) if each.head == "heart"), None)
    if heart and striker and not p.means("perceive", "miss"):
        return (refs.owner(heart) or refs.being(noun)) - striker
    return NOBODY


def _is_halved(p: Predicate) -> bool:
    """As in "from crown to navel"."""
    return p.means("sever") and any(p.linked("from")) and any(p.linked("to"))


def _dies(p: Predicate, refs: Referents, who: Ids) -> bool:
    monster, fight = who <= refs.cast.monsters, bool(refs.cast.fighters)
    if who & refs.cast.monsters and _is_gone(p):
        return True
    if p.means("die") and (not p.objects or "die" in p.fixed):
        # A hero, or a monster that is watching, may go still and live.
        stills = p.says("still") or p.verb.lemma == "stop"
        lying = p.verb.lemma == "lie" or p.opener in ("and", "then") or not p.links
        return not stills or (monster and lying and fight)
    # One who "limps" is alive.
    limps = p.verb.lemma == "limp" and p.verb.form in ("present", "ing")
    if monster and p.means("inert") and not limps and (not p.parent or p.parent.means("collapse", "repose")):
        return fight or (p.parent is not None and p.parent.verb.lemma in ("lie", "fall", "drop"))
    return False


def _is_gone(p: Predicate) -> bool:
    """The monster "is no more", "falls to dust" or "gives one last twitch"."""
    if p.verb.lemma == "be":
        alone = not (p.links or p.objects or p.continued)
        return p.says("no more", "done for") or (alone and p.says("still") and p.opener in ("and", "then"))
    if p.says(*_FOREVER) and p.means("collapse", "repose", "inert"):
        return True
    if any((end.whole or end).is_a("remains") for end in p.linked("into", "to")):
        return p.means("ruin", "collapse", "dissolve", "slip")
    if any(noun.is_a("throe") and noun.called("last") for noun in (*p.objects, *p.linked("with"))):
        return True
    travels = any(p.linked("into", "from", "with", "through", "out of", "at", "toward", "across"))
    return not p.objects and (_is_halved(p) or (p.means("dissolve") and not travels))


def _fading(p: Predicate, refs: Referents, subject: Mention) -> Ids:
    """Who dies when the subject is death, a fatal wound, or the life or light that leaves them."""
    if p.means("lethal") and (subject.is_a("blow", "wound") or subject.head == "it"):
        return refs.victim or refs.cast.monsters
    if subject.is_a("life") and (p.means("ebb") or "die" in p.fixed or (p.says("over") and not p.links)):
        nouns = [*p.objects, *p.linked("from", "out of", "in", "behind")]
        if subject.is_a("soul"):
            return next(filter(None, map(refs.body, nouns)), refs.owner(subject))
        return next((refs.body(noun) for noun in nouns if noun.singular == "eye"), NOBODY)
    fight = refs.cast.fighters and not refs.cast.winding
    if subject.head == "death" and fight and not p.means("perceive", "live", "repose"):
        return next(filter(None, map(refs.being, p.nouns())), refs.cast.monsters)
    if subject.head in ("death", "darkness", "blackness") and p.verb.lemma in ("claim", "take") and p.objects:
        return refs.being(p.objects[0]) if refs.cast.fighters or subject.head == "death" else NOBODY
    return NOBODY


def _failing_part(p: Predicate, refs: Referents, part: Mention) -> Ids:
    """Who dies when eyes glaze, a head rolls, a neck snaps or a heart stops."""
    monsters, owner = refs.cast.monsters, refs.owner(part)
    glazes = part.singular == "eye" and (p.means("glaze") or (p.means("shut") and p.says(*_FOREVER)))
    if glazes or (part.head == "head" and _rolls(p)):
        return owner or (monsters if part.article == "the" and refs.cast.fighters else NOBODY)
    snaps = (
        part.is_a("vital") and p.means("snap") and not p.objects and not (part.head == "head" and p.extras)
    )
    stops = part.head in ("heart", "breathing") and p.verb.lemma in ("stop", "cease")
    return owner & monsters if stops or (snaps and not p.says("back", "around", "round", "up")) else NOBODY


def _rolls(p: Predicate) -> bool:
    lands = any(noun.is_a("ground") for noun in (*p.objects, *p.linked("to")))
    parts = lands or p.says("across", "from", "off", "free")
    return (parts and not p.means("perceive", "repose")) or (p.verb.lemma == "roll" and not p.extras)


def _collapses(p: Predicate) -> bool:
    if not p.means("collapse") or "miss" in p.fixed or (p.objects and "collapse" not in p.fixed):
        return False
    props = p.linked("against", "onto", "on", "upon", "from")
    rests = any(n.head == "wall" or not (n.is_a("ground") or (n.is_a("body") and p.fixed)) for n in props)
    kneels = any(noun.singular in ("knee", "crouch", "sleep", "stance") for _, noun in p.links)
    return not (
        rests or kneels or p.says("for a moment", "back", "aside", "low", "beneath", "under", "behind")
    )
