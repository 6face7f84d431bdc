"""The compartment itself: panelled bulkheads, a polished deck, hatches and strip lights."""

import numpy as np

from ..architecture import against, beyond_walls, plain_room, shell, surround
from ..materials import Finish, Material, choose, lit, plain
from ..noise import blotches, ramp_up, scatter, stains
from ..palette import Ramp
from ..plan import Plan
from ..solids import Light, Prop, box, group, rod, single
from ..stage import ARCH_RADIUS, ARCH_SPRING, BACK, CEILING, SIDE, Array, column

ALLOY = plain(Ramp.STONE, 0.95, shine=0.4)
DARK = plain(Ramp.COLD, 0.25, shine=0.4)
# The walls slope in to the ceiling from this height.
SHOULDER = 2.75


def hazard(points: Array) -> Finish:
    yellow = points.sum(axis=0) % 0.26 < 0.13
    return Finish(np.where(yellow, Ramp.GOLD, Ramp.COLD), np.where(yellow, 0.75, 0.1))


def _room(points: Array) -> Array:
    slope = (SIDE + SHOULDER - np.abs(points[0]) - points[1]) * 0.707
    return np.asarray(np.minimum(plain_room(points), slope))


def _panels(points: Array, seed: int, livery: Ramp) -> Finish:
    x, y, z = points
    along = np.where(z > BACK - 0.02, x, z) / 0.8 + 0.5
    file, row = np.floor(along), np.digitize(y, (0.22, 0.95, 1.2, 2.2, SHOULDER))
    across, luck = np.abs(along - file - 0.5), scatter(file, row, seed)
    vent = (luck < 0.35) & (across < 0.33) & ((np.abs(y - 0.58) < 0.2) | (np.abs(y - 2.48) < 0.14))
    rivet = (np.abs(across - 0.39) < 0.025) & (np.abs(np.abs(y - 1.7) - 0.4) < 0.02)
    albedo = np.array([0.3, 0.62, 1, 1.05, 0.85, 0.5])[row] * (0.9 + 0.2 * luck)
    albedo *= 1 - 0.3 * ramp_up(stains(points * column((1, 0.25, 1)) + seed, 0.3), 0.55, 0.8)
    albedo *= np.where((vent & (y % 0.1 < 0.055)) | rivet, 0.25, 1)
    stripe = (row == 2) & (beyond_walls(points) < 0.05)
    return choose(stripe, Finish(livery, 0.5, -1), Finish(Ramp.STONE, albedo, file * 8 + row, shine=0.15))


def _plates(points: Array, strip: Ramp) -> Finish:
    x, _, z = points
    file, row = np.floor(x / 0.8 + 0.5), np.floor(z / 0.62)
    albedo = (0.42 + 0.14 * scatter(file, row)) * (0.85 + 0.3 * blotches(points, 0.5))
    plate = Finish(Ramp.STONE, albedo, scatter(row, file), mirror=0.55)
    grille = Finish(Ramp.STONE, np.where(x % 0.1 < 0.05, 0.1, 0.6), row)
    plate = choose(np.abs(file) == 2, grille, plate)
    guide = (np.abs(np.abs(x) - 1.2) < 0.025) & (z % 0.62 > 0.25) & (z < BACK)
    return choose(guide, Finish(strip, 0, glow=0.4), plate)


def _lining(seed: int, livery: Ramp, strip: Ramp, brightness: float) -> Material:
    def finish(points: Array) -> Finish:
        x, y, z = points
        tiles = Finish(Ramp.STONE, 0.45, scatter(np.floor(x / 0.8 + 0.5), np.floor(z / 0.62)))
        lining = choose(y > CEILING - 0.02, tiles, _panels(points, seed, livery))
        lining = choose(y < 0.02, _plates(points, strip), lining)
        return lining._replace(albedo=lining.albedo * brightness)

    return finish


def _hatch(strip: Ramp) -> Prop:
    clamps = group(box(hazard, 0.24, 0.62, 0.26).at(x, 0, 0) for x in (-0.9, 0.9))
    clamps += group(box(DARK, 0.26, 0.2, 0.26).at(x, 1.5, 0) for x in (-0.92, 0.92))
    sign = box(DARK, 0.5, 0.2, 0.28) + box(lit(Ramp.MOSS, 0.6), 0.3, 0.07, 0.3, 0).at(0, 0.06, 0)
    frame = (
        surround(DARK, 0, 0.07) + surround(lit(strip, 0.62), 0.07, 0.11, 0.09) + surround(ALLOY, 0.11, 0.3)
    )
    sill = box(hazard, 2 * ARCH_RADIUS, 0.04, 0.3)
    return frame + clamps + sill + sign.at(0, ARCH_SPRING + ARCH_RADIUS + 0.13, 0)


def _frame(strip: Ramp) -> Prop:
    """A girder that runs up one wall, across the ceiling and down the other."""
    rise = CEILING - SHOULDER
    halves = group(
        box(DARK, 0.34, SHOULDER, 0.26).at(way * SIDE, 0, 0)
        + box(DARK, 0.34, rise * 1.5, 0.26).at(way * SIDE, SHOULDER - 0.07, 0, roll=way * 45)
        + box(lit(strip, 0.7), 0.05, 1.2, 0.05).at(way * (SIDE - 0.12), 1.25, -0.13)
        for way in (-1, 1)
    )
    return halves + box(DARK, 2 * SIDE, 0.16, 0.26).at(0, CEILING - 0.16, 0)


def strip_light(ramp: Ramp, power: float, warmth: float) -> Prop:
    """Fixed to a wall."""
    tube = box(DARK, 1.1, 0.16, 0.14) + box(lit(ramp, 1.1), 0.98, 0.07, 0.18).at(0, 0.04, 0)
    return tube + single(Light(power, 1.6, warmth)).at(0, -0.15, -0.75)


def deck(plan: Plan, livery: Ramp, strip: Ramp = Ramp.GLOW, brightness: float = 1) -> Prop:
    """`livery` colours the stripe round the walls, and `strip` the guide lights."""
    ducts = group(
        rod(ALLOY, [(way * x, y, 2.5), (way * x, y, BACK)], radius).shaded(0.7)
        for way in (-1, 1)
        for x, y, radius in ((2.56, 2.98, 0.07), (2.36, 3.16, 0.05))
    )
    fittings = (
        _frame(strip).at(0, 0, BACK - 0.14)
        + ducts
        + group(against(side, _hatch(strip)) for side in plan.exits)
    )
    return shell(plan.exits, _lining(plan.seed, livery, strip, brightness), _room) + fittings.shaded(
        brightness
    )
