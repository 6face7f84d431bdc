"""Which words could be part of a claim, and so must wait until their sentence has been checked."""

from .cast import Cast
from .claims.stunts import HINTED
from .lexicon import LEXICON

_HARMLESS_NOUNS = frozenset(
    {"ambient", "air", "ground", "dark", "semblance", "trace", "life", "room", "way", "dungeon", "grit"}
    | {"body", "tender", "vital", "hand", "reward", "remains", "throe", "trick", "scenery"}
)
_HARMLESS_SENSES = frozenset(
    {"perceive", "repose", "intend", "manage", "cause", "figurative", "refuse", "live"}
)
# These make a claim whatever their subject is.
_GRAVE_SENSES = frozenset({"wound", "kill", "person", "ebb", "heal", "dead"})
_AGENTS = frozenset(
    {"you", "your", "it", "its", "he", "his", "she", "her", "they", "their", "something", "someone"}
)


def could_claim(word: str, before: list[str], cast: Cast) -> bool:
    """`before`: the sentence's earlier words, none of which could."""
    word = word.partition("'")[0]
    roles = LEXICON.grammar.get(word)
    if roles is not None:
        counts = "number" in roles and word != "one"
        return counts or "direction" in roles or ("negation" in roles and bool(before))
    if cast.stunts and word in HINTED:
        return True
    if word in cast.hero_words:
        return False
    if word[:1].isdigit() or cast.meaning(word)[0] in ("monster", "folk", "item"):
        return True
    tags = LEXICON.nouns.get(word)
    if (
        tags
        and not tags <= _HARMLESS_NOUNS
        and "ambient" not in tags
        and not (tags & {"ground"} and not before)
    ):
        return True
    qualities = LEXICON.modifiers.get(word, frozenset())
    if qualities & {"precious", "secret"} or ("material" in qualities and before and word != "stone"):
        return True
    agent = any(
        (name := earlier.partition("'")[0]) in _AGENTS or name in cast.hero_words or name in cast.named
        for earlier in before
    )
    if verb := LEXICON.verbs.get(word):
        meanings = LEXICON.senses[verb.lemma]
        plain = frozenset().union(*(senses for rest, senses in meanings if not rest))
        if not agent and any("ambient" in LEXICON.nouns.get(earlier, ()) for earlier in (*before, word)):
            return not plain.isdisjoint(_GRAVE_SENSES)
        return any(not senses <= _HARMLESS_SENSES for _, senses in meanings) or (
            "live" in plain and before[-1:] != ["you"]
        )
    if word in LEXICON.known or word.endswith("ly"):
        return False
    # An unlisted word may be a verb that the rest of the sentence gives meaning to, or an unlisted creature.
    return agent or (word.endswith("ing") and not before) or "a" in before[-3:] or "an" in before[-3:]
