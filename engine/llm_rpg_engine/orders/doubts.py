"""When a game master's reading waits for a yes. It is judged by what it would do, and not by its verb."""

from ..english.words import fold
from ..grammar.vocabulary import ALL, BEARINGS, PRONOUNS
from ..model import commands as c
from ..model.lines import Order, Outcome
from ..model.state import Game
from ..model.world import COMPASS, Item
from ..parser.nouns import content_words, named
from ..parser.reader import parse
from ..parser.scope import Referent, scope
from .resolve import anything

_PERSONAL = frozenset({"he", "him", "his", "she", "her"})
"""Where only one creature stands, these name it."""
_SHORT_NAME = 2
"""In words. A longer phrase that names nothing may be a description of something that is here."""


def is_for_good(game: Game, outcome: Outcome) -> bool:
    """What "not what I meant" could not mend, or not once a friend has moved.

    An ending that hangs on a roll is left out, since the question would give the roll away.
    """
    return (
        outcome.kind == "undo"
        or outcome.game.world is not game.world
        or bool(outcome.game.state.ending and not outcome.dice)
        or any(isinstance(command, c.Choose | c.GiveUp) for command in outcome.commands)
    )


def risks_the_unnamed(game: Game, hero_id: str, line: str, outcome: Outcome) -> bool:
    """Whether it buys or spends an item, or goes for someone peaceful, that the line does not name."""
    spent = {key for command in outcome.commands for key in _spends(game, command)}
    struck = {key for command in outcome.commands for key in _strikes(command)}
    referents = scope(game, hero_id)
    if sum(each.is_peaceable or each.place == "monster" for each in referents) == 1:
        struck = struck if _PERSONAL.isdisjoint(fold(line).split()) else set()
    return any(
        not any(named(word, [each], anything) for word in content_words(line))
        for each in referents
        if (each.thing.id in spent and each.place in ("carried", "held", "ware"))
        or (each.thing.id in struck and each.is_peaceable)
    )


def contradicts(game: Game, hero_id: str, line: str, order: Order) -> bool:
    """Whether the line plainly names another direction, or does this deed to something that is not here."""
    if order.verb in ("go", "flee", "sneak") or order.manner == "slip":
        stated = {word for word in fold(line).split() if word in COMPASS}
        return bool(stated) and BEARINGS.get(order.target) in set(COMPASS) - stated
    return bool(things_named(game, hero_id, order.target)) and any(
        typed.verb == order.verb
        and 0 < len(content_words(typed.target)) <= _SHORT_NAME
        and fold(typed.target) not in PRONOUNS | ALL
        and not things_named(game, hero_id, typed.target)
        for typed in parse(game, hero_id, line).orders[:1]
    )


def things_named(game: Game, hero_id: str, phrase: str) -> list[Referent]:
    return named(phrase, scope(game, hero_id), anything)


def _spends(game: Game, command: c.Command) -> list[str]:
    match command:
        case c.Use() | c.Throw() | c.Give() | c.Drop() | c.Buy() | c.Sell():
            return [command.item]
        case c.Parley():
            return [command.offer]
        case c.Invoke():
            return [key for key, item in game.world.items.items() if _grants(item, command.ability)]
        case c.Act() if command.other or command.verb in ("use", "throw", "give", "drop"):
            return [command.thing]
    return []


def _grants(item: Item, ability: str) -> bool:
    return item.ability is not None and item.ability.name == ability and not item.wearable


def _strikes(command: c.Command) -> list[str]:
    match command:
        case c.Attack() | c.Stunt() | c.Throw() | c.Tamper():
            return [command.monster]
        case c.Improvise() | c.Invoke():
            return [command.target]
        case c.Act(verb="attack"):
            return [command.thing]
    return []
