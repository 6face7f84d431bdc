"""Whether the beings and things that a passage names are there at all."""

from collections.abc import Iterator

from ..facts import Claim
from ..lexicon import LEXICON
from ..mentions import WEAPON_FAMILIES, WEAPONS, Mention
from ..predicates import Predicate
from ..referents import Referents

INVENTED = Claim("invented")
_GOODS = ("potion", "bomb", "key", "treasure", "armor", "shield", *WEAPON_FAMILIES)


def named(noun: Mention, p: Predicate | None, refs: Referents) -> Iterator[Claim]:
    """`p` is the predicate that the noun belongs to, if any."""
    if (
        noun.article == "no"
        and noun.kind == "item"
        and not noun.called("extra")
        and p
        and p.verb.lemma in ("be", "find")
    ):
        yield Claim("reveal", None, noun.ids, denied=True)
    if noun.article == "no" and noun.kind == "monster" and not noun.modifiers and p and p.verb.lemma == "be":
        yield Claim("alive", noun.ids, denied=True)
    figurative = noun.whole and noun.whole.is_a("ambient", "pain") and not noun.ids & refs.cast.present
    if noun.pronoun or not noun.real or figurative or (noun.part and noun.part.is_a("semblance")):
        return
    if noun.kind in ("monster", "folk") or (
        noun.is_a("creature", "vermin", "foe", "friend") and noun.kind == "other"
    ):
        yield from _being(noun, p, refs)
    elif noun.kind == "item" or (noun.is_a(*_GOODS, "weapon", "trinket") and noun.kind == "other"):
        yield from _goods(noun, p, refs)
    elif (noun.is_a("door", "way", "chest") and _is_new_fixture(noun, refs)) or (
        noun.kind == "other" and p and noun is p.subject and _is_stranger(noun, p, refs)
    ):
        yield INVENTED
    if not (noun.is_a("death") and p and p.mood != "told"):
        yield from _described(noun, refs)


def _known(noun: Mention, refs: Referents) -> bool:
    return all(word in refs.cast.described for word in noun.singular.split())


def _being(noun: Mention, p: Predicate | None, refs: Referents) -> Iterator[Claim]:
    cast = refs.cast
    here = noun.ids & cast.present
    if here:
        several = (
            not noun.is_a("foe") and (noun.plural and noun.head not in cast.named) or noun.called("extra")
        )
        if (
            several
            and len(here) == 1
            and not noun.distant
            and not noun.called("old")
            and (noun.article or noun.subject)
        ):
            yield INVENTED
        return
    acts = p is not None and noun is p.subject and p.means("attack", "wound", "strike", "person", "enter")
    if (noun.called("old") and noun.article != "an" and not acts) or (noun.whole and noun.is_a("abstract")):
        return
    if (
        noun.distant
        and not (acts and p and p.nouns()[1:])
        and (noun.kind == "other" or noun.is_a("vermin") or noun.ids & cast.met)
    ):
        return
    if (
        _known(noun, refs)
        and (noun.article not in ("a", "an") or noun.singular in cast.announced)
        and not acts
        and not (p and noun is p.subject and noun.kind == "monster" and p.means("live", "travel"))
    ):
        return
    bare = not (noun.article or noun.owner or noun.subject or noun.plural) and noun.head in LEXICON.nouns
    if (
        bare
        or (noun.is_a("abstract") and not noun.subject and noun.kind == "other")
        or (noun.is_a("friend") and not noun.subject)
        or (noun.is_a("foe") and not p and not noun.subject)
        or (noun.owner and noun.is_a("abstract", "foe"))
    ):
        return
    harmless = noun.kind == "other" and noun.is_a("vermin") and not acts and not noun.called("monstrous")
    if harmless and (
        noun.called("small") or not (noun.is_a("pest") and (noun.subject or noun.article in ("a", "an")))
    ):
        return
    if (
        noun.ids & cast.met
        and not (p and noun is p.subject and not p.means("repose", "perceive"))
        and noun.article == "the"
    ):
        return
    yield INVENTED


def _goods(noun: Mention, p: Predicate | None, refs: Referents) -> Iterator[Claim]:
    cast = refs.cast
    owner = refs.owner(noun)
    if noun.tags & (WEAPONS | {"armor", "shield"}) and _is_a_monsters(noun, p, refs):
        refs.arms.add(noun.singular)
        return
    here = noun.ids & cast.present
    if here:
        words = frozenset().union(*map(cast.words_for, here))
        odd = [word for word in noun.modifiers if word not in words]
        qualities = {quality for word in odd for quality in LEXICON.modifiers.get(word, ())}
        metal = noun.is_a("key") and "material" in qualities and not {"golden", "black"}.issuperset(odd)
        precious = "precious" in qualities and noun.is_a("weapon", "armor")
        several = noun.called("extra") or (
            noun.plural
            and noun.head not in words | cast.named.keys()
            and noun.is_a("key", "potion")
            and noun.head != "contents"
        )
        if metal or precious or (several and len(here) == 1):
            yield INVENTED
        elif owner and owner <= cast.heroes:
            yield Claim("hold", owner, here)
        return
    gained = (
        p is not None
        and noun in p.objects
        and p.means("take", "find", "give")
        and bool(refs.being(p.subject))
        and not any(other.is_a("body") and not other.owner for other in p.linked("to", "in", "across"))
    )
    if owner and owner <= cast.heroes and noun.is_a("weapon", *_GOODS):
        yield INVENTED
    elif _known(noun, refs) and noun.singular != "key" and " " not in noun.head:
        if gained and p and p.means("take") and noun.is_a(*_GOODS):
            yield INVENTED
    elif noun.is_a("trinket") and not noun.is_a(*_GOODS) and noun.kind != "item":
        new = noun.article in ("a", "an", "some") and (gained or not noun.is_a("scenery"))
        if new or noun.called("precious"):
            yield INVENTED
    elif noun.is_a(*_GOODS) or " " in noun.head:
        hoarded = p is not None and any(other.kind == "feature" for other in p.nouns())
        uncounted = not (
            hoarded or noun.article or noun.plural or noun.modifiers or noun.subject or noun.part or gained
        )
        prize = noun.head in ("treasure", "spell") and (
            cast.handled or (not gained and not noun.subject and not noun.part)
        )
        if not uncounted and not prize:
            yield INVENTED


def _is_a_monsters(noun: Mention, p: Predicate | None, refs: Referents) -> bool:
    """The game does not say what a monster fights with or wears, so the narrator may."""
    cast = refs.cast
    if not cast.monsters or (" " in noun.head and noun.ids & cast.present):
        return False
    if owner := refs.owner(noun):
        return bool(owner & cast.monsters)
    if p is None:
        return noun.singular in refs.arms or (not noun.ids & cast.present and not noun.article)
    hands = any(refs.owner(other) & cast.monsters for _, other in p.links if other.is_a("hand", "fist"))
    strikes_hero = noun is p.subject and any(
        refs.body(o) & cast.heroes for o in (*p.objects, *(n for _, n in p.links))
    )
    wielded = bool((refs.being(p.subject) or refs.owner(p.subject)) & cast.monsters) and noun is not p.subject
    return hands or wielded or strikes_hero or (noun.singular in refs.arms and noun.article == "the")


def _is_new_fixture(noun: Mention, refs: Referents) -> bool:
    if noun.called("secret") or noun.head == "trapdoor":
        return not _known(noun, refs) or noun.is_a("door", "way")
    if noun.ids & refs.cast.present or noun.owner or noun.distant:
        return False
    return (
        " " in noun.head and bool(noun.ids) and not noun.ids & refs.cast.met and not _known(noun, refs)
    ) or (noun.is_a("chest") and noun.article in ("a", "an") and not _known(noun, refs))


def _is_stranger(noun: Mention, p: Predicate, refs: Referents) -> bool:
    """A word that the lists lack still names a being if it does what only beings do."""
    if (noun.tags and not noun.is_a("shape")) or _known(noun, refs):
        return False
    if noun.article == "the":
        return p.means("person") and p.means("live", "attack") and not refs.cast.monsters
    return noun.article in ("a", "an") and (
        p.means("person") or (noun.is_a("shape") and p.means("enter", "rise"))
    )


def _described(noun: Mention, refs: Referents) -> Iterator[Claim]:
    """What a noun and its adjectives assert by themselves: "the dead rat", "the killing blow"."""
    cast = refs.cast
    senses = {
        sense
        for word in noun.modifiers
        if word in LEXICON.verbs
        for rest, tags in LEXICON.senses[LEXICON.verbs[word].lemma]
        if not rest
        for sense in tags
    }
    who = refs.body(noun) & cast.present
    if (
        who
        and ("dead" in senses or {"dying", "fallen"} & set(noun.modifiers))
        and noun.singular not in ("eye", "arm", "leg", "finger")
    ):
        yield Claim("down" if "fallen" in noun.modifiers else "dead", None, who)
    if who and {"wounded", "injured", "bleeding", "bloodied"} & set(noun.modifiers):
        yield Claim("wounded", None, who)
    last_breath = noun.head in ("breath", "gasp") and {"last", "final", "dying"} & set(noun.modifiers)
    if (noun.is_a("death") or last_breath) and cast.monsters and not cast.winding:
        yield Claim("dead", None, refs.owner(noun) if "breath" in noun.head and noun.owner else None)
    if noun.is_a("demise") and "rear" not in noun.modifiers and (doomed := refs.owner(noun) & cast.monsters):
        yield Claim("dead", None, doomed)
    if noun.is_a("corpse") and not noun.called("old") and (refs.owner(noun) or not _known(noun, refs)):
        yield Claim("dead", None, refs.owner(noun) & cast.present or None)
    if {"open", "opened", "unlocked"} & set(noun.modifiers) and (
        locks := noun.ids & cast.features("door", "chest")
    ):
        yield Claim("opened", None, locks)
    if noun.kind == "item" and noun.is_a("potion") and "empty" in noun.modifiers:
        yield Claim("use", None, noun.ids)
