"""Which words could be part of a claim, and so must wait until their sentence has been checked."""

from functools import cache

from .cast import Cast
from .claims.stunts import HINTED
from .lexicon import LEXICON, NO_TAGS, Tags

_HARMLESS_NOUNS = frozenset(
    "ambient air ground dark semblance trace life room way dungeon grit body tender vital hand reward "
    "remains throe trick scenery search mouthful bulk creaky inside taste opening fight shape spot".split()
)
_HARMLESS_SENSES = frozenset(
    "perceive still repose intend manage cause figurative refuse live person harmless turn tell".split()
)
# These make a claim whatever their subject is.
_GRAVE_SENSES = frozenset({"wound", "kill", "heal", "dead"})
_ATMOSPHERE = frozenset({"ambient", "grit", "dark", "air", "scenery"})
_STRANGERS = ("someone", "somebody")
_AGENTS = frozenset("you your it its he his she her they their something someone".split())


def could_claim(word: str, before: list[str], cast: Cast) -> bool:
    """`before`: the sentence's earlier words, none of which could."""
    word = word.partition("'")[0]
    if before and _completes_phrase(before[-1], word):
        return True
    if roles := LEXICON.grammar.get(word):
        counts = "number" in roles and word != "one"
        return counts or word in _STRANGERS or "direction" in roles or ("negation" in roles and bool(before))
    if word in cast.hero_words:
        return False
    if word[:1].isdigit() or _names_something(word, before, cast):
        return True
    if word in LEXICON.verbs:
        return _is_deed(word, before, cast)
    if before[-1:] == ["you"] and word in LEXICON.nouns:
        # A noun may serve as a verb: "you wing the goblin".
        return True
    if word in LEXICON.known or word.endswith("ly"):
        return False
    # An unlisted word may be a verb that the rest of the sentence gives meaning to, or an unlisted creature.
    return _has_agent(before, cast) or (word.endswith("ing") and not before) or _is_new(before)


def _names_something(word: str, before: list[str], cast: Cast) -> bool:
    kind, ids = cast.meaning(word)
    if (
        kind in ("monster", "folk", "item")
        or (word == "body" and cast.monsters)
        or word == "leather"
        or (kind == "room" and not ids & cast.rooms)
    ):
        return True
    tags, qualities = LEXICON.nouns.get(word, NO_TAGS), LEXICON.modifiers.get(word, NO_TAGS)
    if cast.stunts and (word in HINTED or "grit" in tags):
        return True
    if "extra" in qualities and cast.monsters:
        return True
    if qualities & {"precious", "secret"} or ("material" in qualities and before and word != "stone"):
        return True
    return not (tags <= _HARMLESS_NOUNS or "ambient" in tags or ("ground" in tags and not before))


def _is_deed(word: str, before: list[str], cast: Cast) -> bool:
    plain, telling = _senses_of(LEXICON.verbs[word].lemma)
    earlier_tags = NO_TAGS.union(*(LEXICON.nouns.get(earlier, NO_TAGS) for earlier in (*before, word)))
    if earlier_tags & _ATMOSPHERE and not _has_agent(before, cast):
        return not plain.isdisjoint(_GRAVE_SENSES) or ("ebb" in plain and "life" in earlier_tags)
    if before[-1:] == ["you"] and "still" in plain:
        return False
    return "live" in plain or telling


@cache
def _senses_of(lemma: str) -> tuple[Tags, bool]:
    """What the verb means by itself, and whether any use of it makes a claim."""
    meanings = LEXICON.senses[lemma]
    plain = NO_TAGS.union(*(senses for rest, senses in meanings if not rest))
    return plain, any(not senses <= _HARMLESS_SENSES for _, senses in meanings)


def _completes_phrase(previous: str, word: str) -> bool:
    """A verb that was harmless by itself may not be so with the word after it."""
    verb = LEXICON.verbs.get(previous)
    meanings = LEXICON.senses[verb.lemma] if verb else []
    return any(
        rest[:1] == (word,) and not senses <= _HARMLESS_SENSES | {"survive"} for rest, senses in meanings
    )


def _has_agent(before: list[str], cast: Cast) -> bool:
    names = (earlier.partition("'")[0] for earlier in before)
    return any(name in _AGENTS or name in cast.hero_words or name in cast.named for name in names)


def _is_new(before: list[str]) -> bool:
    return "a" in before[-3:] or "an" in before[-3:]
