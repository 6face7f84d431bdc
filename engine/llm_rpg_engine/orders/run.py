"""One line being played: the game so far, what has been said of it, and what "it" now means."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from ..account import tell
from ..english.names import Named, capital, the
from ..model import events as ev
from ..model.commands import Command, Refusal, Say
from ..model.lines import MAX_ORDERS, MAX_STEPS, Memory, Voicing
from ..model.state import Game, Hero
from ..parser.canonical import spell
from ..parser.scope import Referent, things_in_sight
from ..rules import perform
from ..rules.intents import intent


class Stop(Struct, frozen=True, gc=False):
    """Why a line goes no further: a refusal, or with a `blank`, a question."""

    text: str
    suggestions: tuple[str, ...] = ()
    blank: Literal["target", "other"] | None = None
    choices: tuple[str, ...] = ()
    missed: Literal["target", "other"] | None = None
    """Which of the order's names named nothing."""


def remark(thing: Named, text: str, *suggestions: str) -> Stop:
    """Puts the thing's name at the text's `{}`."""
    return Stop(capital(text.format(the(thing))), suggestions)


class Run:
    def __init__(self, game: Game, hero_id: str, memory: Memory, online: frozenset[str] | None) -> None:
        self.game, self.hero_id, self._online = game, hero_id, online
        self.it, self.them = memory.it, memory.them
        self.hint, self.hint_depth = memory.hint, memory.hint_depth
        self.hinted = False
        self.trail = memory.trail
        self.retracing: tuple[str, ...] | None = None
        """What is left of the trail, while this line is going back along it."""
        self.commands: list[Command] = []
        self.events: list[ev.Event] = []
        self.understood: list[str] = []
        self.suggestions: tuple[str, ...] = ()
        self.attempt = ""
        """The command in hand, in canonical form as far as its names are known."""
        self.target = ""
        """The full name of the one thing that the order in hand turned out to name."""
        self.met = False
        """A monster has been met during this line."""
        self.caught = False
        """The latest command drew the monsters' notice, or left the hero newly and badly hurt."""
        self.revealed = False
        """A search, a chest or a death has brought something to light during this line."""
        self.waylaid = False
        """A walk was cancelled by a monster that was met."""
        self.needless: Stop | None = None
        """The answer to an order that was already fulfilled. Beside other orders, it goes unsaid."""
        self._handled: tuple[str, ...] = ()
        self.voicing: Voicing = ""
        self.listener = ""
        """The id of whoever was last spoken to."""
        self.accounts: list[str] = []
        self._paragraphs: list[str] = []
        self._told_to, self._told = game, 0
        self._in_sight: list[Referent] | None = None

    @property
    def hero(self) -> Hero:
        return self.game.hero(self.hero_id)

    @property
    def in_sight(self) -> list[Referent]:
        if self._in_sight is None:
            self._in_sight = things_in_sight(self.game, self.hero_id)
        return self._in_sight

    @property
    def threatened(self) -> bool:
        """Whether a monster here means to make a special attack."""
        game, hero = self.game, self.hero
        meant = (intent(game, game.world.monsters[key], hero) for key in game.hostiles(hero.room))
        return any(each.move and each.kind == "attack" for each in meant)

    def placed(self, place: str) -> list[Referent]:
        return [referent for referent in self.in_sight if referent.place == place]

    def mean(self, referent: Referent) -> Referent:
        """Notes what the order in hand names, for "it" and "again"."""
        self.it, self.target = (referent.thing.id,), referent.label
        return referent

    def intend(self, verb: str, *things: Referent) -> None:
        self.attempt = spell(verb, *[thing.label for thing in things])

    def do(self, command: Command) -> Stop | None:
        """Runs the command that was intended."""
        if len(self.understood) >= MAX_STEPS:
            return Stop(f"You pause for breath: one line runs at most {MAX_STEPS} commands.")
        step = perform(self.game, self.hero_id, command, self._online)
        if isinstance(step, Refusal):
            return Stop(step.text)
        if step.game.world is not self.game.world and self.events:
            return Stop('There is no coming back up, so type "go down" by itself.', ("go down",))
        had = self.hero.hp
        self.game, self._in_sight = step.game, None
        self.understood.append(self.attempt)
        self.commands.append(command)
        self.events += step.events
        hurt = (
            self.hero.hp < had
            and self.hero.hp * 3 <= self.hero.max_hp * 2
            and self.game.world.balance.tactics
        )
        self.caught = bool(hurt) or any(isinstance(event, ev.Roused) for event in step.events)
        for event in step.events:
            self._notice(event)
        return None

    def answer(self, text: str, *suggestions: str) -> None:
        """Completes a command that takes no turn."""
        self.understood.append(self.attempt)
        self.write(text)
        self.suggestions = suggestions

    def chat(self, words: str) -> Stop | None:
        """Out of character. It is a paragraph of its own, and no part of the account."""
        self._tell()
        if stop := self.do(Say(words, chat=True)):
            return stop
        self._tell()
        self.accounts.pop()
        return None

    def write(self, text: str) -> None:
        self._tell()
        self._paragraphs.append(text)

    def text(self) -> str:
        self._tell()
        return "\n\n".join(self._paragraphs)

    @property
    def finished(self) -> bool:
        """Whether this line has ended the game, or the hero's part in it."""
        return bool(self.events) and (self.game.state.status != "playing" or self.hero.hp <= 0)

    def _tell(self) -> None:
        if untold := self.events[self._told :]:
            self.accounts.append(tell(self._told_to, self.game, untold))
            self._paragraphs.append(self.accounts[-1])
            self._told_to, self._told = self.game, len(self.events)

    def _notice(self, event: ev.Event) -> None:
        match event:
            case ev.Talked(listener=listener) | ev.Appealed(monster=listener):
                self.listener = listener
            case ev.Moved(origin=origin, monsters=monsters, items=items):
                self.trail, self.retracing = (*self.trail, origin)[-MAX_ORDERS:], None
                foes = self.game.state.foes
                self.met = bool(monsters) and not (
                    event.unnoticed and all(foes[it].passed for it in monsters)
                )
                self._point_at(items, ahead=False)
                self._point_at(monsters, ahead=True)
            case ev.Arrived(monster=monster, room=room) if room == self.hero.room:
                self.met = True
                # "Him" stays the one being fought.
                self.it = (*self.it[:2], monster)
            case ev.Received(item=item):
                self._point_at((item,), ahead=True)
            case ev.Took(item=item) | ev.Dropped(item=item):
                self._handled = (*(other for other in self._handled if other != item), item)
                self.them = self._handled if len(self._handled) > 1 else self.them
            case ev.Searched(items=items) | ev.Opened(items=items) | ev.Died(items=items):
                self.revealed = self.revealed or bool(items)
                self.them = tuple(items) or self.them
                self._point_at(items, ahead=True)

    def _point_at(self, things: Sequence[str], *, ahead: bool) -> None:
        """What has just come to light may be "it" too, `ahead` of what the player last named."""
        if len(things) > 1:
            self.them = tuple(things)
        elif things:
            self.it = (things[0], *self.it[-1:]) if ahead else (*self.it[-1:], things[0])
