"""Dice from a secret seed and a counter: a save needs no generator, and undo rerolls nothing."""

from hashlib import blake2b


def face(seed: int, count: int, sides: int) -> int:
    """The `count`th die of a game, from 1 to `sides`. Past faces say nothing about the next."""
    return int.from_bytes(blake2b(b"%d die %d" % (seed, count), digest_size=8).digest()) % sides + 1


def whims(seed: int, turn: int, monsters: int) -> bytes:
    """At least one byte of chance for each monster's patrol.

    They come from a stream of their own, so that walking about never changes the next die.
    """
    drawn = b""
    while len(drawn) < monsters:
        drawn += blake2b(b"%d patrol %d %d" % (seed, turn, len(drawn))).digest()
    return drawn
