"""Tells a creature that a passage brings into the scene from one that it only speaks of."""

from ..lexicon import LEXICON
from ..mentions import Mention
from ..predicates import Predicate
from ..referents import Referents

TAGS = ("creature", "vermin", "foe", "friend")


def is_invented(noun: Mention, p: Predicate | None, refs: Referents) -> bool:
    if here := noun.ids & refs.cast.present:
        return len(here) == 1 and (_is_multiplied(noun, refs) or _is_own_companion(noun, p))
    deed = p if p and noun is p.subject else None
    if deed and _is_minding_itself(noun, deed, refs):
        return False
    if deed and (
        deed.means("attack", "wound", "strike") or (deed.means("person", "enter") and not _is_harmless(noun))
    ):
        only_heard = _is_out_of_sight(noun, refs) and len(deed.nouns()) == 1
        return not (only_heard or _is_manner_of_speaking(noun, p))
    return not (
        _is_out_of_sight(noun, refs)
        or _is_spoken_of(noun, deed, refs)
        or _is_manner_of_speaking(noun, p)
        or _is_harmless(noun)
    )


def is_stranger(noun: Mention, p: Predicate, refs: Referents) -> bool:
    """A word that the lists lack still names a being if it does what only beings do."""
    if (noun.tags and not noun.is_a("shape")) or refs.cast.describes(noun.singular):
        return False
    if noun is not p.subject:
        # "From the drain crawls a grindylow."
        inverted = not p.subject and p.objects[:1] == [noun] and p.verb.form in ("present", "past")
        return inverted and noun.indefinite and p.means("person", "enter", "rise", "live")
    if noun.owner and noun.owner.head == "it":
        return p.means("person") and any(p.linked("from", "out of", "into"))
    if noun.article == "the":
        return p.means("person") and p.means("live", "attack") and not refs.cast.monsters
    return noun.indefinite and (p.means("person") or (noun.is_a("shape") and p.means("enter", "rise")))


def _is_multiplied(noun: Mention, refs: Referents) -> bool:
    """There is one goblin, and the passage has "two goblins" or "another goblin"."""
    plural = noun.plural and not noun.is_a("foe") and noun.head not in refs.cast.named
    on_stage = bool(noun.article or noun.subject) and not noun.distant and not noun.called("old")
    return on_stage and (plural or noun.called("extra"))


def _is_own_companion(noun: Mention, p: Predicate | None) -> bool:
    """ "A brute" that comes in "beside the goblin" cannot be that goblin."""
    if p is None or noun is not p.subject or not noun.indefinite:
        return False
    others = [*p.linked("beside", "alongside", "behind", "next to", "after", "past")]
    others += p.objects if p.verb.lemma in ("join", "follow", "help", "flank") else []
    return any(other.ids == noun.ids and not other.pronoun for other in others)


def _is_out_of_sight(noun: Mention, refs: Referents) -> bool:
    """Something may be heard far off, unless that gives away a monster that nobody has met."""
    return noun.distant and (
        noun.is_a("abstract") or noun.kind == "other" or noun.is_a("vermin") or bool(noun.ids & refs.cast.met)
    )


def _is_spoken_of(noun: Mention, deed: Predicate | None, refs: Referents) -> bool:
    """It is remembered, or the game's own descriptions mention it."""
    cast = refs.cast
    if noun.called("old") and noun.article != "an":
        return True
    if noun.ids & cast.met and noun.article == "the" and (not deed or deed.means("repose", "perceive")):
        return True
    stirs = deed is not None and noun.kind == "monster" and (deed.means("live", "travel") or deed.comes_in)
    new = noun.indefinite and noun.singular not in cast.announced
    return cast.describes(noun.singular) and not stirs and not new


def _is_manner_of_speaking(noun: Mention, p: Predicate | None) -> bool:
    """As in "it reeks of goblin", "on guard" and "the shade of the wall"."""
    if (noun.whole and noun.is_a("abstract")) or (noun.owner and noun.is_a("abstract", "foe")):
        return True
    if p and noun.singular in ("phantom", "ghost", "spectre") and noun.plural and noun in p.linked("at"):
        return True
    bare = not (noun.article or noun.owner or noun.plural) and noun.head in LEXICON.nouns
    vague = (
        (noun.is_a("abstract") and noun.kind == "other")
        or noun.is_a("friend")
        or (noun.is_a("foe") and not p)
    )
    return not noun.subject and (bare or vague)


def _is_harmless(noun: Mention) -> bool:
    """A moth is atmosphere. A rat or a bat is so only if it is small, or is barely mentioned."""
    if noun.kind != "other" or not noun.is_a("vermin") or noun.called("monstrous"):
        return False
    return noun.called("small") or not (noun.is_a("pest") and (noun.subject or noun.indefinite))


def _is_minding_itself(noun: Mention, deed: Predicate, refs: Referents) -> bool:
    """A moth may batter itself against a lamp, and a spider may mend its web."""
    small = noun.is_a("vermin") and not noun.called("monstrous") and noun.singular not in ("rat", "wasp")
    own = any(each.head == "itself" or each.singular in ("web", "thread") for each in deed.nouns())
    return small and own and not any(refs.body(each) & refs.cast.heroes for each in deed.objects)
