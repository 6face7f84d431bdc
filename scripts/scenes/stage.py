"""The camera and the room's measurements, in metres: x to the right, y up, z away from the hero."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float, float]

WIDTH, HEIGHT = 320, 180
EYE: Point = (0.0, 1.55, 0.0)
FOCAL_LENGTH = 170
HORIZON = 76

SIDE, BACK, CEILING = 2.9, 5.6, 3.5
ARCH_RADIUS, ARCH_SPRING = 0.72, 1.72
# How far an arch's dressed stones stand out from the wall.
ARCH_RELIEF = 0.08


class Wall(NamedTuple):
    """The foot of a wall's doorway, and the turn that takes a thing facing the hero to stand against it."""

    foot: Point
    turn: float


WALLS = {
    "l": Wall((-SIDE, 0, 4.12), -90),
    "m": Wall((0, 0, BACK), 0),
    "r": Wall((SIDE, 0, 4.12), 90),
}


def column(point: Point) -> Array:
    """A point shaped to broadcast against the (3, N) arrays that hold one point per pixel."""
    return np.array(point, dtype=np.float32)[:, None]


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=0)))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (length(vectors) + 1e-9))


def pixel_rays() -> Array:
    y, x = np.mgrid[:HEIGHT, :WIDTH].reshape(2, -1) + 0.5
    return unit(np.stack([x - WIDTH / 2, HORIZON - y, np.full_like(x, FOCAL_LENGTH)]).astype(np.float32))


def project(point: Point) -> tuple[float, float]:
    x, y, z = point
    return WIDTH / 2 + FOCAL_LENGTH * x / z, HORIZON - FOCAL_LENGTH * (y - EYE[1]) / z


def arch_outline(side: str) -> list[tuple[float, float]]:
    """The opening of an arch in pixels. The client's clickable arches and doors have the same outline."""
    (x, _, z), turn = WALLS[side]
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    curve = [
        (-ARCH_RADIUS * math.cos(angle), ARCH_SPRING + ARCH_RADIUS * math.sin(angle))
        for angle in np.linspace(0, math.pi, 9)
    ]
    return [
        project((x + across * cos - ARCH_RELIEF * sin, up, z - across * sin - ARCH_RELIEF * cos))
        for across, up in [(-ARCH_RADIUS, 0.0), *curve, (ARCH_RADIUS, 0.0)]
    ]
