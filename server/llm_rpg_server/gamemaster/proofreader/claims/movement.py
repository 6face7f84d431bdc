"""Who goes where."""

from collections.abc import Iterator

from llm_rpg_engine.model.world import DIRECTIONS

from ..cast import NOBODY, Ids
from ..facts import Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

_INTO = ("into", "to", "onto")
_OUT = ("out of", "from", "out from")
_ALONG = ("through", "down", "along", "up", "beyond", "under", "over", "across", "via", "out")


def told(p: Predicate, refs: Referents) -> Iterator[Claim]:
    subject, cast = p.subject, refs.cast
    if subject is None:
        return
    who = refs.being(subject)
    if (
        not who
        and p.means("convey")
        and p.objects
        and not refs.is_arms(subject)
        and not subject.is_a("ambient", "dark")
        and refs.being(p.objects[0])
    ):
        yield from _journey(p, refs, refs.being(p.objects[0]))
    elif who & cast.heroes and not (who & cast.monsters and subject.pronoun and not cast.actor <= who):
        yield from _hero(p, refs, who & cast.heroes)
    elif who & cast.monsters:
        yield from _monster(p, refs, who)
    elif subject.is_a("way", "door") and p.means("lead", "repose") and (ways := _directions(p)):
        yield Claim("exit", None, ways)


def _direction(word: str) -> Ids:
    return frozenset(way for way in DIRECTIONS if word.startswith(way))


def _directions(p: Predicate, source: bool = False) -> Ids:
    """The directions named, either as where somebody goes or as where they come from."""
    words = [] if source else list(p.extras)
    for preposition, noun in p.links:
        if (preposition in _OUT) == source and (
            source or preposition.endswith((*_INTO, *_ALONG, "toward", "towards"))
        ):
            words += [noun.head, *noun.modifiers]
    words += (
        [] if source else [word for noun in p.objects if noun.is_a("way", "door") for word in noun.modifiers]
    )
    return NOBODY.union(*map(_direction, words))


def _is_place(noun: Mention) -> bool:
    return noun.kind == "room" or noun.is_a("room", "way", "dungeon", "outdoors")


def _moves(p: Predicate) -> bool:
    if p.verb.form is None or p.passive or (p.parent and p.verb.form == "past" and p.verb.lemma == "leave"):
        return False
    if p.means("travel", "enter", "flee", "depart") or p.unknown:
        return all(
            _is_place(noun)
            or (noun.whole and _is_place(noun.whole))
            or noun.is_a("door")
            or (noun.kind == "hero" and p.verb.lemma == "follow")
            or noun.singular in ("way", "step", "yourself")
            or (p.fixed and noun.kind == "other")
            for noun in p.objects
        )
    return p.verb.lemma == "take" and any(noun.is_a("way") for noun in p.objects)


def _hero(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    if _moves(p) and p.verb.lemma not in ("stay", "remain"):
        yield from _journey(p, refs, who)
    elif p.verb.lemma in ("stay", "remain") and (p.fixed or any(map(_is_place, p.linked("in", "inside")))):
        yield Claim("move", who, denied=True)
    elif p.verb.lemma in ("be", "stand", "find"):
        if any(noun.is_a("room") for noun in p.linked("out of")) or any(
            n.is_a("way") and n.article == "a" for n in p.linked("in")
        ):
            yield Claim("move", who)
        for noun in p.linked("in", "inside"):
            if noun.kind == "room" and (" " in noun.head or noun.article == "the"):
                yield Claim("be in", who, noun.ids)


def _journey(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    ways = _directions(p)
    goals = [noun for noun in p.linked(*_INTO) if _is_place(noun) and not _is_beside(noun, p)]
    goals += [noun for noun in p.linked("for") if noun.kind == "room" and not noun.ids & refs.cast.rooms]
    if p.means("enter"):
        goals += [
            noun
            for noun in (*p.objects, *p.linked("in", "at"))
            if _is_place(noun) and (noun.article == "a" or not noun.is_a("way"))
        ]
    origins = [noun for noun in p.linked(*_OUT) if _is_place(noun) and not noun.is_a("way")]
    if p.means("depart", "flee"):
        origins += [noun for noun in p.objects if _is_place(noun)]
    crossed = [noun for noun in (*p.linked(*_ALONG), *p.objects) if noun.is_a("way", "door")]
    crossed += [noun for noun in p.linked("down", "along") if noun.head == "hall"]
    crossed += [noun for noun in p.linked("through") if noun.is_a("opening") and not refs.cast.living]
    if p.verb.lemma == "reach" or (p.verb.lemma == "push" and not p.links):
        crossed = []
    vanishes = p.means("travel") and any(noun.is_a("dark") for noun in p.linked("into"))
    goes = "flee" in p.fixed or (
        not p.objects and p.verb.lemma in ("flee", "leave", "depart", "exit", "enter", "descend", "ascend")
    )
    goes = goes or (p.means("travel") and not p.links and p.says("outside", "onward", "onwards"))
    if ways or goals or origins or crossed or vanishes or goes:
        yield Claim("move", who)
    if ways:
        yield Claim("head", who, ways)
    for noun in goals:
        if noun.kind == "room" and _is_named(noun, refs):
            yield Claim("enter", who, noun.ids)
    for noun in origins:
        if noun.kind == "room" and _is_named(noun, refs):
            yield Claim("move", who, noun.ids)


def _is_beside(noun: Mention, p: Predicate) -> bool:
    """To walk "to the doorway" is to stay in the room."""
    return noun.is_a("way") and noun in p.linked("to") and noun not in p.linked("into")


def _is_named(noun: Mention, refs: Referents) -> bool:
    """A bare "hall" or "chamber" may be said of any room."""
    general = noun.head in ("room", "chamber", "hall", "corridor", "passage", "tunnel", "vault", "gallery")
    return not general and (" " in noun.head or noun.article == "the")


def _gives_chase(p: Predicate, refs: Referents) -> bool:
    """The monster goes with a hero into another room: "it follows you in"."""
    chases = p.verb.lemma in ("follow", "chase", "pursue", "trail", "hound", "tail")
    if not chases or not any(refs.being(noun) & refs.cast.heroes for noun in p.objects):
        return False
    inward = p.says("in", "inside", "through", "out") and not p.links
    return inward or any(_is_place(noun) or noun.is_a("door") for noun in p.linked("into", "through"))


def _monster(p: Predicate, refs: Referents, who: Ids) -> Iterator[Claim]:
    if _gives_chase(p, refs):
        yield Claim("arrive", who)
    if not _moves(p):
        return
    source, ways = _directions(p, source=True), _directions(p)
    rooms = [noun for noun in p.linked("into") if noun.is_a("room") or noun.ids & refs.cast.rooms]
    if (
        source
        or rooms
        or p.verb.lemma in ("arrive", "enter")
        or (p.says("in") and not any(p.linked("in")) and any(p.linked("through", "from")))
    ) and not (rooms and ways):
        yield Claim("arrive", who, source or None)
        return
    out = any(
        _is_place(noun) for noun in (*p.linked(*_OUT), *(p.objects if p.means("depart", "flee") else ()))
    )
    away = any(noun.is_a("way") for noun in p.linked("down", "along", "up", "into"))
    gone = (
        p.verb.lemma in ("flee", "vanish", "disappear", "escape") and not p.says("without a scratch")
    ) or ("flee" in p.fixed and not p.links)
    if ways and not out and not gone and any(p.linked("through")):
        yield Claim("pass", who, ways)
    elif out or gone or ways:
        yield Claim("leave", who, ways or None)
    elif away or any(noun.is_a("way", "door") for noun in p.linked("through")):
        yield Claim("pass", who)
