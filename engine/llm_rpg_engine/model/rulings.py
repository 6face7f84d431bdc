"""The closed lists from which a game master rules, and the numbers that the engine puts to each ruling."""

from typing import Literal

from .conditions import Condition
from .fixed import Fixed

Aim = Literal["harm", "trip", "blind", "disarm", "intimidate", "advantage", "slip", "scout", "force"]
Difficulty = Literal["easy", "fair", "hard"]
Appeal = Literal["persuade", "bluff", "browbeat", "bribe", "confront"]
"""Each is also its verb. To `confront` is to use a truth that the party has learnt."""

APPEALS: tuple[Appeal, ...] = ("persuade", "bluff", "browbeat", "bribe", "confront")


class Improvising(Fixed, frozen=True, omit_defaults=False):
    easy: int = 7
    fair: int = 11
    hard: int = 15
    """The least face that a trick of each difficulty needs."""
    close: int = 3
    """How many of the lowest faces that work do so at a cost."""
    cost: int = 2
    """In hit points. It never takes the last."""
    means_damage: int = 150
    """In percent of a plain blow."""
    means_ease: int = 4
    """How much easier a stunt is with a thing from the room."""
    force_need: int = 13
    advantage: str = "poised"


class Bargaining(Fixed, frozen=True, omit_defaults=False):
    """What each kind of leverage takes off the face that an appeal needs."""

    want: int = 5
    sore: int = -5
    losing: int = 3
    """Any appeal is easier on a foe that is half beaten, and a threat twice as much."""
    truth: int = 6
    gift: int = 3


class Temper(Fixed, frozen=True, kw_only=True):
    """How a monster can be reasoned with."""

    wants: tuple[Appeal, ...] = ()
    sore: tuple[Appeal, ...] = ()
    """These are harder, and try its patience twice over."""
    need: int = 14
    patience: int = 2
    """How many failed appeals it will hear."""
    resolve: int = 1
    """How many appeals have to work before it gives way."""
    yields: bool = True
    """It can be brought to give up for good, with all that it carries. If not, it only stands aside."""
    truth: Condition | None = None
    """When the party knows something to confront it with."""
    tell: str = ""
    """What a close look shows of its wants."""
