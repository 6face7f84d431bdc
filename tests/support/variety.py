"""How far two dungeons of one theme are alike."""

from itertools import pairwise
from statistics import mean

from llm_rpg_engine.model.world import World


def contents(world: World) -> dict[str, set[str]]:
    """By description, so that an adjective on a namesake does not make it new."""
    return {
        "monsters": {each.description for each in world.monsters.values()},
        "items": {each.name for each in world.items.values()},
        "rooms": {each.name for each in world.rooms.values()},
    }


def shared(held: list[dict[str, set[str]]]) -> dict[str, float]:
    """For each sort of thing, the mean share of a dungeon's `contents` that the one before it had too."""
    return {
        sort: mean(len(first[sort] & second[sort]) / len(second[sort]) for first, second in pairwise(held))
        for sort in held[0]
    }


def has_a_group(world: World) -> bool:
    """Whether two or more wait together somewhere short of the boss."""
    lairs = {each.spawn for each in world.monsters.values() if each.boss}
    posts = [each.spawn for each in world.monsters.values() if not each.leash and each.spawn not in lairs]
    return len(set(posts)) < len(posts)
