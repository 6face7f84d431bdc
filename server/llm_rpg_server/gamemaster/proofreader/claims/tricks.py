"""Stunts and whether they worked, and what monsters do besides striking."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import Claim, Deed
from ..mentions import WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

# The sense that does a stunt to a monster, those of a monster that suffers it, and those of one that resists.
_STUNTS: dict[Deed, tuple[str, tuple[str, ...], tuple[str, ...]]] = {
    "trip": ("trip", (), ("footing",)),
    "blind": ("blind", ("sightless", "grope"), ()),
    "disarm": ("disarm", ("weaponless",), ("retain",)),
    "intimidate": ("frighten", ("afraid", "cower"), ("unafraid",)),
}
_STUNT_SENSES = {sense for does, suffers, resists in _STUNTS.values() for sense in (does, *suffers, *resists)}


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    monster = refs.being(p.subject) & refs.cast.monsters
    for stunt, (does, suffers, resists) in _STUNTS.items() if p.senses & _STUNT_SENSES else ():
        if victim := _victim(p, refs, does) or (monster if p.means(*suffers) else NOBODY):
            yield Claim(stunt, None, victim)
            if refs.being(p.subject) <= refs.cast.heroes and refs.being(p.subject) and p.means(does):
                yield Claim(stunt, refs.being(p.subject), victim)
        elif monster and p.means(*resists) and not _has_stopped(p):
            yield _failed(stunt, monster)
    if monster and p.says("empty-handed") and p.verb.lemma in ("be", "leave", "stand"):
        yield Claim("disarm", None, monster)
    if monster and p.verb.lemma == "trip" and not p.objects:
        yield Claim("trip", None, monster)
    if loser := _loses_weapon(p, refs, monster):
        yield Claim("disarm", None, loser)
    if monster and p.means("wind_up"):
        yield Claim("attack", monster) if p.verb.lemma != "wind" else Claim("wind up", monster)
    bosses = frozenset(key for key in monster if refs.cast.world.monsters[key].breed == "boss")
    if bosses and p.means("enrage", "berserk"):
        yield Claim("enrage", bosses)
    yield from _poison(p, refs)
    who = refs.being(p.subject)
    if who and who <= refs.cast.heroes and "defend" in p.fixed:
        yield Claim("on guard", who)
    if (
        who
        and who <= refs.cast.folk
        and p.means("tell")
        and (p.verb.lemma in ("tell", "reveal", "confide", "explain"))
    ):
        yield Claim("talk", None, who)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    monster = refs.being(p.subject) & refs.cast.monsters
    for stunt, (does, suffers, _) in _STUNTS.items():
        if victim := _victim(p, refs, does) or (monster if p.means(*suffers) else NOBODY):
            yield _failed(stunt, victim)
    if monster and p.verb.lemma == "see" and not (p.objects or p.links or p.continued):
        yield Claim("blind", None, monster)
    if monster and p.means("collapse") and not p.objects:
        yield _failed("trip", monster)
    if monster and p.verb.lemma == "flinch":
        yield _failed("intimidate", monster)


def _has_stopped(p: Predicate) -> bool:
    return p.parent is not None and p.parent.verb.lemma in ("stop", "cease")


def _failed(stunt: Deed, monster: Ids) -> Claim:
    return Claim("tricked", frozenset({stunt}), monster, denied=True)


def _victim(p: Predicate, refs: Referents, sense: str) -> Ids:
    if (
        not p.means(sense)
        or not p.objects
        or (
            refs.being(p.subject)
            and refs.being(p.subject) <= refs.cast.monsters
            and p.subject
            and p.subject.head != "it"
        )
    ):
        return NOBODY
    noun = p.objects[0]
    whole = refs.being(noun) or (refs.owner(noun) if noun.singular in ("leg", "feet", "eye") else NOBODY)
    return whole & refs.cast.monsters


def _is_monsters_weapon(noun: Mention | None, p: Predicate, refs: Referents) -> Ids:
    if noun is None or not noun.tags & WEAPONS:
        return NOBODY
    hands = [refs.owner(hand) for hand in p.linked("from", "out of") if hand.is_a("hand", "fist")]
    unlisted = refs.cast.monsters if noun.kind != "item" and not noun.owner else NOBODY
    return (refs.owner(noun) or next(iter(hands), unlisted)) & refs.cast.monsters


def _loses_weapon(p: Predicate, refs: Referents, monster: Ids) -> Ids:
    if not p.means("drop", "wrest", "slip"):
        return NOBODY
    torn = any(hand.is_a("hand", "fist") for hand in p.linked("from", "out of")) or p.says("loose", "free")
    floored = any(noun.is_a("ground", "room", "dark") for noun in p.linked("to", "across", "into", "onto"))
    if p.objects and monster and p.means("drop"):
        return (
            monster
            if p.objects[0].tags & WEAPONS or ("drop" in p.fixed and p.objects[0].head == "grip")
            else NOBODY
        )
    if p.objects and p.means("wrest") and torn and not monster:
        return _is_monsters_weapon(p.objects[0], p, refs)
    if p.means("slip") and (
        torn
        or floored
        or (p.says("away") and p.verb.lemma != "slide")
        or (p.parent is not None and p.parent.means("cause"))
    ):
        return _is_monsters_weapon(p.subject, p, refs)
    return NOBODY


def _poison(p: Predicate, refs: Referents) -> Iterator[Claim]:
    venom = any(noun.is_a("poison") for noun in (p.subject, *p.objects) if noun)
    if not venom and not p.means("poison"):
        return
    nouns = [*p.objects, *p.linked("through", "in", "into", "up")]
    victims = NOBODY.union(*(refs.body(noun) or refs.owner(noun) for noun in nouns)) & refs.cast.heroes
    if victims:
        yield Claim("poison", None, victims)
