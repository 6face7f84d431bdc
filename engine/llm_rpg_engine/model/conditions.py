"""What a lock, a quest step, a tip or an interaction can ask of the game.

A `form` is how content and adventure files write it. Each slot is a field, named for what fills it.
"""

from typing import ClassVar

from .fixed import Fixed


class Test(Fixed, frozen=True, kw_only=True, tag_field="is"):
    form: ClassVar[str] = ""
    negated: bool = False


class Has(Test, frozen=True, tag="has"):
    """Anyone in the party carries it, be they far away, fallen or absent."""

    form = "has {item}"
    item: str


class In(Test, frozen=True, tag="in"):
    form = "in {room}"
    room: str


class Visited(Test, frozen=True, tag="visited"):
    form = "visited {room}"
    room: str


class IsOpen(Test, frozen=True, tag="open"):
    form = "open {lock}"
    lock: str


class Flag(Test, frozen=True, tag="flag"):
    form = "flag {flag}"
    flag: str


class Dead(Test, frozen=True, tag="dead"):
    form = "dead {monster}"
    monster: str


class Beaten(Test, frozen=True, tag="beaten"):
    """It is dead, or it has yielded."""

    form = "beaten {monster}"
    monster: str


class IsClass(Test, frozen=True, tag="class"):
    form = "class {calling}"
    calling: str


class Fleeting(Test, frozen=True):
    """How a fight stands. Only built-in content asks, and the solver takes either answer as possible."""


class HalfBeaten(Fleeting, frozen=True, tag="half_beaten"):
    """The creature in question has half its hit points, or fewer."""

    form = "half beaten"


class HeroHurt(Fleeting, frozen=True, tag="hero_hurt"):
    form = "hero hurt"


class Alone(Fleeting, frozen=True, tag="alone"):
    form = "alone"


class AllyHurt(Fleeting, frozen=True, tag="ally_hurt"):
    form = "ally hurt"


class AllyDead(Fleeting, frozen=True, tag="ally_dead"):
    form = "ally dead"


class Bears(Fleeting, frozen=True, tag="bears"):
    form = "is {status}"
    status: str


class HeroBears(Fleeting, frozen=True, tag="hero_bears"):
    form = "hero is {status}"
    status: str


class Tagged(Fleeting, frozen=True, tag="tagged"):
    form = "tagged {label}"
    label: str


class Known(Fleeting, frozen=True, tag="known"):
    """The party has learnt the secret of the monster in question."""

    form = "known"


class Foes(Fleeting, frozen=True, tag="foes"):
    form = "foes"


class Happened(Test, frozen=True, tag="happened"):
    """This turn had an event with this tag, which concerned all of `about`."""

    event: str
    about: tuple[str, ...] = ()


OfTheFight = HalfBeaten | HeroHurt | Alone | AllyHurt | AllyDead | Bears | HeroBears | Tagged | Known | Foes
Condition = Has | In | Visited | IsOpen | Flag | Dead | Beaten | IsClass | Happened | OfTheFight
