"""Solids as signed distances, and props as groups of them with their lights."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from .materials import Finish, Material
from .palette import Ramp
from .stage import Array, Point, column, length


@dataclass(frozen=True)
class Solid:
    material: Material
    distance: Callable[[Array], Array]
    low: Point
    high: Point


@dataclass(frozen=True)
class Light:
    power: float
    reach: float
    # 0 is moonlight, 1 neutral, 2 a torch, 3 red embers.
    warmth: float = 2.2
    casts_shadows: bool = True


@dataclass(frozen=True)
class Flame:
    width: float
    height: float
    ramp: Ramp = Ramp.FLAME


@dataclass(frozen=True)
class Glint:
    pixels: int


@dataclass(frozen=True)
class Thread:
    """A line one pixel wide, however far away it is."""

    end: Point


@dataclass(frozen=True)
class Moonbeam:
    """Light that falls from here, down the local y axis, through a square grate."""

    width: float


@dataclass(frozen=True)
class Mist:
    """Lies in drifts on the whole floor, about this deep."""

    height: float
    density: float


Thing = Solid | Light | Flame | Glint | Thread | Moonbeam | Mist


@dataclass(frozen=True)
class Part:
    thing: Thing
    origin: Array = field(default_factory=lambda: column((0, 0, 0)))
    axes: Array = field(default_factory=lambda: np.eye(3, dtype=np.float32))
    scale: float = 1

    def to_local(self, points: Array) -> Array:
        return np.asarray(self.axes.T @ (points - self.origin) / self.scale)

    def to_world(self, points: Array) -> Array:
        return np.asarray(self.axes @ points * self.scale + self.origin)


def _rotation(degrees: float, first: int, second: int) -> Array:
    matrix = np.eye(3, dtype=np.float32)
    matrix[first, first] = matrix[second, second] = math.cos(math.radians(degrees))
    matrix[second, first] = math.sin(math.radians(degrees))
    matrix[first, second] = -matrix[second, first]
    return matrix


@dataclass(frozen=True)
class Prop:
    """Modelled standing at the origin and facing the hero, with any wall behind it at z = 0."""

    parts: tuple[Part, ...] = ()

    def __add__(self, other: "Prop") -> "Prop":
        return Prop(self.parts + other.parts)

    def at(
        self, x: float, y: float, z: float, turn: float = 0, tilt: float = 0, roll: float = 0, size: float = 1
    ) -> "Prop":
        """Rolled about z, tilted about x, turned about y (in degrees), and then moved."""
        axes = _rotation(turn, 2, 0) @ _rotation(tilt, 1, 2) @ _rotation(roll, 0, 1)
        to = column((x, y, z))
        return Prop(
            tuple(
                Part(p.thing, axes @ p.origin * size + to, axes @ p.axes, p.scale * size) for p in self.parts
            )
        )

    def shaded(self, factor: float) -> "Prop":
        return Prop(tuple(_shaded(part, factor) for part in self.parts))

    def minus(self, cutter: "Prop") -> "Prop":
        return Prop(tuple(_carved(part, cutter) for part in self.parts))


def _shaded(part: Part, factor: float) -> Part:
    solid = part.thing
    assert isinstance(solid, Solid)

    def material(points: Array) -> Finish:
        finish = solid.material(points)
        return finish._replace(albedo=finish.albedo * factor)

    return replace(part, thing=replace(solid, material=material))


def _carved(part: Part, cutter: Prop) -> Part:
    solid = part.thing
    assert isinstance(solid, Solid)
    holes = [(hole, hole.thing) for hole in cutter.parts if isinstance(hole.thing, Solid)]

    def distance(points: Array) -> Array:
        world = part.to_world(points)
        inside = [-shape.distance(hole.to_local(world)) for hole, shape in holes]
        return np.asarray(np.maximum.reduce([solid.distance(points), *inside]))

    return replace(part, thing=replace(solid, distance=distance))


def single(thing: Thing) -> Prop:
    return Prop((Part(thing),))


def group(props: Iterable[Prop]) -> Prop:
    return sum(props, Prop())


def box(material: Material, width: float, height: float, depth: float, bevel: float = 0.015) -> Prop:
    """A box standing on the origin."""
    centre, half = column((0, height / 2, 0)), column((width / 2, height / 2, depth / 2)) - bevel

    def distance(points: Array) -> Array:
        beyond = np.abs(points - centre) - half
        return np.asarray(length(np.maximum(beyond, 0)) + np.minimum(beyond.max(axis=0), 0) - bevel)

    return single(Solid(material, distance, (-width / 2, 0, -depth / 2), (width / 2, height, depth / 2)))


def ball(material: Material, x: float, y: float, z: float) -> Prop:
    """An ellipsoid with these radii."""
    radii = column((x, y, z))
    return single(Solid(material, lambda p: (length(p / radii) - 1) * min(x, y, z), (-x, -y, -z), (x, y, z)))


def lathe(material: Material, *profile: tuple[float, float]) -> Prop:
    """A profile of (height, radius) pairs, spun about y."""
    heights, radii = zip(*profile, strict=True)
    widest = max(radii)

    def distance(points: Array) -> Array:
        x, y, z = points
        outward = (np.hypot(x, z) - np.interp(y, heights, radii)) * 0.6
        return np.asarray(np.maximum(outward, np.maximum(heights[0] - y, y - heights[-1])))

    return single(Solid(material, distance, (-widest, heights[0], -widest), (widest, heights[-1], widest)))


def ring(material: Material, radius: float, thickness: float) -> Prop:
    """A level hoop."""
    reach = radius + thickness

    def distance(points: Array) -> Array:
        return np.asarray(np.hypot(np.hypot(points[0], points[2]) - radius, points[1]) - thickness)

    return single(Solid(material, distance, (-reach, -thickness, -reach), (reach, thickness, reach)))


def rod(material: Material, path: Sequence[Point], radius: float, tip: float | None = None) -> Prop:
    """A rod bent along a path, tapering from `radius` to `tip`."""
    radii = np.linspace(radius, radius if tip is None else tip, len(path), dtype=np.float32)
    joints = list(zip(map(column, path), radii, strict=True))

    def distance(points: Array) -> Array:
        gaps = []
        for (start, thick), (end, thin) in pairwise(joints):
            span = end - start
            along = np.clip(((points - start) * span).sum(axis=0) / (span * span).sum(), 0, 1)
            gaps.append(length(points - start - span * along) - thick - (thin - thick) * along)
        return np.asarray(np.minimum.reduce(gaps))

    low, high = np.min(path, axis=0) - radii.max(), np.max(path, axis=0) + radii.max()
    return single(Solid(material, distance, tuple(low), tuple(high)))
