"""Turns clauses into orders, seeing through the ways in which people say one thing twice."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..content.verbs import VERBS
from ..model.lines import MAX_ORDERS, Order
from .clauses import MatchedClause
from .slots import bearing, list_items
from .tokens import COMMA, QUOTE
from .vocabulary import NUMBERS, PRONOUNS, SAME_VERBS

_AT_A_MONSTER = frozenset(name for name, verb in VERBS.items() if "monster" in verb.targets + verb.others)
_AIMLESS = frozenset(
    name for name, verb in VERBS.items() if verb.takes_turn and verb.targets in ((), ("way",))
)
_SHARE_AN_OBJECT = frozenset({"take", "open"})
_CLIMBING = {"up": "climb", "down": "descend"}
_REPEATING = frozenset({"again", "more", "another"})


def orders_of(found: Sequence[MatchedClause], last: Order | None) -> list[Order]:
    """`last` is what `again` repeats, if it opens the line."""
    orders: list[Order] = []
    for clause in found:
        if clause.wording.verb == "again":
            previous = orders[-1] if orders else last
            orders += [previous or Order("gesture", manner="again")] * _times(clause)
            continue
        fresh = _orders(clause)
        if orders and (merged := _merged(orders[-1], fresh[0], clause)):
            orders[-1:], fresh = merged, fresh[1:]
        orders += fresh
    return orders


def _orders(clause: MatchedClause) -> list[Order]:
    verb, manner = clause.wording.verb, clause.wording.manner
    if verb == "say":
        return [Order("say", "".join(token.speech for token in clause.slot("Q")))]
    if direction := clause.slot("D"):
        targets = [bearing(direction)] if clause.wording.verb != "gesture" else []
    elif verb in _AIMLESS:
        targets = []
    else:
        targets = list_items(clause.slot("XTMRWL"))
    if clause.wording.verb == "gesture":
        targets = list_items(clause.slot("X"))[:1]
    other = " ".join(token.text for token in clause.slot("YFUK") if token.text not in (COMMA, QUOTE))
    if verb in _AT_A_MONSTER and (place := list_items(clause.slot("E"))):
        # "Hit him against the wall" says where, but "swing at the wall" is not a swing at him.
        targets, other = (targets, other or place[0]) if VERBS[verb].others else (targets or place, other)
    but = tuple(list_items(clause.slot("B")))
    word = _word(clause) if clause.wording.verb == "gesture" else _CLIMBING.get(manner, "")
    return [Order(verb, target, other, manner, but, word) for target in targets or [""]] * _times(clause)


def _word(clause: MatchedClause) -> str:
    """Which harmless verb was typed, under the name that it shares with its synonyms."""
    start, end = clause.core
    first, wording = clause.tokens[start], clause.wording
    if clause.slot("V"):
        return first.own_verb
    blanks = {index for _, opens, closes in clause.match.spans for index in range(opens, closes)}
    particles = [clause.tokens[index].text for index in range(start + 1, end) if index not in blanks]
    verb = next((keyword for keyword in first.keywords if keyword in wording.pattern.first), "")
    if phrasal := next(filter(None, (SAME_VERBS.get(f"{verb} {each}") for each in particles)), None):
        return phrasal
    if start in blanks or (particles and not wording.loose):
        # An idiom, such as "set X on fire", is not its first word.
        verb = wording.manner
    return SAME_VERBS.get(verb, verb)


def _times(clause: MatchedClause) -> int:
    for token in clause.slot("N"):
        # One past the limit is enough to have the line refused.
        return max(1, min(NUMBERS.get(token.text) or int(token.text[:4]), MAX_ORDERS + 1))
    return 1


def _merged(earlier: Order, later: Order, clause: MatchedClause) -> list[Order] | None:
    """What two neighbouring orders come to, if it is not simply both."""
    if earlier.manner == "charge" and later.verb in _AT_A_MONSTER:
        return [Order("gesture", earlier.target, manner="approach"), later]
    if not clause.joined_by_and or not _REPEATING.isdisjoint(clause.words):
        return None
    if earlier.verb == "defend" and later.verb == "wait":
        return [earlier]
    if earlier.verb == later.verb != "gesture" and earlier.verb != "go":
        # "Unlock the chest and open it", "swing my sword and hit the goblin".
        if earlier.verb in _AIMLESS:
            return [later if later.target else earlier]
        if not earlier.target and later.target:
            return [replace(later, other=later.other or earlier.other)]
        if earlier.target and later.target in PRONOUNS:
            return [replace(earlier, other=earlier.other or later.other)]
    if (
        earlier.verb in _SHARE_AN_OBJECT
        and not earlier.target
        and not earlier.other
        and later.target
        and later.verb != "go"
    ):
        return [replace(earlier, target=later.target), later]
    return None
