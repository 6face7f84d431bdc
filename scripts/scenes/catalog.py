"""Every picture: each biome has five kinds of room, and each kind eight sets of exits."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from . import dungeon
from .crypt import rooms as crypt
from .paint import paint
from .palette import CRYPT, DUNGEON, STATION, WRECK, Palette
from .plan import EXITS, Plan
from .solids import Prop
from .station import rooms as station
from .wreck import rooms as wreck

BIOMES = {
    "dungeon": (dungeon.KINDS, DUNGEON),
    "crypt": (crypt.KINDS, CRYPT),
    "wreck": (wreck.KINDS, WRECK),
    "station": (station.KINDS, STATION),
}


class Scene(NamedTuple):
    furnish: Callable[[Plan], Prop]
    plan: Plan
    palette: Palette

    def render(self) -> Image.Image:
        return paint(self.furnish(self.plan), self.palette)


# By each picture's file name, without its suffix.
SCENES = {
    f"{biome}_{kind.__name__}_{exits}".rstrip("_"): Scene(kind, Plan(exits, seed), palette)
    for biome, (kinds, palette) in BIOMES.items()
    for kind in kinds
    for seed, exits in enumerate(EXITS)
}
