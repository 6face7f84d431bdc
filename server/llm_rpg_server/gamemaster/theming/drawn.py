"""What one dungeon drew from its theme. A model is asked to name that, and nothing else."""

from msgspec import Struct

from llm_rpg_engine.model.theme import Theme, Words
from llm_rpg_engine.model.world import World


class Drawn(Struct, frozen=True):
    base: Theme
    kinds: dict[str, list[str]]
    """For each of the theme's tables, the keys that were used."""
    counts: dict[str, int]
    """For each of its lists, how many entries were."""


def drawn_by(world: World, base: Theme) -> Drawn:
    """`world` was generated in the theme `base`."""
    groups = (world.rooms, world.monsters, world.items, world.features)
    names = {thing.name for group in groups for thing in group.values()}
    names |= {piece.name for room in world.rooms.values() for piece in room.scenery}
    return Drawn(
        base,
        {
            section: [key for key, words in table.items() if words.name in names]
            for section, table in tables(base).items()
        },
        {section: sum(words.name in names for words in pool) for section, pool in lists(base).items()},
    )


def tables(theme: Theme) -> dict[str, dict[str, Words]]:
    features: dict[str, Words] = dict(theme.features.items())
    return {
        "monsters": theme.monsters,
        "items": theme.items,
        "features": features,
        "props": theme.props,
        "traps": theme.traps,
    }


def lists(theme: Theme) -> dict[str, tuple[Words, ...]]:
    return {"rooms": theme.rooms, "furniture": theme.furniture}
