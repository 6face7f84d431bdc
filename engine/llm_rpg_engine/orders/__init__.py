"""Plays a reading: each order finds its things as it runs, and the line stops at its first refusal."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from ..account import dice_of
from ..content.verbs import VERBS, takes_turn
from ..grammar.vocabulary import BEARINGS
from ..model.commands import Defend, GiveUp, Wait
from ..model.events import WoundUp
from ..model.lines import Memory, Order, Outcome, Question, Reading, Voicing
from ..model.rulings import APPEALS
from ..model.state import Game
from ..parser.canonical import LONGEST_NAME, spell
from ..parser.nouns import bare, named
from ..parser.scope import scope
from ..rules import tips_for
from ..rules.progress import why_no_undo
from ..rules.refusals import GAME_OVER
from . import examining, exploring, fighting, info, items, rulings, tactics, talking, trading, walking
from .described import prop_offers
from .gestures import gesture
from .recasting import recast
from .resolve import anything
from .run import Run, Stop
from .scripted import scripted

_WARNED = "You break off, with a heavy blow on its way."
_WAYLAID = "You walk no further, with an enemy in the way."
_PANELS = frozenset({"map", "help", "hint", "undo"})
"""These answer the player and not the hero, so nobody else is shown them."""


_HANDLERS: dict[str, Callable[[Run, Order], Stop | None]] = {
    "go": walking.go,
    "flee": walking.flee,
    "take": items.take,
    "drop": items.drop,
    "equip": items.equip,
    "unequip": items.unequip,
    "use": items.use,
    "give": items.give,
    "buy": trading.buy,
    "sell": trading.sell,
    "open": exploring.open_,
    "search": exploring.search,
    "talk": talking.talk,
    **dict.fromkeys(APPEALS, talking.appeal),
    "sneak": tactics.sneak,
    "listen": tactics.listen,
    "rest": tactics.rest,
    "spring": tactics.spring,
    "choose": tactics.choose_perk,
    "attack": fighting.attack,
    "throw": fighting.throw,
    "revive": fighting.revive,
    **dict.fromkeys(("trip", "blind", "disarm", "intimidate"), fighting.stunt),
    "wait": lambda run, _: run.do(Wait()),
    "defend": lambda run, _: run.do(Defend()),
    "give up": lambda run, _: run.do(GiveUp()),
    "say": talking.say,
    "improvise": rulings.improvise,
    "aside": rulings.aside,
    "look": info.look,
    "examine": examining.examine,
    "inventory": info.inventory,
    "map": info.map_,
    "quest": info.quest,
    "help": info.help_,
    "hint": info.hint,
    "undo": lambda *_: Stop('"Undo" takes back a whole line, so type it by itself.'),
}


def play(
    game: Game,
    hero_id: str,
    reading: Reading,
    memory: Memory = Memory(),  # noqa: B008
    online: frozenset[str] | None = None,
) -> Outcome:
    """What a line does. `online` holds the ids of the connected heroes; None means all of them."""
    if memory.question:
        memory = replace(memory, question=None)
    orders = reading.orders
    if not orders:
        return Outcome(
            game, memory, "reply", (), reading.answer, suggestions=reading.suggestions, stopped=True
        )
    if reading.confirm:
        return _ask_first(game, hero_id, reading, memory)
    if len(orders) == 1 and orders[0].verb == "undo":
        refusal = why_no_undo(game, misread=orders[0].manner == "misread")
        kind: Literal["reply", "undo"] = "reply" if refusal else "undo"
        return Outcome(game, Memory(last=orders[0]), kind, ("undo",), refusal, stopped=bool(refusal))

    run, question, last, stop = Run(game, hero_id, memory, online), None, memory.last, None
    aside = len(orders) > 1 and any(order.verb != "gesture" for order in orders)
    warned = False
    for index, order in enumerate(orders):
        if run.finished and order.verb != "say":
            break
        if warned := _walks_into_a_blow(game, run, order):
            run.write(_WARNED)
            break
        known = len(run.events)
        stop = _carry_out(run, order, aside=aside)
        if (order.verb != "gesture" or len(run.events) > known) and order.manner != "chat":
            last = replace(order, target=run.target) if run.target else order
        if stop := stop or (run.needless if len(orders) == 1 else None):
            run.answer(stop.text, *(prop_offers(run) or stop.suggestions))
            if stop.blank:
                question = Question(run.hero.room, orders[index:], stop.blank, stop.choices, reading.line)
            break
    if run.waylaid and not run.finished:
        run.write(_WAYLAID)
    missed = stop.missed if stop and order.verb != "gesture" else None
    outcome = _outcome(
        game, run, Memory(run.it, run.them, last, question, run.hint, run.hint_depth, missed, run.trail)
    )
    if reading.line and not question:
        outcome = _voiced(outcome, run, order, refused=stop is not None)
    return replace(outcome, stopped=True) if stop or run.waylaid or warned else outcome


def _voiced(outcome: Outcome, run: Run, last: Order, *, refused: bool) -> Outcome:
    """What a game master read is answered in the story's voice, also when nothing came of it."""
    if outcome.kind != "reply" or last.verb in _PANELS or run.game.state.status != "playing":
        return outcome
    plain: Voicing = "impossible" if refused else "roleplay" if last.verb == "gesture" else "question"
    voicing = "speech" if run.listener else run.voicing or plain
    return replace(outcome, kind="aside", account=outcome.text, voicing=voicing, listener=run.listener)


def _walks_into_a_blow(began: Game, run: Run, order: Order) -> bool:
    """Whether a heavy blow or a special attack was shown after this order was typed, and it is no answer."""
    if not (takes_turn(order.verb) or order.verb == "improvise") or order.verb in ("defend", "flee"):
        return False
    if run.game.state.turn > began.state.turn and run.threatened:
        return True
    return any(isinstance(event, WoundUp) and event.hero == run.hero_id for event in run.events) and any(
        foe.winding_at == run.hero_id for foe in run.game.state.foes.values()
    )


def _carry_out(run: Run, order: Order, *, aside: bool) -> Stop | None:
    run.target = ""
    if run.game.state.status == "playing" and (command := scripted(run, order)):
        stop = run.do(command)
        if command.thing in run.game.world.props and len(foes := run.placed("monster")) == 1:
            # In "pull the lever, then hit it" it is the victim that gets hit.
            run.it = (*run.it, foes[0].thing.id)
        return stop
    order = recast(run, order)
    if order.verb == "gesture":
        return gesture(run, order, aside=aside)
    run.attempt = _spelt(order) if order.verb in VERBS and VERBS[order.verb].targets else order.verb
    if takes_turn(order.verb) and run.game.state.status != "playing":
        can_undo = not why_no_undo(run.game)
        return Stop(GAME_OVER.text, ("undo",) if can_undo else ())
    return _HANDLERS[order.verb](run, order)


def _outcome(before: Game, run: Run, memory: Memory) -> Outcome:
    after, events = run.game, tuple(run.events)
    text = run.text() or (run.needless.text if run.needless else "Nothing comes of that.")
    if not events:
        return Outcome(after, memory, "reply", tuple(run.understood), text, suggestions=run.suggestions)
    timeless = (after.state.turn, after.state.status) == (before.state.turn, before.state.status)
    kind: Literal["say", "aside", "turn"] = "say" if after is before else "aside" if timeless else "turn"
    dice, tip = dice_of(after, events), tips_for(before, after)
    return Outcome(
        after,
        memory,
        kind,
        tuple(run.understood),
        text,
        events,
        dice,
        tip,
        run.suggestions,
        account="\n\n".join(run.accounts) if kind != "say" else "",
        voicing="speech" if run.listener and timeless else "",
        listener=run.listener,
        commands=tuple(run.commands),
    )


def _ask_first(game: Game, hero_id: str, reading: Reading, memory: Memory) -> Outcome:
    referents = scope(game, hero_id)

    def in_full(phrase: str) -> str:
        labels = {referent.label for referent in named(phrase, referents, anything)}
        return labels.pop() if len(labels) == 1 and phrase not in BEARINGS else phrase

    orders = [
        replace(each, target=in_full(each.target), other=in_full(each.other)) for each in reading.orders
    ]
    # A game master's harmless verb is asked about only where an interaction gives it a meaning.
    line = ", then ".join(_spelt(order) for order in orders if reading.line or order.verb != "gesture")
    memory = replace(memory, question=Question(game.hero(hero_id).room, reading.orders, line=reading.line))
    text = f'{reading.answer} Do you want to "{line}"?'.strip()
    suggestions = ("yes", "no") if reading.line else tuple(dict.fromkeys((line, *reading.suggestions)))[:3]
    return Outcome(game, memory, "reply", (), text, suggestions=suggestions, stopped=True)


@lru_cache(maxsize=4096)
def _spelt(order: Order) -> str:
    """An order in canonical form, with the player's own words for names."""
    target = bare(order.target)
    if order.verb == "gesture":
        return " ".join(filter(None, [order.sense, target, order.other and f"with {bare(order.other)}"]))
    if order.verb == "improvise":
        return " ".join(
            filter(None, ["improvise:", order.manner, target, order.other and f"with {order.other}"])
        )
    if len(f"{target} {bare(order.other)}".split()) > LONGEST_NAME:
        return order.verb
    if order.verb == "go" and target not in BEARINGS.values():
        return f"go to {target}" if target else "go"
    if order.verb == "talk" and target and order.other:
        return f"ask {target} about {bare(order.other)}"
    spelt = spell(order.verb, target, bare(order.other))
    return f"{spelt} except {' and '.join(map(bare, order.but))}" if order.but else spelt
