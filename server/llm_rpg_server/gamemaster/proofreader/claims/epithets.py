"""What a noun and its adjectives assert by themselves: "the dead rat", "the killing blow"."""

from collections.abc import Iterator

from ..facts import Claim
from ..lexicon import LEXICON
from ..mentions import Mention
from ..referents import Referents

# These make an "end" a part of the body.
_ENDS = frozenset({"rear", "other", "front", "hind", "sharp", "business", "wrong", "pointed", "far"})


def implied(noun: Mention, refs: Referents) -> Iterator[Claim]:
    cast = refs.cast
    yield from _death(noun, refs)
    if noun.called("hurt") and (who := refs.body(noun) & cast.present):
        yield Claim("wounded", None, who)
    if noun.called("open") and (locks := noun.ids & cast.features("door", "chest")):
        yield Claim("opened", None, locks)
    sipped = noun.part is not None and noun.part.real and noun.part.is_a("mouthful")
    if noun.kind == "item" and noun.is_a("potion") and (sipped or "empty" in noun.modifiers):
        yield Claim("use", None, noun.ids)


def _death(noun: Mention, refs: Referents) -> Iterator[Claim]:
    cast = refs.cast
    # An arm may be dead, and its owner alive.
    if noun.called("dead") and noun.singular not in ("eye", "arm", "leg", "finger"):
        if (who := refs.body(noun) & cast.present) and not _is_undead(noun, refs):
            yield Claim("down" if "fallen" in noun.modifiers else "dead", None, who)
    elif noun.is_a("death") or (noun.head in ("breath", "gasp") and noun.called("last")):
        # A wind-up may fairly promise "a killing blow".
        if cast.monsters and not cast.winding:
            yield Claim("dead", None, refs.owner(noun) if "breath" in noun.head and noun.owner else None)
    elif (
        noun.is_a("demise") and _ENDS.isdisjoint(noun.modifiers) and (who := refs.owner(noun) & cast.monsters)
    ):
        yield Claim("dead", None, who)
    owner = refs.owner(noun) if noun.is_a("corpse") else None
    if owner is not None and not noun.called("old") and (owner or not cast.describes(noun.singular)):
        yield Claim("dead", None, owner & cast.present or None)


def _is_undead(noun: Mention, refs: Referents) -> bool:
    """A skeleton or a queen from her tomb is "the dead thing" while it still fights."""
    words = {word for key in refs.body(noun) & refs.cast.monsters for word in refs.cast.words_for(key)}
    return "dead" in noun.modifiers and any("undead" in LEXICON.nouns.get(word, ()) for word in words)
