"""Repeatable irregularity, from integer hashing, so that every render gives the same pictures."""

import numpy as np

from .stage import Array


def scatter(*keys: Array | int) -> Array:
    """A number in [0, 1) for each combination of whole-number keys."""
    state = np.zeros(1, np.uint32)
    for key in keys:
        state = (state + np.asarray(key).astype(np.int64).astype(np.uint32) + 0x9E3779B9) * 0x85EBCA6B
        state = (state ^ (state >> 15)) * 0xC2B2AE35
        state ^= state >> 13
    return (state / 2**32).astype(np.float32)


_LATTICE = scatter(np.arange(32**3)).reshape(32, 32, 32)


def ramp_up(value: Array, low: float, high: float) -> Array:
    """0 up to `low`, 1 from `high`, and smooth between."""
    part = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def blotches(points: Array, size: float) -> Array:
    """Smooth noise in [0, 1], with features about `size` metres across."""
    corner = np.floor(points / size)
    weight = ramp_up(points / size - corner, 0, 1)
    x, y, z = (np.stack([axis, axis + 1]) & 31 for axis in corner.astype(np.int32))
    value = _LATTICE[x[:, None, None], y[None, :, None], z[None, None, :]]
    for along in weight:
        value = value[0] + (value[1] - value[0]) * along
    return np.asarray(value)


def stains(points: Array, size: float) -> Array:
    """Blotches with ragged edges."""
    return np.asarray(0.62 * blotches(points, size) + 0.38 * blotches(points + 7, size / 3.3))
