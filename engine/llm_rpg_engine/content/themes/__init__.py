"""The built-in themes. Each is one TOML file in this folder, so adding a file adds a theme."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import msgspec

from llm_rpg_engine.content.catalog import GEAR, MONSTERS, PROPS, TRAPS, Kind
from llm_rpg_engine.model.theme import Theme, Words

__all__ = ["DEFAULT_VOICE", "FIGURES", "builtin_themes", "closest_theme", "phrases_of"]

DEFAULT_VOICE = "prison"

FIGURES: tuple[str, ...] = (
    "bandit", "bat", "bear", "beetle", "bird", "crab", "cultist", "demon", "dragon", "drone",
    "eel", "fish", "frog", "fungus", "ghost", "ghoul", "goblin", "golem", "guard", "imp",
    "knight", "leech", "lizard", "mummy", "ogre", "orc", "pirate", "plant", "rat", "robot",
    "scorpion", "skeleton", "slime", "snake", "spider", "squid", "troll", "vampire", "wasp", "witch",
    "wizard", "wolf", "worm", "zombie",
)  # fmt: skip
"""The creatures that the page can draw and the narrator can give teeth, claws or a weapon."""


class _Extras(msgspec.Struct):
    """What a theme's file holds beside the theme."""

    keywords: str
    scenery: dict[str, str]
    """Walls, floors and the like, which any room may name without describing them again."""
    phrases: dict[str, list[str]]
    """Sentences in the theme's voice, which join the narrator's own."""
    without: tuple[str, ...] = ()
    """The kinds that its dungeons never hold."""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in _words(text)}


def _with_shared(room: Words, shared: dict[str, str]) -> Words:
    named = _words(room.description) - _words(" ".join(room.scenery))
    extra = {names: text for names, text in shared.items() if named & _words(names)}
    return msgspec.structs.replace(room, scenery=room.scenery | extra)


def _chosen(
    kinds: Mapping[str, Kind], renamed: dict[str, Words], without: tuple[str, ...]
) -> dict[str, Words]:
    """A kind that the theme does not rename keeps its own words."""
    own = {key: kind.words for key, kind in kinds.items()}
    return {key: words for key, words in (own | renamed).items() if key not in without}


@cache
def _library() -> dict[str, tuple[Theme, _Extras]]:
    library = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            data = tomllib.loads(file.read_text(encoding="utf-8"))
            theme, extras = msgspec.convert(data, Theme), msgspec.convert(data, _Extras)
            theme = msgspec.structs.replace(
                theme,
                places={
                    role: tuple(_with_shared(room, extras.scenery) for room in rooms)
                    for role, rooms in theme.places.items()
                },
                monsters=_chosen(
                    {key: it for key, it in MONSTERS.items() if it.role}, theme.monsters, extras.without
                ),
                items=_chosen(GEAR, theme.items, extras.without),
                props=_chosen(PROPS, theme.props, extras.without),
                traps=_chosen(TRAPS, theme.traps, extras.without),
                rooms=tuple(_with_shared(room, extras.scenery) for room in theme.rooms),
            )
            library[theme.voice] = (theme, extras)
    return {DEFAULT_VOICE: library[DEFAULT_VOICE]} | library


def builtin_themes() -> dict[str, Theme]:
    """Every theme by its voice, the default first."""
    return {voice: theme for voice, (theme, _) in _library().items()}


def closest_theme(wish: str | None, seed: int = 0) -> Theme:
    """The theme that shares the most keywords with a player's wish, or the default if none does.

    With no wish, the seed picks.
    """
    if not wish or wish.isspace():
        return list(builtin_themes().values())[seed % len(_library())]
    wished = _stems(wish)
    return max(_library().values(), key=lambda entry: len(wished & _stems(entry[1].keywords)))[0]


def phrases_of(voice: str) -> dict[str, list[str]]:
    """A theme's own turns of phrase. A saved game may outlive its theme, and then has none."""
    return _library()[voice][1].phrases if voice in _library() else {}
