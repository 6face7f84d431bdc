"""A ship's gear, and what the sea has added to it."""

import math

import numpy as np

from ..materials import GOLD, IRON, ROOT, VOID, Finish, lit, plain, sacking, wood
from ..noise import blotches, ramp_up, scatter, stains
from ..palette import Ramp
from ..relics import bone, chain, skull, strewn
from ..solids import Flame, Light, Prop, Solid, ball, box, group, lathe, ring, rod, single
from ..stage import Array, column
from .hull import oak

BRASS = plain(Ramp.GOLD, 0.3, shine=0.5)
GUNMETAL = plain(Ramp.COLD, 0.3, shine=1.3)
CORAL = plain(Ramp.ROSE, 1.1, glow=0.07)


def _hemp(points: Array) -> Finish:
    return Finish(Ramp.WARM, 1.05 + 0.4 * np.sin(points.sum(axis=0) * 55))


def _sea(points: Array) -> Finish:
    """Open water, with the sun slanting down through it."""
    x, y, _ = points
    shafts = blotches(np.stack([x + 0.35 * y, y * 0.06, y * 0]), 0.13)
    return Finish(Ramp.GLOW, 0, glow=(0.2 + 0.42 * ramp_up(y, -0.9, 1.6)) * (0.6 + 0.9 * shafts))


def lantern(drop: float, power: float = 1.3, ghostly: bool = False) -> Prop:
    """Hung from the origin."""
    ramp, warmth = (Ramp.GLOW, 0.0) if ghostly else (Ramp.FLAME, 2.6)
    glass = lathe(lit(ramp, 0.5), (0, 0.1), (0.3, 0.13)) + single(Flame(0.1, 0.24, ramp)).at(0, 0.04, 0)
    bars = group(
        rod(VOID, [(0.11, 0, 0), (0.14, 0.3, 0)], 0.014).at(0, 0, 0, turn) for turn in (25, 155, 270)
    )
    caps = lathe(BRASS, (-0.05, 0.08), (0, 0.13)) + lathe(BRASS, (0.3, 0.17), (0.42, 0.04))
    glow = single(Light(power, 1.45, warmth, casts_shadows=False)).at(0, 0.1, -0.1)
    return chain(drop) + (glass + bars + caps + glow).at(0, -drop - 0.36, 0)


def porthole(power: float = 0.5) -> Prop:
    rim = ring(BRASS, 0.3, 0.05) + group(
        ball(GOLD, 0.025, 0.025, 0.025).at(0.3, 0.05, 0).at(0, 0, 0, turn) for turn in range(0, 360, 60)
    )
    glass = ball(_sea, 0.29, 0.29, 0.04)
    return (
        rim.at(0, 0, -0.03, tilt=-90)
        + glass
        + single(Light(power, 0.9, 0, casts_shadows=False)).at(0, 0, -0.5)
    )


def fish() -> Prop:
    shadow = lit(Ramp.GLOW, 0.04)
    return ball(shadow, 0.11, 0.04, 0.02) + ball(shadow, 0.025, 0.055, 0.02).at(0.12, 0, 0)


def breach(seed: int) -> Prop:
    """Planks stove in, and the sea beyond the bare ribs."""

    def distance(points: Array) -> Array:
        x, y, z = points
        strake = np.floor(y / 0.23)
        reach = np.sqrt(np.maximum(1 - ((strake + 0.5) * 0.23 / 1.05) ** 2, 0))
        reach *= 0.62 + 0.4 * scatter(strake, np.sign(x), seed) + 0.16 * scatter(np.floor(y / 0.06))
        return np.asarray(np.maximum(np.abs(z) - 0.02, (np.abs(x) - reach) * 0.5))

    hole = single(Solid(_sea, distance, (-1.1, -0.92, -0.02), (1.1, 0.92, 0.02)))
    splinters = single(Solid(VOID, distance, (-1.1, -0.92, -0.02), (1.1, 0.92, 0.02))).at(
        0, 0, 0.01, size=1.07
    )
    ribs = box(oak, 0.13, 2.1, 0.1).at(-0.35, -1.05, -0.04) + box(oak, 0.13, 0.75, 0.1).at(
        0.4, -1.05, -0.04, roll=-9
    )
    shoal = group(fish().at(x, y, -0.03) for x, y in ((0.1, 0.4), (0.42, 0.22), (0.15, 0.02)))
    return (
        hole
        + splinters
        + ribs.shaded(0.4)
        + shoal
        + single(Light(0.35, 1.2, 0, casts_shadows=False)).at(0, 0, -1.2)
    )


def stern_window(width: float) -> Prop:
    def panes(points: Array) -> Finish:
        x, y, _ = points
        lead = (np.abs((x + y * 0.7) % 0.3 - 0.15) < 0.02) | (np.abs((x - y * 0.7) % 0.3 - 0.15) < 0.02)
        sea = _sea(points)
        return sea._replace(glow=sea.glow * np.where(lead, 0.1, 0.95))

    count = round(width / 0.65)
    mullions = group(
        box(oak, 0.09, 1.5, 0.14).at(x, 0, 0) for x in np.linspace(-width / 2, width / 2, count + 1)
    )
    sills = group(box(BRASS, width + 0.2, 0.09, 0.2).at(0, y, 0) for y in (-0.06, 1.48))
    glow = single(Light(0.7, 1.3, 0, casts_shadows=False)).at(0, 0.6, -0.7)
    return box(panes, width, 1.5, 0.05) + mullions.shaded(0.5) + sills + glow


def kelp(seed: int, height: float = 1.1) -> Prop:
    """It stands up, or hangs if its height is negative."""
    return group(
        rod(
            ROOT,
            [
                (x + 0.05 * math.sin(n * 1.5 + x * 20), n / 7 * height * (0.45 + 0.55 * luck), z / 3)
                for n in range(8)
            ],
            0.038,
            0.012,
        )
        for x, z, luck in strewn(7, 0.4, seed)
    )


def coral(seed: int) -> Prop:
    fork = rod(CORAL, [(0, 0, 0), (0.02, 0.3, 0), (-0.07, 0.48, 0), (-0.05, 0.66, 0)], 0.045, 0.022)
    fork += rod(CORAL, [(0.02, 0.28, 0), (0.13, 0.4, 0), (0.14, 0.55, 0)], 0.032, 0.02)
    fan = group(
        fork.at(0, 0, 0, 180 * (n % 2), roll=n * 27, size=1.1 - abs(n) * 0.12) for n in (-2, -1, 0, 1, 2)
    )
    stones = group(
        ball(plain(Ramp.COLD, 0.7), 0.16, 0.1 + 0.06 * luck, 0.14).at(x, 0.02, z * 0.6)
        for x, z, luck in strewn(5, 0.4, seed)
    )
    return fan + stones


def starfish() -> Prop:
    arm = rod(plain(Ramp.FLAME, 0.45), [(0, 0, -0.02), (0, 0.15, -0.02)], 0.038, 0.012)
    return group(arm.at(0, 0, 0, roll=roll) for roll in range(10, 370, 72))


def coil() -> Prop:
    turns = group(
        ring(_hemp, 0.33 - 0.015 * n, 0.045).at(0.015 * (n % 2), 0.04 + 0.08 * n, 0) for n in range(4)
    )
    return turns + rod(
        _hemp, [(0, 0.3, -0.28), (0.25, 0.15, -0.36), (0.4, 0.03, -0.42), (0.7, 0.03, -0.3)], 0.04
    )


def net(width: float, drop: float) -> Prop:
    """Slung from its two top corners."""

    def distance(points: Array) -> Array:
        x, y, z = points
        slack = np.cos(x / width * np.pi)
        down = y + 0.22 * slack
        mesh = np.minimum(np.abs((x + down) % 0.22 - 0.11), np.abs((x - down) % 0.22 - 0.11)) * 0.6
        edges = np.maximum(down, -y - drop * (0.35 + 0.65 * slack)) * 0.5
        return np.asarray(np.maximum(np.hypot(mesh, z) - 0.011, edges))

    return single(Solid(plain(Ramp.STONE, 1.7), distance, (-width / 2, -drop, -0.02), (width / 2, 0, 0.02)))


def cannon() -> Prop:
    """Its muzzle is towards -x."""
    profile = (-0.55, 0.05), (-0.45, 0.06), (-0.4, 0.19), (0.85, 0.12), (0.9, 0.16), (0.98, 0.15)
    hoops = group(
        ring(BRASS, radius, 0.02).at(0, y, 0) for y, radius in ((-0.3, 0.185), (0.2, 0.16), (0.85, 0.13))
    )
    barrel = lathe(GUNMETAL, *profile) + hoops + ball(VOID, 0.1, 0.02, 0.1).at(0, 0.98, 0)
    wheel = lathe(wood, (-0.04, 0.18), (0.04, 0.18)) + ring(IRON, 0.18, 0.025) + ball(IRON, 0.05, 0.08, 0.05)
    wheels = group(wheel.at(x, 0.19, z, tilt=90) for x in (-0.32, 0.32) for z in (-0.29, 0.29))
    red = plain(Ramp.RED, 0.4)
    carriage = box(red, 0.95, 0.22, 0.48).at(0, 0.16, 0) + box(red, 0.55, 0.22, 0.48).at(-0.18, 0.36, 0)
    return carriage + wheels + barrel.at(0, 0.68, 0, roll=80)


def shot() -> Prop:
    places = (
        (-0.19, 0.1, 0),
        (0, 0.1, -0.08),
        (0.19, 0.1, 0),
        (-0.09, 0.25, 0.03),
        (0.1, 0.25, 0.03),
        (0, 0.4, 0.06),
    )
    return group(ball(GUNMETAL, 0.1, 0.1, 0.1).at(*place) for place in places)


def anchor() -> Prop:
    rust = plain(Ramp.WOOD, 0.55, shine=0.4)
    arms = [(0.55 * math.sin(turn), 0.6 - 0.53 * math.cos(turn), 0) for turn in np.linspace(-1.35, 1.35, 9)]
    flukes = group(
        lathe(GUNMETAL, (0, 0.12), (0.28, 0.01)).at(x, 0.42, 0, roll=-x * 15) for x in (-0.53, 0.53)
    )
    shank = rod(GUNMETAL, [(0, 0.05, 0), (0, 1.55, 0)], 0.065, 0.05) + ring(GUNMETAL, 0.12, 0.03).at(
        0, 1.68, 0, tilt=90
    )
    return (rod(GUNMETAL, arms, 0.065) + flukes + shank).shaded(1.5) + box(rust, 0.85, 0.11, 0.12).at(
        0, 1.3, 0
    )


def wheel() -> Prop:
    teak = plain(Ramp.WARM, 1.1, shine=0.5)
    spoke = rod(teak, [(0, 0, 0), (0.7, 0, 0)], 0.026) + ball(teak, 0.08, 0.04, 0.04).at(0.68, 0, 0)
    spokes = group(spoke.at(0, 0, 0, turn) for turn in range(10, 370, 45))
    return (spokes + ring(teak, 0.5, 0.055) + ball(GOLD, 0.11, 0.08, 0.11)).at(0, 0, -0.12, tilt=90)


def hammock(span: float) -> Prop:
    sag = [(span / 2 * part, -0.6 * (1 - part * part), 0) for part in np.linspace(-1, 1, 11)]
    return rod(_hemp, sag, 0.02) + rod(sacking, sag[5:10], 0.15, 0.04) + rod(sacking, sag[5:0:-1], 0.15, 0.04)


def _chart(points: Array) -> Finish:
    x, y, _ = points
    land = stains(points * column((1, 1, 0)) + 3, 0.3)
    course = (np.abs(y - 0.3 - 0.45 * x) < 0.02) & (np.abs(x) < 0.3)
    albedo = np.select([course, np.abs(land - 0.52) < 0.025, land > 0.52], [0.8, 0.25, 0.7], 1.3)
    return Finish(np.where(course, Ramp.RED, Ramp.BONE), albedo, glow=0.04)


def chart() -> Prop:
    return box(_chart, 0.85, 0.62, 0.04) + group(
        rod(wood, [(-0.47, y, -0.03), (0.47, y, -0.03)], 0.028) for y in (0, 0.62)
    )


def colours() -> Prop:
    """A black flag, hung from the origin."""
    tatters = group(box(VOID, 0.2, 0.2, 1).at(x, -0.14 + x * 0.1, 0, roll=45) for x in (-0.25, 0.05, 0.38))
    cloth = box(plain(Ramp.GREY, 0.08), 0.95, 1.15, 0.03).minus(tatters).at(0, -1.15, -0.06)
    crossed = group(bone(0.6).at(0, -0.75, -0.1, roll=roll) for roll in (-28, 28))
    return (
        cloth
        + crossed
        + skull().at(0, -0.62, -0.06, size=1.6)
        + rod(wood, [(-0.55, 0, -0.08), (0.55, 0, -0.08)], 0.03)
    )


def tentacle() -> Prop:
    """It rises from the water and curls towards -x."""
    path, x, y = [], 0.0, -0.1
    for n in range(15):
        path.append((x, y, 0.0))
        heading, stride = 1.15 + 0.004 * n**2.65, 0.24 - 0.011 * n
        x, y = x + stride * math.cos(heading), y + stride * math.sin(heading)
    suckers = group(
        ball(CORAL, 0.05, 0.05, 0.04).at(
            x - 0.13 + 0.009 * n, y, side * (0.13 - 0.009 * n), size=1.1 - 0.05 * n
        )
        for n, (x, y, _) in enumerate(path[:12])
        for side in (-1, 1)
    )
    return rod(plain(Ramp.ROSE, 0.26, shine=0.5), path, 0.19, 0.025) + suckers
