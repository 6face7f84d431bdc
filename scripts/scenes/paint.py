"""From a lit scene to an indexed picture: dithering, and the details that are drawn pixel by pixel."""

import numpy as np
from PIL import Image

from .lighting import illuminate, seams
from .noise import blotches, scatter
from .palette import TOP_STEP, Palette, Ramp
from .solids import Flame, Glint, Light, Part, Prop, Solid, Thread
from .stage import EYE, FOCAL_LENGTH, HEIGHT, HORIZON, WIDTH, Array, column, length, project
from .trace import Surface, look

_Y, _X = np.mgrid[:HEIGHT, :WIDTH]
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def _dither(value: Array, spread: float, top: int) -> Array:
    """Rounds to whole steps. A spread below 1 dithers only near a boundary and leaves flat colour between."""
    return np.asarray(np.clip(np.rint(value + (_BAYER[_Y % 4, _X % 4] - 0.5) * spread), 0, top), int)


def paint(scene: Prop, palette: Palette) -> Image.Image:
    bodies = [(part, part.thing) for part in scene.parts if isinstance(part.thing, Solid)]
    surface = look(bodies)
    brightness, warmth = (layer.reshape(HEIGHT, WIDTH) for layer in illuminate(scene, bodies, surface))
    ramp, depth = surface.ramp.reshape(HEIGHT, WIDTH), surface.depth.reshape(HEIGHT, WIDTH)
    for part in scene.parts:
        if isinstance(part.thing, Flame):
            brightness += _halo(part, part.thing)
    tint = _dither(warmth, 0.45, Ramp.WARM)
    hottest = max(part.thing.warmth for part in scene.parts if isinstance(part.thing, Light))
    tint = np.where((tint == Ramp.WARM) & (hottest >= Ramp.RED), Ramp.RED, tint)
    # Moonlight drains the colour from timber.
    ramp = np.select([ramp == Ramp.STONE, (ramp == Ramp.WOOD) & (tint == Ramp.COLD)], [tint, tint], ramp)
    step = _dither(7.6 * np.maximum(brightness, 0) ** 0.5 - 0.35, 0.55, TOP_STEP)
    embers = (surface.embers * seams(surface)).reshape(HEIGHT, WIDTH)
    ramp, step = np.where(embers > 0.08, Ramp.FLAME, ramp), np.where(embers > 0.08, 2 + embers * 3.6, step)
    for part in scene.parts:
        if drawing := _drawing(part):
            ink, steps = drawing
            shown = (steps > 0) & (depth > length(part.origin - column(EYE)) - 0.25)
            ramp, step = np.where(shown, ink, ramp), np.where(shown, steps, step)
    ramp, step = _with_reflections(surface, ramp, step)
    picture = Image.fromarray(palette.index[ramp, step.astype(int)])
    picture.putpalette(palette.colours)
    return picture


def _with_reflections(surface: Surface, ramp: Array, step: Array) -> tuple[Array, Array]:
    """The camera is level, so whatever the floor mirrors is further up the same column of the picture."""
    mirror = surface.mirror.reshape(HEIGHT, WIDTH)
    _, y, z = surface.point.reshape(3, HEIGHT, WIDTH)
    mirrored_at = np.where(y > 0.03, HORIZON + FOCAL_LENGTH * (y + EYE[1]) / z, 0)
    source = np.zeros_like(_Y)
    for row in range(HEIGHT):
        source[(row < _Y) & (mirrored_at[row] >= _Y) & (z[row] > z - 0.1)] = row
    ripples = (surface.bumped_normal[2] * 6).reshape(HEIGHT, WIDTH)
    across = np.clip(_X + np.rint(ripples).astype(int), 0, WIDTH - 1)
    seen = source[_Y, across], across
    dimmed = _dither(step[seen] * mirror, 0.55, TOP_STEP)
    # What is bright shows in its own colour, and the rest only lightens or darkens the floor.
    bright = (dimmed > step) & (step[seen] > 4)
    shaded = _dither(step + (step[seen] - 3.5) * mirror * 0.5, 0.55, TOP_STEP)
    return np.where(bright, ramp[seen], ramp), np.select([bright, mirror > 0], [dimmed, shaded], step)


def _drawing(part: Part) -> tuple[Ramp, Array] | None:
    """A ramp, and a step of it for each pixel, where 0 leaves the pixel alone."""
    match part.thing:
        case Flame() as flame:
            return flame.ramp, _flame(part, flame)
        case Glint(pixels):
            right, up, _ = _offsets(part)
            away = np.abs(right) + np.abs(up)
            return Ramp.GOLD, np.where((right * up == 0) & (away <= pixels), TOP_STEP - away // 2, 0)
        case Thread(end):
            start, stop = [project(tuple(point[:, 0])) for point in (part.origin, part.to_world(column(end)))]
            x, y = np.linspace(start, stop, 80).astype(int).T
            return Ramp.COLD, 4 * np.isin(_Y * WIDTH + _X, (y * WIDTH + x)[(x >= 0) & (x < WIDTH)])
    return None


def _offsets(part: Part) -> tuple[Array, Array, float]:
    """Each pixel's place right of and above a part, and the part's size in pixels per metre."""
    x, y = project(tuple(part.origin[:, 0]))
    return _X - int(x), int(y) - _Y, part.scale * FOCAL_LENGTH / float(part.origin[2, 0])


def _halo(part: Part, flame: Flame) -> Array:
    right, up, zoom = _offsets(part)
    away = np.hypot(right, up - 0.35 * flame.height * zoom) / (flame.height * zoom)
    return np.asarray(0.1 * np.exp(-1.5 * away))


def _flame(part: Part, flame: Flame) -> Array:
    right, up, zoom = _offsets(part)
    half_width, rise = max(flame.width * zoom / 2, 1), up / (flame.height * zoom)
    tongues = blotches(np.stack([_X, _Y * 0.4, _X * 0]).reshape(3, -1), 2.4).reshape(_X.shape) - 0.5
    sway = 0.3 * rise * np.sin(rise * 5 + float(part.origin.sum()) * 7) * (half_width > 2)
    outline = np.interp(rise, [-0.05, 0.2, 0.5, 1], [0.6, 1.1, 0.8, 0.2])
    heat = 1 - (np.abs(right / half_width - sway) / outline) ** 2 - 0.62 * rise + 1.3 * tongues * rise
    burning = (rise >= 0) & (rise < 1.1) & (heat > 0.05)
    sparks = (half_width > 2) & (np.abs(right) < half_width * 1.3) & (np.abs(rise - 1.2) < 0.45)
    steps = np.where(burning, np.clip(4 + heat * 3.7, 4, TOP_STEP), 5 * sparks * (scatter(_X, _Y) < 0.02))
    # A red rim sets a large flame off from the bright wall behind it.
    rim = ~burning & (np.roll(burning, 1, 1) | np.roll(burning, -1, 1)) & (half_width > 2)
    return np.where(rim, 3, steps).astype(int)
