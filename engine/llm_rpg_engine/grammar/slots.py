"""The blanks in a pattern, and how far each can stretch."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..model.lines import MAX_ORDERS
from ..model.world import DIRECTIONS
from .tokens import (
    COMMA,
    IGNORED_COST,
    LAST_RESORT_COST,
    NOUN_COST,
    OVERRUN_COST,
    OWN_VERB,
    QUOTE,
    SEPARATORS,
    STOP,
    STRANGE_NOUN_COST,
    Token,
)
from .vocabulary import (
    ALL,
    BEARINGS,
    DETERMINERS,
    HEDGES,
    HIM,
    LEADING_VERBS,
    ME,
    NEGATIONS,
    NUMBERS,
    PLACES,
    PRONOUNS,
    STAIRS,
    TIMES,
    UNREAL,
)

Ends = Iterator[tuple[int, int]]
"""Each place where a blank could end, and what that would cost."""

_LONGEST_PHRASE = 8
_LONGEST_TOPIC = 4
_LONGEST_COLOUR = 10
_NOT_COLOUR = SEPARATORS | NEGATIONS | HEDGES | UNREAL | {QUOTE, *DIRECTIONS}
_NOT_PLAIN = LEADING_VERBS | TIMES | {"it", "him", "them"}
_NOT_ADJECTIVES = DETERMINERS | PRONOUNS | LEADING_VERBS | UNREAL | {"way"}
_WHOLE_PHRASES = frozenset({"it", "him", "them"}) | ME
_BEFORE_DETERMINER = DETERMINERS | {"of", "all", "both"}
_LIST_JOINERS = (COMMA, "and", "then", "also", "plus", "next")


class Slot(NamedTuple):
    ends: Callable[[Sequence[Token], int], Ends]
    first: frozenset[str] = frozenset()
    """The words that it can begin with, if they can be listed."""


def bearing(tokens: Sequence[Token]) -> str:
    """The direction that a filled `D` spells."""
    return "".join(
        BEARINGS[next(keyword for keyword in token.keywords if keyword in BEARINGS)] for token in tokens
    )


def list_items(tokens: Sequence[Token]) -> list[str]:
    """The noun phrases in a filled `X` or `B`."""
    words = (COMMA if token.text in _LIST_JOINERS else token.text for token in tokens)
    return [item.strip() for item in " ".join(words).split(COMMA) if item.strip()]


def _phrase(tokens: Sequence[Token], start: int) -> Ends:
    previous, named = "", False
    for index in range(start, start + _LONGEST_PHRASE):
        token = tokens[index]
        word = token.text
        if word == "of" and not previous:
            return
        if token.structural or word in _LIST_JOINERS or (previous and not _continues(previous, token)):
            return
        if word not in DETERMINERS or (not previous and (word in PRONOUNS or word == "my")):
            strange = not token.nounlike and word not in PRONOUNS
            surcharge = strange * (OVERRUN_COST if named else STRANGE_NOUN_COST)
            yield index + 1, (index + 1 - start) * NOUN_COST + surcharge
        named = named or token.names
        previous = word


def _continues(previous: str, token: Token) -> bool:
    word = token.text
    if previous in _WHOLE_PHRASES:
        return word in ("all", "both")
    if word in DETERMINERS or word in _WHOLE_PHRASES:
        return previous in _BEFORE_DETERMINER
    return token.names or word not in LEADING_VERBS or previous in DETERMINERS


def _list(tokens: Sequence[Token], start: int, before: int = 0) -> Ends:
    """Noun phrases joined by commas and "and". A word that could begin a new command ends the list."""
    for end, cost in _phrase(tokens, start):
        if before and not _could_be_listed(tokens, start, end):
            continue
        yield end, cost
        after = end
        while tokens[after].text in _LIST_JOINERS:
            after += 1
        if after > end and before <= MAX_ORDERS and (tokens[after].names or not tokens[after].verb):
            yield from ((last, cost + more) for last, more in _list(tokens, after, before + 1))


def _could_be_listed(tokens: Sequence[Token], start: int, end: int) -> bool:
    listed = tokens[start - 1].text == "and" or (tokens[start - 1].text, tokens[start].text) == (
        "then",
        "the",
    )
    return tokens[end - 1].nounlike or (listed and end - start <= 3)


def _stranger(tokens: Sequence[Token], start: int) -> Ends:
    for end, _ in _phrase(tokens, start):
        if not any(token.names or token.nounlike or token.text in PRONOUNS for token in tokens[start:end]):
            yield end, end - start


def _left_out(tokens: Sequence[Token], start: int) -> Ends:
    """After "all", any noun may be left out. Elsewhere it has to look like a name."""
    of_all = any(token.text in ALL for token in tokens[:start])
    for end, cost in _list(tokens, start):
        if tokens[end - 1].nounlike or (of_all and tokens[end - 1].text not in TIMES):
            yield end, cost


def _friend(tokens: Sequence[Token], start: int) -> Ends:
    if tokens[start].friend or tokens[start].text in HIM | ME:
        yield start + 1, 0


def _named_friend(tokens: Sequence[Token], start: int) -> Ends:
    if tokens[start].friend:
        yield start + 1, 0


def _foe(tokens: Sequence[Token], start: int) -> Ends:
    for end, cost in _phrase(tokens, start):
        if tokens[end - 1].foe or tokens[end - 1].text == "him":
            yield end, cost - 1


def _armor(tokens: Sequence[Token], start: int) -> Ends:
    for end, cost in _phrase(tokens, start):
        if tokens[end - 1].armor or tokens[end - 1].text == "it":
            yield end, cost - 1


def _key(tokens: Sequence[Token], start: int) -> Ends:
    for end, cost in _phrase(tokens, start):
        if tokens[end - 1].key:
            yield end, cost


def _place(tokens: Sequence[Token], start: int) -> Ends:
    for keyword, cost in tokens[start].keywords.items():
        if keyword in PLACES:
            yield start + 1, cost
            return


def _stairs(tokens: Sequence[Token], start: int) -> Ends:
    for end, cost in _phrase(tokens, start):
        if tokens[end - 1].text in STAIRS:
            yield end, cost - 1


def _direction(tokens: Sequence[Token], start: int) -> Ends:
    for keyword, cost in tokens[start].keywords.items():
        if keyword in BEARINGS:
            yield start + 1, cost
            if keyword in ("north", "south") and tokens[start + 1].text in ("east", "west"):
                yield start + 2, cost
            return


def _number(tokens: Sequence[Token], start: int) -> Ends:
    if tokens[start].text.isdecimal() or tokens[start].text in NUMBERS:
        yield start + 1, 0


def _quotation(tokens: Sequence[Token], start: int) -> Ends:
    if tokens[start].text == QUOTE:
        yield start + 1, 0


def _own_verb(tokens: Sequence[Token], start: int) -> Ends:
    if verb := tokens[start].own_verb:
        yield start + len(verb.split()), 0


def _topic(tokens: Sequence[Token], start: int) -> Ends:
    for end, cost in _rest_of_clause(tokens, start):
        if 0 < end - start <= _LONGEST_TOPIC:
            yield end, cost


def _adjective(tokens: Sequence[Token], start: int) -> Ends:
    token = tokens[start]
    if not (token.structural or token.nounlike or token.text in _NOT_ADJECTIVES):
        yield start + 1, NOUN_COST - 1


def _colour(tokens: Sequence[Token], start: int) -> Ends:
    """Words that only decorate an order. One that could deny it, or make it make-believe, ends them."""
    for index in range(start, start + _LONGEST_COLOUR):
        if tokens[index].text in _NOT_COLOUR:
            return
        yield index + 1, (index + 1 - start) * IGNORED_COST


def _plain_colour(tokens: Sequence[Token], start: int) -> Ends:
    """Colour that names nothing, and could not be the start of another command."""
    for end, cost in _colour(tokens, start):
        token = tokens[end - 1]
        if token.nounlike or token.text in _NOT_PLAIN:
            return
        yield end, cost + LAST_RESORT_COST


def _participle(tokens: Sequence[Token], start: int) -> Ends:
    token = tokens[start]
    if token.text.endswith("ing") and not (token.verb or token.nounlike or token.text in _NOT_COLOUR):
        yield start + 1, IGNORED_COST


def _last_resort(_: Sequence[Token], start: int) -> Ends:
    yield start, LAST_RESORT_COST


def _rest_of_clause(tokens: Sequence[Token], start: int) -> Ends:
    end = start
    while tokens[end].text not in SEPARATORS:
        end += 1
    yield end, (end - start) * IGNORED_COST


def _rest_of_sentence(tokens: Sequence[Token], start: int) -> Ends:
    # What is told, asked or imagined may itself be a chain of commands, and none of them is an order.
    end = start
    if tokens[start].text not in SEPARATORS:
        while tokens[end].text not in (STOP, ""):
            end += 1
    yield end, (end - start) * IGNORED_COST


SLOTS = {
    "X": Slot(_list),
    "Y": Slot(_phrase),
    "Z": Slot(_phrase),
    "S": Slot(_stranger),
    "B": Slot(_left_out),
    "M": Slot(_foe),
    "W": Slot(_armor),
    "L": Slot(_stairs),
    "E": Slot(_place, PLACES),
    "K": Slot(_key),
    "F": Slot(_friend),
    "R": Slot(_named_friend),
    "D": Slot(_direction, frozenset(BEARINGS)),
    "N": Slot(_number),
    "Q": Slot(_quotation, frozenset({QUOTE})),
    "T": Slot(_topic),
    "U": Slot(_rest_of_sentence),
    "V": Slot(_own_verb, frozenset({OWN_VERB})),
    "A": Slot(_adjective),
    "C": Slot(_colour),
    "P": Slot(_plain_colour),
    "G": Slot(_participle),
    "~": Slot(_last_resort),
    "_": Slot(_rest_of_clause),
    "...": Slot(_rest_of_sentence),
}
