"""A game master's reading of a line. It is trusted, and it can only ask for what a player could."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from ..content.verbs import takes_turn
from ..english.words import fold
from ..grammar.vocabulary import ALL, BEARINGS, PRONOUNS
from ..model.commands import Say, Talk
from ..model.lines import MAX_ORDERS, Order, Reading
from ..model.rulings import APPEALS, Aim
from ..model.state import Game
from ..model.world import COMPASS
from ..parser.nouns import content_words, named
from ..parser.reader import parse
from ..parser.scope import Referent, scope
from ..rules.interactions import answer
from .resolve import anything

Move = Literal["command", "improvise", "speak", "question", "roleplay", "impossible", "chat"]

_LONGEST = 120
_SHORT_NAME = 2
"""In words. A longer phrase that names nothing may be a description of something that is here."""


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
    game: Game, hero_id: str, line: str, proposals: Sequence[Proposal], *, unsure: bool = False
) -> Reading | None:
    """None if nothing in it can be used, and the grammar's own answer should stand."""
    made = [(each, order) for each in proposals[:MAX_ORDERS] for order in _orders(game, hero_id, line, each)]
    # Beside a deed, words that change nothing are only colour, and the narrator has the line.
    deeds = [(each, order) for each, order in made if order.verb != "aside"][:MAX_ORDERS]
    if not deeds:
        return Reading((max((order for _, order in made), key=_weight),), line=line) if made else None
    costly = [
        (each, order)
        for each, order in deeds
        if order.verb in ("improvise", "undo") or takes_turn(order.verb)
    ]
    doubtful = any(_is_doubtful(game, hero_id, line, each, order) for each, order in costly)
    confirm = bool(costly) and (unsure or doubtful or game.world.ranked)
    return Reading(tuple(order for _, order in deeds), confirm=confirm, line=line)


def _weight(aside: Order) -> int:
    return ("roleplay", "impossible", "speech", "question").index(aside.manner)


def _orders(game: Game, hero_id: str, line: str, proposal: Proposal) -> tuple[Order, ...]:
    what, target, means = (fold(text[:_LONGEST]) for text in (proposal.what, proposal.target, proposal.means))
    match proposal.move:
        case "command":
            reading = parse(game, hero_id, what)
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


def _speech(game: Game, hero_id: str, line: str, what: str, target: str, offer: str) -> Order:
    """The player's own words come first: they may hold an answer or a topic that the model is not told of."""
    hero, listeners = game.hero(hero_id), _named(game, hero_id, target)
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


def _is_doubtful(game: Game, hero_id: str, line: str, proposal: Proposal, order: Order) -> bool:
    words = fold(line).split()
    if (
        not fold(proposal.quote)
        or fold(proposal.quote) not in fold(line)
        or order.verb in ("undo", "give up")
    ):
        return True
    if order.verb in ("go", "flee") or order.manner == "slip":
        stated = {word for word in words if word in COMPASS}
        return bool(stated) and BEARINGS.get(order.target) in set(COMPASS) - stated
    concerned = _named(game, hero_id, order.target)
    spent = concerned if order.verb in ("use", "throw", "give", "drop") else []
    spent = _named(game, hero_id, order.other) if order.verb == "bribe" else spent
    hostile = order.verb in ("attack", "throw", "improvise", *get_args(Aim))
    struck = [*concerned, *_named(game, hero_id, order.other)] if hostile else []
    grave = [each for each in spent if each.place == "carried"] + [
        it for it in struck if it.place == "bystander"
    ]
    if grave and not any(named(word, grave, anything) for word in content_words(line)):
        return True
    return bool(concerned) and _swaps_a_target(game, hero_id, line, order)


def _swaps_a_target(game: Game, hero_id: str, line: str, order: Order) -> bool:
    """Whether the line plainly does this very thing to something that is not here."""
    for typed in parse(game, hero_id, line).orders[:1]:
        plain = typed.verb == order.verb and 0 < len(content_words(typed.target)) <= _SHORT_NAME
        if plain and not _may_be_here(game, hero_id, typed.target):
            return True
    return False


def _may_be_here(game: Game, hero_id: str, phrase: str) -> bool:
    return fold(phrase) in PRONOUNS | ALL or bool(_named(game, hero_id, phrase))


def _named(game: Game, hero_id: str, phrase: str) -> list[Referent]:
    return named(phrase, scope(game, hero_id), anything)
