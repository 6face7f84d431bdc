"""Ray casting: what each ray from one point meets first, and what that surface is like."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .materials import Finish
from .solids import Part, Solid
from .stage import EYE, Array, column, length, pixel_rays, unit

STEPS = 56
TOUCHING = 0.003
FAR = 14.0

Body = tuple[Part, Solid]


class Surface(NamedTuple):
    """What is seen at every pixel."""

    body: Array
    depth: Array
    point: Array
    normal: Array
    bumped_normal: Array
    ramp: Array
    albedo: Array
    piece: Array
    shine: Array
    glow: Array
    embers: Array
    mirror: Array


def cast(bodies: Sequence[Body], origin: Array, rays: Array, limit: Array) -> tuple[Array, Array]:
    """For each ray, the first body within its limit (or -1) and the distance to it."""
    nearest, depth = np.full(limit.shape, -1), limit.copy()
    for index, (part, solid) in enumerate(bodies):
        low, high = column(solid.low) - 0.01, column(solid.high) + 0.01
        chosen = _aimed_at(
            part.to_world((low + high) / 2) - origin, length(high - low) * part.scale / 2, rays
        )
        start, heading = part.to_local(origin), part.axes.T @ rays[:, chosen] + 1e-9
        crossings = (low - start) / heading, (high - start) / heading
        travelled = np.maximum(np.minimum(*crossings).max(axis=0), 0)
        end = np.minimum(np.maximum(*crossings).min(axis=0), depth[chosen] / part.scale)
        going = np.flatnonzero(travelled < end)
        for _ in range(STEPS):
            if not going.size:
                break
            gap = solid.distance(start + heading[:, going] * travelled[going])
            travelled[going] += gap
            going = going[(gap > TOUCHING) & (travelled[going] < end[going])]
        hit = travelled < end
        nearest[chosen[hit]], depth[chosen[hit]] = index, travelled[hit] * part.scale
    return nearest, depth


def _aimed_at(centre: Array, radius: Array, rays: Array) -> Array:
    """The rays that pass through a sphere, which spares most solids most rays."""
    clearance = (centre * centre).sum() - radius.item() ** 2
    if clearance <= 0:
        return np.arange(rays.shape[1])
    return np.flatnonzero(centre[:, 0] @ rays > np.sqrt(clearance))


def _slope(field: Callable[[Array], Array | float], points: Array, step: float) -> Array:
    here = field(points) + np.zeros_like(points[0])
    return np.stack([(field(points + step * axis[:, None]) - here) / step for axis in np.eye(3, dtype="f")])


def _inspect(solid: Solid, points: Array) -> tuple[Array, Array, Finish]:
    normal = unit(_slope(solid.distance, points, 0.004))
    bumps = np.clip(_slope(lambda p: solid.material(p).relief, points, 0.012), -0.7, 0.7)
    bumps -= normal * (bumps * normal).sum(axis=0)
    return normal, unit(normal - bumps), solid.material(points)


def look(bodies: Sequence[Body]) -> Surface:
    rays = pixel_rays()
    body, depth = cast(bodies, column(EYE), rays, np.full_like(rays[0], FAR))
    point = column(EYE) + rays * depth
    normals, traits = (
        np.zeros((2, *rays.shape), np.float32),
        np.zeros((len(Finish._fields), depth.size), np.float32),
    )
    for index, (part, solid) in enumerate(bodies):
        pixels = np.flatnonzero(body == index)
        if pixels.size:
            normal, bumped, finish = _inspect(solid, part.to_local(point[:, pixels]))
            normals[:, :, pixels] = part.axes @ normal, part.axes @ bumped
            for trait, value in zip(traits, finish, strict=True):
                trait[pixels] = value
    ramp, albedo, piece, _, *light = traits
    return Surface(body, depth, point, normals[0], normals[1], ramp.astype(int), albedo, piece, *light)
