"""Whatever shines with a picture of its own: screens, banks of lamps, and the view of space."""

import numpy as np

from ..materials import Finish, Material, choose
from ..noise import ramp_up, scatter, stains
from ..palette import Ramp
from ..stage import Array, column


def readout(ramp: Ramp, seed: int) -> Material:
    """Lines of text, a bar chart or a trace, by the seed."""

    def finish(points: Array) -> Finish:
        x, y, _ = points
        line = np.floor(y / 0.035)
        text = (
            (line % 2 == 0)
            & (x < 0.4 * scatter(line, seed) - 0.1)
            & (scatter(np.floor(x / 0.04), line) > 0.2)
        )
        bars = (x % 0.1 < 0.06) & (y < 0.06 + 0.3 * scatter(np.floor(x / 0.1), seed))
        trace = np.abs(y - 0.2 - 0.11 * np.sin(x * 21) * np.cos(x * 5)) < 0.026
        return Finish(ramp, 0, glow=np.where((text, bars, trace)[seed % 3], 0.68, 0.075))

    return finish


def lamps(points: Array) -> Finish:
    """A dark face, dotted with indicators."""
    x, y, z = points
    file, row = np.floor(x / 0.09), np.floor((y + z) / 0.13)
    luck = scatter(file, row)
    on = (x % 0.09 < 0.05) & ((y + z) % 0.13 < 0.05) & (luck > 0.4)
    ramp = np.array([Ramp.GLOW, Ramp.MOSS, Ramp.FLAME, Ramp.GLOW])[(scatter(row, file) * 4).astype(int)]
    return choose(on, Finish(ramp, 0, row // 2, glow=luck * 0.7), Finish(Ramp.COLD, 0.2, row // 2))


def space(points: Array) -> Finish:
    """Stars, over the rim of a blue planet."""
    flat = points * column((1, 1, 0))
    x, y, _ = flat
    star = scatter(np.floor(x / 0.033), np.floor(y / 0.033))
    nebula = 0.05 + 0.07 * ramp_up(stains(flat + 2, 0.5), 0.45, 0.8)
    sky = choose(
        star > 0.982, Finish(Ramp.GREY, 0, glow=(star - 0.978) * 50), Finish(Ramp.BLUE, 0, glow=nebula)
    )
    height = np.hypot(x - 0.55, y + 0.35) - 1.15
    day = 0.12 + 0.88 * ramp_up(y - x * 0.6, -0.6, 0.6)
    cloud = stains(flat * column((0.5, 1.3, 1)) + 5, 0.13) > 0.6
    ground = np.select([cloud, stains(flat, 0.28) > 0.6], [Ramp.GREY, Ramp.MOSS], Ramp.BLUE)
    planet = Finish(ground, 0, glow=day * np.select([cloud, ground == Ramp.MOSS], [0.9, 0.35], 0.5))
    return choose(height < 0, planet, choose(height < 0.05, Finish(Ramp.GLOW, 0, glow=0.7 * day), sky))
