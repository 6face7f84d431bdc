"""A typed line on its way through the engine: read into orders, then played into an outcome."""

from typing import Literal

from msgspec import Struct

from .commands import Command
from .events import Event
from .state import Game
from .views import Die

Voicing = Literal["", "question", "speech", "roleplay", "impossible"]
"""What a narrator is to make of words that changed nothing."""

MAX_LINE = 500
MAX_ORDERS = 10
MAX_STEPS = 30
"""How many commands one line may run once `take all` and `go to` are expanded."""


class Order(Struct, frozen=True, gc=False):
    """One command whose names are still the player's words. They are resolved when it runs."""

    verb: str
    """A row of the verb table, "gesture" for a harmless verb, or a game master's "improvise" or "aside"."""
    target: str = ""
    other: str = ""
    """The monster of `throw`, the hero of `give`, the tool after "with", or the topic of `talk`."""
    manner: str = ""
    """Which harmless verb a `gesture` is, or a narrower sense of the verb, such as `drink` for `use`.

    A `say` whose manner is `chat` is out of character: the party hears it, and the world does not.
    """
    but: tuple[str, ...] = ()
    """What `all` leaves out."""
    word: str = ""
    """The verb that was typed, where it says more than `verb` does: "kiss" and "hug" are one gesture.
    For `improvise`, whose aim is its `manner`, this is the difficulty."""

    @property
    def sense(self) -> str:
        """What an adventure's rules know this verb as. `grammar.sense_of` gives the same for their words."""
        return self.word or (self.manner if self.verb == "gesture" else self.verb)


class Reading(Struct, frozen=True, gc=False):
    """What a line asks for."""

    orders: tuple[Order, ...] = ()
    answer: str = ""
    """What to say when there are no orders."""
    suggestions: tuple[str, ...] = ()
    unread: bool = False
    """The grammar could not account for the line, so a model may try."""
    confirm: bool = False
    """Ask the player before running the orders."""
    line: str = ""
    """The player's words, if it was a model that read them."""


class Question(Struct, frozen=True, gc=False):
    """Orders that wait on the player's next line, and no later one."""

    room: str
    orders: tuple[Order, ...]
    blank: Literal["target", "other"] | None = None
    """What the answer fills in the first order. None asks for a yes or a no."""
    choices: tuple[str, ...] = ()
    line: str = ""
    """The words that a model read them from."""


class Memory(Struct, frozen=True, gc=False):
    """What the parser remembers for one player between lines. Its fields are internal."""

    it: tuple[str, ...] = ()
    """The ids that "it" may mean, likeliest first."""
    them: tuple[str, ...] = ()
    last: Order | None = None
    """What `again` repeats."""
    question: Question | None = None
    hint: str = ""
    """The nudge last given. Asking again while it still applies gets a plainer answer."""
    hint_depth: int = 0
    missed: Literal["target", "other"] | None = None
    """Which name in `last` named nothing, for `oops` to put right."""
    trail: tuple[str, ...] = ()
    """The last few rooms that the hero has left, the latest last."""


class Outcome(Struct, frozen=True, gc=False):
    """What a line did."""

    game: Game
    memory: Memory
    kind: Literal["reply", "turn", "say", "aside", "undo"]
    """`reply`: nothing changed. `aside`: something for all to see, which took no turn. `undo`: an allowed
    request, for the keeper of earlier games to carry out."""
    understood: tuple[str, ...]
    text: str
    events: tuple[Event, ...] = ()
    dice: tuple[Die, ...] = ()
    tip: str = ""
    suggestions: tuple[str, ...] = ()
    stopped: bool = False
    """The line was not carried out to its end: it was not understood, was refused, or needs an answer."""
    account: str = ""
    """The part of `text` that happened, without any refusal or advice."""
    voicing: Voicing = ""
    listener: str = ""
    """The id of whoever was spoken to."""
    commands: tuple[Command, ...] = ()
    """Those that were carried out."""
