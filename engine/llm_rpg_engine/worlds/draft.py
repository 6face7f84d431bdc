"""A world in the making. The generator, an adventure file and a model each write one, for `build`."""

from dataclasses import dataclass, field

from ..model.interactions import Interaction, Prop, Trap
from ..model.world import Feature, Item, Monster, Quest, Room, Thing, Tip


@dataclass(kw_only=True)
class Draft:
    title: str
    voice: str
    start: str
    quest: Quest
    rooms: dict[str, Room]
    items: dict[str, Item] = field(default_factory=dict)
    monsters: dict[str, Monster] = field(default_factory=dict)
    features: dict[str, Feature] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    rules: list[Interaction] = field(default_factory=list)
    tips: tuple[Tip, ...] = ()
    wounds: int = 0
    seed: int = 0
    setting: str = ""
    props: dict[str, Prop] = field(default_factory=dict)
    traps: dict[str, Trap] = field(default_factory=dict)


def scenery_of(room_id: str, described: dict[str, str]) -> tuple[Thing, ...]:
    """`described` has each piece's names, with "|" between them, and what examining it says."""
    pieces = []
    for number, (names, description) in enumerate(described.items()):
        name, *aliases = names.split("|")
        pieces.append(
            Thing(id=f"{room_id}{number}", name=name, description=description, aliases=tuple(aliases))
        )
    return tuple(pieces)
