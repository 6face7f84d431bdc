"""Ids: short, to keep saves small, and meaningless, so that none gives away a role or an order."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import count
from random import Random

from ..model.world import World

# Without vowels, an id never spells a word.
LETTERS = "bcdfghjklmnpqrstvwxz"


def fresh_ids(rng: Random) -> Iterator[str]:
    """Distinct ids of three letters, enough for a generated dungeon many times over."""
    used = set()
    while True:
        drawn = "".join(rng.choices(LETTERS, k=3))
        if drawn not in used:
            used.add(drawn)
            yield drawn


def hero_id(world: World, number: int) -> str:
    """The id of the `number`th hero to enter. It owes nothing to the seed, which may be a secret."""
    things = (world.rooms, world.items, world.monsters, world.features)
    drawn = (blake2b(b"hero %d %d" % (number, attempt), digest_size=3).hexdigest() for attempt in count())
    return next(candidate for candidate in drawn if not any(candidate in kind for kind in things))
