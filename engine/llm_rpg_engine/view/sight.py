"""What a hero can see and name. Everything shown to a player or a model starts from here."""

from msgspec import Struct

from ..model.state import Game, Hero
from ..model.world import Feature, Item, Monster, Room


class Sight(Struct, frozen=True, gc=False):
    hero: Hero
    room: Room
    items: list[Item]
    carried: list[Item]
    monsters: list[Monster]
    """Those that fight the party."""
    bystanders: list[Monster]
    """Those that do not."""
    corpses: list[Monster]
    features: list[Feature]
    companions: list[Hero]
    """The other heroes in the room."""


def sight(game: Game, hero_id: str) -> Sight:
    world, state, hero = game.world, game.state, game.hero(hero_id)
    here = hero.room
    room = world.rooms[here]
    foes = [(world.monsters[key], foe) for key, foe in state.foes.items() if foe.room == here]
    return Sight(
        hero=hero,
        room=room,
        items=[world.items[item] for item, place in state.places.items() if place == here],
        carried=[world.items[item] for item, place in state.places.items() if place == hero_id],
        monsters=[monster for monster, foe in foes if foe.hp > 0 and foe.stance == "hostile"],
        bystanders=[monster for monster, foe in foes if foe.hp > 0 and foe.stance != "hostile"],
        corpses=[monster for monster, foe in foes if foe.hp <= 0],
        features=list(game.fixtures(here)),
        companions=[other for other in state.heroes if other.room == here and other is not hero],
    )
