"""Canonical commands: how an order is spelt, and the short way of reading one back."""

import re
from functools import lru_cache

from ..content.verbs import VERBS
from ..english.words import fold
from ..grammar.clauses import clauses
from ..grammar.known import KnownNames
from ..grammar.meaning import orders_of
from ..grammar.scanner import scan
from ..model.lines import Order, Reading
from ..model.state import Game
from .scope import scope, things_in_sight, visited_rooms

LONGEST_NAME = 7
"""The most words that are taken for a name when nothing in sight has it."""

_LINKS = {name: verb.link for name, verb in VERBS.items() if verb.others}
"""A second object that a command can do without is no part of its canonical form."""
_PLAIN_LINE = re.compile(r"[a-z0-9 ]{1,80}")
_NAMES = tuple(VERBS)
_OPENINGS: dict[str, str] = {
    "go to ": "go",
    "talk to ": "talk",
    **{f"{verb} ": verb for verb in VERBS if re.match(rf"{verb} [XY]", VERBS[verb].usage)},
}
_OPENING = re.compile("|".join(_OPENINGS))


def spell(verb: str, target: str = "", other: str = "") -> str:
    """ "take rusty sword", "talk to old miner", "throw bomb at goblin"."""
    spelt = f"{'talk to' if verb == 'talk' else verb} {target}" if target else verb
    return f"{spelt} {_LINKS[verb]} {other}" if other and verb in _LINKS else spelt


def spell_in_full(verb: str, target: str, other: str) -> str:
    """With any second object: "use oil can on lever", "talk to old miner about gold"."""
    link = VERBS[verb].link if verb in VERBS else ""
    return f"{spell(verb, target)} {link} {other}" if other and link else spell(verb, target)


def read_plain(line: str) -> Reading | None:
    """The reading of a line that is canonical whatever is in sight. Clicks are, so it is cached."""
    return (
        _read_plain(line)
        if line.startswith(_NAMES) and not line.startswith("help ") and _PLAIN_LINE.fullmatch(line)
        else None
    )


@lru_cache(maxsize=4096)
def _read_plain(line: str) -> Reading | None:
    match orders_of(clauses(scan(line, KnownNames())) or (), None):
        case [order] if not order.manner and spell(order.verb, order.target, order.other) == line:
            # In "give potion mira" it takes the party's names to see where the gift ends.
            return Reading((order,)) if order.other or order.verb not in _LINKS else None
    return None


def read_named(game: Game, hero_id: str, line: str) -> Order | None:
    """A canonical verb and full names of things in sight, whatever words those names hold."""
    order = by_shape(line)
    if order is None:
        return None
    # Nearly always it is one thing that stands in the room, which is much quicker to find.
    simple = order.verb != "go" and not order.other and "?" not in line
    if simple and any(fold(each.thing.name) == order.target for each in things_in_sight(game, hero_id)):
        return order
    referents = visited_rooms(game) if order.verb == "go" else scope(game, hero_id)
    names = {fold(name): name for referent in referents for name in (referent.thing.name, *referent.aliases)}
    link = f" {_LINKS.get(order.verb)} "
    rest = f"{order.target}{link}{order.other}" if order.other else order.target
    splits = [(rest[: at.start()], rest[at.end() :]) for at in re.finditer(link, rest)]
    for parts in [(rest,), *splits]:
        asked = "?" in line and not any("?" in names.get(part, "") for part in parts)
        if all(part in names for part in parts) and not asked:
            return Order(order.verb, parts[0], "".join(parts[1:]))
    return None


@lru_cache(maxsize=1024)
def by_shape(line: str) -> Order | None:
    """The order that a line would be if all that follows its canonical verb were names."""
    words = fold(line)
    opening = _OPENING.match(words)
    if opening is None:
        return None
    verb, rest = _OPENINGS[opening[0]], words[opening.end() :]
    target, _, other = rest.partition(f" {_LINKS[verb]} ") if verb in _LINKS else (rest, "", "")
    return Order(verb, target, other)
