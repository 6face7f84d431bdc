"""Treasure, and the trappings of whoever rules the dungeon."""

from .furniture import shield, sword
from .materials import GOLD, IRON, VELVET, VOID, Material, coins, plain, planks, rock
from .palette import Ramp
from .relics import horned_skull, skull, strewn
from .solids import Glint, Light, Prop, ball, box, group, lathe, ring, rod, single

LAPIS = plain(Ramp.BLUE, 0.75, shine=1.2)
BASALT = plain(Ramp.GREY, 0.4, shine=0.3)


def glint(pixels: int = 2) -> Prop:
    return single(Glint(pixels))


def gem(colour: Ramp) -> Prop:
    return box(plain(colour, 0.8, shine=1, glow=0.1), 0.06, 0.06, 0.06, 0.005).at(0, 0, 0, 30, 35, 45)


def spilt_coins(count: int, radius: float, seed: int) -> Prop:
    coin = lathe(plain(Ramp.GOLD, 1.1, glow=0.12), (0, 0.036), (0.018, 0.036))
    return group(coin.at(x, 0.01, z, tilt=-25 * luck) for x, z, luck in strewn(count, radius, seed))


def _heap(radius: float, height: float) -> Prop:
    slope = ((0, 1), (0.25, 0.7), (0.8, 0.3), (0.95, 0.16), (1, 0.04))
    return lathe(coins, *((height * up, radius * out) for up, out in slope))


def hoard(radius: float, height: float, seed: int) -> Prop:
    heap = _heap(radius, height) + group(
        _heap(radius * 0.6, height * 0.5).at(way * radius * 0.45, 0, -radius * 0.3) for way in (-1, 0.8)
    )
    for index, (x, z, luck) in enumerate(strewn(7, radius * 0.75, seed)[1:]):
        trinket = (gem(Ramp.RED), glint(2 + round(luck)), gem(Ramp.BLUE), gem(Ramp.MOSS))[index % 4]
        heap += trinket.at(x, height * (1 - (x * x + z * z) ** 0.5 / radius) + 0.02, -abs(z))
    glow = single(Light(0.6 * radius, 1, 2.3, casts_shadows=False)).at(0, height + 0.4, -radius / 3)
    return heap + spilt_coins(22, radius * 1.6, seed) + glow


def _casket(material: Material, width: float, radius: float) -> Prop:
    lid = lathe(material, (-width / 2, radius), (width / 2, radius)).at(0, 0.42, 0, roll=90)
    return box(material, width, 0.42, 2 * radius) + lid


def chest() -> Prop:
    bands = group(_casket(GOLD, 0.08, 0.3).at(x, 0, 0) for x in (-0.42, 0.42))
    rim = box(IRON, 0.98, 0.05, 0.6).at(0, 0.39, 0) + box(GOLD, 0.96, 0.06, 0.6)
    lock = box(GOLD, 0.17, 0.21, 0.05).at(0, 0.28, -0.3) + box(VOID, 0.04, 0.09, 0.02, 0).at(0, 0.33, -0.325)
    return _casket(planks, 0.94, 0.28).shaded(0.55) + bands + rim + lock + glint().at(0.42, 0.6, -0.26)


def goblet() -> Prop:
    cup = lathe(GOLD, (0, 0.08), (0.03, 0.02), (0.13, 0.02), (0.18, 0.08), (0.29, 0.1))
    return cup + ball(VELVET, 0.08, 0.01, 0.08).at(0, 0.29, 0)


def crown() -> Prop:
    point = lathe(GOLD, (0, 0.045), (0.2, 0.012)).at(0.14, 0, 0, roll=-12)
    points = group(point.at(0, 0, 0, turn) for turn in range(30, 390, 60))
    return points + lathe(GOLD, (0, 0.16), (0.08, 0.17)) + gem(Ramp.RED).at(0.02, 0, -0.18, size=0.7)


def urn() -> Prop:
    body = lathe(
        LAPIS, (0, 0.17), (0.08, 0.08), (0.4, 0.26), (0.58, 0.27), (0.72, 0.1), (0.82, 0.1), (0.9, 0.18)
    )
    handles = group(ring(GOLD, 0.1, 0.022).at(x, 0.7, 0, tilt=90) for x in (-0.23, 0.23))
    band = lathe(GOLD, (0.46, 0.274), (0.54, 0.278)) + ring(GOLD, 0.17, 0.025).at(0, 0.9, 0)
    return body + handles + band + glint(3).at(-0.1, 0.62, -0.25)


def kings_ransom(seed: int) -> Prop:
    heap = hoard(1.25, 1.05, seed) + sword().at(0.1, 0.7, 0, roll=-12) + glint(4).at(0.27, 1.5, -0.1)
    return heap + shield(Ramp.RED).at(-0.5, 0.42, -0.85, -20, 25)


def spike(height: float) -> Prop:
    return lathe(BASALT, (0, 0.09), (height - 0.45, 0.08), (height, 0.005))


def impaled_skull() -> Prop:
    return rod(IRON, [(0, 0, 0), (0, 1.95, 0)], 0.035, 0.012) + skull().at(0, 1.45, 0, roll=10, size=1.2)


def throne() -> Prop:
    dais = box(rock, 2.3, 0.15, 1.3, 0.03).at(0, 0, -0.6) + box(rock, 1.7, 0.15, 1, 0.03).at(0, 0.15, -0.45)
    back = group(spike(2.35 - abs(n) * 0.27).at(n * 0.15, 0, -0.15, roll=-n * 4) for n in range(-3, 4))
    seat = box(BASALT, 1, 0.45, 0.6).at(0, 0, -0.45) + box(VELVET, 0.7, 0.1, 0.6, 0.04).at(0, 0.45, -0.48)
    cushion = box(plain(Ramp.RED, 0.35), 0.58, 1, 0.1, 0.05).at(0, 0.5, -0.27)
    arm = box(BASALT, 0.19, 0.75, 0.65, 0.03) + skull().at(0, 0.73, -0.26)
    chair = back + seat + cushion + arm.at(-0.48, 0, -0.48) + arm.at(0.48, 0, -0.48)
    return dais + chair.at(0, 0.3, 0)


def trophy() -> Prop:
    """A great horned skull, lit from below."""
    glow = single(Light(0.5, 0.7, 3, casts_shadows=False)).at(0, 0, -0.9)
    return horned_skull().at(0, 0, -0.3, tilt=-14, size=2.5) + glow
