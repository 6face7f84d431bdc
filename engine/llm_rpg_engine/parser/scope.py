"""Everything that a hero's words could refer to. Nothing hidden gets in, so no answer can betray it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..model.state import Game, Hero
from ..model.world import Feature, Item, Monster, Thing
from ..rules.trading import market_at, wares
from ..view.sight import sight

Place = Literal[
    "floor",
    "carried",
    "monster",
    "bystander",
    "feature",
    "friend",
    "self",
    "corpse",
    "held",
    "ware",
    "scenery",
    "room",
]


class Referent(Struct, frozen=True, gc=False):
    """A thing or a hero, and where it stands to the speaker. `held` is in another hero's pack."""

    thing: Thing | Hero
    place: Place

    @property
    def label(self) -> str:
        """Its name in a canonical command."""
        return self.thing.name.lower()

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.thing.aliases if isinstance(self.thing, Thing) else ()

    @property
    def kinds(self) -> tuple[str, ...]:
        """The classes that it belongs to, as the vocabulary's synonyms spell them."""
        match self.thing:
            case Item(kind="consumable", bursts=True):
                return (":item", ":bomb")
            case Item(kind="consumable", summary=effects):
                uses = (_USES[effect] for effect in effects if effect in _USES)
                return (":item", *uses, ":drink")
            case Item(kind=kind):
                return (":item", f":{kind}")
            case Monster(breed=breed):
                return (":monster", f":{breed}", *([":corpse"] if self.place == "corpse" else []))
            case Feature(kind=kind):
                return (f":{kind}",)
        return (":friend",) if self.place == "friend" else ()

    @property
    def is_creature(self) -> bool:
        return isinstance(self.thing, Monster | Hero) or self.is_peaceable

    @property
    def is_peaceable(self) -> bool:
        """Whether it is someone who is not of the party, and not fighting it."""
        return self.place == "bystander" or (isinstance(self.thing, Feature) and self.thing.speaks)


_USES = {"hp": ":healing", "cure": ":cure"}


def things_in_sight(game: Game, hero_id: str) -> list[Referent]:
    """What stands in the room or is carried: the things that nearly every command is about."""
    seen = sight(game, hero_id)
    return [
        *[Referent(monster, "monster") for monster in seen.monsters],
        *[Referent(monster, "bystander") for monster in seen.bystanders],
        *[Referent(item, "floor") for item in seen.items],
        *[Referent(item, "carried") for item in seen.carried],
        *[Referent(feature, "feature") for feature in seen.features],
        *[Referent(monster, "corpse") for monster in seen.corpses],
    ]


def scope(game: Game, hero_id: str) -> list[Referent]:
    """The things in sight, the party and what it carries, the scenery and the room itself."""
    state, room = game.state, game.world.rooms[game.hero(hero_id).room]
    friends = {hero.id for hero in state.heroes if hero.id != hero_id}
    market = market_at(game, room.id)
    return [
        *things_in_sight(game, hero_id),
        *[Referent(hero, "friend" if hero.id in friends else "self") for hero in state.heroes],
        *[Referent(game.world.items[item], "held") for item, at in state.places.items() if at in friends],
        *[Referent(item, "ware") for item in (wares(game, market) if market else ())],
        *[Referent(_as_known(game, piece), "scenery") for piece in game.scenery(room.id)],
        Referent(room, "room"),
    ]


def _as_known(game: Game, piece: Thing) -> Thing:
    """Scenery in which a trap has been found goes by the trap's name too."""
    if piece.id not in game.state.found:
        return piece
    return replace(piece, name=game.world.traps[piece.id].name, aliases=(piece.name, *piece.aliases, "trap"))


def visited_rooms(game: Game) -> list[Referent]:
    return [Referent(game.world.rooms[room], "room") for room in game.state.visited]
