"""Everything that burns, each with its own light."""

import math

from .materials import BONE, COALS, GOLD, IRON, VOID, drums, plain, rock, wood
from .palette import Ramp
from .relics import chain
from .solids import Flame, Light, Prop, ball, box, group, lathe, ring, rod, single

WAX = plain(Ramp.BONE, 0.6, glow=0.25)


def fire(width: float, height: float) -> Prop:
    return single(Flame(width, height))


def sconce() -> Prop:
    bracket = box(IRON, 0.13, 0.3, 0.06).at(0, -0.52, 0) + rod(IRON, [(0, -0.3, 0), (0, -0.18, -0.22)], 0.025)
    shaft = rod(wood, [(0, -0.55, -0.1), (0, -0.05, -0.25)], 0.03, 0.045)
    return bracket + shaft + lathe(IRON, (-0.15, 0.05), (0, 0.11)).at(0, 0, -0.25)


def torch(power: float = 1.25) -> Prop:
    return (
        sconce() + fire(0.24, 0.48).at(0, 0, -0.26) + single(Light(power * 1.15, 1.35, 2.5)).at(0, 0.22, -0.5)
    )


def candle(height: float) -> Prop:
    return lathe(WAX, (0, 0.028), (height, 0.024)) + fire(0.06, 0.11).at(0, height + 0.01, 0)


def candelabrum(height: float) -> Prop:
    stem = lathe(GOLD, (0, 0.06 + height / 10), (0.05, 0.03), (height, 0.02))
    arms = rod(GOLD, [(-0.15, 0, 0), (-0.11, -0.1, 0), (0.11, -0.1, 0), (0.15, 0, 0)], 0.018)
    candles = group(candle(tall).at(x, 0, 0) for x, tall in ((-0.15, 0.12), (0, 0.2), (0.15, 0.14)))
    return stem + (arms + candles + single(Light(1.1, 0.9, 2.5)).at(0, 0.42, -0.12)).at(0, height, 0)


def chandelier() -> Prop:
    spokes = [(0.55 * math.cos(angle), 0, 0.55 * math.sin(angle)) for angle in (0.3, 1.3, 2.4, 3.4, 4.5, 5.5)]
    stays = group(rod(IRON, [spoke, (0, 0.6, 0)], 0.014) for spoke in spokes[::2])
    candles = group(candle(0.15).at(*spoke) for spoke in spokes)
    glow = single(Light(0.85, 1.7, 2.4)).at(0, -0.12, 0)
    return ring(wood, 0.55, 0.045) + stays + candles + chain(0.4).at(0, 0.95, 0) + glow


def brazier() -> Prop:
    leg = rod(IRON, [(0.3, 0, 0), (0.2, 0.12, 0), (0.09, 0.5, 0), (0.22, 0.8, 0)], 0.035)
    horn = rod(IRON, [(0.3, 0.9, 0), (0.41, 1.02, 0), (0.39, 1.2, 0)], 0.04, 0.008)
    bowl = lathe(IRON, (0.7, 0.08), (0.8, 0.25), (0.95, 0.34)) + ball(COALS, 0.3, 0.08, 0.3).at(0, 0.95, 0)
    frame = group(leg.at(0, 0, 0, turn) for turn in (-30, 90, 210)) + horn + horn.at(0, 0, 0, 180)
    return frame + bowl + fire(0.56, 0.85).at(0, 0.97, 0) + single(Light(2.1, 1.3, 3.3)).at(0, 1.45, 0)


def hearth() -> Prop:
    jambs = group(box(drums, 0.3, 1.1, 0.7, 0.03).at(x, 0, 0) for x in (-0.72, 0.72))
    mantel = box(rock, 1.8, 0.24, 0.76, 0.03).at(0, 1.08, 0) + box(wood, 2, 0.1, 0.9).at(0, 1.32, 0)
    back = box(plain(Ramp.RED, 0.04), 1.2, 1.1, 0.06) + box(rock, 1.9, 0.07, 1.2)
    logs = group(rod(VOID, [(-0.36, 0.12, -0.4), (0.3, 0.2, -0.3)], 0.06).at(0, 0, z, t) for z, t in _LOGS)
    flames = group(fire(0.4, 0.75 - abs(x)).at(x, 0.2, -0.15) for x in (-0.24, 0.22, 0))
    flames += ball(COALS, 0.45, 0.1, 0.2).at(0, 0.08, -0.25)
    ornaments = candle(0.2).at(-0.75, 1.42, -0.3) + ball(BONE, 0.12, 0.12, 0.02).at(0.7, 1.54, -0.2)
    glow = single(Light(1.6, 1.1, 2.7)).at(0, 0.55, -0.6)
    return (jambs + mantel).shaded(0.65) + back + logs + flames + ornaments + glow


_LOGS = ((0, 0), (-0.7, 170))
