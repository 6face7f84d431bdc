"""What to answer when a line is not a plain order. Nothing here acts without a yes."""

from collections.abc import Sequence

from ..content.verbs import VERBS, takes_turn
from ..english.words import fold
from ..grammar.clauses import clauses, opening_clause
from ..grammar.known import KnownNames
from ..grammar.meaning import orders_of
from ..grammar.scanner import scan
from ..grammar.tokens import SEPARATORS, Token
from ..grammar.vocabulary import BEARINGS, HEDGES, LEADING_VERBS, NEGATIONS, PRONOUNS, QUESTION_WORDS
from ..grammar.wordings import ANY_WORDING, LEAD, PAST
from ..model.lines import Order, Reading
from ..model.state import Game
from .confirm import HELD_OFF, NOT_YET
from .nouns import named
from .scope import scope
from .suggestions import suggestions_for

_MOST_ATTEMPTS = 2
_EFFORT = 500
_LEADS = LEAD.first - LEADING_VERBS - {"walk", "head", "move", "run", "charge", "duck"}
"""Words that likelier lead up to a command than begin one."""
_LONGEST_GUESSED = 20
"""A guess at a line of more words than this would be a poor one, and slow."""
_NEGATION_REACH = 4
"""How many words after a negation its verb may come, as in "not going to take"."""


def is_question(line: str, tokens: Sequence[Token]) -> bool:
    words = [token.text for token in tokens if token.text not in SEPARATORS]
    opening = next((word for word in words if word not in ("so", "ok", "okay", "hmm", "um", "well")), "")
    asked = opening in QUESTION_WORDS or words[:2] in (["do", "i"], ["will", "i"], ["do", "we"])
    return asked or any(mark in line for mark in "?？؟¿")


def doubtful(game: Game, hero_id: str, line: str, tokens: Sequence[Token], known: KnownNames) -> Reading:
    """The answer to a question, a negation, a wish, a report, or a line that the grammar cannot read."""
    asked = is_question(line, tokens)
    suggestions = suggestions_for(game, hero_id, line)
    if _is_negated(tokens) and not asked:
        return HELD_OFF
    guess = (
        _guess(game, hero_id, scan(line, known, loosely=True))
        if max(len(tokens), len(fold(line).split())) <= _LONGEST_GUESSED
        else ()
    )
    if asked:
        if guess and all(not takes_turn(order.verb) and order.verb not in ("undo", "say") for order in guess):
            return Reading(guess)
        answer = "That is for you to decide." if guess else "Only looking and trying will tell."
        return Reading(guess, answer, suggestions, confirm=bool(guess))
    if guess and any(token.text in HEDGES for token in tokens):
        return Reading(guess, NOT_YET, suggestions, confirm=True)
    if guess:
        return Reading(guess, "I did not quite follow that.", suggestions, confirm=True)
    answer = 'I did not understand that. Try a verb and a name, or type "help".'
    return Reading(answer=answer, suggestions=suggestions)


def _is_negated(tokens: Sequence[Token]) -> bool:
    """Whether a negation governs a verb, or has the last word."""
    for index, token in enumerate(tokens):
        if token.text in NEGATIONS:
            following = tokens[index + 1 : index + 1 + _NEGATION_REACH]
            clause = following[: next((i for i, t in enumerate(following) if t.text in SEPARATORS), None)]
            if not following[0].text or any(word.verb or word.text in PAST for word in clause):
                return True
    return False


def _guess(game: Game, hero_id: str, tokens: Sequence[Token]) -> tuple[Order, ...]:
    """The orders that the line seems to be about, if the first concerns something in sight."""
    starts = [
        index
        for index, token in enumerate(tokens)
        if not ANY_WORDING.first.isdisjoint(token.keywords) and (index == 0 or token.text not in _LEADS)
        if not token.structural or token.text in BEARINGS or token.text == "open"
    ]
    for start in starts[:_MOST_ATTEMPTS]:
        partial = opening_clause(tokens[start:], _EFFORT)
        found = (clauses(tokens[start:], _EFFORT) or [partial]) if partial else []
        orders = tuple(order for order in orders_of(found, None) if order.verb != "gesture")
        whole = len(found) > 0 and start == 0 and not tokens[found[-1].match.end].text
        if orders and _is_apt(game, hero_id, orders[0], whole):
            return orders
    return ()


def _is_apt(game: Game, hero_id: str, order: Order, whole: bool) -> bool:
    verb = VERBS[order.verb]
    if not order.target:
        return whole or verb.bare
    if (
        order.target in BEARINGS.values()
        or order.target in PRONOUNS
        or fold(order.target) in ("all", "everything")
    ):
        return order.verb != "say"
    found = named(order.target, scope(game, hero_id), lambda _: True)
    return any(referent.place in verb.targets or "thing" in verb.targets for referent in found)
