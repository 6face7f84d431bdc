"""Words meant for someone in the room: "Nan, where is the crank?", "tell the dog to sit", "drop it!".

They are read so only where one of the adventure's rules would answer. Any other line stays as it was read.
"""

from collections.abc import Iterator, Sequence

from ..english.words import fold, stems
from ..grammar.scanner import scan
from ..grammar.vocabulary import DETERMINERS, GREETINGS, PRONOUNS
from ..model.commands import Say, Talk
from ..model.lines import Order, Reading
from ..model.state import Game, Hero
from ..rules.interactions import answer, mentions
from .known import known_names
from .nouns import named, naming_words
from .scope import Referent, scope, things_in_sight
from .unparsed import is_question

_LEAD_INS = DETERMINERS | PRONOUNS | {"to", "that"}


def as_conversation(game: Game, hero_id: str, line: str, reading: Reading) -> Reading | None:
    """`reading` is what the grammar made of the line."""
    hero, first = game.hero(hero_id), reading.orders[0] if len(reading.orders) == 1 else None
    listeners = [each for each in things_in_sight(game, hero_id) if each.is_peaceable]
    if not listeners or (first and first.verb in ("say", "talk")):
        return None
    if fold(line) in GREETINGS and len(listeners) == len(game.state.heroes) == 1:
        return Reading((Order("talk", listeners[0].label),))
    if addressed := _addressed(line, first, listeners):
        listener, words = addressed
        heard = [*_as_asked(game, hero, [listener], words), *_as_said(game, hero, words)]
        return Reading((min(heard, key=lambda each: each[0])[1],)) if heard else None
    if not _came_to_nothing(game, hero_id, reading):
        return None
    if line.endswith("!"):
        return next((Reading((order,)) for _, order in _as_said(game, hero, line)), None)
    if not reading.orders or is_question(line, scan(line, known_names(game, hero_id))):
        for number, order in _as_asked(game, hero, listeners, line):
            # It may have been put to nobody, so it changes nothing without a yes.
            return Reading((order,), unread=reading.unread, confirm=game.world.rules[number].takes_turn)
    return None


def _addressed(line: str, order: Order | None, listeners: Sequence[Referent]) -> tuple[Referent, str] | None:
    """Whom the line names as its hearer, and the words that are for them."""
    name, _, words = line.partition(",")
    if words and set(stems(name)) <= frozenset().union(*map(naming_words, listeners)):
        return next(((each, words.strip()) for each in named(name, listeners, lambda _: True)), None)
    if order is None or (order.verb, order.manner) != ("gesture", "tell"):
        return None
    hearers = listeners if order.target in PRONOUNS else named(order.target, listeners, lambda _: True)
    if len(hearers) != 1:
        return None
    _verb, *rest = line.split()
    while rest and (fold(rest[0]) in _LEAD_INS or set(stems(rest[0])) <= naming_words(hearers[0])):
        del rest[0]
    return hearers[0], " ".join(rest)


def _came_to_nothing(game: Game, hero_id: str, reading: Reading) -> bool:
    """Whether the grammar found no order, only a gesture, or an order that names nothing here."""
    if reading.confirm or not reading.orders:
        return True
    first, *rest = reading.orders
    if rest or first.verb in ("go", "help"):
        return False
    if not first.target:
        return first.verb == "gesture"
    return not named(first.target, scope(game, hero_id), lambda _: True)


def _as_asked(
    game: Game, hero: Hero, listeners: Sequence[Referent], words: str
) -> Iterator[tuple[int, Order]]:
    """The rule that would answer each listener's being asked this, and the order to ask it."""
    for listener in listeners if words else ():
        if isinstance(number := answer(game, hero, Talk(listener.thing.id, words)), int):
            asks = [each for each in game.world.rules[number].on if each.thing == listener.thing.id]
            topics = (word for each in asks for word in each.words if mentions(words, [word]))
            yield number, Order("talk", listener.label, next(topics))


def _as_said(game: Game, hero: Hero, words: str) -> Iterator[tuple[int, Order]]:
    if words and isinstance(number := answer(game, hero, Say(words)), int):
        yield number, Order("say", words)
