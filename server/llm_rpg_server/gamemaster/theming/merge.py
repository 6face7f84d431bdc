"""Lays a model's words over a built-in theme, field by field."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from msgspec.structs import replace

from llm_rpg_engine.content.catalog import MONSTERS
from llm_rpg_engine.content.themes import builtin_themes
from llm_rpg_engine.english.names import capital
from llm_rpg_engine.english.words import stems
from llm_rpg_engine.model.theme import Theme, Words

from ..provider.document import members
from ..provider.failure import Failure
from .drawn import Drawn, lists, tables
from .entries import entry, prose, sentence

MAX_TITLE = 48
SENTENCES = ("quest", "victory", "defeat", "greeting")
COLORS = {
    "red_key": "red", "blue_key": "blue", "green_key": "green",
    "boss_door": "red", "weapon_chest": "blue", "potion_chest": "green",
}  # fmt: skip
# Names that work in every dungeon, and so belong to one thing each.
ALIASES = {
    "red_key": "red key", "blue_key": "blue key", "green_key": "green key", "boss_door": "red door",
    "weapon_chest": "blue chest", "potion_chest": "green chest", "boss": "boss", "prisoner": "prisoner",
}  # fmt: skip
# A built-in description would describe the thing that was replaced.
UNDESCRIBED = {
    "rooms": "The air is still, and every sound carries.",
    "monsters": "It does not mean to let anyone pass.",
    "items": "It has seen some use.",
}


def themed(document: object, drawn: Drawn) -> Theme:
    """Raises `Failure` if nothing in the document is of use."""
    fields, base, namer = members(document), drawn.base, _Namer(drawn.base)
    fields = members(fields.get("theme")) or fields
    changes: dict[str, Any] = {}
    for section, table in tables(base).items():
        given = fields | members(fields.get(section))
        changes[section] = table | {
            key: namer.rename(section, given.get(key), [table[key]], key) or table[key]
            for key in drawn.kinds[section]
        }
    given = members(fields.get("places"))
    changes["places"] = {
        role: namer.pool("rooms", [given.get(role)], rooms, 1) for role, rooms in base.places.items()
    }
    namer.reserve(role.replace("_", " ") for role in (*base.places, *base.features))
    for section, pool in lists(base).items():
        changes[section] = namer.pool(section, fields.get(section), pool, drawn.counts[section])
    changes |= {field: sentence(fields.get(field)) or getattr(base, field) for field in SENTENCES}
    theme = replace(base, title=(prose(fields.get("title"), MAX_TITLE) or base.title).rstrip("."), **changes)
    if theme == base:
        raise Failure("garbled", "the answer held no usable name or sentence")
    names = {word for monster in theme.monsters.values() for word in stems(monster.name)}
    nearest = next((it for it in builtin_themes().values() if it.biome == fields.get("biome")), base)
    return replace(
        theme,
        biome=nearest.biome,
        voice=nearest.voice,
        setting=sentence(fields.get("setting")) or (base.setting if theme.title == base.title else ""),
        adjectives=tuple(word for word in base.adjectives if word not in names) or base.adjectives,
    )


class _Namer:
    """Hands out names that no two things share, even once the built-in ones fill the gaps."""

    def __init__(self, base: Theme) -> None:
        everything = chain(
            *(table.values() for table in tables(base).values()), *lists(base).values(), *base.places.values()
        )
        self._builtin = _names(everything) | set(map(stems, ALIASES.values()))
        self._given: set[tuple[str, ...]] = set()

    def reserve(self, names: Iterable[str]) -> None:
        """A small model fills a list with the prompt's own words."""
        self._given.update(map(stems, names))

    def rename(self, section: str, value: object, old: Iterable[Words], key: str = "") -> Words | None:
        """A built-in name is free only to the thing that had it."""
        words = entry(value)
        if words is None:
            return None
        name = stems(words.name)
        own = _names(old) | {stems(ALIASES.get(key, ""))}
        if name in self._given or (name in self._builtin and name not in own):
            return None
        if key in COLORS and set(name) & set(COLORS.values()) - {COLORS[key]}:
            return None
        self._given.add(name)
        description = words.description or UNDESCRIBED.get(section, "It has been here a long time.")
        return _cast(replace(words, description=description), section, key)

    def pool(self, section: str, given: object, old: tuple[Words, ...], count: int) -> tuple[Words, ...]:
        """The model's entries, and only as many built-in ones as it takes to have enough."""
        values = given[: count * 2] if isinstance(given, list) else []
        new = [words for value in values if (words := self.rename(section, value, old))]
        spare = [words for words in old if _names(new).isdisjoint(_names([words]))]
        return (*new, *spare[: max(count - len(new), 0)]) if new else old


def _names(listed: Iterable[Words]) -> set[tuple[str, ...]]:
    return {stems(name) for words in listed for name in (words.name, *words.aliases)}


def _cast(words: Words, section: str, key: str) -> Words:
    """Gives an entry the capitals, article and aliases that suit its part."""
    name, figure = words.name, words.figure if section == "monsters" else ""
    if section == "rooms":
        name = " ".join(word if word in ("of", "the") else capital(word) for word in name.split())
        return replace(words, name=name, figure=figure)
    someone = key == "prisoner" or (section == "monsters" and MONSTERS[key].role == "boss")
    proper = someone and name[0].isupper()
    aliases = ("prisoner",) if key == "prisoner" and name.lower() != "prisoner" else ()
    return replace(
        words, name=name if proper else name.lower(), proper=proper, aliases=aliases, figure=figure
    )
