"""The vault itself, with the niches cut in its walls and whoever lies in them."""

import math

import numpy as np

from ..architecture import against, chequers, shell, surround
from ..fires import candle
from ..materials import Finish, Material, choose, drums, masonry, rock
from ..noise import blotches, ramp_up, scatter, stains
from ..palette import Ramp
from ..plan import Plan
from ..relics import bone, skull
from ..solids import Light, Prop, box, group, lathe, rod, single
from ..stage import ARCH_RADIUS, BACK, SIDE, WALLS, Array, column
from .props import funeral_urn

SPRING, RISE = 2.7, 1.25
TIERS, LOWEST, TIER = 3, 0.45, 0.74
NICHE_WIDTH, NICHE_HEIGHT, NICHE_DEPTH = 0.86, 0.54, 0.4


def _stacks(exits: str) -> list[tuple[str, float]]:
    """Each stack of niches: its wall, and how far it is from the middle of it."""
    flanks = [(side, across) for side in "lr" if side not in exits for across in (-0.52, 0.52)]
    return [("m", -1.88), ("m", 1.88), *flanks]


def _room(points: Array, exits: str) -> Array:
    x, y, z = points
    vault = np.maximum((1 - np.hypot(x / SIDE, (y - SPRING) / RISE)) * RISE, SPRING - y)
    air = np.minimum(np.minimum(SIDE - np.abs(x), BACK - z), vault + 9 * np.maximum(SPRING - y, 0) ** 2)
    up = y - LOWEST - TIER * np.clip(np.floor((y - LOWEST + 0.1) / TIER), 0, TIERS - 1)
    for side, middle in _stacks(exits):
        foot = WALLS[side].foot
        across, onward = (x, z - BACK) if side == "m" else (z - foot[2], x * np.sign(foot[0]) - SIDE)
        across = np.abs(across - middle)
        opening = np.minimum(np.minimum(NICHE_WIDTH / 2 - across, up), NICHE_HEIGHT - up - 1.1 * across**2)
        air = np.maximum(air, np.minimum(opening * 0.8, np.minimum(NICHE_DEPTH - onward, onward + 1)))
    return np.asarray(air)


def _ledgers(points: Array) -> Finish:
    """A floor of gravestones, each with its lines of lettering."""
    x, _, z = points
    file = np.floor(x / 0.9 + 0.5)
    onward = z / 1.1 + 0.5 * (file % 2)
    row = np.floor(onward)
    across, down = np.abs(x - file * 0.9), onward - row
    line = np.floor(down * 9)
    letters = (line % 2 == 0) & (np.abs(down - 0.5) < 0.3) & (across < 0.14 + 0.18 * scatter(file, row, line))
    letters &= scatter(np.floor(x / 0.045), line) > 0.25
    albedo = (0.6 + 0.35 * scatter(row, file)) * (0.7 + 0.6 * stains(points, 0.5))
    return Finish(
        Ramp.STONE, albedo * np.where(letters, 0.45, 1), scatter(file, row), 0.012 * stains(points, 0.2)
    )


def _limestone(seed: int, marble: bool, brightness: float) -> Material:
    def finish(points: Array) -> Finish:
        x, y, z = points
        shifted = points + column((seed * 1.7, 0, seed * 0.9))
        overhead = (y > SPRING) & (z < BACK - 0.02)
        stone = masonry(
            shifted,
            np.where(overhead, z, x + z) + seed,
            np.where(overhead, x + y * np.sign(x), y),
            0.9,
            TIER / 2,
        )
        streaks = blotches(shifted * column((1, 0.1, 1)), 0.14)
        recessed = np.maximum(np.abs(x) - SIDE, z - BACK)
        shade = (
            (0.85 + 0.35 * streaks)
            * (1 - 0.45 * ramp_up(y, 2.7, 3.9))
            * (1 - 0.8 * ramp_up(recessed, 0.02, 0.3))
        )
        stone = stone._replace(albedo=stone.albedo * shade, relief=stone.relief * 0.6)
        floor = chequers(points)._replace(mirror=0.5) if marble else _ledgers(points)
        stone = choose(y < 0.02, floor, stone)
        return stone._replace(albedo=stone.albedo * brightness)

    return finish


def _doorway() -> Prop:
    """A round arch under a pointed hood, with a skull for a keystone."""
    curve = ((1.0, 1.75), (0.95, 2.15), (0.72, 2.52), (0.36, 2.8), (0.1, 3.0), (0, 3.22))
    shaft = lathe(rock, (0, 0.13), (0.2, 0.13), (0.28, 0.075), (1.55, 0.075), (1.68, 0.14), (1.78, 0.14))
    sides = group(
        rod(rock, [(way * x, y, -0.06) for x, y in curve], 0.075, 0.05) + shaft.at(way * 0.98, 0, -0.06)
        for way in (-1, 1)
    )
    step = box(rock, 2 * ARCH_RADIUS, 0.05, 0.4).at(0, 0, 0.14)
    return (surround(drums, 0, 0.17) + sides + step).shaded(1.2) + skull().at(0, 2.52, -0.08, size=1.35)


def _rib() -> Prop:
    turns = np.linspace(0, math.pi, 13)
    arc = [((SIDE - 0.06) * math.cos(turn), SPRING + (RISE - 0.06) * math.sin(turn), 0) for turn in turns]
    shaft = lathe(drums, (0, 0.2), (0.25, 0.2), (0.35, 0.11), (2.45, 0.11), (2.65, 0.21), (2.76, 0.21))
    return rod(rock, arc, 0.11) + group(shaft.at(way * (SIDE - 0.06), 0, 0) for way in (-1, 1))


def _remains(luck: float) -> Prop:
    """What one niche holds."""
    if luck < 0.4:
        return group(skull().at(x, 0, 0, x * 60 + luck * 50, size=1.15) for x in (-0.27, 0, 0.27))
    if luck < 0.65:
        long_bones = group(bone().at(0.14, y, -0.04, roll=y * 70) for y in (0, 0.06, 0.12))
        return skull().at(-0.23, 0, 0, -20, size=1.2) + long_bones
    if luck < 0.82:
        return funeral_urn().at(-0.16, 0, 0, size=0.5) + skull().at(0.2, 0, 0, 20, size=1.15)
    glow = single(Light(0.8, 0.4, 2.6, casts_shadows=False)).at(-0.1, 0.3, -0.08)
    return (
        skull().at(0.18, 0, 0, 15, size=1.2)
        + candle(0.2).at(-0.12, 0, -0.06)
        + candle(0.1).at(-0.26, 0, -0.06)
        + glow
    )


def vault(plan: Plan, marble: bool = False, brightness: float = 1) -> Prop:
    walls = shell(plan.exits, _limestone(plan.seed, marble, brightness), lambda p: _room(p, plan.exits))
    dressed = group(_rib().at(0, 0, z) for z in (BACK - 0.05, 2.95)) + group(
        against(side, _doorway()) for side in plan.exits
    )
    dead = group(
        against(side, _remains(scatter(index, tier, plan.seed).item()).at(across, LOWEST + tier * TIER, 0.1))
        for index, (side, across) in enumerate(_stacks(plan.exits))
        for tier in range(TIERS)
    )
    return walls + dressed.shaded(brightness) + dead
