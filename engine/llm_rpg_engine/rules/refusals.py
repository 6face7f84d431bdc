"""Refusals that several rules share."""

from ..english.names import capital, the
from ..model.commands import Refusal
from ..model.state import Game
from ..model.world import Feature, Item, Thing

# A hidden thing gets the same answer as one that does not exist.
NOT_HERE = Refusal("You see no such thing here.")
NOT_CARRIED = Refusal("You are not carrying that.")
NO_FRIEND = Refusal("No such companion is here.")
GAME_OVER = Refusal("This game is over.")


def about(thing: Thing, remark: str) -> Refusal:
    """Puts the thing's name at the remark's `{}`. Remarks avoid verbs that would have to agree with it."""
    return Refusal(capital(remark.format(the(thing))))


def kept(item: Item) -> Refusal | None:
    return about(item, "You had better keep hold of {}.") if item.kept else None


def shut(game: Game, feature: Feature) -> Refusal:
    if feature.id in game.state.barred:
        return about(feature, "{} will not open, and no key will help.")
    if feature.key is None:
        return about(feature, "You find no keyhole in {}: it stays sealed until its keeper is beaten.")
    color = game.world.items[feature.key].color
    needed = f"the {color} key" if color else "its key"
    return about(feature, "{} will not open: it is locked, and you need " + needed + ".")
