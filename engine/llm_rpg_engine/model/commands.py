"""What a hero can do to the game, with every name already resolved to an id."""

from msgspec import Struct

from .events import Event
from .rulings import Aim, Appeal, Difficulty
from .state import Game, StuntKind
from .world import Direction


class Tagged(Struct, frozen=True, gc=False, tag=str.lower): ...


class Go(Tagged, frozen=True):
    direction: Direction


class Take(Tagged, frozen=True):
    item: str


class Drop(Tagged, frozen=True):
    item: str


class Equip(Tagged, frozen=True):
    item: str


class Unequip(Tagged, frozen=True):
    item: str


class Use(Tagged, frozen=True):
    item: str


class Open(Tagged, frozen=True):
    feature: str


class Search(Tagged, frozen=True):
    feature: str | None = None


class Attack(Tagged, frozen=True):
    monster: str


class Wait(Tagged, frozen=True): ...


class Defend(Tagged, frozen=True): ...


class Flee(Tagged, frozen=True):
    direction: Direction | None = None


class Throw(Tagged, frozen=True):
    item: str
    monster: str


class Give(Tagged, frozen=True):
    item: str
    hero: str


class Revive(Tagged, frozen=True):
    hero: str


class Stunt(Tagged, frozen=True):
    stunt: StuntKind
    monster: str


class Talk(Tagged, frozen=True):
    listener: str
    topic: str = ""


class Act(Tagged, frozen=True):
    """A verb whose meaning, for this thing, an interaction gives."""

    verb: str
    thing: str
    other: str = ""


class Parley(Tagged, frozen=True):
    monster: str
    appeal: Appeal
    offer: str = ""
    """The item of a bribe."""


class Improvise(Tagged, frozen=True):
    aim: Aim
    difficulty: Difficulty
    target: str = ""
    """A monster, a lock to force, or a direction to slip in."""
    means: str = ""
    """A thing in the room or carried."""


class Invoke(Tagged, frozen=True):
    ability: str
    """Its name."""
    target: str = ""


class Choose(Tagged, frozen=True):
    perk: str


class Listen(Tagged, frozen=True): ...


class Sneak(Tagged, frozen=True):
    direction: Direction


class Rest(Tagged, frozen=True): ...


class Notice(Tagged, frozen=True):
    """A close look at the scenery that hides a trap."""

    trap: str


class Tamper(Tagged, frozen=True):
    trap: str
    monster: str = ""
    """On whom to spring it. With none, it is disarmed."""


class Buy(Tagged, frozen=True):
    item: str


class Sell(Tagged, frozen=True):
    item: str


class GiveUp(Tagged, frozen=True):
    """A fallen hero stops waiting for an absent friend."""


class Say(Tagged, frozen=True):
    text: str
    chat: bool = False
    """It is between the players, and nobody in the story hears it."""


Command = (
    Go | Take | Drop | Equip | Unequip | Use | Open | Search | Attack | Wait
    | Defend | Flee | Throw | Give | Revive | Stunt | Talk | Act | Parley | Improvise
    | Invoke | Choose | Listen | Sneak | Rest | Notice | Tamper | Buy | Sell | GiveUp | Say
)  # fmt: skip


class Refusal(Struct, frozen=True, gc=False):
    """Why nothing happened. It never costs a turn."""

    text: str


class Step(Struct, frozen=True, gc=False):
    """The game after one command, and what the party saw of it."""

    game: Game
    events: tuple[Event, ...]
