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
    corpses: list[Monster]
    features: list[Feature]
    companions: list[Hero]
    """The other heroes in the room."""


def features_in(game: Game, room: Room) -> list[Feature]:
    return list(game.world.fixtures[room.id])


def sight(game: Game, hero_id: str) -> Sight:
    world, state, hero = game.world, game.state, game.hero(hero_id)
    here = hero.room
    room = world.rooms[here]
    foes = [(world.monsters[key], foe.hp) for key, foe in state.foes.items() if foe.room == here]
    return Sight(
        hero=hero,
        room=room,
        items=[world.items[item] for item, place in state.places.items() if place == here],
        carried=[world.items[item] for item, place in state.places.items() if place == hero_id],
        monsters=[monster for monster, hp in foes if hp > 0],
        corpses=[monster for monster, hp in foes if hp <= 0],
        features=features_in(game, room),
        companions=[other for other in state.heroes if other.room == here and other is not hero],
    )
