"""A station's machines and stores."""

import math

import numpy as np

from ..materials import IRON, ROOT, Finish, Material, lit, plain
from ..noise import blotches, ramp_up
from ..palette import Ramp
from ..relics import strewn
from ..riches import glint
from ..solids import Light, Prop, ball, box, group, lathe, ring, rod, single
from ..stage import Array
from .deck import ALLOY, DARK, hazard
from .displays import lamps, readout, space

WHITE = plain(Ramp.GREY, 1.35, shine=0.5)
CABLE = plain(Ramp.COLD, 0.14, shine=0.7)


def _glow(power: float, warmth: float = 0) -> Prop:
    return single(Light(power, 0.9, warmth, casts_shadows=False))


def _fluid(ramp: Ramp, occupied: bool) -> Material:
    """Lit from below, with bubbles in it, and perhaps a sleeper's outline."""

    def finish(points: Array) -> Finish:
        x, y, _ = points
        across = np.abs(x)
        girth = np.interp(y, (0.1, 0.15, 0.7, 0.72, 1.08, 1.15), (0, 0.08, 0.13, 0.19, 0.19, 0))
        body = (np.hypot(x, (y - 1.25) * 0.85) < 0.085) | ((across < girth) & ((across > 0.015) | (y > 0.62)))
        glow = (0.55 - 0.22 * ramp_up(y, 0, 1.4)) * (1 - 0.6 * ramp_up(across, 0.1, 0.32))
        glow += 0.35 * (blotches(points, 0.04) > 0.85) + 0.25 * (np.abs(x + 0.17) < 0.018)
        return Finish(ramp, 0, glow=glow * np.where(body & occupied, 0.16, 1))

    return finish


def pod(occupied: bool) -> Prop:
    case = box(WHITE, 0.78, 2.1, 0.5, 0.2).shaded(0.7) + box(DARK, 0.84, 0.26, 0.62, 0.04)
    glass = box(_fluid(Ramp.GLOW, occupied), 0.54, 1.48, 0.36, 0.17).at(0, 0.42, -0.14)
    hoses = group(
        rod(CABLE, [(x, 2, 0), (x * 1.2, 2.35, 0.05), (x * 0.6, 2.6, 0.3)], 0.04) for x in (-0.18, 0.18)
    )
    return (
        case + glass + hoses + box(lamps, 0.45, 0.13, 0.04).at(0, 0.1, -0.31) + _glow(0.4).at(0, 0.9, -0.95)
    )


def tank() -> Prop:
    ends = group(lathe(ALLOY, (y, 0.38), (y + 0.2, 0.38), (y + 0.3, 0.3)) for y in (0, 1.7))
    specimen = group(
        rod(
            lit(Ramp.MOSS, 0.05),
            [(x * (1 + n * 0.3) + 0.03 * math.sin(n * 2), 1.2 - n * 0.13, -0.3) for n in range(5)],
            0.025,
            0.012,
        )
        for x in (-0.06, 0, 0.06)
    )
    specimen += ball(lit(Ramp.MOSS, 0.05), 0.13, 0.12, 0.05).at(0, 1.26, -0.29)
    column = lathe(_fluid(Ramp.MOSS, occupied=False), (0, 0.31), (1.45, 0.31)).at(0, 0.28, 0)
    return (
        ends + column + specimen + rod(CABLE, [(0, 2, 0), (0, 3.5, 0)], 0.06) + _glow(0.4, 1).at(0, 1, -0.7)
    )


def screen(ramp: Ramp, seed: int, width: float = 0.6) -> Prop:
    return box(DARK, width + 0.1, 0.5, 0.12, 0.03) + box(readout(ramp, seed), width, 0.4, 0.04, 0).at(
        0, 0.05, -0.05
    )


def console(seed: int) -> Prop:
    desk = box(ALLOY, 1.1, 0.72, 0.45, 0.04) + box(DARK, 0.8, 0.4, 0.04).at(0, 0.12, -0.22)
    keys = (box(WHITE, 1.25, 0.5, 0.08, 0.03) + box(lamps, 1.1, 0.38, 0.03).at(0, 0.06, -0.04)).at(
        0, 0.7, -0.42, tilt=55
    )
    screens = screen(Ramp.GLOW, seed, 0.52).at(-0.32, 1.02, 0.05, -12) + screen(Ramp.MOSS, seed + 1, 0.52).at(
        0.32, 1.02, 0.05, 12
    )
    return desk + keys + screens + _glow(0.4).at(0, 1.3, -0.5)


def seat() -> Prop:
    cushion = plain(Ramp.BLUE, 0.9)
    stem = lathe(IRON, (0, 0.28), (0.06, 0.05), (0.45, 0.04))
    return (
        stem
        + box(cushion, 0.5, 0.12, 0.48, 0.05).at(0, 0.43, 0)
        + box(cushion, 0.46, 0.55, 0.1, 0.05).at(0, 0.6, 0.22, tilt=8)
    )


def rack() -> Prop:
    return box(DARK, 0.66, 2.15, 0.5, 0.03) + box(lamps, 0.54, 1.85, 0.04, 0).at(0, 0.18, -0.25)


def window(width: float, height: float) -> Prop:
    rim = box(DARK, width + 0.22, height + 0.22, 0.5, 0.22).at(0, -0.11, 0.17)
    return rim + box(space, width, height, 0.5, 0.18).at(0, 0, 0.13) + _glow(0.4).at(0, height / 2, -0.7)


def container(paint: Ramp) -> Prop:
    bands = group(box(DARK, 0.09, 0.64, 0.68, 0.03).at(x, 0, 0) for x in (-0.3, 0.3))
    label = box(hazard, 0.4, 0.1, 0.02, 0).at(0, 0.12, -0.32) + box(WHITE, 0.22, 0.13, 0.02, 0).at(
        0, 0.36, -0.32
    )
    return box(plain(paint, 0.5, shine=0.3), 0.86, 0.61, 0.63, 0.06) + bands + label


def canister() -> Prop:
    body = lathe(WHITE, (0, 0.17), (0.62, 0.17), (0.75, 0.06)) + lathe(IRON, (0.75, 0.04), (0.85, 0.07))
    return body + lathe(hazard, (0.36, 0.176), (0.52, 0.176))


def fan() -> Prop:
    blades = group(
        ball(ALLOY, 0.3, 0.03, 0.13).at(0.34, 0.05, 0).at(0, 0, 0, turn) for turn in range(15, 375, 72)
    )
    housing = lathe(lit(Ramp.FLAME, 0.3), (0, 0.68), (0.02, 0.68)) + ring(DARK, 0.72, 0.08)
    return (housing + blades.shaded(0.25) + ball(ALLOY, 0.13, 0.14, 0.13)).at(0, 0, 0, tilt=-90)


def pipes() -> Prop:
    runs = group(
        lathe(ALLOY, (0, 0.075), (2.75, 0.075)).at(x, 0, -0.1)
        + group(lathe(DARK, (y, 0.1), (y + 0.09, 0.1)).at(x, 0, -0.1) for y in (0.5 + x, 2.1 - x))
        for x in (-0.25, 0, 0.25)
    )
    red = plain(Ramp.RED, 0.9)
    valve = ring(red, 0.17, 0.028) + group(
        rod(red, [(-0.17, 0, 0), (0.17, 0, 0)], 0.02).at(0, 0, 0, t) for t in (0, 90)
    )
    return runs + valve.at(0, 1.4, -0.26, tilt=90)


def fern(seed: int) -> Prop:
    fronds = group(
        rod(
            ROOT,
            [(0, 0.35, 0), (x * 0.4, 0.65 + luck * 0.3, z * 0.4), (x, 0.55 + luck * 0.4, z)],
            0.04,
            0.012,
        )
        for x, z, luck in strewn(11, 0.42, seed)
    )
    return lathe(WHITE, (0, 0.13), (0.38, 0.19)) + fronds.shaded(0.7)


def cable(*path: tuple[float, float, float]) -> Prop:
    """A smooth run from the first point to the last, drawn towards the one between."""
    start, pull, end = map(np.array, path)
    return rod(
        CABLE,
        [tuple((1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end) for t in np.linspace(0, 1, 9)],
        0.045,
    )


def strongbox() -> Prop:
    corners = group(
        box(plain(Ramp.GOLD, 0.6, shine=1), 0.12, 0.68, 0.64, 0.04).at(x, 0, 0) for x in (-0.44, 0.44)
    )
    seal = box(lit(Ramp.GLOW, 0.75), 0.8, 0.035, 0.6, 0).at(0, 0.44, 0)
    lock = box(DARK, 0.24, 0.26, 0.06).at(0, 0.28, -0.3) + box(lit(Ramp.MOSS, 0.7), 0.1, 0.1, 0.02, 0).at(
        0, 0.36, -0.335
    )
    return box(WHITE, 0.94, 0.65, 0.58, 0.06) + corners + seal + lock + glint().at(0.42, 0.64, -0.3)


def ingots(rows: int) -> Prop:
    bar = box(plain(Ramp.GOLD, 0.85, shine=1.2, glow=0.04), 0.2, 0.11, 0.42, 0.03)
    stack = group(
        bar.at((n - (rows - row - 1) / 2) * 0.23, 0.06 + row * 0.11, 0)
        for row in range(rows)
        for n in range(rows - row)
    )
    return box(DARK, rows * 0.24 + 0.1, 0.06, 0.55) + stack + glint(3).at(0.05, 0.05 + rows * 0.11, -0.2)


def cells() -> Prop:
    """A cabinet of power cells."""
    cell = lathe(lit(Ramp.FLAME, 0.55), (0.05, 0.05), (0.28, 0.05)) + group(
        lathe(WHITE, (y, 0.07), (y + 0.06, 0.07)) for y in (0, 0.27)
    )
    shelves = group(
        box(ALLOY, 1, 0.05, 0.3).at(0, y - 0.05, -0.12)
        + group(cell.at(x, y, -0.16) for x in (-0.33, -0.11, 0.11, 0.33))
        for y in (0.9, 1.4, 1.9)
    )
    return box(DARK, 1.06, 1.6, 0.1).at(0, 0.8, 0) + shelves + _glow(0.55, 2.5).at(0, 1.5, -0.7)


def crystal() -> Prop:
    """It floats over a plinth."""
    plinth = lathe(DARK, (0, 0.55), (0.15, 0.55), (0.25, 0.3), (0.75, 0.25), (0.85, 0.45)) + ring(
        lit(Ramp.GLOW, 0.8), 0.43, 0.025
    ).at(0, 0.86, 0)

    def facets(points: Array) -> Finish:
        return Finish(
            Ramp.GLOW,
            0,
            glow=0.3
            + 0.3 * (points[1] > 0)
            + 0.14 * np.floor(points[0] / np.abs(points[2] - 1e-3)).clip(-1, 2),
        )

    stone = lathe(facets, (-0.5, 0.01), (0, 0.27), (0.5, 0.01)) + ring(lit(Ramp.GOLD, 0.5), 0.5, 0.02).at(
        0, 0, 0, 0, 18, 14
    )
    return plinth + (stone + glint(4).at(0.1, 0.2, -0.2)).at(0, 1.6, 0) + _glow(0.8).at(0, 1.5, -0.6)


def eye() -> Prop:
    def iris(points: Array) -> Finish:
        radius = np.hypot(points[0], points[2])
        return Finish(
            Ramp.FLAME, 0, glow=np.interp(radius, (0.04, 0.1, 0.2, 0.22, 0.3), (1, 0.4, 0.16, 0.3, 0.04))
        )

    lens = ball(iris, 0.3, 0.14, 0.3) + ring(WHITE, 0.33, 0.05) + lathe(DARK, (-0.3, 0.46), (-0.02, 0.44))
    return lens.at(0, 0, -0.25, tilt=-100) + _glow(0.7, 3.3).at(0, -0.1, -0.9)


def core() -> Prop:
    dais = lathe(hazard, (0, 1.15), (0.14, 1.15)) + lathe(
        DARK, (0.1, 1.08), (0.16, 1.08), (0.17, 0.8), (0.35, 0.75)
    )
    coils = group(ring(DARK, 0.42, 0.06).at(0, y, 0) for y in (0.5, 0.85, 1.2, 1.55, 1.9))
    heart = lathe(lit(Ramp.FLAME, 0.42), (0.3, 0.36), (2.1, 0.36)) + lathe(
        DARK, (2.05, 0.5), (2.25, 0.62), (2.4, 0.4)
    )
    feeds = group(
        cable((way * 0.4, y, 0), (way * 1.1, y - 0.2, 0), (way * 1.1, 0, -0.3))
        for way in (-1, 1)
        for y in (1.2, 1.9)
    )
    return dais + coils + heart + feeds + _glow(0.8, 3.3).at(0, 1, -0.9)
