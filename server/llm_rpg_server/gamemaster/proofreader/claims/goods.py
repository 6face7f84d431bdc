"""Weapons, keys, potions and treasure that a passage names, and whether the scene has them."""

from collections.abc import Iterator

from ..cast import NOBODY, Ids
from ..facts import INVENTED, Claim
from ..lexicon import LEXICON
from ..mentions import WEAPON_FAMILIES, WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

_VALUABLE = ("potion", "bomb", "key", "treasure", "armor", "shield", *WEAPON_FAMILIES)
TAGS = (*_VALUABLE, "weapon", "trinket")


def named(noun: Mention, p: Predicate | None, refs: Referents) -> Iterator[Claim]:
    owner = refs.owner(noun)
    a_heros = bool(owner) and owner <= refs.cast.heroes
    if noun.is_a(*WEAPONS, "armor", "shield") and _is_a_monsters(noun, p, refs):
        refs.arms.add(noun.singular)
    elif here := noun.ids & refs.cast.present:
        if _is_another(noun, here, refs):
            yield INVENTED
        elif a_heros:
            yield Claim("hold", owner, here)
    elif _is_regalia(noun, p, refs):
        return
    elif (a_heros and noun.is_a("weapon", *_VALUABLE)) or _is_invented(noun, p, refs):
        yield INVENTED


def _is_another(noun: Mention, here: Ids, refs: Referents) -> bool:
    """The scene has a key, but not "a silver key" or "two keys"."""
    cast = refs.cast
    words = frozenset[str]().union(*map(cast.words_for, here))
    odd = [word for word in noun.modifiers if word not in words]
    qualities = {quality for word in odd for quality in LEXICON.modifiers.get(word, ())}
    metal = noun.is_a("key") and "material" in qualities and not {"golden", "black"}.issuperset(odd)
    precious = "precious" in qualities and noun.is_a("weapon", "armor")
    plural = noun.plural and noun.is_a("key", "potion") and noun.head not in words | cast.named.keys()
    return metal or precious or ((plural or noun.called("extra")) and len(here) == 1)


def _is_invented(noun: Mention, p: Predicate | None, refs: Referents) -> bool:
    gained = p is not None and _is_gained(noun, p, refs)
    if refs.cast.describes(noun.singular) and noun.singular != "key" and " " not in noun.head:
        return gained and p is not None and p.means("take") and noun.is_a(*_VALUABLE)
    if noun.is_a("trinket") and not noun.is_a(*_VALUABLE) and noun.kind != "item":
        new = noun.indefinite or noun.article == "some" or bool(noun.part and noun.part.indefinite)
        return noun.called("precious") or (new and (gained or not noun.is_a("scenery")))
    if noun.plural and noun.is_a(*WEAPONS) and noun.called("small"):
        # Straw has "tiny spears", and frost has "little knives".
        return gained
    if noun.head in ("treasure", "spell"):
        # Whatever was really found may be called a treasure.
        return not refs.cast.handled and bool(gained or noun.subject or noun.part)
    # By itself, "gold" is a colour.
    hoarded = p is not None and any(other.kind == "feature" for other in p.nouns())
    counted = noun.article or noun.plural or noun.modifiers or noun.subject or noun.part
    return (noun.is_a(*_VALUABLE) or " " in noun.head) and bool(counted or hoarded or gained)


def _is_gained(noun: Mention, p: Predicate, refs: Referents) -> bool:
    # To take "a cudgel to the ribs" is no gain.
    suffered = any(spot.is_a("body") and not spot.owner for spot in p.linked("to", "in", "across"))
    taker = bool(refs.being(p.subject))
    return taker and noun in p.objects and p.means("take", "find", "give") and not suffered


def _is_regalia(noun: Mention, p: Predicate | None, refs: Referents) -> bool:
    """A monster may handle its own scepter or crown, so long as it does not part with it."""
    owner = refs.owner(noun) & refs.cast.monsters
    if not owner or p is None or noun.is_a("key", "potion", "bomb") or noun.plural:
        return False
    return bool(refs.being(p.subject) & owner) and not p.means("drop", "give", "throw", "find")


def _is_a_monsters(noun: Mention, p: Predicate | None, refs: Referents) -> bool:
    """The game does not say what a monster fights with or wears, so the narrator may."""
    cast = refs.cast
    if not cast.monsters or (" " in noun.head and noun.ids & cast.present):
        return False
    if owner := refs.owner(noun):
        return bool(owner & cast.monsters)
    if p is None:
        return noun.singular in refs.arms or (not noun.ids & cast.present and not noun.article)
    if noun.singular in refs.arms and noun.article == "the":
        return True
    if any(refs.owner(other) & cast.monsters for _, other in p.links if other.is_a("hand", "fist")):
        return True
    parried = p.means("dodge") or (p.verb.lemma == "catch" and any(p.linked("on", "with")))
    if parried and noun in p.objects and noun.article == "the" and not noun.ids & cast.present:
        return True
    if noun is p.subject:
        struck = NOBODY.union(*(refs.body(other) for other in p.nouns() if other is not noun))
        # In "the club lands", nobody else has one.
        swung = noun.article == "the" and noun.is_a("club") and not noun.ids & cast.present
        return bool(struck & cast.heroes or (swung and not struck and cast.fighters & cast.monsters))
    return bool((refs.being(p.subject) or refs.owner(p.subject)) & cast.monsters)
