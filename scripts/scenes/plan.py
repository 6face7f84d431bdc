"""What is asked of a room's picture. Props keep clear of the arches, and of the middle floor."""

from typing import NamedTuple

from .architecture import against
from .solids import Light, Prop, group, single

EXITS = ("", "l", "m", "r", "lm", "lr", "mr", "lmr")


class Plan(NamedTuple):
    exits: str
    seed: int

    @property
    def hand(self) -> int:
        """1 or -1, by which half of the variants swap their left and right."""
        return -1 if self.seed in (1, 2, 5, 6) else 1

    def on_blank(self, sides: str, prop: Prop) -> Prop:
        """A prop against each of these walls that has no arch."""
        return group(against(side, prop) for side in sides if side not in self.exits)


def fill(power: float, warmth: float) -> Prop:
    """The hero's own light, which picks out the nearest props."""
    return single(Light(power, 3.2, warmth, casts_shadows=False)).at(0.2, 2, 1.4)
