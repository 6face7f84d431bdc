"""A game master's reading of a line. It is trusted, and it can only ask for what a player could."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from ..content.verbs import VERBS
from ..english.words import fold
from ..model.commands import Say, Talk
from ..model.lines import MAX_ORDERS, Memory, Order, Reading
from ..model.rulings import APPEALS, Aim
from ..model.state import Game
from ..parser.reader import parse
from ..rules.interactions import answer
from . import play
from .doubts import contradicts, is_for_good, risks_the_unnamed, things_named

Move = Literal["command", "improvise", "speak", "question", "roleplay", "impossible", "chat"]

_LONGEST = 120


class Proposal(Struct, frozen=True):
    quote: str = ""
    """The player's words that ask for it."""
    move: Move = "command"
    what: str = ""
    """A command as it would be typed, a trick's aim, or the topic or appeal of a speech."""
    target: str = ""
    means: str = ""
    """What a trick is done with, or what is offered."""
    difficulty: Literal["easy", "fair", "hard", ""] = ""


def reading_of(
    game: Game,
    hero_id: str,
    line: str,
    proposals: Sequence[Proposal],
    memory: Memory = Memory(),  # noqa: B008
    *,
    unsure: bool = False,
) -> Reading | None:
    """None if nothing in it can be used, and the grammar's own answer should stand."""
    made = [(each, order) for each in proposals[:MAX_ORDERS] for order in _orders(game, hero_id, line, each)]
    # Beside a deed, words that change nothing are only colour, and the narrator has the line.
    deeds = [(each, order) for each, order in made if order.verb != "aside"][:MAX_ORDERS]
    if not deeds:
        return Reading((max((order for _, order in made), key=_weight),), line=line) if made else None
    reading = Reading(tuple(order for _, order in deeds), line=line)
    trial = play(game, hero_id, reading, memory)
    if trial.game.state == game.state and trial.kind != "undo":
        return reading
    doubtful = (
        unsure
        or game.world.ranked
        or not all(fold(each.quote) and fold(each.quote) in fold(line) for each, _ in deeds)
        or any(contradicts(game, hero_id, line, order) for order in reading.orders)
        or is_for_good(game, trial)
        or risks_the_unnamed(game, hero_id, line, trial)
    )
    return replace(reading, confirm=doubtful)


def _weight(aside: Order) -> int:
    return ("roleplay", "impossible", "speech", "question").index(aside.manner)


def _orders(game: Game, hero_id: str, line: str, proposal: Proposal) -> tuple[Order, ...]:
    what, target, means = (fold(text[:_LONGEST]) for text in (proposal.what, proposal.target, proposal.means))
    match proposal.move:
        case "command":
            reading = _command(game, hero_id, what, target)
            # A model that has guessed a riddle may not answer it for a player who has not.
            return tuple(
                order
                for order in (() if reading.confirm else reading.orders)
                if order.verb != "say" or game.world.language or fold(order.target) in fold(line)
            )
        case "improvise" if what in get_args(Aim):
            return (Order("improvise", target, means, what, word=proposal.difficulty or "fair"),)
        case "improvise":
            return ()
        case "speak":
            return (_speech(game, hero_id, line, what, target, means),)
        case "chat":
            return (Order("say", line, manner="chat"),)
        case _:
            return (Order("aside", manner=proposal.move),)


def _command(game: Game, hero_id: str, what: str, target: str) -> Reading:
    """A model may give the target in its own field, and leave it out of the command."""
    reading = parse(game, hero_id, what)
    if not target or len(reading.orders) != 1 or target in what:
        return reading
    (order,) = reading.orders
    if not order.target:
        return replace(reading, orders=(replace(order, target=target),))
    apart = things_named(game, hero_id, target) != things_named(game, hero_id, order.target)
    takes_two = order.verb in VERBS and VERBS[order.verb].link and order.verb != "attack"
    if takes_two and apart and not order.other:
        return replace(reading, orders=(replace(order, other=target),))
    return reading


def _speech(game: Game, hero_id: str, line: str, what: str, target: str, offer: str) -> Order:
    """The player's own words come first: they may hold an answer or a topic that the model is not told of."""
    hero, listeners = game.hero(hero_id), things_named(game, hero_id, target)
    if isinstance(answer(game, hero, Say(line)), int):
        return Order("say", line)
    if what in APPEALS:
        return Order(what, target, offer if what == "bribe" else "")
    if listeners and listeners[0].place == "friend":
        return Order("say", line)
    if what != "chat":
        return Order("talk", target, "" if what == "greet" else what)
    for word in fold(line).split() if listeners else ():
        if isinstance(answer(game, hero, Talk(listeners[0].thing.id, word)), int):
            return Order("talk", target, word)
    return Order("aside", target, manner="speech")
