"""Lines that read as orders word by word, and may not be meant as any. None of them acts without a yes."""

from collections.abc import Sequence
from itertools import pairwise

from ..content.verbs import takes_turn
from ..english.words import stem
from ..grammar.clauses import MatchedClause
from ..grammar.known import KnownNames
from ..grammar.slots import list_items
from ..grammar.tokens import COMMA, SEPARATORS, STOP
from ..grammar.vocabulary import IDIOMS, SECOND_THOUGHTS, SYNONYMS
from ..model.lines import Order, Reading

HELD_OFF = Reading(answer="You hold off. What do you do instead?", suggestions=("look", "hint"))
NOT_YET = "Nothing happens until you say so."

_CONDITIONS = frozenset("if when whenever unless once after or later tomorrow someday eventually".split())
_ENQUIRING = frozenset("see seeing check checking out know test learn wondering discover as like at".split())
"""After these, such a word sets no condition: "open it to see if there is gold"."""
_PROVIDENT = frozenset({"take", "equip"})
"""These are done now for the sake of later: "take it so I can heal if I must"."""
_LATER = frozenset({"afterwards", "afterward"})
_VERDICTS = frozenset("is isnt was wasnt seems sounds looks feels would wont might could".split())
_LONGEST_THOUGHT = max(len(thought.split()) for thought in SECOND_THOUGHTS)


def misgiving(found: Sequence[MatchedClause], orders: tuple[Order, ...], known: KnownNames) -> Reading | None:
    """What to answer in place of carrying out these clauses' orders, if they are in doubt."""
    if any(order.manner == "earlier" for order in orders):
        return Reading((Order("undo"),), "Undo takes back one line at a time.", confirm=True)
    deeds = [clause for clause in found if takes_turn(clause.wording.verb)]
    if not deeds:
        return None
    words = [token.text for token in found[0].tokens if token.text]
    if _is_taken_back(words[deeds[0].core[1] :]):
        return HELD_OFF
    if any(_is_figurative(deed, words) for deed in deeds):
        return Reading(orders, "That may be only a manner of speaking.", confirm=True)
    if any(_is_addressed(deed, words, known) for deed in deeds):
        return Reading(orders, 'To speak aloud, begin with "say".', confirm=True)
    if _ends_with_a_hearer(deeds[-1], words):
        return Reading(orders[:-1], 'To speak aloud, begin with "say".', confirm=True)
    put_off = found[0].words[-1] in _LATER or any(map(_is_conditional, deeds))
    return Reading(orders, NOT_YET, confirm=True) if put_off or _is_verdict(deeds[0], words) else None


def _is_taken_back(after: list[str]) -> bool:
    """Whether a second thought stands apart in the words after an order, or a longer one ends them."""
    parts = " ".join(after).replace(STOP, COMMA).rstrip(f" {COMMA}").split(COMMA)
    last = parts[-1].split()
    endings = (" ".join(last[-length:]) for length in range(2, min(_LONGEST_THOUGHT, len(last)) + 1))
    return not SECOND_THOUGHTS.isdisjoint([*(part.strip() for part in parts[1:]), *endings])


def _is_figurative(clause: MatchedClause, words: list[str]) -> bool:
    if clause.tokens[0].foe and SEPARATORS.issuperset(words[1:]):
        # "Guard", when a guard stands here.
        return True
    if words[clause.start - 1 :] == [COMMA, "right"]:
        # "Go north, right" checks, and does not turn.
        return True
    verb, objects_end = clause.core
    return any(
        " ".join(words[start:end]) in IDIOMS
        for start in range(clause.start, verb + 1)
        for end in {objects_end, clause.match.end}
    )


def _is_addressed(clause: MatchedClause, words: list[str], known: KnownNames) -> bool:
    """A lone hero may be "you". In a party that is a friend, and in "you fight like a cow" a foe."""
    verb, objects_end = clause.core
    return words[verb - 1 : verb] == ["you"] and (bool(known.friends) or objects_end == verb + 1)


def _ends_with_a_hearer(clause: MatchedClause, words: list[str]) -> bool:
    """In "punch it, chewie" the last word is who is spoken to, and no second target."""
    listed = clause.slot("X")
    if (
        len(list_items(listed)) != 2
        or listed[-2].text != COMMA
        or clause.core[1] < len(" ".join(words).rstrip(" .").split())
    ):
        return False
    last = listed[-1]
    return last.friend or not (last.names or stem(last.text) in SYNONYMS)


def _is_conditional(clause: MatchedClause) -> bool:
    """What is skipped unread may hold a condition: "drink it to heal when low", "take it on my return"."""
    tokens = clause.tokens
    for letter, start, end in clause.match.spans:
        if letter == "Y" and clause.wording.verb == "take" and tokens[start - 1].text in ("on", "in", "by"):
            if not any(token.names or token.text in ("the", "it") for token in tokens[start:end]):
                return True
        elif letter == "_" and clause.wording.verb not in _PROVIDENT:
            pairs = pairwise(token.text for token in tokens[start - 1 : end])
            if any(word in _CONDITIONS and previous not in _ENQUIRING for previous, word in pairs):
                return True
    return False


def _is_verdict(clause: MatchedClause, words: list[str]) -> bool:
    """In "killing him to get the key seems risky" the deed is only the subject."""
    verb = clause.core[0]
    subject = words[verb].endswith("ing") and {"im", "am", "are", "keep", "start"}.isdisjoint(words[:verb])
    return subject and not _VERDICTS.isdisjoint(words[verb : clause.match.end])
