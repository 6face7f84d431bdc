"""Rules as data. A lever, a trap, a riddle, a topic and a monster's venom are each one interaction."""

from typing import Literal

from .conditions import Condition
from .effects import Effect, Lasting
from .fixed import Fixed

ENTER, DEATH, BEATEN, TURN, WOUNDS, WOUNDED = MOMENTS = (
    "@enter",
    "@death",
    "@beaten",
    "@turn",
    "@wounds",
    "@wounded",
)
"""Triggers that are not commands, marked so that no verb is taken for one. The last two, and a turn without
a number, concern a trait's or a status's bearer: it has wounded a hero, or was wounded and lives."""

Stat = Literal["attack", "defense", "aim", "stunt", "persuade", "haste"]
"""`aim` changes only the odds of a blow. `haste` is how many blows sooner a monster winds up."""
Deed = Literal["strike", "weapon", "wind_up", "run", "wounds"]


class Trigger(Fixed, frozen=True):
    verb: str
    """A moment, or a verb's sense, which all its synonyms share."""
    thing: str = ""
    other: str = ""
    words: tuple[str, ...] = ()
    """For `say` and `ask`: the speech must hold one of these."""
    typed: str = ""
    """The verb as its author wrote it, which is how it is offered."""


class Interaction(Fixed, frozen=True, kw_only=True):
    on: tuple[Trigger, ...]
    when: tuple[Condition, ...] = ()
    do: tuple[Effect, ...] = ()
    text: str = ""
    refusal: str = ""
    """The free answer when `when` fails."""
    roll: int = 0
    """The d20 face that `do` and `text` need, if any."""
    fail: tuple[Effect, ...] = ()
    fail_text: str = ""
    uses: int = 0
    """How many times it can run, or 0 for no limit."""
    speaker: str = ""
    """Whose words the text is."""
    secret: bool = False
    """It is never offered, so a player has to think of it."""

    @property
    def takes_turn(self) -> bool:
        return bool(self.do or self.roll)

    @property
    def lasting(self) -> bool:
        return any(isinstance(effect, Lasting) for effect in (*self.do, *self.fail))


class Status(Fixed, frozen=True, kw_only=True):
    """Something that a hero or a monster is for a while. Its key is the adjective that the view shows."""

    turns: int = 0
    """How many of the bearer's moves it lasts, or 0 for good."""
    modifiers: dict[Stat, int] = {}
    attack_share: int = 100
    """In percent."""
    forbids: tuple[Deed, ...] = ()
    reels: bool = False
    """A monster loses its move on getting it."""
    rules: tuple[Interaction, ...] = ()


class Trait(Fixed, frozen=True, kw_only=True):
    """One way in which a monster behaves. A monster may have several."""

    winds_up: int = 0
    """After how many plain blows it raises a heavy one, or 0 for never."""
    runs: bool = False
    """When half beaten it runs for help, once."""
    rules: tuple[Interaction, ...] = ()
