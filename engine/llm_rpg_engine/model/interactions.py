"""Rules as data. A lever, a trap, a riddle, a topic and a monster's venom are each one interaction."""

from typing import Literal

from .conditions import Condition
from .effects import Effect, Lasting
from .fixed import Fixed

ENTER, DEATH, BEATEN, TURN = "@enter", "@death", "@beaten", "@turn"
WOUNDS, WOUNDED, STRUCK, MISSED, KILLS = "@wounds", "@wounded", "@struck", "@missed", "@kills"
ALLY_DEATH = "@ally_death"
MOMENTS = (ENTER, DEATH, BEATEN, TURN, WOUNDS, WOUNDED, STRUCK, MISSED, KILLS, ALLY_DEATH)
"""Triggers that are not commands, marked so that no verb is taken for one. `content/traits.toml` explains
those that concern the bearer of a trait, a status, a perk or a piece of gear."""

Stat = Literal["attack", "defense", "aim", "stunt", "persuade", "haste", "sneak", "notice", "power"]
"""`aim` changes only the odds of a blow. `haste` is how many blows sooner a monster winds up. `notice` finds
traps and makes a monster harder to sneak by. `power` adds to what an ability hurts or heals."""
Deed = Literal["strike", "weapon", "wind_up", "run", "wounds", "special", "leave", "notice"]
IntentKind = Literal["attack", "heavy", "wind_up", "aid", "hex", "flee", "call", "idle", "unaware"]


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
    stat: Stat | None = None
    """The hero's bonus that eases the roll."""
    phrased: bool = False
    """Its texts are written as the narrator's phrases are, with slots. An author's are word for word."""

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
    takes: dict[str, int] = {}
    """The percentage that the bearer takes of damage by an element, by a `blow`, or of `all`."""
    harmful: bool = False
    fragile: bool = False
    """Damage ends it."""


class Move(Fixed, frozen=True, kw_only=True):
    """What a monster may do in place of a blow. It is shown a turn ahead."""

    intent: str
    """What follows "means to"."""
    kind: IntentKind = "attack"
    every: int = 3
    opens: bool = False
    """It need not wait for its first."""
    rule: Interaction
    """Its roll is the hero's, to escape: `do` happens if that fails."""


class Borne(Fixed, frozen=True, kw_only=True):
    """A status that a monster has for just as long as the conditions hold."""

    status: str
    when: tuple[Condition, ...] = ()


class Trait(Fixed, frozen=True, kw_only=True):
    """One way in which a monster behaves. A monster may have several."""

    winds_up: int = 0
    """After how many plain blows it raises a heavy one, or 0 for never."""
    runs: bool = False
    """When half beaten it runs for help, once."""
    rules: tuple[Interaction, ...] = ()
    guards: bool = False
    """It takes the blows that are meant for its allies."""
    immune: tuple[str, ...] = ()
    takes: dict[str, int] = {}
    bears: Borne | None = None
    moves: tuple[Move, ...] = ()


class Ability(Fixed, frozen=True, kw_only=True):
    """Something that a class, a perk or an item lets a hero do a few times."""

    name: str
    description: str
    uses: int
    target: Literal["none", "foe", "friend", "holder"] = "none"
    """A `friend` may be the hero. A `holder` is a foe or a locked chest."""
    rule: Interaction
    aliases: tuple[str, ...] = ()
    """Other ways to begin the command, or with an `X` for its target, the whole of it."""


class Perk(Fixed, frozen=True, kw_only=True):
    """What a class starts with, or what a level offers."""

    name: str
    description: str
    hp: int = 0
    modifiers: dict[Stat, int] = {}
    abilities: tuple[Ability, ...] = ()
    uses: dict[str, int] = {}
    """More uses of the abilities with these names."""
    rules: tuple[Interaction, ...] = ()


class Calling(Perk, frozen=True, kw_only=True):
    """A class."""

    perks: tuple[tuple[Perk, Perk], ...] = ()
    """The choice at each level, from the second."""


class Prop(Fixed, frozen=True, kw_only=True):
    """A piece of scenery that is there to be used. The world's rules say what it does."""

    sort: Literal["prop", "shrine"] = "prop"
    figure: str = ""
    promise: str = ""
    """What a player may expect of it, in a few words."""


class Trap(Fixed, frozen=True, kw_only=True):
    """What a piece of scenery hides."""

    name: str
    dodge: int
    disarm: int
    """The faces that a hero needs."""
    xp: int = 0
    do: tuple[Effect, ...]
    """`it` is the victim."""
    found: str = ""
    sprung: str = ""
    turned: str = ""
    """Phrases: for finding it, for a hero who sets it off, and for springing it on a monster."""
    figure: str = ""
