"""Taking, holding, dropping, wearing, drinking, throwing and giving."""

from collections.abc import Iterator
from dataclasses import replace

from ..cast import NOBODY, Ids
from ..facts import Claim, Deed
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents


_INSIDES = ("throat", "tongue", "gullet", "vein", "stomach", "belly", "mouth", "blood", "wound")
_DRINKING = ("drink", "quaff", "swig", "sip", "guzzle", "chug")
_HANDS_OFF = (
    "perceive",
    "intend",
    "harmless",
    "find",
    "strike",
    "travel",
    "depart",
    "cause",
    "miss",
    "nudge",
)


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    cast = refs.cast
    who = refs.being(p.subject) or (refs.owner(p.subject) if p.subject and p.subject.is_a("hand") else NOBODY)
    heroes = who & cast.heroes
    if heroes or (p.passive and not p.subject):
        yield from _by_hero(p, refs, heroes or cast.heroes)
    elif who & cast.monsters and p.means("take") and p.verb.lemma not in ("keep", "swipe"):
        for item in _items(p.objects, refs):
            if " " in item.head or refs.owner(item) & cast.heroes:
                yield Claim("take", who, item.ids)
    for item in _items([p.subject] if p.subject and not who else [], refs):
        yield from _by_item(p, refs, item)
    fruitless = p.means("fruitless", "backfire") and p.subject is not None and p.subject.is_a("search")
    if fruitless or ("fail_to_find" in p.fixed and not p.says("else", "more")):
        yield from _nothing_found(p)
    tastes = p.subject and p.subject.head in (
        "taste",
        "flavor",
        "flavour",
        "liquid",
        "sweetness",
        "bitterness",
    )
    if (
        tastes
        and cast.handled & cast.items("consumable")
        and any(n.real and n.singular in _INSIDES for n in p.nouns())
    ):
        yield Claim("use")
    if p.means("untasted"):
        yield Claim("use", denied=True)


def denied(p: Predicate, refs: Referents) -> Iterator[Claim]:
    if p.means("drink") and p.verb.lemma in _DRINKING and not p.says("again", "all"):
        yield Claim("use", denied=True)
    if p.means("take") and p.subject and (who := refs.being(p.subject) & refs.cast.heroes):
        for item in p.objects:
            if item.kind == "item" and len(item.ids) == 1:
                yield Claim("take", who, item.ids, denied=True)
    if "fail_to_find" in p.fixed:
        yield from _nothing_found(p)


def _nothing_found(p: Predicate) -> Iterator[Claim]:
    searched = not p.links or any(noun.kind == "feature" for _, noun in p.links)
    if (
        searched
        and len(p.objects) <= 1
        and not p.says("else", "more", "but")
        and p.followed_by not in ("but", "except")
    ):
        yield Claim("reveal", denied=True)


def _items(nouns: list[Mention], refs: Referents) -> Iterator[Mention]:
    for noun in nouns:
        item = refs.thing(noun)
        if item and item.kind == "item" and not refs.owner(item) & refs.cast.monsters and noun.real:
            yield item


def _deed(p: Predicate, refs: Referents, item: Mention, who: Ids) -> Deed | None:
    """What the verb does to the item."""
    packed = any(
        noun.is_a("pack") or (noun.is_a("body") and noun.owner)
        for noun in p.linked("into", "in", "to", "inside")
    )
    belted = any(
        noun.is_a("pack") and noun.owner for noun in p.linked("from", "on", "through", "under", "at")
    )
    belted = belted and p.verb.lemma in ("hang", "hook", "tie", "clip", "slide", "thrust", "fasten", "loop")
    friend = any(
        refs.being(noun) & refs.cast.heroes - who or refs.owner(noun) & refs.cast.heroes - who
        for noun in (*p.objects, *p.linked("to", "into"))
    )
    aimed = any(refs.body(noun) & refs.cast.monsters for noun in p.linked("at", "toward", "towards", "into"))
    if p.means("give") and friend and p.verb.lemma != "offer":
        return "give"
    if (
        p.means("drink")
        and item.is_a("potion", "drink")
        and (p.fixed or p.verb.lemma not in ("throw", "toss"))
    ):
        return "use"
    if (
        p.means("throw")
        and (aimed or p.verb.lemma in ("hurl", "throw", "lob"))
        and not p.fixed & {"drop", "wear"}
    ):
        return "throw"
    if "remove" in p.fixed or (p.means("remove") and item.is_a("armor") and not p.links):
        return "remove"
    if p.means("wear") and (item.is_a("armor") or p.verb.lemma in ("equip", "arm")):
        return "wear"
    if p.means("drop") and not packed:
        return "drop"
    if p.means("place") and any(noun.is_a("ground") for noun in p.linked("on", "onto", "to")):
        return "drop" if p.verb.lemma != "leave" else None
    if p.means("ruin") and not any(refs.body(noun) for _, noun in p.links):
        return "drop"
    if p.means("take", "accept") or (packed and not p.means("perceive", "hold")) or belted:
        return "keep" if item.owner is None else "hold"
    # Whatever else is done to a thing needs it in hand, unless the verb is known not to.
    return (
        "hold"
        if p.means("hold") or not (p.means(*_HANDS_OFF) or p.verb.form is None or p.verb.lemma == "be")
        else None
    )


def _by_hero(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    partakes = p.linked("to", "from", "with") if p.fixed & {"take", "wear"} or p.means("drink") else ()
    for item in _items([*p.objects, *partakes], refs):
        deed = _deed(p, refs, item, who)
        if deed == "hold" and p.means("hold") and any(n.is_a("ground") for n in p.linked("from", "off")):
            deed = "keep"
        if deed:
            yield Claim(deed, who, item.ids)
        if deed == "give":
            friends = NOBODY.union(
                *(refs.being(n) or refs.owner(n) for n in (*p.objects, *p.linked("to", "into")))
            )
            yield Claim("give", who, friends & refs.cast.heroes)
    if (
        (p.means("drink") and p.verb.lemma in _DRINKING)
        or ("drink" in p.fixed and p.verb.lemma in ("take", "drain"))
    ) and not any(noun.is_a("ambient") for noun in p.objects):
        yield Claim("use", who)
    if p.verb.lemma in ("close", "curl", "wrap", "tighten"):
        for item in _items(list(p.linked("around", "on", "round", "over")), refs):
            yield Claim("hold", who, item.ids)
    if p.means("attack", "wound", "strike", "kill", "open", "dodge", "reach"):
        for item in _items(list(p.linked("with")), refs):
            yield Claim("hold", who, item.ids)
    unearths = p.means("unearth") and refs.cast.rummaged
    if (unearths or p.means("pocket")) and any(_is_unheard_of(noun, refs) for noun in p.objects):
        yield Claim("invented")
    for item in _items(p.objects, refs) if unearths else ():
        if item.article in ("a", "an"):
            yield Claim("reveal", None, item.ids)
    if p.means("search") and any(noun.kind == "feature" for noun in (*p.objects, *p.linked("through", "in"))):
        yield Claim("rummage", who)


def _is_unheard_of(noun: Mention, refs: Referents) -> bool:
    """A word that the lists lack still names a thing if somebody pockets it."""
    if noun.whole and not noun.whole.ids and not noun.is_a("semblance"):
        noun = replace(noun.whole, article=noun.article)
    unlisted = noun.real and not (noun.tags - {"trinket", "scenery", "chest"} or noun.ids or noun.pronoun)
    return bool(unlisted) and noun.singular not in refs.cast.described and noun.article in ("a", "an")


def _by_item(p: Predicate, refs: Referents, item: Mention) -> Iterator[Claim]:
    heroes = refs.cast.heroes
    hands = [noun for noun in p.linked("from", "out of") if noun.is_a("hand") and refs.owner(noun) & heroes]
    held = [
        noun
        for noun in p.linked("in", "into", "at")
        if noun.is_a("hand", "pack") and refs.owner(noun) & heroes
    ]
    throat = any(
        noun.singular in _INSIDES for noun in (*p.objects, *p.linked("down", "on", "through", "in", "into"))
    )
    if item.is_a("potion", "drink") and (
        p.verb.lemma == "empty"
        or any(n.is_a("mouthful") for _, n in p.links)
        or (p.verb.lemma == "go" and p.says("down"))
    ):
        yield Claim("use", None, item.ids)
    elif hands and not p.means("perceive"):
        yield Claim("drop", refs.owner(hands[0]), item.ids)
    elif (p.means("owned") and not p.continued and not p.says("for")) or held:
        yield Claim("hold", refs.owner(held[0]) if held else None, item.ids)
    elif throat and item.is_a("potion", "drink"):
        yield Claim("use", None, item.ids)
    elif (p.means("ruin") and not p.objects and p.verb.lemma != "snap") or (
        p.verb.lemma == "snap" and p.says("in two", "in half", "off")
    ):
        if not any(refs.body(noun) for _, noun in p.links):
            yield Claim("drop", None, item.ids)
    elif (
        item.is_a("armor")
        and p.verb.lemma in ("settle", "fit", "hug")
        and (wearer := NOBODY.union(*map(refs.body, [*p.objects, *p.linked("on", "over", "onto", "around")])))
    ):
        yield Claim("wear", wearer, item.ids)
    elif (
        item.is_a("weapon")
        and p.means("wound", "strike", "reach")
        and " " in item.head
        and refs.cast.fighters
    ) and any(
        refs.body(noun) & refs.cast.monsters for noun in (*p.objects, *p.linked("into", "across", "through"))
    ):
        yield Claim("hold", None, item.ids)
