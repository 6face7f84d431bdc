"""Stores and furniture."""

from .fires import candelabrum
from .materials import (
    BONE,
    CLAY,
    GOLD,
    IRON,
    STEEL,
    VELVET,
    VOID,
    books,
    heraldry,
    plain,
    planks,
    sacking,
    staves,
    weave,
    wood,
)
from .palette import Ramp
from .solids import Prop, ball, box, group, lathe, ring, rod


def barrel() -> Prop:
    body = lathe(staves, (0, 0.28), (0.2, 0.34), (0.45, 0.365), (0.7, 0.34), (0.9, 0.28))
    hoops = group(lathe(IRON, (y, r), (y + 0.06, r)) for y, r in ((0.14, 0.348), (0.68, 0.352)))
    return body + hoops + ring(IRON, 0.28, 0.026).at(0, 0.92, 0) + lathe(planks, (0.86, 0.27), (0.92, 0.27))


def casks() -> Prop:
    """Three barrels on their sides, stacked against a wall."""
    cask = (barrel() + lathe(VOID, (0.9, 0.035), (0.97, 0.035)).at(0, 0, -0.12)).at(0, 0, 0.2, tilt=-90)
    return cask.at(-0.37, 0.36, 0) + cask.at(0.37, 0.36, 0) + cask.at(0, 0.98, 0)


def crate() -> Prop:
    rails = group(box(wood, 0.09, 0.72, 0.04).at(0.36, y, 0, roll=90) for y in (0.045, 0.665))
    face = rails + box(wood, 0.09, 0.9, 0.03).at(-0.32, 0.04, 0, roll=-45)
    face = face.at(0, 0, -0.35) + box(wood, 0.1, 0.72, 0.1).at(0.33, 0, -0.33)
    return box(planks, 0.68, 0.7, 0.68) + group(face.at(0, 0, 0, turn) for turn in (0, 90, 180, 270))


def sack() -> Prop:
    body = lathe(sacking, (0, 0.2), (0.12, 0.27), (0.3, 0.24), (0.44, 0.13), (0.5, 0.05), (0.61, 0.12))
    return body + ring(VOID, 0.06, 0.016).at(0, 0.5, 0)


def jug() -> Prop:
    body = lathe(CLAY, (0, 0.09), (0.12, 0.17), (0.24, 0.17), (0.34, 0.07), (0.42, 0.1))
    return (
        body
        + ring(CLAY, 0.08, 0.018).at(0.15, 0.29, 0, tilt=90)
        + ball(VOID, 0.07, 0.01, 0.07).at(0, 0.42, 0)
    )


def _legs(width: float, height: float, depth: float) -> Prop:
    leg = box(wood, 0.08, height, 0.08)
    return group(leg.at(x * width / 2, 0, z * depth / 2) for x in (-1, 1) for z in (-1, 1))


def table() -> Prop:
    top = box(planks, 1.15, 0.08, 0.8).at(0, 0.72, 0) + box(wood, 0.95, 0.1, 0.6).at(0, 0.62, 0)
    book = box(VELVET, 0.4, 0.02, 0.28, 0) + group(
        box(BONE, 0.18, 0.03, 0.25, 0).at(x, 0.03, 0, roll=x * 90) for x in (-0.095, 0.095)
    )
    bottle = lathe(plain(Ramp.MOSS, 0.7, shine=1), (0, 0.06), (0.16, 0.06), (0.22, 0.02), (0.32, 0.02))
    things = book.at(0.15, 0, -0.2, 15) + bottle.at(-0.38, 0, -0.1) + candelabrum(0.24).at(0.05, 0, 0.2)
    return top + _legs(0.95, 0.72, 0.6) + things.at(0, 0.8, 0)


def chair() -> Prop:
    posts = group(lathe(wood, (0, 0.04), (1.12, 0.04), (1.2, 0.02)).at(x, 0, 0.22) for x in (-0.23, 0.23))
    back = box(wood, 0.46, 0.56, 0.05).at(0, 0.55, 0.23) + box(VELVET, 0.34, 0.44, 0.08, 0.04).at(
        0, 0.6, 0.19
    )
    seat = box(wood, 0.54, 0.06, 0.52).at(0, 0.4, 0) + box(VELVET, 0.46, 0.08, 0.44, 0.04).at(0, 0.45, 0)
    return _legs(0.44, 0.42, 0.42) + posts + back + seat


def bookcase(width: float = 1.05) -> Prop:
    sides = group(box(wood, 0.08, 2.05, 0.36).at(way * width / 2, 0, -0.18) for way in (-1, 1))
    shelves = group(
        (box(wood, width, 0.06, 0.36) + box(books(n), width, 0.34, 0.3, 0).at(0, 0.06, 0)).at(
            0, n * 0.4, -0.18
        )
        for n in range(5)
    )
    return sides + shelves + box(wood, width + 0.2, 0.11, 0.44).at(0, 2, -0.2)


def banner(dye: Ramp, width: float = 0.62, height: float = 1.5) -> Prop:
    """Hung from the origin, and cut to a swallowtail."""
    notch = box(VOID, width, width, 1).at(width * 0.354, -width * 0.55, 0, roll=45)
    cloth = box(heraldry(dye, width, height), width, height, 0.03).minus(notch).at(0, -height, -0.08)
    return cloth + rod(GOLD, [(-width / 2 - 0.08, 0, -0.09), (width / 2 + 0.08, 0, -0.09)], 0.028)


def rug(dye: Ramp, width: float, depth: float) -> Prop:
    return box(weave(dye, width, depth), width, 0.025, depth, 0.01)


def sword() -> Prop:
    """Point down, with the point at the origin."""
    blade = lathe(STEEL, (0, 0.005), (0.14, 0.035), (0.85, 0.042))
    hilt = rod(GOLD, [(-0.15, 0.86, 0), (0.15, 0.86, 0)], 0.024) + ball(GOLD, 0.04, 0.04, 0.04).at(0, 1.08, 0)
    return blade + hilt + rod(VELVET, [(0, 0.88, 0), (0, 1.05, 0)], 0.024)


def shield(dye: Ramp) -> Prop:
    face = ball(plain(dye, 0.55), 0.29, 0.05, 0.29) + ring(STEEL, 0.29, 0.022) + ball(GOLD, 0.08, 0.1, 0.08)
    return face.at(0, 0, -0.1, tilt=90)


def coat_of_arms(dye: Ramp) -> Prop:
    crossed = group(sword().at(way * 0.46, -0.46, -0.05, roll=way * 45, size=1.2) for way in (-1, 1))
    return crossed + shield(dye)


def ladder() -> Prop:
    rails = group(box(wood, 0.07, 2.3, 0.07).at(x, 0, 0) for x in (-0.24, 0.24))
    rungs = group(rod(wood, [(-0.24, n * 0.33, 0), (0.24, n * 0.33, 0)], 0.028) for n in (1, 2, 3, 5, 6))
    return (rails + rungs).at(0, 0, -0.6, tilt=14)
