"""Turns a model's proposals into a reading: act on them, ask the player first, or ignore them."""

from llm_rpg_engine.english.words import fold
from llm_rpg_engine.model.lines import Order, Reading
from llm_rpg_engine.model.state import Game
from llm_rpg_engine.parser.nouns import content_words, named
from llm_rpg_engine.parser.scope import Referent, scope, visited_rooms

from .clauses import BEARINGS, Clause, clauses_of, is_doubtful, is_question_or_code
from .proposals import FREE_VERBS, Proposal, proposals_in
from .support import Support


def checked_reading(document: object, game: Game, hero_id: str, line: str) -> Reading | None:
    """Orders run unasked only if the line supports every one. Raises `Failure` on the wrong JSON."""
    proposals = proposals_in(document)
    if is_question_or_code(line):
        proposals = [proposal for proposal in proposals if proposal.order.verb in FREE_VERBS]
    things = scope(game, hero_id)
    things += [room for room in visited_rooms(game) if room not in things]
    clauses, folded = clauses_of(line), fold(line)
    orders: list[Order] = []
    confirm, start = False, 0
    for index, proposal in enumerate(proposals):
        order = proposal.order
        if found := _supported(proposal, clauses, start, things):
            order, start = found
        elif orders and _is_padding(proposal, proposals[:index], folded):
            continue
        elif not orders and _is_invented(order, folded, things):
            return None
        elif order.verb not in FREE_VERBS:
            confirm = True
        orders.append(order)
    if not orders:
        return None
    takes_a_turn = any(order.verb not in FREE_VERBS for order in orders)
    return Reading(orders=tuple(orders), confirm=confirm or (takes_a_turn and is_doubtful(line)))


def _supported(
    proposal: Proposal, clauses: list[Clause], start: int, things: list[Referent]
) -> tuple[Order, int] | None:
    """Each clause supports one order, in the line's own sequence. Also returns where the next may start."""
    if proposal.order.verb in FREE_VERBS:
        return None
    quoted = set(proposal.quote.split())
    for at in range(start, len(clauses)):
        if quoted and quoted.isdisjoint((clauses[at].verb, *clauses[at].words)):
            continue
        if order := Support(clauses[at], clauses[:at], things).of(proposal.order):
            return order, at + 1
    return None


def _is_padding(proposal: Proposal, earlier: list[Proposal], line: str) -> bool:
    """A small model repeats a command, or adds one whose quote is made up or was passed over already."""
    first = earlier[0].quote
    rest = line.partition(first)[2] if first and first in line and first != proposal.quote else line
    return proposal in earlier or proposal.quote not in rest


def _is_invented(order: Order, line: str, things: list[Referent]) -> bool:
    """A target that is neither here nor in the line is not worth a question."""
    target = order.target
    if not target or target in BEARINGS or named(target, things, lambda _: True):
        return False
    return not set(content_words(target)) <= set(line.split())
