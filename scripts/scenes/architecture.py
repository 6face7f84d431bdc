"""The room itself: walls, floor and ceiling, the passages out of it, and its dressed stone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .materials import VOID, Finish, Material, choose, drums, masonry, rock, wood
from .noise import blotches, ramp_up, scatter, stains
from .palette import Ramp
from .solids import Prop, Solid, box, group, lathe, rod, single
from .stage import ARCH_RADIUS, ARCH_RELIEF, ARCH_SPRING, BACK, CEILING, SIDE, WALLS, Array, column

PASSAGE_LENGTH = 4.0
VOUSSOIR = 0.33


@dataclass(frozen=True)
class Wear:
    """What time has done to the stone."""

    moss: float = 0
    puddles: bool = False
    smouldering: bool = False
    chequered: bool = False
    brightness: float = 1


def against(side: str, prop: Prop) -> Prop:
    return prop.at(*WALLS[side].foot, turn=WALLS[side].turn)


def beyond_walls(points: Array) -> Array:
    """How far into a passage a point lies."""
    return np.asarray(np.maximum(np.maximum(np.abs(points[0]) - SIDE, points[2] - BACK), 0))


def from_arch_axis(across: Array, up: Array) -> Array:
    return np.asarray(np.hypot(across, np.maximum(up - ARCH_SPRING, 0)))


def plain_room(points: Array) -> Array:
    """How far a point is from the nearest wall or the ceiling."""
    x, y, z = points
    return np.asarray(np.minimum(np.minimum(SIDE - np.abs(x), BACK - z), CEILING - y))


def shell(exits: str, material: Material, room: Callable[[Array], Array] = plain_room) -> Prop:
    """One solid with the room and its passages hollowed out. It must be a scene's first part."""

    def distance(points: Array) -> Array:
        x, y, z = points
        air = room(points)
        for side in exits:
            foot = WALLS[side].foot
            across, onward = (x, z - 1) if side == "m" else (z - foot[2], x * np.sign(foot[0]))
            air = np.maximum(air, np.minimum(ARCH_RADIUS - from_arch_axis(across, y), onward))
        return np.asarray(np.minimum(np.minimum(air, y), PASSAGE_LENGTH - beyond_walls(points)))

    return single(Solid(material, distance, (-10, -1, -1), (10, 5, 11)))


def _stonework(wear: Wear, seed: int) -> Material:
    def finish(points: Array) -> Finish:
        x, y, z = points
        shifted = points + column((seed * 1.7, 0, seed * 0.9))
        floor = y < 0.02
        level = floor | (y > CEILING - 0.02)
        # Walls meet at right angles, so x + z runs along every one of them.
        along = np.where(level, x * 0.85, x + z) + seed * 3.1
        stone = masonry(shifted, along, np.where(level, z * 0.62, y), 0.62, 0.29)
        if wear.chequered:
            stone = choose(floor, chequers(points), stone)
        streaks = blotches(shifted * column((1, 0.12, 1)), 0.16)
        grime = (0.7 + 0.3 * ramp_up(y, 0, 0.9)) * (1 - 0.5 * ramp_up(y + streaks * 1.4, 3, 4.4))
        stone = stone._replace(albedo=stone.albedo * np.where(floor, 0.85, grime) * wear.brightness)
        from_foot = np.where(floor, np.minimum(SIDE - np.abs(x), BACK - z), np.minimum(y, CEILING - y))
        damp = stains(shifted, 0.5) * 0.75 + 0.25 * streaks + 0.3 * np.exp(-np.abs(from_foot) * 1.6)
        # Moss takes hold in the joints first.
        damp += 0.2 * (blotches(points, 0.045) - 0.5) - 6 * (stone.relief - 0.022)
        stone = stone._replace(ramp=np.where(damp > 1.3 - 0.52 * wear.moss, Ramp.MOSS, stone.ramp))
        if wear.puddles:
            ripples = blotches(points * column((0.25, 1, 1)), 0.06)
            water = Finish(Ramp.COLD, 0.3, glow=0.07 + 0.2 * (ripples > 0.72))
            stone = choose(floor & (blotches(shifted + 11, 0.75) > 0.76), water, stone)
        if wear.smouldering:
            heat = ramp_up(stains(shifted + 4, 1.2) + 0.05 * np.abs(x), 0.45, 0.85) * floor
            heat *= ramp_up(from_foot, 0, 0.5)
            stone = stone._replace(albedo=stone.albedo * np.where(floor, 0.55, 1), embers=heat)
        return stone

    return finish


def chequers(points: Array) -> Finish:
    row, file = np.floor((points[0] + points[2]) / 0.8), np.floor((points[0] - points[2]) / 0.8)
    albedo = np.where((row + file) % 2, 0.42, 0.95) * (0.7 + 0.6 * stains(points, 0.35))
    return Finish(Ramp.STONE, albedo, scatter(row, file), 0.008 * stains(points, 0.2))


def _voussoirs(points: Array) -> Finish:
    x, y, _ = points
    wedge = np.floor(np.arctan2(y - ARCH_SPRING, x) / np.pi * 9) + 10
    piece = np.where(y > ARCH_SPRING, wedge, np.floor(y / 0.344)) * np.sign(x)
    stone = rock(points)
    return stone._replace(albedo=stone.albedo * (1.05 + 0.45 * scatter(piece)), piece=piece)


def arch() -> Prop:
    def distance(points: Array) -> Array:
        x, y, z = points
        # The jambs are laid in long and short stones by turns.
        short = (y < ARCH_SPRING) & (np.floor(y / 0.344) % 2 == 1)
        radius = from_arch_axis(x, y)
        outward = np.maximum(ARCH_RADIUS - 0.005 - radius, radius - ARCH_RADIUS - VOUSSOIR + 0.09 * short)
        inward = np.abs(z - 0.1) - 0.1 - ARCH_RELIEF
        return np.asarray(np.maximum(np.maximum(outward, inward), (outward + inward + 0.035) * 0.7))

    reach = ARCH_RADIUS + VOUSSOIR
    stones = Solid(_voussoirs, distance, (-reach, 0, -ARCH_RELIEF), (reach, ARCH_SPRING + reach, 0.3))
    keystone = box(rock, 0.27, 0.44, 0.3, 0.04).at(0, ARCH_SPRING + ARCH_RADIUS, 0)
    imposts = group(box(rock, 0.39, 0.12, 0.27, 0.03).at(x, ARCH_SPRING - 0.1, 0) for x in (-0.92, 0.92))
    threshold = box(rock, 2 * ARCH_RADIUS, 0.05, 0.4).at(0, 0, 0.14)
    return single(stones) + keystone + imposts + threshold


def surround(material: Material, inner: float, outer: float, relief: float = ARCH_RELIEF) -> Prop:
    """A band that follows an arch, between these distances from its opening."""

    def distance(points: Array) -> Array:
        x, y, z = points
        beyond = from_arch_axis(x, y) - ARCH_RADIUS
        outward, inward = np.maximum(inner - 0.005 - beyond, beyond - outer), np.abs(z - 0.1) - 0.1 - relief
        return np.asarray(np.maximum(np.maximum(outward, inward), (outward + inward + 0.02) * 0.7))

    reach = ARCH_RADIUS + outer
    return single(Solid(material, distance, (-reach, 0, -relief), (reach, ARCH_SPRING + reach, 0.3)))


def pillar(radius: float = 0.2) -> Prop:
    foot = lathe(rock, (0.22, radius + 0.1), (0.3, radius + 0.09), (0.38, radius))
    capital = lathe(rock, (2.85, radius), (2.9, radius + 0.05), (2.95, radius), (3.14, radius + 0.13))
    block = box(rock, 2 * radius + 0.24, 0.22, 2 * radius + 0.24, 0.03)
    return lathe(drums, (0, radius), (CEILING, radius)) + foot + capital + block + block.at(0, 3.12, 0)


def _sooty(points: Array) -> Finish:
    timber = wood(points)
    return timber._replace(albedo=timber.albedo * (0.2 + 0.45 * stains(points * column((1, 0.3, 1)), 0.15)))


def structure(exits: str, wear: Wear, seed: int) -> Prop:
    beams = group(box(_sooty, 0.22, 2 * SIDE, 0.26).at(SIDE, CEILING - 0.1, z, roll=90) for z in (4.4, 5.5))
    corners = group(pillar().at(way * (SIDE - 0.1), 0, BACK - 0.08) for way in (-1, 1))
    dressed = corners + group(against(side, arch()) for side in exits)
    return shell(exits, _stonework(wear, seed)) + beams + dressed.shaded(wear.brightness)


def grating(width: float, height: float, behind: Material = VOID) -> Prop:
    """A barred opening in a wall, too small to pass for a way out."""
    sills = group(box(rock, width + 0.3, 0.14, 0.2, 0.03).at(0, y, 0) for y in (-0.14, height))
    bars = group(
        rod(VOID, [(x, 0, -0.04), (x, height, -0.04)], 0.025)
        for x in np.linspace(-width / 2, width / 2, round(width / 0.17) + 1)
    )
    return box(behind, width, height, 0.04) + sills + bars
