"""Searching, and what is or is not found."""

from collections.abc import Iterator

from ..facts import INVENTED, Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_NOTHING_FOUND = Claim("reveal", denied=True)


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    fruitless = p.means("fruitless", "backfire") and p.subject is not None and p.subject.is_a("search")
    if fruitless or _finds_nothing(p):
        yield _NOTHING_FOUND
    if refs.cast.rummaged and _finds_more(p, refs):
        yield INVENTED
    heroes = refs.being(p.subject) & refs.cast.heroes
    if not heroes:
        return
    unearths = p.means("unearth") and refs.cast.rummaged
    if (unearths or p.means("pocket")) and any(_is_unheard_of(noun, refs) for noun in p.objects):
        yield INVENTED
    if unearths:
        yield from (Claim("reveal", None, item.ids) for item in refs.items(p.objects) if item.indefinite)
    if p.means("search") and any(noun.kind == "feature" for noun in (*p.objects, *p.linked("through", "in"))):
        yield Claim("rummage", heroes)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if _finds_nothing(p):
        yield _NOTHING_FOUND


def _finds_nothing(p: Predicate) -> bool:
    if "fail_to_find" not in p.fixed:
        return False
    searched = not p.links or any(noun.kind == "feature" for _, noun in p.links)
    excepted = len(p.objects) > 1 or p.says("else", "more", "but") or p.followed_by in ("but", "except")
    return searched and not excepted


def _finds_more(p: Predicate, refs: Referents) -> bool:
    """Whatever is listed with a real find is a find too: "a brass key and a comb"."""
    real = any(noun.kind == "item" and noun.indefinite for noun in p.nouns())
    return real and any(_is_unheard_of(noun, refs) and not noun.whole for noun in p.objects[1:])


def _is_unheard_of(noun: Mention, refs: Referents) -> bool:
    """A word that the lists lack still names a thing if somebody pockets it."""
    # Of "a coil of wire", the wire is the thing.
    thing = noun.whole if noun.whole and not noun.whole.ids and not noun.is_a("semblance") else noun
    unlisted = not (thing.tags - {"trinket", "scenery", "chest"} or thing.ids or thing.pronoun)
    return noun.real and noun.indefinite and unlisted and not refs.cast.describes(thing.singular)
