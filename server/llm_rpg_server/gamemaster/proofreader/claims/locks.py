"""Doors, chests and their locks."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if not any(map(_may_lock, (p.subject, *p.objects[:1]))):
        return
    opener = refs.being(p.subject)
    subject = _lockable(p.subject, refs)
    target = _lockable(p.objects[0], refs) if p.objects else None
    if target and (p.means("open") or _forces(p, target)):
        if target.ids & refs.cast.present:
            yield Claim("open", opener & refs.cast.heroes or None, target.ids)
        else:
            yield from _doorway(target, refs)
    elif subject and _opens(p, subject):
        if subject.ids & refs.cast.present:
            yield Claim("opened", None, subject.ids)
        elif p.verb.form and not (p.parent and p.parent.means("repose", "perceive")):
            yield from _doorway(subject, refs)
    elif subject and (p.means("closed") or p.means("shut")) and (ids := subject.ids & refs.cast.present):
        yield Claim("shut", None, ids)
        if (p.parent and p.parent.verb.lemma in ("stay", "remain")) or "shut" in p.fixed:
            yield from _unopened(ids)
    elif subject and p.verb.lemma == "empty" and not p.objects:
        yield Claim("reveal", denied=True)
    elif _turns_key(p, refs):
        yield Claim("open")


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    lockable = _lockable(p.objects[0] if p.objects else p.subject, refs)
    if lockable and p.means("closed", "shut") and not p.objects:
        yield Claim("opened", None, lockable.ids or None)
    elif lockable and p.means("open", "yield"):
        yield from _unopened(lockable.ids)


def _may_lock(noun: Mention | None) -> bool:
    if noun is None:
        return False
    return (
        noun.head in ("it", "them", "both")
        or noun.kind == "feature"
        or noun.is_a("door", "chest", "lock", "key")
    )


def _unopened(ids: Ids) -> Iterator[Claim]:
    if len(ids) == 1:
        yield Claim("open", None, ids, denied=True)


def _lockable(mention: Mention | None, refs: Referents) -> Mention | None:
    mention = refs.thing(mention, "feature")
    if mention is None or (mention.owner and refs.owner(mention) and mention.is_a("body")):
        return None
    locks = refs.cast.features("door", "chest")
    return mention if mention.ids & locks or mention.is_a("door", "chest", "lock") else None


def _forces(p: Predicate, target: Mention) -> bool:
    wrecked = any(noun.is_a("remains") for noun in p.linked("to", "into")) or p.says(
        "apart", "to pieces", "off"
    )
    return (
        p.means("ruin", "strike", "wound") and (wrecked or (target.is_a("lock") and p.means("ruin")))
    ) or (target.head == "lid" and (p.means("hold", "remove", "wrest") or p.says("off", "up", "back")))


def _opens(p: Predicate, subject: Mention) -> bool:
    if p.objects and not p.fixed and p.objects[0].head != "itself":
        return False
    if p.verb.lemma == "empty":
        return False
    if p.means("open", "opened") or (p.means("astray") and p.verb.lemma == "wide"):
        return True
    if p.verb.lemma in ("rise", "turn", "lift") and not subject.is_a("lock") and subject.head != "lid":
        return p.verb.lemma == "lift" or subject.head == "portcullis"
    if p.means("slip", "collapse") and p.says("off", "away", "apart", "free", "inward"):
        return True
    return (p.means("yield") and not p.says("shut")) or (p.means("ruin", "dissolve") and not p.objects)


def _doorway(door: Mention, refs: Referents) -> Iterator[Claim]:
    """A door that the game does not model may be opened on the way through, and not otherwise."""
    yield Claim("use door") if door.is_a("door", "lock") else Claim("open", None, NOBODY)


def _turns_key(p: Predicate, refs: Referents) -> bool:
    key = refs.thing(p.objects[0] if p.objects else p.subject)
    if key is None or not key.is_a("key") or p.verb.lemma not in ("turn", "twist", "click", "fit"):
        return False
    in_lock = any(noun.is_a("lock", "door", "chest") for noun in p.linked("in", "into"))
    return in_lock or (not p.objects and not p.says("over") and not any(p.linked("in", "between")))
