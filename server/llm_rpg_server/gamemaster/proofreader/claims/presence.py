"""Whether the beings and things that a passage names are there at all."""

from collections.abc import Iterator

from ..facts import INVENTED, Claim
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents
from . import creatures, epithets, goods, news


def named(noun: Mention, p: Predicate | None, refs: Referents) -> Iterator[Claim]:
    """`p` is the predicate that the noun belongs to, if any."""
    if noun.article == "no" and p:
        yield from _absent(noun, p)
    if noun.pronoun or not noun.real or _is_figure_of_speech(noun, refs) or news.is_retold(noun, p, refs):
        return
    unnamed = noun.kind == "other"
    if noun.kind in ("monster", "folk") or (unnamed and noun.is_a(*creatures.TAGS)):
        if creatures.is_invented(noun, p, refs):
            yield INVENTED
    elif noun.kind == "item" or (unnamed and noun.is_a(*goods.TAGS)):
        yield from goods.named(noun, p, refs)
    elif _is_new_fixture(noun, refs) or (unnamed and p and creatures.is_stranger(noun, p, refs)):
        yield INVENTED
    if not (noun.is_a("death") and p and p.mood != "told"):
        yield from epithets.implied(noun, refs)


def _absent(noun: Mention, p: Predicate) -> Iterator[Claim]:
    if noun.kind == "item" and not noun.called("extra") and p.verb.lemma in ("be", "find"):
        yield Claim("reveal", None, noun.ids, denied=True)
    elif noun.kind == "monster" and not noun.modifiers and p.verb.lemma == "be":
        yield Claim("alive", noun.ids, denied=True)


def _is_figure_of_speech(noun: Mention, refs: Referents) -> bool:
    """As in "a knife of cold" and "the smell of rats"."""
    if noun.whole and noun.whole.is_a("ambient", "pain") and not noun.ids & refs.cast.present:
        return True
    return noun.part is not None and noun.part.is_a("semblance")


def _is_new_fixture(noun: Mention, refs: Referents) -> bool:
    cast = refs.cast
    if not noun.is_a("door", "way", "chest"):
        return False
    if noun.called("secret") or noun.head == "trapdoor":
        return noun.is_a("door", "way") or not cast.describes(noun.singular)
    if noun.ids & cast.present or noun.owner or noun.distant or cast.describes(noun.singular):
        return False
    unseen = " " in noun.head and bool(noun.ids) and not noun.ids & cast.met
    return unseen or (noun.is_a("chest") and noun.indefinite)
