"""What a game master may be told beside the view. Nothing here is hidden from the hero."""

from ..model.lines import Memory, Order
from ..model.state import Game
from . import examining
from .run import Run
from .scripted import scripted

_MOST_LOOKS = 16


def personas(game: Game, hero_id: str) -> dict[str, str]:
    """How each creature in the hero's room talks, by its id."""
    here, world = game.hero(hero_id).room, game.world
    monsters = [world.monsters[key] for key, foe in game.state.foes.items() if foe.room == here]
    return {each.id: each.persona for each in monsters} | {it.id: it.persona for it in game.fixtures(here)}


def close_looks(game: Game, hero_id: str) -> list[str]:
    """What `examine` would say of the things in sight, but for those where looking sets something off."""
    looks = []
    for thing in Run(game, hero_id, Memory(), None).in_sight[:_MOST_LOOKS]:
        run, order = Run(game, hero_id, Memory(), None), Order("examine", thing.label)
        if not scripted(run, order) and not examining.examine(run, order) and not run.events:
            looks.append(f"{thing.label} ({run.text()})")
    return looks
