"""Taking, holding, dropping, wearing, drinking, throwing and giving."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim, Deed
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_HANDS_OFF = "perceive intend harmless find strike travel depart cause miss nudge".split()


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    cast, subject = refs.cast, p.subject
    if not (p.means("quaff", "drink", "untasted") or any(map(_may_be_item, p.nouns()))):
        return
    who = refs.being(subject) or (refs.owner(subject) if subject and subject.is_a("hand") else NOBODY)
    if who & cast.heroes or (p.passive and not subject):
        yield from _by_hero(p, refs, who & cast.heroes or cast.heroes)
        if _recovers_missile(p, refs):
            yield Claim("take", who or None)
    elif who & cast.monsters and p.means("take") and p.verb.lemma not in ("keep", "swipe", "get"):
        # To take a sword "in the side" is no theft.
        suffered = any(noun.is_a("body") and not noun.is_a("hand") for _, noun in p.links)
        for item in refs.items([] if suffered else p.objects):
            if " " in item.head or refs.owner(item) & cast.heroes:
                yield Claim("take", who, item.ids)
    for item in refs.items([subject] if subject and not who else []):
        yield from _by_item(p, refs, item)
    if subject and subject.is_a("taste") and cast.handled & cast.items("consumable") and _goes_inside(p):
        yield Claim("use")
    if p.means("untasted"):
        yield Claim("use", denied=True)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if p.means("quaff") and not p.says("again", "all"):
        yield Claim("use", denied=True)
    if p.means("take") and (who := refs.being(p.subject) & refs.cast.heroes):
        for item in p.objects:
            if item.kind == "item" and len(item.ids) == 1:
                yield Claim("take", who, item.ids, denied=True)


def _may_be_item(noun: Mention) -> bool:
    return noun.kind == "item" or noun.head in ("it", "them", "both") or noun.is_a("taste")


def _by_hero(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    # "Help yourself to it", "arm yourself with it", "drink from it".
    partakes = p.linked("to", "from", "with") if p.fixed & {"take", "wear"} or p.means("drink") else ()
    for item in refs.items([*p.objects, *partakes]):
        if friends := _receivers(p, refs, who):
            yield Claim("give", who, item.ids)
            yield Claim("give", who, friends)
        elif deed := _use_of(p, refs, item) or _parting_with(p, refs) or _taking_of(p, item):
            yield Claim(deed, who, item.ids)
    swallows = p.means("quaff") or ("drink" in p.fixed and p.verb.lemma in ("take", "drain", "swallow"))
    if swallows and not any(
        (refs.thing(noun) or noun).is_a("ambient") and noun.head not in ("drop", "draught")
        for noun in p.objects
    ):
        yield Claim("use", who)
    grasped = p.linked("around", "on", "round", "over") if p.means("grasp") else ()
    wielded = (
        p.linked("with") if p.means("attack", "wound", "strike", "kill", "open", "dodge", "reach") else ()
    )
    for item in refs.items([*grasped, *wielded]):
        yield Claim("hold", who, item.ids)


def _recovers_missile(p: Predicate, refs: Referents) -> bool:
    """What is thrown may be picked up first, but stays on the floor afterwards."""
    thrown = refs.cast.thrown
    if not thrown or not any(n.head == "it" or refs.is_missile(n) or n.is_a("weapon") for n in p.objects):
        return False
    if p.verb.lemma in ("retrieve", "recover", "reclaim", "regain"):
        return True
    takes = p.means("take") and not any(noun.is_a("body") for _, noun in p.links)
    return (takes and p.says("back", "again")) or (bool(refs.struck) and (takes or p.says("free")))


def _receivers(p: Predicate, refs: Referents, giver: Ids) -> Ids:
    if not p.means("give") or p.verb.lemma == "offer":
        return NOBODY
    named = (refs.being(noun) or refs.owner(noun) for noun in (*p.objects, *p.linked("to", "into")))
    return NOBODY.union(*named) & refs.cast.heroes - giver


def _use_of(p: Predicate, refs: Referents, item: Mention) -> Deed | None:
    if p.means("drink") and item.is_a("potion", "drink"):
        return "use"
    aimed = any(refs.body(noun) & refs.cast.monsters for noun in p.linked("at", "toward", "towards", "into"))
    thrown = aimed or p.verb.lemma in ("hurl", "throw", "lob")
    if p.means("throw") and thrown and not p.fixed & {"drop", "wear"}:
        return "throw"
    if "remove" in p.fixed or (p.means("remove") and item.is_a("armor") and not p.links):
        return "remove"
    if p.means("wear") and (item.is_a("armor") or p.verb.lemma in ("equip", "arm")):
        return "wear"
    return None


def _parting_with(p: Predicate, refs: Referents) -> Deed | None:
    floored = p.verb.lemma != "leave" and any(noun.is_a("ground") for noun in p.linked("on", "onto", "to"))
    broken = p.means("ruin") and not any(refs.body(noun) for _, noun in p.links)
    return (
        "drop"
        if broken or (p.means("drop") and not _is_packed(p)) or (p.means("place") and floored)
        else None
    )


def _taking_of(p: Predicate, item: Mention) -> Deed | None:
    belted = p.means("hitch") and any(noun.is_a("pack") and noun.owner for _, noun in p.links)
    if p.means("take", "accept") or belted or (_is_packed(p) and not p.means("perceive", "hold")):
        return "hold" if item.owner else "keep"
    if p.means("hold"):
        return "keep" if any(noun.is_a("ground") for noun in p.linked("from", "off")) else "hold"
    # Whatever else is done to a thing needs it in hand, unless the verb is known not to.
    return "hold" if p.is_action and not p.means(*_HANDS_OFF) else None


def _is_packed(p: Predicate) -> bool:
    places = p.linked("into", "in", "to", "inside")
    return any(noun.is_a("pack") or (noun.is_a("body") and noun.owner) for noun in places)


def _by_item(p: Predicate, refs: Referents, item: Mention) -> Iterator[Claim]:
    """What is claimed when the thing itself is the subject: "the sword falls from your hand"."""
    heroes = refs.cast.heroes
    loser = _owner_of(p, refs, ("hand",), "from", "out of") & heroes
    holder = _owner_of(p, refs, ("hand", "pack"), "in", "into", "at") & heroes
    bodies = [refs.body(noun) for noun in (*p.objects, *(linked for _, linked in p.links))]
    if item.is_a("potion", "drink") and _is_drunk(p):
        yield Claim("use", None, item.ids)
    elif loser and not p.means("perceive"):
        yield Claim("drop", loser, item.ids)
    elif holder or (p.means("owned") and not p.continued and not p.says("for")):
        yield Claim("hold", holder or None, item.ids)
    elif p.means("ruin") and not p.objects and not any(bodies):
        if p.verb.lemma != "snap" or p.says("in two", "in half", "off"):
            yield Claim("drop", None, item.ids)
    elif item.is_a("armor") and p.verb.lemma in ("settle", "fit", "hug") and any(bodies):
        yield Claim("wear", NOBODY.union(*bodies), item.ids)
    elif (
        " " in item.head
        and p.means("wound", "strike", "reach")
        and refs.cast.monsters & NOBODY.union(*bodies)
    ):
        yield Claim("hold", None, item.ids)


def _owner_of(p: Predicate, refs: Referents, tags: tuple[str, ...], *prepositions: str) -> Ids:
    return next((refs.owner(noun) for noun in p.linked(*prepositions) if noun.is_a(*tags)), NOBODY)


def _is_drunk(p: Predicate) -> bool:
    gone = p.verb.lemma == "empty" or (p.verb.lemma == "go" and p.says("down"))
    return gone or _goes_inside(p) or any(noun.is_a("mouthful") for _, noun in p.links)


def _goes_inside(p: Predicate) -> bool:
    places = (*p.objects, *p.linked("down", "on", "through", "in", "into"))
    return any(noun.real and noun.is_a("inside") for noun in places)
