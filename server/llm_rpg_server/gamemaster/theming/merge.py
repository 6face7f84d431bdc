"""Lays a model's words over a built-in theme, field by field."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeVar

from msgspec.structs import replace

from llm_rpg_engine.english.names import capital, the
from llm_rpg_engine.english.words import stems
from llm_rpg_engine.model.theme import Theme, Words

from ..provider.document import members
from ..provider.failure import Failure
from .entries import entry, prose, sentence
from .prompt import FURNITURE, ROOMS

Role = TypeVar("Role", bound=str)
Kind = Literal["room", "monster", "item", "feature"]

MAX_TITLE = 48
COLORS = {
    "red_key": "red", "blue_key": "blue", "green_key": "green",
    "boss_door": "red", "weapon_chest": "blue", "potion_chest": "green",
}  # fmt: skip
# Names that work in every dungeon, and so belong to one role each.
ALIASES = {
    "red_key": "red key", "blue_key": "blue key", "green_key": "green key", "boss_door": "red door",
    "weapon_chest": "blue chest", "potion_chest": "green chest", "boss": "boss", "prisoner": "prisoner",
}  # fmt: skip
# A built-in description would describe the thing that was replaced.
UNDESCRIBED: dict[Kind, str] = {
    "room": "The air is still, and every sound carries.",
    "monster": "It does not mean to let anyone pass.",
    "item": "It has seen some use.",
    "feature": "It has been here a long time.",
}


def themed(document: object, base: Theme) -> Theme:
    """Raises `Failure` if nothing in the document is of use."""
    fields = members(document)
    fields = members(fields.get("theme")) or fields
    namer = _Namer(base)
    theme = replace(
        base,
        monsters=namer.by_role("monster", base.monsters, fields | members(fields.get("monsters"))),
        items=namer.by_role("item", base.items, fields | members(fields.get("items"))),
        features=namer.by_role("feature", base.features, fields | members(fields.get("features"))),
        places=namer.by_role("room", base.places, members(fields.get("places"))),
        rooms=namer.pool("room", base.rooms, fields.get("rooms"), ROOMS),
        furniture=namer.pool("feature", base.furniture, fields.get("furniture"), FURNITURE),
    )
    theme = _with_new_names(theme, base)
    names = {word for monster in theme.monsters.values() for word in stems(monster.name)}
    theme = replace(
        theme,
        title=(prose(fields.get("title"), MAX_TITLE) or base.title).rstrip("."),
        quest=sentence(fields.get("quest")) or theme.quest,
        victory=sentence(fields.get("victory")) or theme.victory,
        defeat=sentence(fields.get("defeat")) or theme.defeat,
        greeting=sentence(fields.get("greeting")) or theme.greeting,
        adjectives=tuple(word for word in base.adjectives if word not in names) or base.adjectives,
    )
    if theme == base:
        raise Failure("garbled", "the answer held no usable name or sentence")
    return theme


class _Namer:
    """Hands out names that no two things share, even once the built-in ones fill the gaps."""

    def __init__(self, base: Theme) -> None:
        by_role = (
            *base.monsters.values(),
            *base.items.values(),
            *base.features.values(),
            *base.places.values(),
        )
        self._roles = {stems(role.replace("_", " ")) for role in (*base.places, *base.features)}
        self._taken = {name for words in by_role for name in _names(words)} | set(
            map(stems, ALIASES.values())
        )

    def by_role(self, kind: Kind, base: Mapping[Role, Words], given: dict[str, object]) -> dict[Role, Words]:
        merged = {}
        for role, builtin in base.items():
            own = set(_names(builtin))
            if role in ALIASES and kind != "room":
                own.add(stems(ALIASES[role]))
            self._taken -= own
            words = self._accept(kind, given.get(role), COLORS.get(role))
            merged[role] = _cast(words, role, kind) if words else builtin
            self._taken |= set(_names(merged[role])) | (own & set(map(stems, ALIASES.values())))
        return merged

    def pool(self, kind: Kind, base: tuple[Words, ...], given: object, count: int) -> tuple[Words, ...]:
        """The model's entries, and only as many built-in ones as it takes to have enough."""
        values = given[: count * 2] if isinstance(given, list) else []
        self._taken |= self._roles  # A small model fills a list with the prompt's own words.
        accepted = [_cast(words, "", kind) for value in values if (words := self._accept(kind, value))]
        spare = [words for words in base if self._taken.isdisjoint(_names(words))]
        pool = (*accepted, *spare[: max(count - len(accepted), 0)]) if accepted else tuple(spare)
        pool += tuple(self._variants(kind, base, count - len(pool)))
        self._taken |= {name for words in pool for name in _names(words)}
        return pool

    def _variants(self, kind: Kind, base: tuple[Words, ...], count: int) -> Iterator[Words]:
        """For when the model gave the built-in names of a pool to other things."""
        rivals = (
            replace(words, name=f"{word} {words.name}", aliases=())
            for word in ("old", "far")
            for words in base
        )
        free = [_cast(words, "", kind) for words in rivals if stems(words.name) not in self._taken]
        yield from free[: max(count, 0)]

    def _accept(self, kind: Kind, value: object, color: str | None = None) -> Words | None:
        words = entry(value)
        if words is None or stems(words.name) in self._taken:
            return None
        if color and set(stems(words.name)) & set(COLORS.values()) - {color}:
            return None
        self._taken.add(stems(words.name))
        return replace(words, description=words.description or UNDESCRIBED[kind])


def _names(words: Words) -> Iterable[tuple[str, ...]]:
    return map(stems, (words.name, *words.aliases))


def _cast(words: Words, role: str, kind: Kind) -> Words:
    """Gives an entry the capitals, article and aliases that suit its role."""
    name, figure = words.name, words.figure if kind == "monster" else ""
    if kind == "room":
        name = " ".join(word if word in ("of", "the") else capital(word) for word in name.split())
        return replace(words, name=name, figure=figure)
    proper = role in ("boss", "prisoner") and name[0].isupper()
    aliases = ("prisoner",) if role == "prisoner" and name.lower() != "prisoner" else ()
    return replace(
        words, name=name if proper else name.lower(), proper=proper, aliases=aliases, figure=figure
    )


def _with_new_names(theme: Theme, base: Theme) -> Theme:
    """Built-in sentences that were kept must not speak of a boss who was replaced."""
    old, new = base.monsters["boss"], theme.monsters["boss"]
    if old.name == new.name:
        return theme
    titles = [old.name, *(word for word in old.name.split() if word[0].isupper() and word not in new.name)]
    mention = re.compile(rf"(^|[.!?] )?(?:\b[Tt]he )?\b(?:{'|'.join(map(re.escape, titles))})\b")

    def mended(text: str) -> str:
        return mention.sub(lambda found: the(new) if found[1] is None else found[1] + capital(the(new)), text)

    def described(words: Words) -> Words:
        scenery = {names: mended(text) for names, text in words.scenery.items()}
        return replace(words, description=mended(words.description), scenery=scenery)

    return replace(
        theme,
        quest=mended(theme.quest),
        victory=mended(theme.victory),
        defeat=mended(theme.defeat),
        greeting=mended(theme.greeting),
        places={role: described(words) for role, words in theme.places.items()},
        rooms=tuple(map(described, theme.rooms)),
        features={role: described(words) for role, words in theme.features.items()},
        items={role: described(words) for role, words in theme.items.items()},
    )
