"""What a dungeon's dead and its jailers left behind."""

import math
from itertools import pairwise

from .materials import BONE, FIRE, IRON, ROOT, VOID, fluting, rock
from .noise import scatter
from .solids import Prop, Thread, ball, box, group, lathe, ring, rod, single


def strewn(count: int, radius: float, seed: int) -> list[tuple[float, float, float]]:
    """Places on a disc, as (x, z, a number in [0, 1)), thickest at its middle."""
    places = []
    for index in range(count):
        far, angle = radius * (index / count) ** 0.8, index * 2.4 + seed
        places.append((far * math.cos(angle), far * math.sin(angle), scatter(index, seed).item()))
    return places


def rubble(count: int, radius: float, seed: int) -> Prop:
    block = box(rock, 0.42, 0.26, 0.28, 0.04)
    return group(
        block.at(x, -0.02, z, luck * 180, luck * 30 - 15, x * 25, max(1.15 - math.hypot(x, z) / radius, 0.25))
        for x, z, luck in strewn(count, radius, seed)
    )


def broken_pillar() -> Prop:
    stump = lathe(fluting, (0.2, 0.36), (0.32, 0.27), (1.3, 0.26)).minus(
        box(rock, 1, 1, 1).at(0, 1.08, 0, roll=28) + box(rock, 0.4, 1, 1).at(-0.3, 0.72, 0, roll=-12)
    )
    return box(rock, 0.76, 0.2, 0.76, 0.04) + stump


def chain(drop: float) -> Prop:
    link = ring(IRON, 0.05, 0.016).shaded(0.6)
    return group(link.at(0, -0.09 * n, 0, 90 * n, 90) for n in range(round(drop / 0.09)))


def shackles() -> Prop:
    one = box(IRON, 0.13, 0.13, 0.06).at(0, -0.03, 0) + chain(0.6).at(0, 0, -0.09)
    one += ring(IRON, 0.075, 0.024).at(0, -0.67, -0.07, tilt=70)
    return one.at(-0.35, 0, 0) + one.at(0.35, 0.05, 0)


def cobweb(size: float) -> Prop:
    """Spun across a corner, to the right of and below the origin."""
    spokes = [(size * math.cos(angle), -size * math.sin(angle)) for angle in (0.05, 0.5, 1.0, 1.52)]
    web = group(single(Thread((x, y, 0))) for x, y in spokes)
    for part in (0.33, 0.6, 0.86):
        for (x, y), (next_x, next_y) in pairwise(spokes):
            sag_x, sag_y = (x + next_x) * part * 0.44, (y + next_y) * part * 0.44
            for end_x, end_y in ((x, y), (next_x, next_y)):
                web += single(Thread((end_x * part - sag_x, end_y * part - sag_y, 0))).at(sag_x, sag_y, 0)
    return web


def creepers(seed: int) -> Prop:
    vines = Prop()
    for x, _, luck in strewn(6, 0.5, seed):
        path = [(x + 0.04 * math.sin(n * 2 + x * 9), -n * (0.05 + luck * 0.14), 0) for n in range(8)]
        leaves = (
            ball(ROOT, 0.06, 0.045, 0.03).at(a + (-1) ** n * 0.04, b, c) for n, (a, b, c) in enumerate(path)
        )
        vines += rod(ROOT, path, 0.022, 0.012) + group(leaves)
    return vines


def skull() -> Prop:
    head = ball(BONE, 0.115, 0.105, 0.12).at(0, 0.15, 0) + box(BONE, 0.13, 0.1, 0.12, 0.03).at(0, 0, -0.045)
    sockets = group(
        ball(VOID, 0.036, 0.027, 0.03).at(x, 0.135, -0.093, roll=x * 400) for x in (-0.047, 0.047)
    )
    teeth = group(box(VOID, 0.01, 0.04, 0.02, 0).at(x, 0.005, -0.1) for x in (-0.033, 0, 0.033))
    return head + sockets + teeth + ball(VOID, 0.014, 0.02, 0.02).at(0, 0.085, -0.1)


def horned_skull() -> Prop:
    horns = group(rod(BONE, [(way * x, y, -0.02) for x, y in _HORN], 0.042, 0.006) for way in (-1, 1))
    return (
        skull() + horns + group(ball(FIRE, 0.016, 0.013, 0.02).at(x, 0.132, -0.115) for x in (-0.045, 0.045))
    )


_HORN = ((0.08, 0.2), (0.2, 0.19), (0.3, 0.23), (0.34, 0.31), (0.31, 0.39))


def bone(size: float = 0.4) -> Prop:
    knuckles = group(ball(BONE, 0.03, 0.03, 0.05).at(x, 0.03, 0) for x in (-size / 2, size / 2))
    return rod(BONE, [(-size / 2, 0.03, 0), (size / 2, 0.03, 0)], 0.018) + knuckles


def bones(seed: int) -> Prop:
    return skull().at(0, 0, 0, roll=12) + group(
        bone(0.3).at(x, 0, z * 0.6, luck * 100 - 50) for x, z, luck in strewn(6, 0.6, seed)[2:]
    )


def skull_heap() -> Prop:
    rows = ((-0.25, 0, 0), (0, 0, -0.08), (0.25, 0, 0), (-0.12, 0.2, 0.04), (0.13, 0.2, 0.04), (0, 0.4, 0.08))
    return group(skull().at(x, y, z, -x * 70, 0, (x - y / 2) * 40) for x, y, z in rows)


def gibbet() -> Prop:
    """A hanging cage, with its floor at the origin."""
    bar = rod(IRON, [(0.28, 0, 0), (0.28, 0.65, 0), (0.18, 0.85, 0), (0, 0.93, 0)], 0.016)
    cage = group(bar.at(0, 0, 0, turn) for turn in range(0, 360, 45)) + ring(IRON, 0.28, 0.024).at(0, 0.6, 0)
    inmate = skull().at(0, 0.03, -0.1, roll=15) + bone(0.5).at(0.15, -0.15, -0.25, roll=80)
    return cage + lathe(IRON, (-0.04, 0.3), (0.03, 0.31)) + inmate + chain(0.9).at(0, 1.8, 0)
