"""Reads tokens as a run of clauses. A line is read whole or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..content.verbs import takes_turn
from ..model.lines import MAX_ORDERS
from .patterns import Match, Pattern
from .tokens import COMMA, SEPARATORS, Token, Tokens, TooTangled
from .vocabulary import BEARINGS, LEADING_VERBS, RETRACTIONS
from .wordings import ANY_WORDING, KEYWORDS, LEAD, LOOSE_TAIL, TAIL, WORDINGS, Wording

_BEFORE_PARTICIPLE = frozenset({"im", "am", "are", "after", "keep"})
"""After these a verb must end in -ing: "I'm hitting" is an order and "I'm hit" is not."""
_EXCLAMATIONS = frozenset({"oh", "ah", "hey", "um", "uh", "whoa", "oops", "sorry", "lol", "dude", "yo"})
"""After these, "wait" is not an order."""
_AFTER_A_REAL_WAIT = frozenset({"", "then", "and", "wait", "z"})
"""Before any other word, "wait," only calls for attention."""
_EFFORT = 3200
"""Steps of matching that one line may take. An ordinary command takes about a hundred."""
_LONGEST_RUN = 8
"""How many lead-ins, or how many tails, one clause may have."""


class MatchedClause(NamedTuple):
    wording: Wording
    match: Match
    start: int
    tokens: Sequence[Token]
    core: tuple[int, int]
    """Where the verb starts and its objects end, without what leads up to them or trails after."""

    def slot(self, letters: str) -> Sequence[Token]:
        """The tokens of the first filled slot that has one of these letters."""
        spans = (self.tokens[start:end] for letter, start, end in self.match.spans if letter in letters)
        return next(spans, ())

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens[self.start : self.match.end]]

    @property
    def joined_by_and(self) -> bool:
        return self.start > 0 and self.tokens[self.start - 1].text == "and"


def clauses(tokens: Sequence[Token], effort: int = _EFFORT) -> list[MatchedClause] | None:
    """The clauses of a line, or None if a word is left unexplained. It stops once there are too many."""
    with suppress(TooTangled):
        return _clauses(Tokens(tokens, effort))
    return None


def opening_clause(tokens: Sequence[Token], effort: int = _EFFORT) -> MatchedClause | None:
    """The clause that these tokens begin with, whatever follows it."""
    with suppress(TooTangled):
        return _clause_at(Tokens(tokens, effort), 0, first=True, partial=True)
    return None


def _clauses(tokens: Tokens) -> list[MatchedClause] | None:
    if tokens[0].foe and tokens[1].text == COMMA:
        # "Guard, open the door" is said to the guard.
        return None
    found: list[MatchedClause] = []
    position = 0
    while len(found) <= MAX_ORDERS:
        while tokens[position].text and tokens[position].text in SEPARATORS:
            position += 1
        if not tokens[position].text:
            break
        clause = _clause_at(tokens, position, first=not found, partial=False)
        aside = _aside_end(tokens, position, first=not found)
        if clause and not (aside and _is_interjection(clause, aside)):
            found.append(clause)
            position = clause.match.end
        elif aside:
            position = aside
        else:
            return None
    return (
        None if len(found) == 1 and found[0].words[0] == "after" and "that" not in found[0].words else found
    )


def _clause_at(tokens: Tokens, start: int, *, first: bool, partial: bool) -> MatchedClause | None:
    """The longest clause from here, and of those the most literal. A `partial` one may end anywhere."""
    best: tuple[tuple[bool, int, int, int], MatchedClause] | None = None
    tails: dict[tuple[Pattern, int], list[Match]] = {}
    for lead in _leads(tokens, start, first):
        verb = tokens[lead.end]
        if lead.end > start and not _agrees(tokens[lead.end - 1].text, verb):
            continue
        for index in ANY_WORDING.candidates(verb):
            wording = WORDINGS[index]
            for core in wording.pattern.extend(tokens, lead):
                ending = (LOOSE_TAIL if core.spans else TAIL, core.end)
                if ending not in tails:
                    tails[ending] = _repeated(ending[0], tokens, core.end)
                for tail in tails[ending]:
                    closed = tokens[tail.end].text in SEPARATORS
                    if closed or partial or _runs_on(wording, core, tokens[tail.end]):
                        whole = Match(tail.end, core.cost + tail.cost, core.spans + tail.spans)
                        merit = (closed or partial, whole.end, -whole.cost, -index)
                        if best is None or merit > best[0]:
                            best = (merit, MatchedClause(wording, whole, start, tokens, (lead.end, core.end)))
    return best[1] if best else None


def _agrees(previous: str, verb: Token) -> bool:
    if previous in _BEFORE_PARTICIPLE:
        return "ing" in verb.text
    if verb.text == "left":
        return previous not in ("i", "we", "you", "just")
    if verb.text == "wait":
        return previous not in _EXCLAMATIONS and previous != COMMA
    # After "go", a misspelt word is likelier a direction than a second verb.
    return previous != "go" or verb.text in KEYWORDS


def _leads(tokens: Tokens, start: int, first: bool) -> list[Match]:
    leads = _repeated(LEAD, tokens, start)
    if (tokens[start].text, tokens[start + 1].text) == ("i", COMMA):
        # This "i" is the inventory.
        return leads[:1]
    if first:
        return leads
    # "Go east, no, west" takes something back, and "go east, after taking the key" turns the order round.
    doubt = (i for i in range(start, leads[-1].end) if tokens[i].text in RETRACTIONS)
    limit = next(doubt, len(tokens))
    return [lead for lead in leads if lead.end <= limit and tokens[lead.end - 1].text != "after"]


def _repeated(pattern: Pattern, tokens: Tokens, start: int) -> list[Match]:
    """The cheapest way to each end that a run of the pattern can reach, shortest first."""
    reached = {start: Match(start)}
    frontier = [reached[start]]
    for _ in range(_LONGEST_RUN):
        longer = [more for match in frontier for more in pattern.extend(tokens, match)]
        frontier = []
        for match in sorted(longer):
            if match.end not in reached or match.cost < reached[match.end].cost:
                reached[match.end] = match
                frontier.append(match)
        if not frontier:
            break
    return sorted(reached.values())


def _runs_on(wording: Wording, core: Match, following: Token) -> bool:
    """Whether another command may follow with no mark between, as in "take potion go east" or "n e e"."""
    if not takes_turn(wording.verb) or not core.spans:
        return False
    return following.text in LEADING_VERBS or (wording.verb == "go" and following.text in BEARINGS)


def _aside_end(tokens: Tokens, start: int, *, first: bool) -> int | None:
    """Where a stretch ends that asks for nothing, such as "okay," or "hoping for the best,"."""
    ends = {match.end for match in (*_leads(tokens, start, first), *_repeated(TAIL, tokens, start))}
    closed = (
        end
        for end in ends
        if end > start and (tokens[end].text in SEPARATORS or tokens[end - 1].text == COMMA)
    )
    return max(closed, default=None)


def _is_interjection(clause: MatchedClause, aside_end: int) -> bool:
    """ "Okay" and "thanks" are answered on their own, but beside a command they are only manners."""
    if clause.words == ["wait"] and clause.start == 0 and clause.tokens[1].text == COMMA:
        return clause.tokens[2].text not in _AFTER_A_REAL_WAIT
    alone = clause.start == 0 and not clause.tokens[clause.match.end + 1].text
    return not alone and aside_end >= clause.match.end and clause.wording.manner in ("yes", "hello")
