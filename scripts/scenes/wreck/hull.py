"""The hull itself: planks on ribs, under deck beams, with the sea coming in."""

import numpy as np

from ..architecture import against, shell, surround
from ..materials import IRON, Finish, Material, choose
from ..noise import blotches, ramp_up, scatter, stains
from ..palette import Ramp
from ..plan import Plan
from ..solids import Prop, Solid, ball, box, group, single
from ..stage import ARCH_RADIUS, ARCH_SPRING, BACK, CEILING, SIDE, Array, column


def _fouled(timber: Finish, points: Array, tide: float) -> Finish:
    """Weed and barnacles, as high as the tide has come."""
    wet = stains(points, 0.45) * 1.3 * tide - points[1]
    weed = timber._replace(ramp=Ramp.MOSS, albedo=timber.albedo * 0.8)
    timber = choose(wet + 0.4 * blotches(points * column((1, 0.2, 1)), 0.05) > 0.35, weed, timber)
    barnacles = (wet > -0.3) & (blotches(points + 9, 0.4) > 0.62) & (blotches(points, 0.035) > 0.74)
    return choose(barnacles, Finish(Ramp.BONE, 0.7), timber)


def _boards(along: Array, across: Array, width: float) -> Finish:
    strake = np.floor(across / width)
    run = along / 2.3 + scatter(strake)
    board = np.floor(run)
    grain = stains(np.stack([along * 0.1, across, strake + board]), 0.05)
    nail = (np.abs(np.abs(run - board - 0.5) - 0.465) < 0.009) & (np.abs(across / width - strake - 0.5) < 0.1)
    albedo = (0.6 + 0.4 * scatter(strake, board)) * (0.55 + 0.9 * grain) * np.where(nail, 0.25, 1)
    return Finish(Ramp.STONE, albedo, scatter(board, strake), 0.012 * grain)


def _planking(plan: Plan, flood: float, brightness: float) -> Material:
    def finish(points: Array) -> Finish:
        x, y, z = points
        shifted = points + column((plan.seed * 1.7, 0, plan.seed * 0.9))
        deck = y < 0.02
        level = deck | (y > CEILING - 0.02)
        # She lies on her side a little, so no plank is level with the water.
        heeled = y + 0.045 * x * plan.hand
        timber = _boards(np.where(level, z, x + z) + plan.seed, np.where(level, x, heeled), 0.23)
        shade = (0.7 + 0.6 * stains(shifted, 0.8)) * (1 - 0.5 * ramp_up(y, 2.6, 3.5)) * brightness
        timber = timber._replace(albedo=timber.albedo * shade)
        timber = choose(level, timber, _fouled(timber, shifted, 0.3 + flood * 0.7))
        depth = flood - 0.5 + 0.13 * x * plan.hand + 0.1 * (4 - z) + 0.35 * (stains(shifted, 0.7) - 0.5)
        swell = blotches(points * column((0.22, 1, 1)), 0.075)
        glow = 0.05 + 0.13 * (swell > 0.78) + 0.2 * (depth < 0.018)
        water = Finish(Ramp.COLD, 0.3, -1, 0.03 * swell, glow=glow, mirror=0.8)
        return choose(deck & (depth > 0) & (np.abs(x) < SIDE + 0.2) & (z < BACK + 0.3), water, timber)

    return finish


def oak(points: Array) -> Finish:
    grain = stains(points * column((1, 0.12, 1)), 0.05)
    return Finish(Ramp.STONE, (0.45 + 0.8 * grain) * (0.7 + 0.5 * stains(points, 0.5)), relief=0.015 * grain)


def _wet_oak(points: Array) -> Finish:
    return _fouled(oak(points), points, 0.7)


def _rib(foot: float) -> Prop:
    """Stands against a wall, and curves out from it to meet the deck and the beam."""

    def distance(points: Array) -> Array:
        x, y, z = points
        proud = 0.15 + foot * np.maximum(1 - y / 1.2, 0) ** 2 + 0.85 * np.clip((y - 2.2) / 1.1, 0, 1) ** 2.5
        return np.asarray(np.maximum(np.abs(x) - 0.1, (-z - proud) * 0.45))

    return single(Solid(_wet_oak, distance, (-0.1, 0, -1), (0.1, CEILING, 0)))


def _doorway() -> Prop:
    bolt = ball(IRON, 0.035, 0.035, 0.03).shaded(1.6)
    bolts = group(
        bolt.at(0, ARCH_RADIUS + 0.12, -0.09).at(0, ARCH_SPRING, 0, roll=roll) for roll in range(-60, 61, 30)
    )
    straps = group(box(IRON, 0.27, 0.1, 0.22).at(x, y, 0) for x in (-0.84, 0.84) for y in (0.5, 1.6))
    return surround(_wet_oak, 0, 0.24).shaded(1.35) + bolts + straps + box(oak, 2 * ARCH_RADIUS, 0.12, 0.16)


def hull(plan: Plan, flood: float, brightness: float = 1) -> Prop:
    """`flood` is about the share of the deck that is under water."""
    beams = group(box(oak, 0.24, 2 * SIDE, 0.22).at(SIDE, CEILING - 0.2, z, roll=90) for z in (4.2, 5.25))
    ends = group(_rib(0.55).at(way * SIDE, 0, 5.25, way * 90) for way in (-1, 1))
    posts = group(box(_wet_oak, 0.2, CEILING, 0.2).at(x, 0, BACK) for x in (-1.2, 1.2))
    flanks = plan.on_blank("lr", group(_rib(0.4).at(x, 0, 0) for x in (-0.62, 0.62)))
    frames = beams + ends + posts + flanks + group(against(side, _doorway()) for side in plan.exits)
    return shell(plan.exits, _planking(plan, flood, brightness)) + frames.shaded(brightness)
