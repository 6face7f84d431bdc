"""What surfaces look like. A material maps points on a solid, in its own frame, to a finish."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .noise import blotches, ramp_up, scatter, stains
from .palette import Ramp
from .stage import Array, column


class Finish(NamedTuple):
    ramp: Array | int
    albedo: Array | float
    # Neighbouring pixels of different pieces get a seam between them, always one pixel wide.
    piece: Array | float = 0
    # Height above the solid's surface in metres, which bends the light.
    relief: Array | float = 0
    shine: Array | float = 0
    glow: Array | float = 0
    # How fiercely fire shows through the seams.
    embers: Array | float = 0
    # How clearly a level surface reflects the room, from 0 to 1.
    mirror: Array | float = 0


Material = Callable[[Array], Finish]


def plain(ramp: Ramp, albedo: float, shine: float = 0, glow: float = 0) -> Material:
    return lambda p: Finish(ramp, albedo * (0.8 + 0.4 * blotches(p, 0.09)), shine=shine, glow=glow)


def lit(ramp: Ramp, glow: float) -> Material:
    """Shines evenly, whatever light falls on it."""
    return lambda _: Finish(ramp, 0, glow=glow)


def choose(where: Array, first: Finish, second: Finish) -> Finish:
    return Finish(*(np.where(where, one, other) for one, other in zip(first, second, strict=True)))


IRON = plain(Ramp.GREY, 0.3, shine=0.6)
STEEL = plain(Ramp.COLD, 1.0, shine=1)
GOLD = plain(Ramp.GOLD, 0.62, shine=1.2)
BONE = plain(Ramp.BONE, 1.1)
CLAY = plain(Ramp.WOOD, 0.95, shine=0.3)
VELVET = plain(Ramp.RED, 0.42)
ROOT = plain(Ramp.MOSS, 0.9)
COALS = plain(Ramp.FLAME, 0.1, glow=0.3)
FIRE = plain(Ramp.FLAME, 0, glow=0.6)
VOID = plain(Ramp.COLD, 0)


def rock(points: Array) -> Finish:
    grain = stains(points, 0.2)
    return Finish(Ramp.STONE, 0.6 + 0.55 * grain, relief=0.03 * grain)


def masonry(points: Array, along: Array, up: Array, width: float, height: float) -> Finish:
    """Courses of uneven, chipped blocks, laid out on the coordinates `along` and `up`."""
    up = (up + 0.035 * (blotches(points, 0.4) - 0.5)) / height
    course = np.floor(up)
    along = (along + 0.04 * (blotches(points + 3, 0.2) - 0.5)) / width + course * 0.5 + 0.3 * scatter(course)
    along = along + 0.16 * np.sin(along * 2.3 + 40 * scatter(course, 1))
    block = np.floor(along)
    across, above = along - block - 0.5, up - course - 0.5
    tone, lean = scatter(block, course), scatter(course, block) - 0.5
    to_edges = (0.5 - np.abs(across)) * width, (0.5 - np.abs(above)) * height
    pits = stains(points, 0.17)
    face = ramp_up(to_edges[0], 0, 0.07) * ramp_up(to_edges[1], 0, 0.06)
    chipped = to_edges[0] + to_edges[1] < 0.16 * blotches(points + 5, 0.3) - 0.02
    cracked = (tone < 0.13) & (across * width + above * height * lean * 3 + 0.2 * (pits - 0.5) > 0)
    albedo = (0.62 + 0.42 * scatter(block, course, 2)) * (0.72 + 0.56 * stains(points, 0.9))
    albedo *= np.where(chipped, 0.45, 1) * np.where(pits < 0.27, 0.72, 1)
    relief = 0.018 * face + 0.022 * pits + 0.05 * lean * across
    return Finish(Ramp.STONE, albedo, tone + cracked, relief)


def drums(points: Array) -> Finish:
    """A column or jamb of stacked stones."""
    drum = np.floor(points[1] / 0.344)
    stone = rock(points)
    return stone._replace(albedo=stone.albedo * (0.9 + 0.4 * scatter(drum)), piece=drum)


def fluting(points: Array) -> Finish:
    flute = np.floor(np.arctan2(points[0], points[2]) * 2.6)
    return rock(points)._replace(piece=flute * (np.hypot(points[0], points[2]) > 0.24))


def _timber(points: Array, board: Array, grain_axis: int = 1) -> Finish:
    stretched = points.copy()
    stretched[grain_axis] *= 0.12
    grain = blotches(stretched + board, 0.035)
    return Finish(Ramp.WOOD, (0.7 + 0.4 * scatter(board)) * (0.7 + 0.6 * grain), board)


def wood(points: Array) -> Finish:
    return _timber(points, np.zeros_like(points[0]))


def planks(points: Array) -> Finish:
    return _timber(points, np.floor((points[1] + points[2]) / 0.15), grain_axis=0)


def staves(points: Array) -> Finish:
    return _timber(points, np.floor(np.arctan2(points[0], points[2]) * 2.2))


def sacking(points: Array) -> Finish:
    folds = blotches(points * column((1, 0.3, 1)), 0.07)
    return Finish(Ramp.WARM, 0.8 + 0.3 * folds, relief=0.04 * folds)


def coins(points: Array) -> Finish:
    sparkle = scatter(*np.floor(points / column((0.06, 0.025, 0.06))))
    albedo = (0.22 + 0.45 * sparkle + 1.1 * (sparkle > 0.9)) * (0.5 + blotches(points, 0.22))
    return Finish(Ramp.GOLD, albedo, relief=0.06 * blotches(points, 0.16), shine=0.25, glow=0.02)


def books(shelf: int) -> Material:
    bindings = np.array([Ramp.RED, Ramp.MOSS, Ramp.BLUE, Ramp.WARM, Ramp.RED, Ramp.WOOD])

    def spines(points: Array) -> Finish:
        book = np.floor(points[0] / 0.095)
        top = 0.17 + 0.15 * scatter(book, shelf)
        gap = (points[1] > top) | (scatter(book, shelf, 1) < 0.12)
        title = np.abs(points[1] - top + 0.07) < 0.016
        binding = bindings[(scatter(shelf, book) * len(bindings)).astype(int)]
        return Finish(np.where(title & ~gap, Ramp.GOLD, binding), np.where(gap, 0.02, 0.85), book)

    return spines


def heraldry(dye: Ramp, width: float, height: float) -> Material:
    """A hanging's folds, with a gold border and a lozenge."""

    def cloth(points: Array) -> Finish:
        x, y = np.abs(points[0]), points[1]
        lozenge = x / width * 3.6 + np.abs(y / height - 0.6) * 6.5
        gilt = (x > width / 2 - 0.035) | ((lozenge < 1) & (lozenge > 0.6)) | (lozenge < 0.25)
        gilt |= np.abs(y - height + 0.13) < 0.018
        folds = np.sin(points[0] * 26 + 1.5 * np.sin(y * 2))
        return Finish(
            np.where(gilt, Ramp.GOLD, dye), np.where(gilt, 0.8, 0.4) + 0.12 * folds, relief=0.012 * folds
        )

    return cloth


def weave(dye: Ramp, width: float, depth: float) -> Material:
    """A rug with a border and a medallion."""

    def rug(points: Array) -> Finish:
        x, z = np.abs(points[0]), np.abs(points[2])
        margin = np.minimum(width / 2 - x, (depth / 2 - z) * 0.7)
        medallion = x / width * 3.4 + z / depth * 3.4
        border = (margin > 0.05) & (margin < 0.2)
        gilt = (np.abs(margin - 0.2) < 0.018) | (np.abs(margin - 0.04) < 0.018) | (abs(medallion - 1) < 0.04)
        gilt |= border & (np.sin(x * 22) * np.sin(z * 15) > 0.6)
        ramp = np.where(gilt, Ramp.GOLD, np.where(border | (np.abs(medallion - 0.5) < 0.14), Ramp.BLUE, dye))
        return Finish(ramp, 0.3 + 0.25 * stains(points, 0.5))

    return rug
