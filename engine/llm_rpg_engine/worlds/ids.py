"""Ids: short, to keep saves small, and meaningless, so that none gives away a role or an order."""

from collections.abc import Iterator
from random import Random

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
