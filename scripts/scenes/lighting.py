"""How bright and how warm each pixel is."""

from collections.abc import Sequence

import numpy as np

from .architecture import beyond_walls
from .noise import blotches, ramp_up
from .solids import Light, Mist, Moonbeam, Part, Prop
from .stage import EYE, HEIGHT, SIDE, WIDTH, Array, column, length, pixel_rays, unit
from .trace import Body, Surface, cast

AMBIENT = 0.06
# The share of a light that still reaches its shadows, standing in for what bounces off the walls.
BOUNCE = 0.13


def shifted(values: Array, right: int, down: int) -> Array:
    """Each pixel's neighbour at this offset; the picture's edge repeats."""
    rows = np.clip(np.arange(HEIGHT) + down, 0, HEIGHT - 1)
    columns = np.clip(np.arange(WIDTH) + right, 0, WIDTH - 1)
    return values[..., (rows[:, None] * WIDTH + columns).ravel()]


def illuminate(scene: Prop, bodies: Sequence[Body], surface: Surface) -> tuple[Array, Array]:
    """Brightness, from 0 to about 1, and warmth, on the scale of `Light.warmth`."""
    rays = pixel_rays()
    light = AMBIENT * (1 + 0.45 * surface.bumped_normal[1])
    light += surface.embers * 0.3
    heat, gloss, haze = surface.embers, np.zeros_like(light), np.zeros_like(light)
    for part in scene.parts:
        match part.thing:
            case Light(warmth=warmth) as lamp:
                diffuse, highlight = _lamplight(part.origin, lamp, bodies, surface, rays)
                light, heat, gloss = light + diffuse, heat + diffuse * warmth, gloss + highlight
            case Moonbeam(width):
                light = light + 2.2 * _in_beam(part, width, surface.point) * (surface.normal[1] > 0.2)
                for depth in np.arange(2.6, 6, 0.06):
                    haze += (
                        0.014 * _in_beam(part, width, column(EYE) + rays * depth) * (depth < surface.depth)
                    )
            case Mist() as mist:
                haze += _through_mist(mist, rays, surface.depth)
    # Side passages show only their first two metres, so they must fade sooner than the one ahead.
    darkness = np.exp(-beyond_walls(surface.point) * np.where(np.abs(surface.point[0]) > SIDE, 2.6, 0.8))
    # Light saturates, so that stone beside a flame keeps its texture and never outshines the flame.
    lit = (
        (light / (1 + 0.55 * light) * 1.2 * surface.albedo + gloss * surface.shine)
        * _openness(surface)
        * darkness
    )
    brightness = (lit * _linework(surface) + surface.glow + haze) * _vignette(rays)
    # Shadows lean to blue, whatever lights them.
    cooling = (0.3 + 0.7 * darkness) * (0.6 + 0.4 * ramp_up(light, 0.1, 0.42))
    return brightness, heat / (light + 4 * haze) * cooling


def _lamplight(
    origin: Array, lamp: Light, bodies: Sequence[Body], surface: Surface, rays: Array
) -> tuple[Array, Array]:
    offset = surface.point + 0.03 * surface.normal - origin
    distance, outward = length(offset), unit(offset)
    strength = lamp.power / (1 + (distance / lamp.reach) ** 2) ** 1.5
    facing = np.clip(0.22 - (outward * surface.bumped_normal).sum(axis=0), 0, 1)
    if lamp.casts_shadows:
        # The shell comes first, and is left out: passages fade to black by their depth alone.
        facing = facing * (cast(bodies[1:], origin, outward, distance - 0.02)[0] < 0)
    mirrored = np.clip(-(unit(outward + rays) * surface.bumped_normal).sum(axis=0), 0, 1) ** 18
    return strength * (BOUNCE + facing), np.sqrt(strength) * mirrored * facing


def _in_beam(beam: Part, width: float, points: Array) -> Array:
    x, y, z = beam.to_local(points)
    inside = ramp_up(width / 2 - np.maximum(np.abs(x), np.abs(z)), 0, 0.05)
    between_bars = (np.abs(np.abs(x) - width / 6) > 0.035) & (np.abs(z) > 0.04)
    return np.asarray(inside * between_bars * (y < 0) * (0.7 + 0.5 * blotches(points, 0.6)))


def _through_mist(mist: Mist, rays: Array, depths: Array) -> Array:
    gathered = np.zeros_like(depths)
    for depth in np.arange(2.8, 6.4, 0.15):
        points = column(EYE) + rays * depth
        within = np.flatnonzero((depth < depths) & (points[1] < mist.height) & (beyond_walls(points) == 0))
        drifts = ramp_up(blotches(points[:, within] * column((0.6, 1.6, 1)), 0.5), 0.35, 0.9)
        gathered[within] += drifts * (1 - points[1, within] / mist.height)
    return gathered * mist.density


def _openness(surface: Surface) -> Array:
    """Less than 1 in corners and where things meet the floor."""
    hidden = np.zeros_like(surface.depth)
    for sample in range(20):
        angle, radius = sample * 2.4, 1.5 + sample * 0.4
        neighbour = shifted(surface.point, round(radius * np.cos(angle)), round(radius * np.sin(angle)))
        offset = neighbour - surface.point
        above = np.maximum((unit(offset) * surface.normal).sum(axis=0) - 0.15, 0)
        hidden += above * ramp_up(-length(offset), -0.7, -0.25)
    return np.asarray(np.clip(1 - hidden / 8, 0.3, 1))


def seams(surface: Surface) -> Array:
    seam = np.zeros(surface.depth.shape, bool)
    for step in ((1, 0), (0, 1)):
        seam |= (shifted(surface.piece, *step) != surface.piece) & (
            shifted(surface.body, *step) == surface.body
        )
    return seam


def _linework(surface: Surface) -> Array:
    """Mortar, the lit bevel beside it, and a dark outline round whatever stands in front."""
    seam = seams(surface)
    outline = np.zeros_like(seam)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        in_front = shifted(surface.depth, *step) < surface.depth - 0.14
        outline |= in_front & (shifted(surface.body, *step) != surface.body)
    return np.select([outline, seam, shifted(seam, 0, -1), shifted(seam, 0, 1)], [0.4, 0.33, 1.3, 0.85], 1)


def _vignette(rays: Array) -> Array:
    return np.asarray(0.42 + 0.58 * ramp_up(rays[2], 0.64, 0.88))
