"""The narrator's sentences, conjugated once so that telling a turn only fills in names."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from llm_rpg_engine.content.kinds import STATUS_WORDS
from llm_rpg_engine.content.themes import phrases_of

_HERO_VERB = re.compile(r"\[(?:([^|\]]*)\|)?([^\]]*)\]")
_THING_VERB = re.compile(r"<([^|>]*)(?:\|([^>]*))?>")
_OPENING_SLOT = re.compile(r"(^|[.!?] )\{(\w+)")
_FAMILIES = ("hit", "foe_hit", "foe_missed")


class Phrase(NamedTuple):
    singular: str
    plural: str
    capitals: tuple[tuple[str, str], ...]
    """The slots that open a sentence, each with the name of its capitalised twin."""


@lru_cache(maxsize=32)
def phrasebook(voice: str, party: bool) -> dict[str, tuple[Phrase, ...]]:
    table: dict[str, list[str]] = tomllib.loads((files(__package__) / "phrases.toml").read_text("utf-8"))
    table |= STATUS_WORDS
    for key, flavoured in phrases_of(voice).items():
        table[key] = _interleave(table[key], flavoured)
    # "hit_edge" also draws on "hit", so that a long fight has more to say.
    for key in table:
        if (family := key.rpartition("_")[0]) in _FAMILIES:
            table[key] = _interleave(table[key], table[family])
    return {key: tuple(conjugate(text, party) for text in texts) for key, texts in table.items()}


def _interleave(first: list[str], second: list[str]) -> list[str]:
    spread = [
        ((index + 0.5) / len(texts), text) for texts in (first, second) for index, text in enumerate(texts)
    ]
    return [text for _, text in sorted(spread)]


@lru_cache(maxsize=4096)
def conjugate(text: str, party: bool) -> Phrase:
    text = _HERO_VERB.sub(r"\2" if party else r"\1", text)
    if not party:
        text = re.sub(r"(^|[.!?] )\{hero", r"\1{Hero", text)
        for slot, word in (("Hero", "You"), ("hero", "you"), ("Hero's", "Your"), ("hero's", "your")):
            text = text.replace(f"{{{slot}}}", word)
    text = text.replace("'s}", "}'s")
    # A hero's name stays as its player typed it.
    capitals = {
        slot: slot.title() for _, slot in _OPENING_SLOT.findall(text) if slot not in ("hero", "friend")
    }
    text = _OPENING_SLOT.sub(lambda found: f"{found[1]}{{{capitals.get(found[2], found[2])}", text)
    return Phrase(_THING_VERB.sub(r"\1", text), _THING_VERB.sub(r"\2", text), tuple(capitals.items()))
