"""Tombs, and what mourners leave at them."""

import math

import numpy as np

from ..fires import WAX, candle
from ..materials import GOLD, IRON, VOID, Finish, lit, plain, rock, wood
from ..noise import scatter, stains
from ..palette import Ramp
from ..relics import chain, skull, strewn
from ..riches import crown
from ..solids import Flame, Light, Prop, ball, box, group, lathe, ring, rod, single
from ..stage import Array

MARBLE = plain(Ramp.STONE, 1.55, shine=0.2)
PALL = plain(Ramp.ROSE, 0.5)


def _drapery(points: Array) -> Finish:
    folds = np.sin(np.arctan2(points[0], points[2]) * 11 + points[1] * 2.5)
    return Finish(Ramp.STONE, 1.4 + 0.3 * folds, relief=0.012 * folds)


def _arcade(points: Array) -> Finish:
    """A tomb's sides, carved with a row of blind arches."""
    across = np.abs((points[0] + points[2]) % 0.3 - 0.15)
    sunk = (across < 0.1) & (points[1] > 0.08) & (points[1] < 0.46 - 1.3 * across)
    return Finish(Ramp.STONE, np.where(sunk, 0.42, 1.25) * (0.75 + 0.5 * stains(points, 0.2)))


def _lettering(points: Array) -> Finish:
    x, y, _ = points
    line = np.floor(y / 0.055)
    cut = (line % 2 == 0) & (y > 0.1) & (y < 0.55) & (np.abs(x) < 0.12 + 0.16 * scatter(line))
    return Finish(Ramp.STONE, np.where(cut & (scatter(np.floor(x / 0.05), line) > 0.2), 0.35, 1.3))


def candles(count: int, radius: float, seed: int, power: float = 1) -> Prop:
    """A crowd of them, in their own wax."""
    crowd = group(
        candle(0.1 + 0.32 * luck * (1.2 - math.hypot(x, z) / radius)).at(x, 0, z * 0.7, size=1.15)
        for x, z, luck in strewn(count, radius, seed)
    )
    wax = ball(WAX, radius * 1.05, 0.035, radius * 0.75).shaded(0.15)
    return crowd + wax + single(Light(power, 1.15, 2.6)).at(0, 0.85, -0.1)


def candle_stand(power: float = 1.2) -> Prop:
    stem = lathe(IRON, (0, 0.2), (0.08, 0.04), (0.7, 0.03), (0.75, 0.07), (0.8, 0.03), (1.62, 0.025))
    arms = rod(IRON, [(-0.3, 1.5, 0), (-0.22, 1.34, 0), (0.22, 1.34, 0), (0.3, 1.5, 0)], 0.024)
    tapers = group(candle(0.2).at(x, 1.62 - abs(x) * 0.4, 0, size=1.25) for x in (-0.3, 0, 0.3))
    return stem + arms + tapers + single(Light(power, 1.35, 2.6)).at(0, 2.05, -0.15)


def funeral_urn() -> Prop:
    body = (0, 0.17), (0.06, 0.16), (0.12, 0.06), (0.35, 0.22), (0.56, 0.26), (0.64, 0.13), (0.7, 0.18)
    return lathe(MARBLE, *body, (0.8, 0.04), (0.88, 0.05)) + ring(GOLD, 0.25, 0.02).at(0, 0.52, 0)


def wreath() -> Prop:
    leaf = ball(plain(Ramp.MOSS, 0.8), 0.13, 0.04, 0.04).at(0, 0.24, 0, roll=50)
    rose = ball(plain(Ramp.BONE, 1.1), 0.04, 0.04, 0.04).at(0, 0.24, -0.05)
    hoop = group(leaf.at(0, 0, 0, roll=roll) for roll in range(0, 360, 26))
    return (hoop + group(rose.at(0, 0, 0, roll=roll) for roll in (20, 100, 165, 185, 205, 290))).at(
        0, 0.3, 0, tilt=18
    )


def mourner() -> Prop:
    """A veiled statue with its head bowed."""
    robe = lathe(_drapery, (0, 0.33), (0.5, 0.26), (0.95, 0.23), (1.25, 0.28), (1.38, 0.2), (1.48, 0.1))
    hood = ball(MARBLE, 0.17, 0.22, 0.19).at(0, 1.55, -0.06) + ball(VOID, 0.095, 0.13, 0.08).at(0, 1.5, -0.19)
    arms = group(
        rod(
            MARBLE,
            [(way * 0.24, 1.27, -0.03), (way * 0.26, 0.98, -0.16), (way * 0.02, 1.17, -0.3)],
            0.09,
            0.045,
        )
        for way in (-1, 1)
    )
    return box(rock, 0.72, 0.3, 0.66, 0.03) + (robe + hood + arms).at(0, 0.3, 0)


def angel() -> Prop:
    feather = ball(MARBLE, 0.085, 0.55, 0.04)
    wings = group(
        feather.at(
            way * (0.3 + 0.125 * n), 1.45 + 0.17 * n, 0.2 - 0.02 * n, roll=-way * 3 * n, size=1.25 - 0.14 * n
        )
        for way in (-1, 1)
        for n in range(4)
    )
    return mourner() + wings


def _tomb() -> Prop:
    return box(rock, 1.8, 0.14, 0.84, 0.03) + box(_arcade, 1.6, 0.56, 0.66).at(0, 0.14, 0)


def _lid() -> Prop:
    body = rod(_drapery, [(-0.35, 0.17, 0), (0.1, 0.15, 0), (0.62, 0.12, 0)], 0.17, 0.09)
    head = box(MARBLE, 0.3, 0.08, 0.42, 0.04).at(-0.62, 0.1, 0) + ball(MARBLE, 0.12, 0.11, 0.11).at(
        -0.6, 0.27, 0
    )
    hands_and_feet = group(
        ball(MARBLE, 0.05, 0.11, 0.08).at(x, y, 0) for x, y in ((-0.2, 0.36), (0.68, 0.22))
    )
    return box(MARBLE, 1.76, 0.11, 0.8, 0.03) + body + head + hands_and_feet


def sarcophagus() -> Prop:
    """With an effigy, lying along x."""
    return _tomb() + _lid().at(0, 0.7, 0)


def open_tomb() -> Prop:
    steps = box(rock, 2.6, 0.14, 1.4, 0.03)
    mouth = box(MARBLE, 1.72, 0.08, 0.78) + box(lit(Ramp.GLOW, 0.7), 1.45, 0.09, 0.55)
    wisps = group(single(Flame(0.4, 0.85 - abs(x), Ramp.GLOW)).at(x, 0.75, 0) for x in (-0.42, 0.42, 0))
    glow = single(Light(0.7, 0.9, 3.3, casts_shadows=False)).at(0, 1.3, -0.7)
    return steps + (_tomb() + mouth.at(0, 0.68, 0) + wisps + glow).at(0, 0.14, 0)


def coffin() -> Prop:
    """Stood on its foot."""
    corners = group(
        box(VOID, 0.5, 1.5, 1).at(way * x, y, 0, roll=way * roll)
        for way in (-1, 1)
        for x, y, roll in ((0.44, -0.06, -6.5), (0.58, 1.42, 17))
    )
    cross = box(GOLD, 0.05, 0.6, 0.03).at(0, 0.9, -0.16) + box(GOLD, 0.3, 0.05, 0.03).at(0, 1.3, -0.16)
    return box(wood, 0.72, 1.85, 0.3).minus(corners).shaded(0.35) + cross


def headstone() -> Prop:
    return box(_lettering, 0.66, 0.7, 0.12) + lathe(MARBLE, (-0.055, 0.3), (0.055, 0.3)).at(
        0, 0.68, 0.01, tilt=90
    ).shaded(0.8)


def ossuary() -> Prop:
    """Skulls mortared into a wall, up to a point."""
    rows = (6, 5, 6, 5, 6, 5, 4, 3, 2)
    skulls = group(
        skull().at(
            (n - (count - 1) / 2) * 0.27,
            0.3 + row * 0.27,
            -0.04,
            roll=scatter(n, row).item() * 24 - 12,
            size=1.08,
        )
        for row, count in enumerate(rows)
        for n in range(count)
    )
    edge = [(0.9, 0.2), (0.9, 1.8), (0.68, 2.35), (0.35, 2.75), (0, 3)]
    frame = group(rod(MARBLE, [(way * x, y, -0.06) for x, y in edge], 0.08) for way in (-1, 1))
    return skulls.shaded(0.85) + frame + box(rock, 2, 0.3, 0.4, 0.03)


def _stained_glass(points: Array) -> Finish:
    x, _, z = points
    radius, turn = np.hypot(x, z), np.arctan2(x, z) / np.pi * 4
    band = np.digitize(radius, (0.13, 0.36))
    lead = (np.abs(turn % 1 - 0.5) * radius < 0.026) & (band > 0) | (
        np.abs(np.abs(radius - 0.245) - 0.115) < 0.018
    )
    ramp = np.array([Ramp.GOLD, Ramp.ROSE, Ramp.BLUE])[band]
    return Finish(ramp, 0, glow=np.where(lead, 0.01, 0.3 + 0.3 * scatter(np.rint(turn), band)))


def rose_window() -> Prop:
    return (lathe(_stained_glass, (0, 0.56), (0.03, 0.56)) + ring(MARBLE, 0.6, 0.065)).at(0, 0, 0, tilt=-90)


def altar() -> Prop:
    cloth = box(PALL, 0.7, 0.62, 0.76).at(0, 0.25, 0) + box(GOLD, 0.7, 0.04, 0.78).at(0, 0.3, 0)
    relic = skull().at(0, 0.87, 0, size=1.3) + group(
        candles(4, 0.17, n, 0.55).at(n * 0.62, 0.85, 0) for n in (-1, 1)
    )
    return _tomb() + box(MARBLE, 1.8, 0.12, 0.74).at(0, 0.7, 0) + cloth + relic


def bell(drop: float) -> Prop:
    body = lathe(GOLD, (-0.3, 0.17), (-0.23, 0.12), (-0.06, 0.09), (0, 0.03)).shaded(0.7)
    return chain(drop) + (body + ball(IRON, 0.035, 0.035, 0.035).at(0, -0.33, 0)).at(0, 0.04 - drop, 0)


def ghost_fire() -> Prop:
    stand = lathe(rock, (0, 0.3), (0.15, 0.28), (0.25, 0.13), (0.8, 0.11))
    bowl = lathe(rock, (0.8, 0.12), (0.92, 0.3), (1.04, 0.36)) + skull().at(0, 0.5, -0.12)
    return (
        stand
        + bowl
        + single(Flame(0.56, 0.9, Ramp.GLOW)).at(0, 1.04, 0)
        + single(Light(1.6, 1.2, 3.3)).at(0, 1.5, 0)
    )


def royal_skull() -> Prop:
    return skull() + crown().at(0, 0.2, 0, size=0.68)


def watching_skull() -> Prop:
    eyes = group(ball(lit(Ramp.GLOW, 0.8), 0.018, 0.014, 0.02).at(x, 0.132, -0.115) for x in (-0.045, 0.045))
    glow = single(Light(0.6, 0.8, 3, casts_shadows=False)).at(0, 0.1, -1)
    return (royal_skull() + eyes).at(0, 0, -0.25, tilt=-10, size=2.6) + glow
