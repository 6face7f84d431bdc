"""Harmless verbs, answered in the world's voice."""

from ..english.names import capital, the
from ..grammar.vocabulary.gestures import GESTURES
from ..model.lines import Order
from ..parser.canonical import spell
from ..parser.nouns import content_words
from ..parser.suggestions import offers_of
from .described import is_backdrop, prop_offers, whole_of
from .exploring import worth_trying
from .resolve import anything, choose
from .run import Run, Stop, remark
from .talking import appeals_to

_SPOKEN = frozenset({"tell", "insult"})
_SWAYABLE = "Words may sway {it}. Say how they are meant."
_POINTING = frozenset({"approach", "notice"})
"""What one of these names is what the rest of the line is about, so it has to be there."""
FLOURISHES = _POINTING | {"heft", "scoop dirt", "breathe", "shout", "emote", "think", "stand"}
"""Beside a real command these are only colour, and need no answer of their own."""


def gesture(run: Run, order: Order, *, aside: bool) -> Stop | None:
    """`aside`: the line has real commands too, and only those are listed as understood."""
    entry = GESTURES.get(order.manner)
    if entry is None:
        return Stop("Nothing comes of that.")
    verb = run.attempt = order.word if order.manner == "own verb" else order.manner
    text, it = entry.alone, ""
    suggestions: tuple[str, ...] = ()
    if order.target and (entry.thing or entry.creature):
        found = choose(run, order, anything)
        if not isinstance(found, Stop):
            if found.place == "friend" and run.game.hero(found.thing.id).room != run.hero.room:
                return remark(found.thing, "{} is not here.", f"go to {found.label}")
            alive = found.is_creature and found.place not in ("corpse", "self")
            text = (entry.creature if alive else "") or entry.thing or entry.alone
            it = "yourself" if found.place == "self" else the(found.thing)
            run.attempt = spell(verb, found.label)
            offered = offers_of(run.game, run.hero_id, entry.instead) if entry.instead else ()
            instead = spell(entry.instead or "examine", found.label)
            fallback = worth_trying(run, found) or spell("examine", found.label)
            suggestions = prop_offers(run) or (instead if instead in offered else fallback,)
            if order.manner in _SPOKEN and (appeals := appeals_to(run, found)):
                text, suggestions = _SWAYABLE, appeals
        elif is_backdrop(run, order.target) or (found.missed and whole_of(run, order.target)):
            text, it = entry.thing or entry.alone, f"the {' '.join(content_words(order.target))}"
        elif not aside or order.manner not in FLOURISHES - _POINTING:
            return found
    room = run.game.world.rooms[run.hero.room].name
    text = text.format(it=it, It=capital(it), room=room.removeprefix("The "))
    if not aside:
        run.answer(text, *suggestions)
    elif order.manner not in FLOURISHES:
        run.write(text)
    return None
